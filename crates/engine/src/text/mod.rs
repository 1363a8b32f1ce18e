//! Puzzles as people and other programs write them. `docs/puzzle-text.md` lists the forms.

mod code;
mod encoding;
mod error;
mod layout;
mod link;
mod margins;
mod marks;
mod normalize;
mod notation;
mod runs;
mod split;
mod square;
mod table;

pub use code::share_code;
pub use encoding::decode_text;
pub use error::{CompactForm, ReadError, ReadErrorKind};

use crate::{Digit, Grid, Size};

/// The longest text that [`read_grid`] looks at: 64 KB.
pub const MAX_TEXT_BYTES: usize = 64 * 1024;

/// Reads one grid from a link, a code, an Unruly ID, rows of cells or letter runs.
///
/// ```
/// use nuleen_engine::read_grid;
///
/// let grid = read_grid("Monday\n,,,1,,\n,0,,,1,\n,,,,,1\n0,1,,,,\n0,1,,,,0\n,,,0,,0")?;
/// assert_eq!(grid.to_string(), "...1...0..1......101....01...0...0.0");
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
///
/// # Errors
/// If the text is malformed, ambiguous or longer than [`MAX_TEXT_BYTES`], or if the grid has a
/// size that Nuleen does not play.
pub fn read_grid(text: &str) -> Result<Grid, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError(ReadErrorKind::TooLong));
    }
    let mut readings = Readings::default();
    for &dashes in normalize::dash_widths(text) {
        readings.add(read_plain(&normalize::plain(text, dashes)));
    }
    readings.agreed().map_err(ReadError)
}

type Reading = Result<Grid, ReadErrorKind>;

fn read_plain(text: &str) -> Reading {
    if let Some(shared) = link::find(text) {
        return shared;
    }
    let lines = layout::lines(text);
    match runs::find_unruly_id(&lines) {
        // What looked like an ID may be a title, such as `8x8:hard`.
        Some(id) => id.or_else(|cause| table::read(&lines).or(Err(cause))),
        None => table::read(&lines)
            .or_else(|cause| runs::find_letter_runs(&lines).unwrap_or(Err(cause))),
    }
}

/// The outcome of several ways to read one text, the likeliest first.
#[derive(Default)]
struct Readings {
    grid: Option<Grid>,
    disagree: bool,
    first_failure: Option<ReadErrorKind>,
}

impl Readings {
    fn add(&mut self, reading: Reading) {
        match reading {
            Ok(grid) => self.disagree |= *self.grid.get_or_insert(grid) != grid,
            Err(cause) => self.first_failure = self.first_failure.take().or(Some(cause)),
        }
    }

    fn agreed(self) -> Reading {
        match self.grid {
            Some(_) if self.disagree => Err(ReadErrorKind::TwoReadings),
            Some(grid) => Ok(grid),
            None => Err(self.first_failure.unwrap_or(ReadErrorKind::NoPuzzle)),
        }
    }
}

/// Adds a puzzle to what a text has shown so far. It may repeat its puzzle, but not hold another.
fn same_puzzle(earlier: Option<Reading>, found: Reading) -> Option<Reading> {
    Some(match (earlier, found) {
        (Some(Err(cause)), _) => Err(cause),
        (Some(Ok(first)), Ok(second)) if first != second => Err(ReadErrorKind::SeveralPuzzles),
        (_, found) => found,
    })
}

fn playable(width: usize, height: usize) -> Result<Size, ReadErrorKind> {
    Size::new(width).filter(|_| width == height).ok_or(ReadErrorKind::Size { width, height })
}

/// The side of the square that has this many cells. Below 4, a square is taken for chance.
fn side_of(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&side| side >= 4 && side * side == cells)
}

/// The grid with these cells, row by row.
fn grid_of(cells: &[Option<Digit>]) -> Reading {
    let side = side_of(cells.len()).ok_or(ReadErrorKind::CellCount { cells: cells.len() })?;
    let size = playable(side, side)?;
    let mut grid = Grid::empty(size);
    for (index, &digit) in cells.iter().enumerate() {
        grid.set(size.cell(index), digit);
    }
    Ok(grid)
}

/// Splits a text after its first characters that pass a test.
fn split_while(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// The number of up to three digits that a text starts with, and the rest.
fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    let number = || digits.bytes().fold(0, |sum, digit| sum * 10 + usize::from(digit - b'0'));
    (1..=3).contains(&digits.len()).then(|| (number(), rest))
}

/// The non-empty pieces between the characters that pass a test.
fn pieces(text: &str, is_gap: fn(char) -> bool) -> Vec<&str> {
    text.split(is_gap).filter(|piece| !piece.is_empty()).collect()
}

fn trim(text: &str, is_padding: fn(char) -> bool) -> &str {
    text.trim_matches(is_padding)
}

fn count(text: &str, test: fn(char) -> bool) -> usize {
    text.chars().filter(|&c| test(c)).count()
}
