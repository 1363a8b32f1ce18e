//! The ways to cut a line into cells.

use super::layout::SMALLEST_SIDE;
use crate::text::notation::{is_gap, is_padding, marks, only_character};
use crate::text::scan::pieces;

/// One way to cut every line of a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Split {
    /// This character stands between cells, and a field with nothing in it is an empty cell.
    Fields(char),
    /// Every cell has a mark, and separators mean nothing.
    Marks,
    /// Every character is a cell, and a space is an empty one.
    Spaces,
    /// As `Spaces`, with one more space between cells; they start at this column, 0 or 1.
    WideSpaces(usize),
}

impl Split {
    /// The text of each cell; an empty string where there is none.
    pub(super) fn cells(self, line: &str) -> Vec<&str> {
        match self {
            Self::Fields(separator) => fields(line, separator),
            Self::Marks => words(line),
            Self::Spaces => characters(framed(line).unwrap_or(line)),
            Self::WideSpaces(first) => {
                let mut cells = Self::Spaces.cells(line);
                let mut column = first;
                // A mark between the columns stays, and spoils this reading.
                cells.retain(|cell| {
                    column += 1;
                    column % 2 == 1 || !cell.is_empty()
                });
                cells
            }
        }
    }

    pub(super) fn has_space_cells(self) -> bool {
        matches!(self, Self::Spaces | Self::WideSpaces(_))
    }

    /// Whether an editor that trims the ends of lines would remove empty cells.
    pub(super) fn is_invisible(self) -> bool {
        self.has_space_cells() || self == Self::Fields('\t')
    }
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    let line = if separator == '|' { framed(line).unwrap_or(line) } else { line };
    line.split(separator).map(|field| without_emphasis(field.trim_matches(is_padding))).collect()
}

fn words(line: &str) -> Vec<&str> {
    let words: Vec<&str> = pieces(line, is_gap).into_iter().map(without_emphasis).collect();
    // Among fewer words, `_1_` is three cells.
    let is_spaced_row =
        words.len() >= SMALLEST_SIDE && words.iter().all(|word| only_character(word).is_some());
    if is_spaced_row { words } else { marks(line) }
}

/// The mark in Markdown's `**1**` or `_1_`; any other cell as it is.
pub(super) fn without_emphasis(cell: &str) -> &str {
    let mark = cell.trim_matches(['*', '_']);
    let is_wrapped = cell.chars().eq(cell.chars().rev());
    if is_wrapped && only_character(mark).is_some() { mark } else { cell }
}

fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).map(|cell| if cell == " " { "" } else { cell }).collect()
}

/// What stands between the bars or the quotes at the two ends of a line.
pub(super) fn framed(line: &str) -> Option<&str> {
    let line = line.trim_matches([' ', '\t', ',']);
    match line.as_bytes() {
        [first @ (b'|' | b'"' | b'\''), .., last] if first == last => line.get(1..line.len() - 1),
        _ => None,
    }
}
