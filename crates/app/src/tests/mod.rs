//! The app on a device in memory.

mod backup;
mod backup_file;
mod daily_note;
mod damage;
mod dealing;
mod editing;
mod erasing;
mod fakes;
mod formats;
mod keeping;
mod large_store;
mod merging;
mod order;
mod player;
mod refusal;
mod release;
mod simulation;
mod solving;
mod spoilers;
mod tab;
