//! The ways to cut a line into cells.

use super::marks::{is_blank_word, is_gap, is_padding};
use super::{pieces, trim};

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

    /// Whether an editor that trims the ends of lines would remove empty cells.
    pub(super) fn is_invisible(self) -> bool {
        !matches!(self, Self::Marks | Self::Fields(',' | ';' | '|' | ':'))
    }
}

fn fields(line: &str, separator: char) -> Vec<&str> {
    let line = if separator == '|' { framed(line).unwrap_or(line) } else { line };
    line.split(separator).map(|field| trim(field, is_padding)).collect()
}

/// A cell for each character, but one for `null`, and for `-1` where the cells stand apart.
pub(super) fn words(line: &str) -> Vec<&str> {
    let words = pieces(line, is_gap);
    let is_one_cell = |word: &&str| word.chars().nth(1).is_none() || is_blank_word(word);
    let is_spelled_blank = |word: &&str| word.len() > 2 && is_blank_word(word);
    if words.iter().all(is_one_cell) || words.iter().any(is_spelled_blank) {
        return words;
    }
    words.into_iter().flat_map(characters).collect()
}

fn characters(text: &str) -> Vec<&str> {
    text.split_inclusive(|_| true).map(|cell| if cell == " " { "" } else { cell }).collect()
}

/// What stands between the bars or the quotes at the two ends of a line.
pub(super) fn framed(line: &str) -> Option<&str> {
    let line = trim(line, |c| matches!(c, ' ' | '\t' | ','));
    match line.as_bytes() {
        [first @ (b'|' | b'"' | b'\''), .., last] if first == last => line.get(1..line.len() - 1),
        _ => None,
    }
}
