//! Backups: JSON files with all that the player has. `docs/stored-formats.md` describes them.

pub mod export;
pub mod file;
pub mod import;
mod known;

const KIND: &str = "nuleen-backup";
const VERSION: u32 = 3;

/// How many items of each kind a backup holds, or an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub results: usize,
    pub favorites: usize,
    pub puzzles: usize,
    pub unfinished_games: usize,
}
