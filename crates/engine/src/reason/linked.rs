//! The one pattern of linked cells that a hint shows.

use crate::board::Board;
use crate::line::{Line, cells_at, positions};
use crate::technique::linked::{Pattern, find};
use crate::{Cell, Digit, Edge, LineId, Size, Transform};

/// Why a step of linked cells gives no cell `digit`. The easiest comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Linked {
    /// Two cells are equal, and would make three in a row with their neighbour.
    Beside {
        /// The digit that they cannot be.
        digit: Digit,
        /// The `=` between them.
        pair: Edge,
        /// The cell beside them that holds the digit.
        neighbour: Cell,
    },
    /// Two cells are equal, and their line lacks just one of the digit.
    NoRoom {
        /// The digit that they cannot be.
        digit: Digit,
        /// The `=` between them.
        pair: Edge,
    },
    /// Each of some pairs holds one of the digit, and that is all that their line lacks of it.
    Crosses {
        /// The digit that no other cell can be.
        digit: Digit,
        /// The `×` of each pair, in the order of the line.
        pairs: Vec<Edge>,
    },
}

impl Linked {
    /// Its name in data: `beside`, `no-room` or `crosses`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Beside { .. } => "beside",
            Self::NoRoom { .. } => "no-room",
            Self::Crosses { .. } => "crosses",
        }
    }

    /// The digit that it rules out. The step's cells get the other.
    pub const fn digit(&self) -> Digit {
        match *self {
            Self::Beside { digit, .. }
            | Self::NoRoom { digit, .. }
            | Self::Crosses { digit, .. } => digit,
        }
    }

    /// The signs that it uses.
    pub fn pairs(&self) -> &[Edge] {
        match self {
            Self::Beside { pair, .. } | Self::NoRoom { pair, .. } => std::slice::from_ref(pair),
            Self::Crosses { pairs, .. } => pairs,
        }
    }

    /// A number that rises with the effort to see it.
    pub(super) fn difficulty(&self) -> usize {
        match self {
            Self::Beside { .. } => 0,
            Self::NoRoom { .. } => 1,
            Self::Crosses { pairs, .. } => 1 + pairs.len(),
        }
    }

    /// The easiest pattern that proves one of the `wanted` digits of a line, with all that it proves.
    pub(super) fn easiest(board: &Board, id: LineId, wanted: Line) -> Option<(Self, Line)> {
        let mut patterns = Vec::new();
        find(board, id, |pattern, digit, cells| {
            patterns.push((Self::of(pattern, digit, id), Line::of(digit.other(), cells)));
        });
        let useful = patterns.into_iter().filter(|&(_, proven)| !(proven & wanted).is_empty());
        useful.min_by_key(|(linked, _)| linked.difficulty())
    }

    /// The digits that it rests on.
    pub(super) fn causes(&self, board: &Board, id: LineId) -> Vec<Cell> {
        match *self {
            Self::Beside { neighbour, .. } => vec![neighbour],
            _ => cells_at(id, board.line(id).holding(self.digit())),
        }
    }

    pub(super) fn transformed(&self, by: Transform, size: Size) -> Self {
        let digit = by.digit(self.digit());
        let mut pairs: Vec<Edge> = self.pairs().iter().map(|&it| by.edge(it, size)).collect();
        pairs.sort();
        match *self {
            Self::Beside { neighbour, .. } => {
                Self::Beside { digit, pair: pairs[0], neighbour: by.cell(neighbour, size) }
            }
            Self::NoRoom { .. } => Self::NoRoom { digit, pair: pairs[0] },
            Self::Crosses { .. } => Self::Crosses { digit, pairs },
        }
    }

    fn of(pattern: Pattern, digit: Digit, id: LineId) -> Self {
        match pattern {
            Pattern::Beside { pair, neighbour } => {
                Self::Beside { digit, pair: id.edge(pair), neighbour: id.cell(neighbour) }
            }
            Pattern::NoRoom { pair } => Self::NoRoom { digit, pair: id.edge(pair) },
            Pattern::Crosses { pairs } => {
                Self::Crosses { digit, pairs: positions(pairs).map(|at| id.edge(at)).collect() }
            }
        }
    }
}
