//! Where each thing is kept, and how it gets there. `docs/stored-formats.md` describes the data.

pub mod cache;
pub mod daily_note;
pub mod erasing;
pub mod format;
pub mod game_copies;
pub mod games;
pub mod local_value;
pub mod order;
pub mod outbox;
pub mod pages;
pub mod practice_note;
pub mod results;
pub mod set_aside;
pub mod versions;
