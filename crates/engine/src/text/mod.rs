//! Puzzles as people and other programs write them. `docs/puzzle-text.md` lists the forms.
//!
//! A text is a [`list`]. Each of its lines is a puzzle by itself ([`line`]), or goes with its
//! neighbours into a [`table`], which is cut into [`rows`] once. Each run of equal rows is a
//! [`block`], and its [`marks`] become digits. A grid with [`signs`] between its cells is read by
//! their columns instead.

mod block;
mod code;
mod comments;
mod encoding;
mod error;
mod layout;
mod line;
mod link;
mod list;
mod marks;
mod normalize;
mod reading;
mod rows;
mod runs;
mod scan;
mod signs;
mod statement;
mod table;

pub use code::{position_code, share_code};
pub use encoding::decode_text;
pub use error::{CompactForm, ReadError, ReadErrorKind};
pub use list::{ListEntry, ListReader};

use crate::Grid;

/// The longest text that [`read_grid`] looks at: 64 KB.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// The first puzzle of a text, and what its reader should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstPuzzle {
    /// Its clues, under the rules that the text states.
    pub grid: Grid,
    /// The same, with the player's digits if a code has them.
    pub position: Grid,
    /// Whether other puzzles follow it.
    pub has_more: bool,
    /// It is odd, and its marks do not tell which of them is the 1.
    pub may_be_swapped: bool,
}

/// Reads one grid from a link, a code, an Unruly ID, rows of cells or letter runs.
///
/// The grid has the signs and rules that the text states: it allows equal lines by a sign, by a
/// code, by an Unruly ID without `u`, by [`Rules::EQUAL_LINES_WORD`](crate::Rules::EQUAL_LINES_WORD)
/// or by the line "Equal lines allowed". Otherwise it is classic.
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
/// As [`read_first`], and if the text holds several puzzles.
pub fn read_grid(text: &str) -> Result<Grid, ReadError> {
    let first = read_first(text)?;
    if first.has_more { Err(ReadError(ReadErrorKind::SeveralPuzzles)) } else { Ok(first.grid) }
}

/// As [`read_grid`], for a text that may hold several puzzles.
///
/// # Errors
/// If the text is longer than [`MAX_TEXT_BYTES`], or its first puzzle is malformed, ambiguous or
/// of a size that Nuleen does not play.
pub fn read_first(text: &str) -> Result<FirstPuzzle, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError(ReadErrorKind::TooLong));
    }
    let (text, mut list) = (normalize::plain(text), ListReader::default());
    let mut entries: Vec<ListEntry> = text.lines().flat_map(|line| list.push(line)).collect();
    entries.extend(list.finish()?);
    let may_be_swapped = matches!(entries[..], [_, ListEntry::MayBeSwapped(_), ..]);
    let mut found: Vec<_> = entries.into_iter().filter_map(ListEntry::into_puzzle).collect();
    // Beside a puzzle that reads, what looks like a damaged code is just a word.
    if found.iter().flatten().any(|grid| !grid.is_full()) {
        found.retain(|it| !it.as_ref().is_err_and(|error| error.0.is_of_a_word()));
    }
    found.dedup();
    let (has_more, first) = (found.len() > 1, found.into_iter().next());
    let grid = first.unwrap_or(Err(ReadError(ReadErrorKind::NoPuzzle)))?;
    let grid = if has_more { grid } else { statement::applied(grid, &text) };
    Ok(FirstPuzzle { grid, position: read_position(&text, &grid), has_more, may_be_swapped })
}

/// The `clues` that were read from a text, with the player's digits if a code in it has them.
///
/// ```
/// use nuleen_engine::{Grid, position_code, read_grid, read_position};
///
/// let clues: Grid = "...1.1.....1..0...1.......0..111.1..".parse()?;
/// let position: Grid = "...101.....1..0...1.......0..111.1..".parse()?;
/// let message = format!("Stuck! #/p/{}", position_code(&clues, &position));
/// assert_eq!(read_grid(&message)?, clues);
/// assert_eq!(read_position(&message, &clues), position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_position(text: &str, clues: &Grid) -> Grid {
    let text = code::closed_up(&link::percent_decoded(text));
    let coded = link::codes_in(&text).filter_map(|word| code::read_with_position(word).ok());
    let fitting = coded.filter(|[own, _]| own.with_rules(clues.rules()) == *clues);
    let positions = fitting.map(|[_, position]| position.with_rules(clues.rules()));
    positions.max_by_key(Grid::filled).unwrap_or(*clues)
}

/// Reads a `#/p/…` link or a code, and no other form, under the rules that the text states.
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
    let text = normalize::with_hyphens(&normalize::plain(text));
    let mut found = link::find(&statement::without_statement(&text)).into_iter();
    let first = found.next().unwrap_or(Err(ReadErrorKind::NoPuzzle));
    let mut puzzle = reading::Found::from(first.map_err(ReadError)?);
    for other in found {
        if !puzzle.absorb(&other.map_err(ReadError)?) {
            return Err(ReadError(ReadErrorKind::SeveralPuzzles));
        }
    }
    // Spaces end a link, but not the one-line text in it.
    let (rest, labelled) = signs::labelled::split(&link::without_links(&text));
    if rest.lines().any(signs::are_listed) {
        return Err(ReadError(ReadErrorKind::Signs));
    }
    Ok(statement::applied(labelled.add_to(puzzle).map_err(ReadError)?.grid, &text))
}
