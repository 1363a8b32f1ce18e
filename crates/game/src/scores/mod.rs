//! Results, and the bests and wins that follow from them.

pub mod bests;
pub mod records;
pub mod win;
