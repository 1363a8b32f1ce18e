//! A grid of digits and empty cells, and its one-line text.

use std::fmt;
use std::str::FromStr;

use crate::line::Line;
use crate::{Axis, Cell, Digit, LineId, Rules, Size};

/// Digits and empty cells in a shape, under some [`Rules`]: clues, a position or a solution.
///
/// As text it is one line, `[COLUMNSxROWS] CELLS [equal-lines]`. The cells are `0`, `1` and `.`,
/// row by row. The shape is left out for a square, except 4×4, whose 16 cells could be a row.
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
        cell.row() < self.size.rows() && cell.column() < self.size.columns()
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

    /// Its cells alone, as `0`, `1` and `.`.
    pub fn cells_text(&self) -> String {
        let mark = |cell| self.get(cell).map_or('.', |digit| ['0', '1'][digit as usize]);
        self.size.cells().map(mark).collect()
    }

    pub(crate) fn from_rows(size: Size, row: impl Fn(LineId) -> Line) -> Self {
        let mut grid = Self::empty(size);
        for id in size.lines_along(Axis::Row) {
            grid.rows[id.index()] = row(id);
        }
        grid
    }

    /// A line off the grid is empty.
    pub(crate) fn line(&self, id: LineId) -> Line {
        if !self.has(id.cell(0)) {
            return Line::EMPTY;
        } else if id.axis() == Axis::Row {
            return self.rows[id.index()];
        }
        let bit = |mask: u32, row: usize| (mask >> id.index() & 1) << row;
        self.rows[..self.size.rows()].iter().enumerate().fold(
            Line::EMPTY,
            |column, (index, row)| {
                column | Line { zeros: bit(row.zeros, index), ones: bit(row.ones, index) }
            },
        )
    }
}

/// The size of a one-line text that has this many cells and names no shape.
pub(crate) fn implied_size(cells: usize) -> Option<Size> {
    Size::new(cells.isqrt()).filter(|size| size.area() == cells && cells > Size::MAX_SIDE)
}

impl fmt::Display for Grid {
    /// One line; with `{:#}`, a line for each row and nothing else.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (size, cells) = (self.size, self.cells_text());
        if f.alternate() {
            let row = |index| &cells[index * size.columns()..][..size.columns()];
            return f.write_str(&Vec::from_iter((0..size.rows()).map(row)).join("\n"));
        }
        if implied_size(size.area()) != Some(size) {
            write!(f, "{size:#} ")?;
        }
        f.write_str(&cells)?;
        if self.rules.allows_equal_lines() {
            write!(f, " {}", Rules::EQUAL_LINES_WORD)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// Why a text is not a one-line grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many cells, which do not make its shape.
    #[error("{0} cells make neither the shape that is given nor a square from 5x5 to 20x20")]
    Length(usize),
    /// The cell at this place, from 1, is not `0`, `1` or `.`.
    #[error("character {0} is not 0, 1 or a dot")]
    Character(usize),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Reads what `Display` writes on one line.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let relaxed =
            text.strip_suffix(Rules::EQUAL_LINES_WORD).and_then(|it| it.strip_suffix(' '));
        let rules = if relaxed.is_some() { Rules::EQUAL_LINES } else { Rules::CLASSIC };
        let text = relaxed.unwrap_or(text);
        let (size, cells) = match text.split_once(' ') {
            Some((shape, cells)) => (shape.parse().ok(), cells),
            None => (implied_size(text.len()), text),
        };
        let size = size.filter(|size| size.area() == cells.len());
        let size = size.ok_or_else(|| ParseGridError::Length(cells.chars().count()))?;
        let mut grid = Self::empty(size).with_rules(rules);
        for (index, row) in cells.as_bytes().chunks(size.columns()).enumerate() {
            let (mut line, mut dots) = (Line::EMPTY, 0);
            // Without branches: the app reads tens of thousands of stored grids at once.
            for (column, &byte) in row.iter().enumerate() {
                line.zeros |= u32::from(byte == b'0') << column;
                line.ones |= u32::from(byte == b'1') << column;
                dots |= u32::from(byte == b'.') << column;
            }
            let strays = line.vacant(size.span(Axis::Row)) & !dots;
            if strays != 0 {
                let column = strays.trailing_zeros() as usize;
                return Err(ParseGridError::Character(index * size.columns() + column + 1));
            }
            grid.rows[index] = line;
        }
        Ok(grid)
    }
}
