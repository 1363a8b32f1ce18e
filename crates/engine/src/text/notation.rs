//! Which marks a grid uses for its digits and its empty cells.

use super::ReadErrorKind;
use super::error::excerpt;
use super::marks::is_blank;
use super::square::Row;
use crate::Digit;

pub(super) struct Notation<'a> {
    /// O is 0 and X is 1.
    has_letters: bool,
    /// The one mark for an empty cell; `None` in a full grid.
    blank: Option<&'a str>,
}

impl<'a> Notation<'a> {
    /// What most cells use, so that an error points at the odd one.
    pub(super) fn of(rows: &[Row<'a>]) -> Self {
        let cells_of = |test: fn(&Row) -> bool| -> Vec<&'a str> {
            rows.iter().filter(|row| test(row)).flat_map(|row| &row.cells).copied().collect()
        };
        let mut cells = cells_of(|row| !row.is_decoration());
        if cells.is_empty() {
            cells = cells_of(|_| true);
        }
        let tally = |marks: &[&str]| cells.iter().filter(|cell| marks.contains(cell)).count();
        let (digits, crosses) = (tally(&["0", "1", "0.0", "1.0"]), tally(&["x", "X"]));
        let has_letters = tally(&["o", "O"]) > digits || (digits == 0 && crosses * 2 < cells.len());
        let mut notation = Self { has_letters, blank: None };

        cells.retain(|cell| notation.digit(cell).is_none() && is_blank(cell));
        let key =
            |cell: &str| cell.bytes().fold(0_usize, |key, b| key << 6 ^ usize::from(b | 0x20));
        let keys: Vec<usize> = cells.iter().map(|cell| key(cell)).collect();
        let usual = most_common(&keys);
        notation.blank = cells.into_iter().find(|cell| Some(key(cell)) == usual);
        notation
    }

    /// Whether a cell is empty, and marked as the others are.
    pub(super) fn is_usual_blank(&self, cell: &str) -> bool {
        self.blank.map_or(is_blank(cell), |blank| blank.eq_ignore_ascii_case(cell))
    }

    /// Whether empty cells have no mark.
    pub(super) fn has_unmarked_blanks(&self) -> bool {
        self.blank == Some("")
    }

    /// The cells of a square with this side, row by row.
    pub(super) fn digits(
        &self,
        rows: &[Row],
        side: usize,
    ) -> Result<Vec<Option<Digit>>, ReadErrorKind> {
        let mut digits = Vec::new();
        let mut blank = self.blank;
        for &cell in rows.iter().flat_map(|row| &row.cells) {
            let (row, column) = (digits.len() / side + 1, digits.len() % side + 1);
            let digit = self.digit(cell);
            if digit.is_none() {
                if !is_blank(cell) {
                    return Err(ReadErrorKind::Stray { mark: excerpt(cell), row, column });
                }
                let usual = *blank.get_or_insert(cell);
                if !usual.eq_ignore_ascii_case(cell) {
                    let (mark, usual) = (excerpt(cell), excerpt(usual));
                    return Err(ReadErrorKind::SecondBlank { mark, row, column, usual });
                }
            }
            digits.push(digit);
        }
        Ok(digits)
    }

    /// Refuses a row, the one at `index`, that holds something other than cells.
    pub(super) fn check_strays(&self, row: &Row, index: usize) -> Result<(), ReadErrorKind> {
        let stray = row.cells.iter().position(|cell| self.digit(cell).is_none() && !is_blank(cell));
        stray.map_or(Ok(()), |at| {
            Err(ReadErrorKind::Stray {
                mark: excerpt(row.cells[at]),
                row: index + 1,
                column: at + 1,
            })
        })
    }

    fn digit(&self, cell: &str) -> Option<Digit> {
        match (self.has_letters, cell) {
            // Data frames write numbers with decimals where a column has gaps.
            (true, "o" | "O") | (false, "0" | "0.0") => Some(Digit::Zero),
            (true, "x" | "X") | (false, "1" | "1.0") => Some(Digit::One),
            _ => None,
        }
    }
}

/// The value that comes most often; of several, the first.
pub(super) fn most_common(values: &[usize]) -> Option<usize> {
    let mut tallies: Vec<(usize, usize)> = Vec::new();
    for &value in values {
        match tallies.iter_mut().find(|tally| tally.0 == value) {
            Some(tally) => tally.1 += 1,
            None => tallies.push((value, 1)),
        }
    }
    tallies.iter().rev().max_by_key(|tally| tally.1).map(|tally| tally.0)
}
