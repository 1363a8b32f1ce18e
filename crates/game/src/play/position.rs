//! What stands on the board at one moment.

use nuleen_engine::{Cell, Digit, Grid, Transform};

/// A digit that is tapped on within this time was only on the way to the next one.
pub const CYCLING_MS: u32 = 2_000;

/// What a player has put in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Ink(Digit),
    /// A trial digit. Rules apply to it, but hints and Check pass over it.
    Pencil(Digit),
}

impl Mark {
    pub fn new(digit: Option<Digit>, pencil: bool) -> Self {
        digit.map_or(Self::Empty, if pencil { Self::Pencil } else { Self::Ink })
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Empty => None,
            Self::Ink(digit) | Self::Pencil(digit) => Some(digit),
        }
    }

    #[must_use]
    pub fn transformed(self, by: Transform) -> Self {
        Self::new(self.digit().map(|digit| by.digit(digit)), matches!(self, Self::Pencil(_)))
    }
}

/// The cells that a move has changed, with their new marks.
pub type Written = Vec<(Cell, Mark)>;

/// What a tap or a key asks of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Empty, 0, 1, empty.
    Cycle,
    CycleBack,
    Set(Option<Digit>),
    /// One cell of a stroke, which is one move in all. It writes only in empty cells, or erases.
    Paint {
        digit: Option<Digit>,
        is_first: bool,
    },
}

impl Input {
    pub fn applied_to(self, digit: Option<Digit>) -> Option<Digit> {
        let cycle = |first: Digit| match digit {
            None => Some(first),
            Some(digit) => (digit == first).then_some(first.other()),
        };
        match self {
            Self::Cycle => cycle(Digit::Zero),
            Self::CycleBack => cycle(Digit::One),
            Self::Set(digit) => digit,
            Self::Paint { digit: painted, .. } => painted.and(digit.or(painted)),
        }
    }

    pub fn cycles(self) -> bool {
        matches!(self, Self::Cycle | Self::CycleBack)
    }

    /// The undo step that it begins, and that further input can join.
    pub fn opens(self, cell: Cell) -> Option<OpenStep> {
        match self {
            Self::Cycle | Self::CycleBack => Some(OpenStep::Cycling(cell)),
            Self::Paint { .. } => Some(OpenStep::Stroke),
            Self::Set(_) => None,
        }
    }

    pub fn begins_stroke(self) -> bool {
        matches!(self, Self::Paint { is_first: true, .. })
    }
}

/// An undo step that is not finished yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenStep {
    /// Further taps on this cell belong to it, if they come soon.
    Cycling(Cell),
    Stroke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Clues and entries.
    pub ink: Grid,
    /// The same with the pencil marks.
    pub all: Grid,
}

impl Position {
    pub fn of(ink: Grid) -> Self {
        Self { ink, all: ink }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        Mark::new(self.all.get(cell), self.ink.get(cell).is_none())
    }

    pub fn set(&mut self, cell: Cell, mark: Mark) {
        self.all.set(cell, mark.digit());
        self.ink.set(cell, mark.digit().filter(|_| matches!(mark, Mark::Ink(_))));
    }

    pub fn has_pencil(&self) -> bool {
        self.ink != self.all
    }

    /// The marks that turn this position into `target`.
    pub fn changes_to(&self, target: &Self) -> Written {
        let differing =
            self.all.size().cells().filter(|&cell| self.mark(cell) != target.mark(cell));
        differing.map(|cell| (cell, target.mark(cell))).collect()
    }

    /// The entries that differ from the solution.
    pub fn mistakes(&self, solution: &Grid) -> Vec<Cell> {
        let is_wrong =
            |&cell: &Cell| self.ink.get(cell).is_some_and(|d| Some(d) != solution.get(cell));
        solution.size().cells().filter(is_wrong).collect()
    }

    #[must_use]
    pub fn transformed(&self, by: Transform) -> Self {
        Self { ink: by.grid(&self.ink), all: by.grid(&self.all) }
    }
}
