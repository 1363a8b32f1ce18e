//! Nuleen's games, hints, drafts, lessons and scores: values and pure functions.

pub mod day;
pub mod editor;
pub mod language;
pub mod learn;
pub mod play;
pub mod puzzles;
pub mod scores;
pub mod settings;
#[cfg(any(test, feature = "testing"))]
pub mod testing;

/// Milliseconds since 1970, UTC. It gives the date that is shown; [`Order`] says what came first.
pub type Timestamp = u64;

/// A place in the order of events on a device. It only goes up, whatever the clock does.
pub type Order = u64;

/// What the versions of one game have in common. A version that went its own way adds `+…`.
pub fn lineage(id: &str) -> &str {
    id.split_once('+').map_or(id, |(lineage, _)| lineage)
}
