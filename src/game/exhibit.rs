//! A position on show, as lessons, drills and reviews have one.

use nuleen_engine::{Grid, Placement, Tactic};

use super::drill::Drill;
use super::hint::{Advice, Hint, Stage};
use super::moments::{Kind, Moment};
use super::walkthrough::Stop;

#[derive(Clone, Debug, PartialEq)]
pub struct Exhibit {
    pub clues: Grid,
    pub board: Grid,
    pub hint: Option<Hint>,
    /// The hint's cells are shown filled in.
    pub filled: bool,
    /// A wrong entry that the player once made here.
    pub wrong: Option<Placement>,
}

impl Exhibit {
    pub fn of(board: Grid) -> Self {
        Self { clues: board, board, hint: None, filled: false, wrong: None }
    }

    /// A lesson's example, at its first stage.
    pub fn example(drill: &Drill) -> Self {
        let hint = drill.example().map(|step| Hint::opening(Advice::Step(step)));
        Self { hint, ..Self::of(drill.board) }
    }

    pub fn of_stop(clues: Grid, stop: &Stop) -> Self {
        let hint = Some(Hint::explaining(stop.advice.clone()));
        Self { clues, board: stop.board, hint, filled: true, wrong: None }
    }

    pub fn of_moment(clues: Grid, moment: &Moment) -> Self {
        let hint = moment.step.clone().map(|step| Hint::explaining(Advice::Step(step)));
        let wrong = match moment.kind {
            Kind::Mistake(wrong) => Some(wrong),
            _ => None,
        };
        Self { clues, board: moment.board, hint, filled: true, wrong }
    }

    pub fn set_stage(&mut self, stage: Stage) {
        if let Some(hint) = &mut self.hint {
            hint.stage = stage;
        }
    }

    /// Moves an example on: to its reasoning, and from there to its filled cells.
    pub fn advance(&mut self) {
        let Some(hint) = &mut self.hint else { return };
        self.filled = hint.stage != Stage::Where;
        // A chain's supposed digits would hide the true one.
        let hides_answer = self.filled && hint.advice.tactic() == Some(Tactic::Lookahead);
        hint.stage = if hides_answer { Stage::Where } else { Stage::Why(0) };
    }
}
