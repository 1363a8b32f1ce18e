//! The app on a device in memory.

mod backup_file;
mod daily_note;
mod damage;
mod dealing;
mod digest;
mod editing;
mod fakes;
mod formats;
mod keeping;
mod merging;
mod order;
mod player;
mod refusal;
mod release;
mod simulation;
mod solving;
mod spoilers;
mod tab;
