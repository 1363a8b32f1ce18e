//! The marks that stand for digits and for empty cells.

use super::ReadErrorKind;
use super::error::excerpt;
use super::reading::{Reading, grid_of, side_of};
use super::scan::{most_common, pieces};
use crate::Digit;

/// Words that stand for one empty cell.
const BLANK_WORDS: [&str; 7] = ["-1", "null", "none", "nil", "nan", "na", "-1.0"];

/// Whether a character only wraps or pads a cell.
pub(super) fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// Whether a character can stand between cells, and is never a cell itself.
pub(super) fn is_gap(c: char) -> bool {
    is_padding(c) || matches!(c, ',' | ';' | '|' | '/' | ':')
}

pub(super) fn is_punctuation(c: char) -> bool {
    (c.is_ascii_punctuation() && !is_gap(c)) || matches!(c, '·' | '•' | '∙' | '⋅')
}

pub(super) fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

/// The character of a text that has just one.
pub(super) fn only_character(text: &str) -> Option<char> {
    let mut characters = text.chars();
    characters.next().filter(|_| characters.next().is_none())
}

/// A cell for each character, but one for `null`, and for `-1` where the cells stand apart.
pub(super) fn marks(line: &str) -> Vec<&str> {
    let words = pieces(line, is_gap);
    let is_one_cell = |word: &&str| only_character(word).is_some() || is_blank_word(word);
    let is_spelled_blank = |word: &&str| word.len() > 2 && is_blank_word(word);
    if words.iter().all(is_one_cell) || words.iter().any(is_spelled_blank) {
        return words;
    }
    words.into_iter().flat_map(|word| word.split_inclusive(|_| true)).collect()
}

/// The characters of a grid, in lower case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Alphabet {
    /// For 0 and for 1.
    pub(super) digits: [char; 2],
    /// For an empty cell, beside the marks that always can be one.
    pub(super) blank: Option<char>,
}

impl Alphabet {
    pub(super) const USUAL: Self = Self { digits: ['0', '1'], blank: None };
    pub(super) const LETTERS: Self = Self { digits: ['o', 'x'], blank: None };

    /// Whether a character is a digit, here or in a common alphabet.
    pub(super) fn is_clue(self, c: char) -> bool {
        matches!(c, '0' | '1' | 'o' | 'O' | 'x' | 'X')
            || self.digits.contains(&c.to_ascii_lowercase())
    }

    /// Whether a character can be neither a digit nor an empty cell.
    pub(super) fn is_foreign(self, c: char) -> bool {
        !self.is_clue(c) && !self.is_blank_character(c)
    }

    /// Whether a cell's text can mean that it is empty.
    pub(super) fn is_blank(self, cell: &str) -> bool {
        match only_character(cell) {
            Some(c) => self.is_blank_character(c) && self.digit(cell).is_none(),
            None => cell.is_empty() || is_blank_word(cell),
        }
    }

    fn is_blank_character(self, c: char) -> bool {
        let c = c.to_ascii_lowercase();
        is_punctuation(c)
            || matches!(c, 'x' | 'b' | '2' | '□' | '☐' | '⬜')
            || self.blank == Some(c)
    }

    fn digit(self, cell: &str) -> Option<Digit> {
        // Data frames write numbers with decimals where a column has gaps.
        let mark = only_character(cell.strip_suffix(".0").unwrap_or(cell))?.to_ascii_lowercase();
        self.digits.iter().position(|&digit| digit == mark).map(|index| Digit::BOTH[index])
    }
}

/// The marks that one grid uses.
pub(super) struct Notation<'a> {
    alphabet: Alphabet,
    /// The one mark for an empty cell; `None` in a full grid.
    pub(super) blank: Option<&'a str>,
}

impl<'a> Notation<'a> {
    /// What most cells use, so that an error points at the odd one.
    pub(super) fn of(cells: &[&'a str], alphabet: Alphabet) -> Self {
        let times = |alphabet: Alphabet, digit| {
            cells.iter().filter(|cell| alphabet.digit(cell) == Some(digit)).count()
        };
        let digits = times(alphabet, Digit::Zero) + times(alphabet, Digit::One);
        let [noughts, crosses] = Digit::BOTH.map(|digit| times(Alphabet::LETTERS, digit));
        let has_letters = noughts > digits || (digits == 0 && crosses * 2 < cells.len());
        let alphabet =
            if has_letters && alphabet == Alphabet::USUAL { Alphabet::LETTERS } else { alphabet };
        let blank = most_common(cells.iter().copied().filter(|cell| alphabet.is_blank(cell)));
        Self { alphabet, blank }
    }

    /// Whether a cell is empty, and marked as the others are.
    pub(super) fn is_usual_blank(&self, cell: &str) -> bool {
        self.blank.map_or(self.alphabet.is_blank(cell), |blank| blank.eq_ignore_ascii_case(cell))
    }

    /// The square with these cells, row by row.
    pub(super) fn grid(mut self, cells: &[&'a str]) -> Reading {
        let side = side_of(cells.len())?;
        let mut digits = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            let (row, column) = (index / side + 1, index % side + 1);
            let digit = self.digit(cell, row, column)?;
            if digit.is_none() && !self.blank.get_or_insert(cell).eq_ignore_ascii_case(cell) {
                let (mark, usual) = (excerpt(cell), excerpt(self.blank.unwrap_or_default()));
                return Err(ReadErrorKind::SecondBlank { mark, row, column, usual });
            }
            digits.push(digit);
        }
        grid_of(&digits)
    }

    /// What the cell at this place holds.
    pub(super) fn digit(
        &self,
        cell: &str,
        row: usize,
        column: usize,
    ) -> Result<Option<Digit>, ReadErrorKind> {
        match self.alphabet.digit(cell) {
            None if !self.alphabet.is_blank(cell) => {
                Err(ReadErrorKind::Stray { mark: excerpt(cell), row, column })
            }
            digit => Ok(digit),
        }
    }
}

/// The grid of a text that holds nothing but its cells.
pub(super) fn read_one_line(text: &str, alphabet: Alphabet) -> Reading {
    let cells = marks(text);
    Notation::of(&cells, alphabet).grid(&cells)
}
