//! The 16 transformations.

use crate::line::{Line, Span};
use crate::{Axis, Cell, Digit, Edge, Grid, LineId, Placement, Size};

/// One of the square's 8 symmetries, with or without the binary switch (0 ↔ 1).
///
/// ```
/// use nuleen_engine::Transform;
///
/// let half_turn = Transform::TURN.then(Transform::TURN);
/// assert_eq!(half_turn, Transform::MIRROR_LEFT_RIGHT.then(Transform::MIRROR_TOP_BOTTOM));
/// assert_eq!(half_turn.inverse(), half_turn);
/// ```
// One bit for each of four involutions; the diagonal mirror is applied first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Transform(u8);

impl Transform {
    /// Changes nothing.
    pub const IDENTITY: Self = Self(0);
    /// Swaps left and right.
    pub const MIRROR_LEFT_RIGHT: Self = Self(1);
    /// Swaps top and bottom.
    pub const MIRROR_TOP_BOTTOM: Self = Self(2);
    /// Mirrors in the diagonal from the top left, so rows become columns.
    pub const MIRROR_DIAGONAL: Self = Self(4);
    /// Swaps 0 and 1.
    pub const SWITCH: Self = Self(8);
    /// A quarter turn clockwise.
    pub const TURN: Self = Self::MIRROR_DIAGONAL.then(Self::MIRROR_LEFT_RIGHT);
    /// A half turn.
    pub const HALF_TURN: Self = Self::TURN.then(Self::TURN);

    /// All 16, the identity first and the eight with the switch last.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(Self)
    }

    /// Those that take a solution of this size to a solution: on an odd grid, none that switches.
    pub fn of(size: Size) -> impl Iterator<Item = Self> {
        Self::all().filter(move |transform| transform.applies_to(size))
    }

    /// Whether it is one of [those](Transform::of).
    pub const fn applies_to(self, size: Size) -> bool {
        !(self.switches() && size.is_odd())
    }

    /// Its place in [`Transform::all`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// This transformation, followed by `next`.
    #[must_use]
    pub const fn then(self, next: Self) -> Self {
        let first =
            if next.has(Self::MIRROR_DIAGONAL) { self.with_mirrors_swapped() } else { self };
        Self(first.0 ^ next.0)
    }

    /// The transformation that undoes this one.
    #[must_use]
    pub const fn inverse(self) -> Self {
        if self.has(Self::MIRROR_DIAGONAL) { self.with_mirrors_swapped() } else { self }
    }

    /// Whether it includes the binary switch.
    pub const fn switches(self) -> bool {
        self.has(Self::SWITCH)
    }

    /// What it makes of a shape.
    pub const fn size(self, size: Size) -> Size {
        if self.has(Self::MIRROR_DIAGONAL) { size.transposed() } else { size }
    }

    /// Where it takes a cell of a grid of `size`.
    pub fn cell(self, cell: Cell, size: Size) -> Cell {
        let (mut row, mut column) = (cell.row(), cell.column());
        if self.has(Self::MIRROR_DIAGONAL) {
            (row, column) = (column, row);
        }
        let flip = |at: usize, mirror, lines: usize| {
            if self.has(mirror) { lines.saturating_sub(1 + at) } else { at }
        };
        Cell::new(
            flip(row, Self::MIRROR_TOP_BOTTOM, self.size(size).rows()),
            flip(column, Self::MIRROR_LEFT_RIGHT, self.size(size).columns()),
        )
    }

    /// What it makes of a digit.
    pub const fn digit(self, digit: Digit) -> Digit {
        if self.switches() { digit.other() } else { digit }
    }

    /// What it makes of a digit in a cell.
    pub fn placement(self, (cell, digit): Placement, size: Size) -> Placement {
        (self.cell(cell, size), self.digit(digit))
    }

    /// Where it takes a line.
    pub fn line(self, id: LineId, size: Size) -> LineId {
        let is_row = (id.axis() == Axis::Row) != self.has(Self::MIRROR_DIAGONAL);
        self.cell(id.cell(0), size).line(if is_row { Axis::Row } else { Axis::Column })
    }

    /// Where it takes an edge.
    pub fn edge(self, edge: Edge, size: Size) -> Edge {
        let [one, other] = edge.cells().map(|cell| self.cell(cell, size));
        Edge::after(one.min(other), self.line(edge.line(), size).axis())
    }

    /// What it makes of a grid. Signs move with their cells, and the switch leaves them alone.
    pub fn grid(self, grid: &Grid) -> Grid {
        let size = self.size(grid.size());
        let mut image = Grid::from_rows(size, |row| {
            let source = grid.line(self.inverse().line(row, size));
            self.contents(source, Axis::Row, size.span(Axis::Row))
        })
        .with_rules(grid.rules());
        if grid.has_signs() {
            for (edge, sign) in grid.signs() {
                image.set_sign(self.edge(edge, grid.size()), Some(sign));
            }
        }
        image
    }

    /// What it makes of the contents of a line that it takes onto `axis`.
    pub(crate) fn contents(self, line: Line, axis: Axis, span: Span) -> Line {
        let along =
            if axis == Axis::Row { Self::MIRROR_LEFT_RIGHT } else { Self::MIRROR_TOP_BOTTOM };
        let line = if self.has(along) { line.reversed(span) } else { line };
        if self.switches() { line.switched() } else { line }
    }

    const fn has(self, part: Self) -> bool {
        self.0 & part.0 != 0
    }

    const fn with_mirrors_swapped(self) -> Self {
        let differ = self.has(Self::MIRROR_LEFT_RIGHT) != self.has(Self::MIRROR_TOP_BOTTOM);
        if differ {
            Self(self.0 ^ Self::MIRROR_LEFT_RIGHT.0 ^ Self::MIRROR_TOP_BOTTOM.0)
        } else {
            self
        }
    }
}
