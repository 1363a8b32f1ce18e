//! The tutorial, lessons, drills and reviews.

pub mod attempt;
pub mod coaching;
pub mod drill;
pub mod exhibit;
pub mod learning;
pub mod lessons;
pub mod pace;
pub mod review;
pub mod round;
pub mod stalls;
pub mod tutorial;
pub mod walkthrough;
