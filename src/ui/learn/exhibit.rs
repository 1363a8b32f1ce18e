//! A position on show, as lessons, drills and reviews have one.

use nuleen_engine::{Grid, Placement};

use crate::game::hint::{Hint, Stage};
use crate::game::position::{Mark, Position};
use crate::ui::board::{Accent, Picture};

/// A board, a hint on it, and whether the hint's cells are filled in.
#[derive(Clone, PartialEq)]
pub struct Exhibit {
    pub clues: Grid,
    pub board: Grid,
    pub hint: Option<Hint>,
    pub filled: bool,
    /// A wrong entry that the player once made here.
    pub wrong: Option<Placement>,
}

impl Exhibit {
    pub fn of(board: Grid) -> Self {
        Self { clues: board, board, hint: None, filled: false, wrong: None }
    }

    pub fn set_stage(&mut self, stage: Stage) {
        self.hint.iter_mut().for_each(|hint| hint.stage = stage);
    }

    pub fn picture(&self) -> Picture {
        let mut picture = Picture::new(&self.clues, Position::of(self.board));
        if let Some(hint) = &self.hint {
            picture.draw_hint(hint);
            for &(cell, digit) in hint.advice.placements().iter().filter(|_| self.filled) {
                picture.at(cell).mark = Mark::Ink(digit);
            }
        }
        if let Some((cell, digit)) = self.wrong {
            picture.at(cell).mark = Mark::Ink(digit);
            picture.accent(&[cell], Accent::Wrong);
        }
        picture
    }
}
