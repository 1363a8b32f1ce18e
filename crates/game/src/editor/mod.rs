//! Entering a puzzle: the draft, typing in it, and the verdict on it.

pub mod analysis;
pub mod copied;
pub mod draft;
pub mod place;
pub mod typing;
pub mod verdict;
