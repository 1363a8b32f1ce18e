//! The places where a clue can stand: a digit in a cell, or a sign on an edge.

use nuleen_engine::{Cell, Digit, Edge, Grid, Sign, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Cell(Cell),
    Edge(Edge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Digit(Cell, Digit),
    Sign(Edge, Sign),
}

impl Place {
    /// The cells, and then the edges. A place's index is its place here.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        size.cells().map(Self::Cell).chain(size.edges().map(Self::Edge))
    }

    /// The clues without the one here; `None` if there is none here.
    pub fn emptied(self, clues: &Grid) -> Option<Grid> {
        self.rewritten(clues, |_| None, |_| None)
    }

    /// The clues with the other digit or the other sign here; `None` if there is none here.
    pub fn changed(self, clues: &Grid) -> Option<Grid> {
        self.rewritten(clues, |digit| Some(digit.other()), |sign| Some(sign.other()))
    }

    fn rewritten(
        self,
        clues: &Grid,
        digit: fn(Digit) -> Option<Digit>,
        sign: fn(Sign) -> Option<Sign>,
    ) -> Option<Grid> {
        let mut rewritten = *clues;
        match self {
            Self::Cell(cell) => rewritten.set(cell, digit(clues.get(cell)?)),
            Self::Edge(edge) => rewritten.set_sign(edge, sign(clues.sign(edge)?)),
        }
        Some(rewritten)
    }
}
