//! A position on show, as lessons, drills and reviews have one.

use nuleen_engine::{Cell, Grid, Transform};

use crate::play::hint::{Advice, Hint, HintStage};
use crate::play::position::Position;

#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    pub clues: Grid,
    pub position: Position,
    pub hint: Option<Hint>,
    /// The hint's cells are shown filled in, and nothing is supposed any more.
    pub filled: bool,
    /// Entries that are wrong.
    pub wrong: Vec<Cell>,
    pub ringed: Vec<Cell>,
}

impl Exhibit {
    pub fn of(clues: Grid, position: Position) -> Self {
        Self { clues, position, hint: None, filled: false, wrong: Vec::new(), ringed: Vec::new() }
    }

    pub fn of_clues(clues: Grid) -> Self {
        Self::of(clues, Position::of(clues))
    }

    /// Shows the reasoning of advice for `board`.
    pub fn explain(&mut self, board: Grid, advice: Advice) {
        self.hint = Some(Hint { stage: HintStage::Why(0), ..Hint::opening(board, advice) });
    }

    pub fn set_stage(&mut self, stage: HintStage) {
        if let Some(hint) = &mut self.hint {
            (hint.stage, self.filled) = (stage, false);
        }
    }

    /// Moves an example on: through its reasoning, and from there to its filled cells.
    pub fn advance(&mut self) {
        match self.hint.as_ref().and_then(Hint::next_stage) {
            Some(stage) => self.set_stage(stage),
            None => self.filled = true,
        }
    }

    #[must_use]
    pub fn transformed(self, by: Transform) -> Self {
        let size = self.clues.size();
        let cells = |cells: Vec<Cell>| cells.into_iter().map(|at| by.cell(at, size)).collect();
        Self {
            clues: by.grid(&self.clues),
            position: self.position.transformed(by),
            hint: self.hint.map(|hint| hint.transformed(by)),
            filled: self.filled,
            wrong: cells(self.wrong),
            ringed: cells(self.ringed),
        }
    }
}
