//! Puzzles as people and other programs write them. `docs/puzzle-text.md` lists the forms.
//!
//! [`strict`] has the forms that Nuleen defines, and [`lenient`] those that it must guess at.
//! Neither uses the other; this module decides between them.

mod encoding;
mod error;
mod lenient;
mod list;
mod normalize;
mod notation;
mod reading;
mod scan;
mod statement;
mod strict;

pub use encoding::decode_text;
pub use error::{CompactForm, ReadError, ReadErrorKind};
pub use list::{ListEntry, ListReader};
use notation::Alphabet;
use reading::{Reading, is_answer, one_puzzle, same_clues};
pub use strict::{read_link, share_code};

use crate::{Grid, Rules};

/// The longest text that [`read_grid`] looks at: 64 KB.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// Reads one grid from a link, a code, an Unruly ID, rows of cells or letter runs.
///
/// The grid has the rules that the text states: by a code, by an Unruly ID without `u`, by
/// [`Rules::EQUAL_LINES_WORD`] or by the line "Equal lines allowed". Otherwise it is classic.
///
/// ```
/// use nuleen_engine::{Rules, read_grid};
///
/// let grid = read_grid("Monday\n,,,1,,\n,0,,,1,\n,,,,,1\n0,1,,,,\n0,1,,,,0\n,,,0,,0")?;
/// assert_eq!(grid.to_string(), "...1...0..1......101....01...0...0.0");
/// assert_eq!(read_grid(&format!("{grid:#}\nequal-lines"))?.rules(), Rules::EQUAL_LINES);
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
///
/// # Errors
/// If the text is malformed, ambiguous or longer than [`MAX_TEXT_BYTES`], or if the grid has a
/// size that Nuleen does not play.
pub fn read_grid(text: &str) -> Result<Grid, ReadError> {
    let grid = statement::read_around(text, &read_plain).map_err(ReadError)?;
    Ok(with_stated_rules(grid, text))
}

/// A puzzle that is commented out keeps its statement to itself.
fn with_stated_rules(grid: Grid, text: &str) -> Grid {
    let is_stated = text.split(['\n', '\r']).any(|line| {
        statement::allows_equal_lines(line) && !(list::is_comment(line) && list::has_puzzle(line))
    });
    if is_stated { grid.with_rules(Rules::EQUAL_LINES) } else { grid }
}

/// A code that is damaged, or stands in a comment, counts only when nothing else reads.
fn read_plain(text: &str) -> Reading {
    read_outside_comments(text).or_else(|cause| match one_puzzle(strict::find(text)) {
        Some(Err(_)) if lenient::has_rows(text) => Err(cause),
        shared => shared.unwrap_or(Err(cause)),
    })
}

/// The puzzle of the text's sound codes and links or, failing those, the one that is written out.
fn read_outside_comments(text: &str) -> Reading {
    let sound = |text: &str| strict::find(text).into_iter().flatten().collect::<Vec<Grid>>();
    let body = lenient::without_comments(text);
    let shared = sound(&lenient::without_remarks(&body, Alphabet::USUAL));
    let written_in = |text: &str| lenient::read(&strict::without_links(text));
    let written = written_in(&body);
    let is_puzzle = |code: &&Grid| !shared.iter().chain(&written).any(|it| is_answer(code, it));
    if let Some(puzzle) = one_puzzle(shared.iter().filter(is_puzzle).copied().map(Ok)) {
        return puzzle;
    }

    let grid = written?;
    let follows_code = |line: &str| !strict::find(line).is_empty() && written_in(line) == Ok(grid);
    if grid.is_full() && body.lines().any(follows_code) {
        // It is the answer to a damaged code, and must not stand in for it.
        return Err(ReadErrorKind::DamagedCode);
    }
    // Even in a comment, a code knows the rules of its own clues.
    Ok(sound(text).into_iter().find(|code| same_clues(code, &grid)).unwrap_or(grid))
}
