//! Puzzles as the player gets, keeps and prints them, and their families.

pub mod daily;
pub mod deal;
pub mod families;
pub mod printing;
pub mod saved;
pub mod symmetry;
