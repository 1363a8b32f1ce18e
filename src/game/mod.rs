//! One game, hints, the draft, scores and drills: values and pure functions.

pub mod analysis;
pub mod attempt;
pub mod clock;
pub mod coaching;
pub mod copied;
pub mod daily;
pub mod day;
pub mod deal;
pub mod draft;
pub mod drill;
pub mod exhibit;
pub mod families;
pub mod hint;
pub mod language;
pub mod learning;
pub mod lessons;
pub mod log;
pub mod pace;
pub mod play;
pub mod position;
pub mod printing;
pub mod records;
pub mod review;
pub mod round;
pub mod saved;
pub mod scores;
pub mod session;
pub mod settings;
pub mod shown;
pub mod status;
pub mod symmetry;
pub mod tutorial;
pub mod typing;
pub mod verdict;
pub mod walkthrough;
pub mod ways;
pub mod win;

#[cfg(test)]
pub mod testing;

/// Milliseconds since 1970, UTC. It gives the date that is shown, and decides nothing.
pub type Timestamp = u64;

/// A place in the order of events on a device. It only goes up, whatever the clock does.
pub type Order = u64;

/// What the versions of one game have in common. A version that went its own way adds `+…`.
pub fn lineage(id: &str) -> &str {
    id.split_once('+').map_or(id, |(lineage, _)| lineage)
}
