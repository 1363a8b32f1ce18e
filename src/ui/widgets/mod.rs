//! Small parts that many screens use.

mod controls;
mod erased;
mod layout;
mod pictures;

pub use controls::*;
pub use erased::*;
pub use layout::*;
pub use pictures::*;
