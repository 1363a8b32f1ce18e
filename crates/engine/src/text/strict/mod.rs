//! The forms that Nuleen defines: codes and links. Nothing here guesses at a layout.

mod code;
mod link;

pub use code::share_code;
pub(super) use link::{find, without_links};

use super::reading::one_puzzle;
use super::{ReadError, ReadErrorKind, statement};
use crate::{Grid, Rules};

/// Reads a `#/p/…` link or a code, and no other form, under the rules that the text states.
///
/// A program that only opens links is much smaller with this than with
/// [`read_grid`](crate::read_grid).
///
/// ```
/// use nuleen_engine::read_link;
///
/// let clues = "...1.1.....1..0...1.......0..111.1..";
/// assert_eq!(read_link("#/p/NL1-65E5682AZQ2MCH")?.to_string(), clues);
/// assert_eq!(read_link(&format!("#/p/{clues}"))?.to_string(), clues);
/// assert!(read_link(clues).is_err());
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
///
/// # Errors
/// If the text has no link or code, a damaged one, or those of several puzzles.
pub fn read_link(text: &str) -> Result<Grid, ReadError> {
    let read = |text: &str| one_puzzle(find(text)).unwrap_or(Err(ReadErrorKind::NoPuzzle));
    let grid = statement::read_around(text, &read).map_err(ReadError)?;
    let is_stated = text.lines().any(statement::allows_equal_lines);
    Ok(if is_stated { grid.with_rules(Rules::EQUAL_LINES) } else { grid })
}
