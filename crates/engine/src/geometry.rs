//! Sizes, digits and the places on a grid.

use std::fmt;

/// The length of a grid's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// 6×6.
    pub const SIX: Self = Self(6);
    /// 8×8.
    pub const EIGHT: Self = Self(8);
    /// 10×10.
    pub const TEN: Self = Self(10);
    /// 12×12.
    pub const TWELVE: Self = Self(12);
    /// 14×14.
    pub const FOURTEEN: Self = Self(14);
    /// Every size that Nuleen plays, smallest first.
    pub const PLAYED: &[Self] = &[Self::SIX, Self::EIGHT, Self::TEN, Self::TWELVE, Self::FOURTEEN];

    pub(crate) const MAX_SIDE: usize = 14;

    /// The size with this side, if Nuleen plays it.
    pub fn new(side: usize) -> Option<Self> {
        Self::PLAYED.iter().copied().find(|size| size.side() == side)
    }

    /// Whether its families are counted, and the rare ones collected: up to 10×10.
    pub fn has_census(self) -> bool {
        self <= Self::TEN
    }

    /// The sizes that [have a census](Size::has_census), smallest first.
    pub fn with_census() -> impl Iterator<Item = Self> {
        Self::PLAYED.iter().copied().filter(|size| size.has_census())
    }

    /// Cells in a line.
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// Cells in the grid.
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// How many of each digit a finished line holds.
    pub const fn half(self) -> usize {
        self.side() / 2
    }

    /// The cell that is `index` places along, counting row by row.
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.side(), index % self.side())
    }

    /// The inverse of [`Size::cell`].
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Every row, then every column.
    pub fn lines(self) -> impl Iterator<Item = LineId> {
        let side = self.side();
        (0..2 * side).map(move |n| {
            if n < side { LineId::new(Axis::Row, n) } else { LineId::new(Axis::Column, n - side) }
        })
    }

    /// One bit for each cell of a line.
    pub(crate) const fn mask(self) -> u16 {
        (1 << self.0) - 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}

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

/// One row or one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LineId(u8);

impl LineId {
    /// Rows take the slots from 0 and columns those from here, so a set of lines fits a `u32`.
    pub(crate) const FIRST_COLUMN_SLOT: usize = 16;

    /// The row or column numbered `index`, from 0.
    pub const fn new(axis: Axis, index: usize) -> Self {
        Self((axis as usize * Self::FIRST_COLUMN_SLOT + index) as u8)
    }

    /// Whether it is a row or a column.
    pub const fn axis(self) -> Axis {
        if self.slot() < Self::FIRST_COLUMN_SLOT { Axis::Row } else { Axis::Column }
    }

    /// Its number, from 0.
    pub const fn index(self) -> usize {
        self.slot() % Self::FIRST_COLUMN_SLOT
    }

    /// The cell `position` places along it.
    pub const fn cell(self, position: usize) -> Cell {
        match self.axis() {
            Axis::Row => Cell::new(self.index(), position),
            Axis::Column => Cell::new(position, self.index()),
        }
    }

    /// Its cells, in order.
    pub fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        (0..size.side()).map(move |position| self.cell(position))
    }

    pub(crate) const fn from_slot(slot: usize) -> Self {
        Self(slot as u8)
    }

    pub(crate) const fn slot(self) -> usize {
        self.0 as usize % (2 * Self::FIRST_COLUMN_SLOT)
    }

    /// The line that crosses this one at `position`.
    pub(crate) const fn crossing(self, position: usize) -> Self {
        match self.axis() {
            Axis::Row => Self::new(Axis::Column, position),
            Axis::Column => Self::new(Axis::Row, position),
        }
    }
}

impl fmt::Display for LineId {
    /// `row 3` or `column 1`, counted from 1 as people do.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let axis = if self.axis() == Axis::Row { "row" } else { "column" };
        write!(f, "{axis} {}", self.index() + 1)
    }
}
