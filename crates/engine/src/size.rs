//! The shapes that a grid can have.

use std::fmt;
use std::str::FromStr;

use crate::line::Span;
use crate::{Axis, Cell, Digit, Edge, LineId};

/// Columns × rows: a square, or an oblong whose sides are both even. Each side is 4 to 20.
///
/// ```
/// use nuleen_engine::{Axis, Digit, Size};
///
/// let tall: Size = "6x10".parse()?;
/// assert_eq!((tall.length(Axis::Row), tall.quota(Axis::Column, Digit::One)), (6, 5));
/// assert_eq!(Size::new(7).map(|odd| odd.quota(Axis::Row, Digit::One)), Some(4));
/// assert_eq!(Size::of(7, 9), None);
/// # Ok::<(), nuleen_engine::ParseSizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    columns: u8,
    rows: u8,
}

/// A text is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is a side from 4 to 20, or COLUMNSxROWS with two even sides in that range")]
pub struct ParseSizeError;

impl Size {
    /// 6×6.
    pub const SIX: Self = Self::known(6, 6);
    /// 8×8.
    pub const EIGHT: Self = Self::known(8, 8);
    /// 10×10.
    pub const TEN: Self = Self::known(10, 10);
    /// 12×12.
    pub const TWELVE: Self = Self::known(12, 12);
    /// 14×14.
    pub const FOURTEEN: Self = Self::known(14, 14);
    /// The sizes that are played most, smallest first.
    pub const PLAYED: &[Self] = &[Self::SIX, Self::EIGHT, Self::TEN, Self::TWELVE, Self::FOURTEEN];
    /// The other sizes that the app offers.
    pub const MORE: &[Self] = &[
        Self::known(4, 4),
        Self::known(7, 7),
        Self::known(9, 9),
        Self::known(11, 11),
        Self::known(13, 13),
        Self::known(6, 10),
        Self::known(8, 12),
        Self::known(10, 14),
        Self::known(16, 16),
        Self::known(20, 20),
    ];

    /// The fewest cells in a line.
    pub const MIN_SIDE: usize = 4;
    /// The most cells in a line.
    pub const MAX_SIDE: usize = 20;

    /// The square with this side, if Nuleen plays it.
    pub fn new(side: usize) -> Option<Self> {
        Self::of(side, side)
    }

    /// The shape with these sides, if Nuleen plays it.
    pub fn of(columns: usize, rows: usize) -> Option<Self> {
        let fits = |side: usize| {
            (Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side)
                && (columns == rows || side.is_multiple_of(2))
        };
        (fits(columns) && fits(rows)).then_some(Self::known(columns as u8, rows as u8))
    }

    /// Every shape there is.
    pub fn all() -> impl Iterator<Item = Self> {
        let sides = || Self::MIN_SIDE..=Self::MAX_SIDE;
        sides().flat_map(move |columns| sides().filter_map(move |rows| Self::of(columns, rows)))
    }

    /// Whether its families are counted, and the rare ones collected: 6×6, 8×8 and 10×10.
    pub fn has_census(self) -> bool {
        Self::with_census().any(|size| size == self)
    }

    /// The sizes that [have a census](Size::has_census), smallest first.
    pub fn with_census() -> impl Iterator<Item = Self> {
        [Self::SIX, Self::EIGHT, Self::TEN].into_iter()
    }

    /// The sizes in which puzzles with signs are made, smallest first.
    pub fn with_signs() -> impl Iterator<Item = Self> {
        [Self::SIX, Self::EIGHT, Self::TEN].into_iter()
    }

    /// Whether it is one of [those](Size::with_signs).
    pub fn is_made_with_signs(self) -> bool {
        Self::with_signs().any(|size| size == self)
    }

    /// Cells in a row.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// Cells in a column.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// Cells in the grid.
    pub const fn area(self) -> usize {
        self.columns() * self.rows()
    }

    /// Cells in a line along `axis`.
    pub const fn length(self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.columns(),
            Axis::Column => self.rows(),
        }
    }

    /// Cells in its longest line.
    pub fn longest(self) -> usize {
        self.columns().max(self.rows())
    }

    /// Whether its sides are equal.
    pub const fn is_square(self) -> bool {
        self.columns == self.rows
    }

    /// Whether each line holds one more 1 than 0s.
    pub const fn is_odd(self) -> bool {
        self.columns % 2 == 1
    }

    /// Whether its lines can all differ. Only 6 lines of 4 cells are valid, and 14 of 6 cells.
    pub fn has_room_for_unique_lines(self) -> bool {
        match self.columns.min(self.rows) {
            4 => self.longest() <= 6,
            6 => self.longest() <= 14,
            _ => true,
        }
    }

    /// How often `digit` stands in a finished line along `axis`.
    pub const fn quota(self, axis: Axis, digit: Digit) -> usize {
        self.span(axis).quota(digit)
    }

    /// With its sides exchanged.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self::known(self.rows, self.columns)
    }

    /// The cell that is `index` places along, counting row by row.
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.columns(), index % self.columns())
    }

    /// The inverse of [`Size::cell`].
    pub const fn index(self, cell: Cell) -> usize {
        cell.row() * self.columns() + cell.column()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Every row, or every column.
    pub fn lines_along(self, axis: Axis) -> impl Iterator<Item = LineId> {
        (0..self.length(axis.other())).map(move |index| LineId::new(axis, index))
    }

    /// Every row, then every column.
    pub fn lines(self) -> impl Iterator<Item = LineId> {
        self.lines_along(Axis::Row).chain(self.lines_along(Axis::Column))
    }

    /// The edges within the rows, or within the columns; both row by row.
    pub fn edges_along(self, axis: Axis) -> impl Iterator<Item = Edge> {
        let has_next = move |cell: &Cell| cell.position(axis) + 1 < self.length(axis);
        self.cells().filter(has_next).map(move |cell| Edge::after(cell, axis))
    }

    /// Every edge within a row, then every edge within a column.
    pub fn edges(self) -> impl Iterator<Item = Edge> {
        self.edges_along(Axis::Row).chain(self.edges_along(Axis::Column))
    }

    pub(crate) const fn span(self, axis: Axis) -> Span {
        Span::of(self.length(axis))
    }

    const fn known(columns: u8, rows: u8) -> Self {
        Self { columns, rows }
    }
}

impl fmt::Display for Size {
    /// `6×10`; with `{:#}`, `6x10`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let by = if f.alternate() { 'x' } else { '×' };
        write!(f, "{}{by}{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = ParseSizeError;

    /// Reads `8`, `6x10` or `6×10`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let sides = columns.parse().ok().zip(rows.parse().ok());
        sides.and_then(|(columns, rows)| Self::of(columns, rows)).ok_or(ParseSizeError)
    }
}
