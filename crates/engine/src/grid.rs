//! A grid of digits and empty cells, and its one-line text.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::line::Line;
use crate::{Axis, Cell, Digit, LineId, Rules, Size};

/// A square of digits and empty cells: clues, a position or a solution.
///
/// As text it is one line of `0`, `1` and `.`, row by row. That text leaves its [`Rules`] out;
/// a [`share_code`](crate::share_code) has them.
///
/// ```
/// use nuleen_engine::{Cell, Digit, Grid, Size};
///
/// let mut grid = Grid::empty(Size::SIX);
/// grid.set(Cell::new(0, 1), Some(Digit::One));
/// assert!(grid.to_string().starts_with(".1...."));
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    rules: Rules,
    rows: [Line; Size::MAX_SIDE],
}

impl Grid {
    /// A grid without digits, under the classic rules.
    pub const fn empty(size: Size) -> Self {
        Self { size, rules: Rules::CLASSIC, rows: [Line::EMPTY; Size::MAX_SIDE] }
    }

    /// Its size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The rules that it is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The same digits under other rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Whether `cell` lies on this grid.
    pub const fn has(&self, cell: Cell) -> bool {
        cell.row() < self.size.side() && cell.column() < self.size.side()
    }

    /// The digit in `cell`; `None` if the cell is empty or off the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        if self.has(cell) { self.rows[cell.row()].get(cell.column()) } else { None }
    }

    /// Fills or empties `cell`. A cell off the grid is ignored.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        if self.has(cell) {
            let (row, bit) = (&mut self.rows[cell.row()], 1 << cell.column());
            *row = row.within(!bit) | digit.map_or(Line::EMPTY, |digit| Line::of(digit, bit));
        }
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        self.rows.iter().map(|row| row.filled().count_ones() as usize).sum()
    }

    /// Whether every cell holds a digit.
    pub fn is_full(&self) -> bool {
        self.filled() == self.size.area()
    }

    /// How often `digit` stands in a line.
    pub fn count(&self, line: LineId, digit: Digit) -> usize {
        line.cells(self.size).filter(|&cell| self.get(cell) == Some(digit)).count()
    }

    /// Whether `other` has the same size and rules, and every digit of this grid in its place.
    pub fn is_part_of(&self, other: &Self) -> bool {
        (self.size, self.rules) == (other.size, other.rules)
            && self.rows.iter().zip(other.rows).all(|(&mine, theirs)| mine | theirs == theirs)
    }

    pub(crate) fn from_rows(size: Size, row: impl Fn(usize) -> Line) -> Self {
        let mut grid = Self::empty(size);
        for index in 0..size.side() {
            grid.rows[index] = row(index);
        }
        grid
    }

    pub(crate) fn line(&self, id: LineId) -> Line {
        if id.axis() == Axis::Row {
            return self.rows[id.index()];
        }
        let bit = |mask: u16, row: usize| (mask >> id.index() & 1) << row;
        self.rows.iter().enumerate().fold(Line::EMPTY, |column, (index, row)| {
            column | Line { zeros: bit(row.zeros, index), ones: bit(row.ones, index) }
        })
    }
}

impl fmt::Display for Grid {
    /// One line; with `{:#}`, a line for each row.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            if f.alternate() && cell.column() == 0 && cell.row() > 0 {
                f.write_char('\n')?;
            }
            f.write_char(match self.get(cell) {
                Some(Digit::Zero) => '0',
                Some(Digit::One) => '1',
                None => '.',
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)?;
        f.write_str(if self.rules.allows_equal_lines() { " with equal lines" } else { "" })
    }
}

/// Why a text is not a one-line grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters, which no size has.
    #[error("a one-line grid has 36, 64, 100, 144 or 196 cells, not {0}")]
    Length(usize),
    /// The character at this place, from 1, is not `0`, `1` or `.`.
    #[error("character {0} is not 0, 1 or a dot")]
    Character(usize),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Reads exactly what `Display` writes on one line.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = text.as_bytes();
        let size = Size::new(bytes.len().isqrt()).filter(|size| size.area() == bytes.len());
        let mut grid =
            Self::empty(size.ok_or_else(|| ParseGridError::Length(text.chars().count()))?);
        let side = grid.size.side();
        for (index, row) in bytes.chunks(side).enumerate() {
            let (mut line, mut dots) = (Line::EMPTY, 0);
            // Without branches: the app reads tens of thousands of stored grids at once.
            for (column, &byte) in row.iter().enumerate() {
                line.zeros |= u16::from(byte == b'0') << column;
                line.ones |= u16::from(byte == b'1') << column;
                dots |= u16::from(byte == b'.') << column;
            }
            let strays = line.vacant(grid.size) & !dots;
            if strays != 0 {
                let column = strays.trailing_zeros() as usize;
                return Err(ParseGridError::Character(index * side + column + 1));
            }
            grid.rows[index] = line;
        }
        Ok(grid)
    }
}
