//! Digits and the places on a grid.

use std::fmt;

use crate::{Edge, Size};

/// What a filled cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Digit {
    /// 0.
    Zero,
    /// 1.
    One,
}

impl Digit {
    /// 0, then 1.
    pub const BOTH: [Self; 2] = [Self::Zero, Self::One];

    /// The other digit.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Zero => Self::One,
            Self::One => Self::Zero,
        }
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Zero { "0" } else { "1" })
    }
}

/// A place on a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// Its row, from 0.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, from 0.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The line through this cell along `axis`.
    pub const fn line(self, axis: Axis) -> LineId {
        match axis {
            Axis::Row => LineId::new(axis, self.row()),
            Axis::Column => LineId::new(axis, self.column()),
        }
    }

    /// How far along that line it stands, from 0.
    pub const fn position(self, axis: Axis) -> usize {
        self.line(axis.other()).index()
    }
}

/// A digit in a cell.
pub type Placement = (Cell, Digit);

/// The direction of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Axis {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
}

impl Axis {
    /// Rows, then columns.
    pub const BOTH: [Self; 2] = [Self::Row, Self::Column];

    /// The axis that crosses this one.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
        }
    }
}

/// One row or one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId {
    axis: Axis,
    index: u8,
}

impl LineId {
    /// The row or column numbered `index`, from 0.
    pub const fn new(axis: Axis, index: usize) -> Self {
        Self { axis, index: index as u8 }
    }

    /// Whether it is a row or a column.
    pub const fn axis(self) -> Axis {
        self.axis
    }

    /// Its number, from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The cell `position` places along it.
    pub const fn cell(self, position: usize) -> Cell {
        match self.axis {
            Axis::Row => Cell::new(self.index(), position),
            Axis::Column => Cell::new(position, self.index()),
        }
    }

    /// Its cells, in order.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..size.length(self.axis)).map(move |position| self.cell(position))
    }

    /// The edge after the cell at `position`.
    pub(crate) const fn edge(self, position: usize) -> Edge {
        Edge::after(self.cell(position), self.axis)
    }

    /// The line that crosses this one at `position`.
    pub(crate) const fn crossing(self, position: usize) -> Self {
        Self::new(self.axis.other(), position)
    }
}

impl fmt::Display for LineId {
    /// `row 3` or `column 1`, counted from 1 as people do.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let axis = if self.axis() == Axis::Row { "row" } else { "column" };
        write!(f, "{axis} {}", self.index() + 1)
    }
}
