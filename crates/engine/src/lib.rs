//! The rules of Nuleen: solving, rating and making binary puzzles.
//!
//! The engine has no clock, no I/O and no source of chance but the [`Random`] it is given, so one
//! seed gives one puzzle on every platform.
//!
//! ```
//! use nuleen_engine::{Level, Random, Size, generate};
//!
//! let puzzle = generate(Size::EIGHT, Level::THREE, &mut Random::from_seed(1));
//! assert_eq!(puzzle.rating().level(), Level::THREE);
//!
//! let mut grid = *puzzle.clues();
//! for step in puzzle.steps() {
//!     step.apply(&mut grid);
//! }
//! assert_eq!(&grid, puzzle.solution());
//! ```

#![deny(missing_docs)]

mod board;
mod budget;
mod census;
mod completions;
mod drill;
mod family;
mod generate;
mod geometry;
mod grid;
mod grid_text;
mod hint;
mod level;
mod line;
mod line_ids;
mod packed;
mod puzzle;
mod random;
mod rare;
mod reason;
mod rules;
mod search;
#[cfg(feature = "serde")]
mod serde_text;
mod sign;
mod size;
mod solutions;
mod stalls;
mod step;
mod technique;
mod text;
mod transform;

pub use budget::{Budget, GaveUp};
pub use census::{Census, census};
pub use drill::drill;
pub use family::Family;
pub use generate::{Goal, dig_solution, generate, generate_rare};
pub use geometry::{Axis, Cell, Digit, LineId, Placement};
pub use grid::Grid;
pub use grid_text::ParseGridError;
pub use hint::{easiest, hint, lookahead_hint};
pub use level::Level;
pub use packed::Packed;
pub use puzzle::{NotUnique, Puzzle, Rating};
pub use random::Random;
pub use rare::RareFamilies;
pub use reason::{Linked, Reason, Reserve, Trial};
pub use rules::{Rules, Violation};
pub use sign::{Edge, Sign};
pub use size::{ParseSizeError, Size};
pub use solutions::{OpenCells, count_solutions_within, open_cells_within};
pub use step::{Completion, Contradiction, Evidence, Step};
pub use technique::lookahead::{lookahead_steps, refute};
pub use technique::{Tactic, Technique, forced_by, simplest_steps, steps_by};
pub use text::{
    CompactForm, FirstPuzzle, ListEntry, ListReader, MAX_TEXT_BYTES, ReadError, ReadErrorKind,
    decode_text, position_code, read_first, read_grid, read_link, read_position, share_code,
};
pub use transform::Transform;
