//! Signs, and the places between cells where they stand.

use std::fmt;

use crate::line::Line;
use crate::{Axis, Cell, Digit, LineId};

/// A clue about two neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sign {
    /// `=`: they hold the same digit.
    Equal,
    /// `×`: they differ.
    Cross,
}

impl Sign {
    /// `=`, then `×`.
    pub const BOTH: [Self; 2] = [Self::Equal, Self::Cross];

    /// The other sign.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Equal => Self::Cross,
            Self::Cross => Self::Equal,
        }
    }

    /// The sign that holds between two digits.
    pub fn between(one: Digit, other: Digit) -> Self {
        if one == other { Self::Equal } else { Self::Cross }
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Equal { "=" } else { "×" })
    }
}

/// The place between two neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Edge {
    axis: Axis,
    first: Cell,
}

impl Edge {
    /// Between `cell` and the next one along `axis`: to its right, or below it.
    pub const fn after(cell: Cell, axis: Axis) -> Self {
        Self { axis, first: cell }
    }

    /// Between two cells, in either order; `None` unless they are neighbours.
    pub fn between(one: Cell, other: Cell) -> Option<Self> {
        let edges = Axis::BOTH.map(|axis| Self::after(one.min(other), axis));
        edges.into_iter().find(|edge| edge.cells()[1] == one.max(other))
    }

    /// The direction of the line that holds both its cells.
    pub const fn axis(self) -> Axis {
        self.axis
    }

    /// That line.
    pub const fn line(self) -> LineId {
        self.first.line(self.axis)
    }

    /// Its cells, the left or upper one first.
    pub const fn cells(self) -> [Cell; 2] {
        [self.first, self.line().cell(self.position() + 1)]
    }

    /// Whether `cell` is one of them.
    pub fn touches(self, cell: Cell) -> bool {
        self.cells().contains(&cell)
    }

    /// How far along its line the first cell stands.
    pub(crate) const fn position(self) -> usize {
        self.first.position(self.axis)
    }
}

/// The signs of one line. Bit `i` of a mask is the edge after position `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LineSigns {
    pub equal: u32,
    pub cross: u32,
}

impl LineSigns {
    pub const NONE: Self = Self { equal: 0, cross: 0 };

    /// The edges that have a sign.
    pub const fn edges(self) -> u32 {
        self.equal | self.cross
    }

    pub const fn is_empty(self) -> bool {
        self.edges() == 0
    }

    pub const fn get(self, position: usize) -> Option<Sign> {
        if self.equal >> position & 1 == 1 {
            Some(Sign::Equal)
        } else if self.cross >> position & 1 == 1 {
            Some(Sign::Cross)
        } else {
            None
        }
    }

    pub fn set(&mut self, position: usize, sign: Option<Sign>) {
        for (mask, kind) in [(&mut self.equal, Sign::Equal), (&mut self.cross, Sign::Cross)] {
            *mask = *mask & !(1 << position) | u32::from(sign == Some(kind)) << position;
        }
    }

    /// Only the signs whose two cells are both in `cells`.
    pub const fn among(self, cells: u32) -> Self {
        let edges = cells & cells >> 1;
        Self { equal: self.equal & edges, cross: self.cross & edges }
    }

    /// The edges whose sign the digits of `line` break.
    pub const fn broken_by(self, line: Line) -> u32 {
        let (signs, changes) = (self.among(line.filled()), line.ones ^ line.ones >> 1);
        signs.equal & changes | signs.cross & !changes
    }
}
