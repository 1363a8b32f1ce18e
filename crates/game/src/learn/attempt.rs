//! One drill position, and how the player is getting on with it.

use nuleen_engine::{Cell, Digit, Placement};

use crate::learn::drill::{Drill, Judgement};
use crate::learn::exhibit::Exhibit;
use crate::play::hint::Advice;
use crate::play::position::{Input, Mark, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    /// No fault, so the position stays open.
    TrueButNotForced(Digit),
    Wrong {
        given: Digit,
        is_explained: bool,
    },
    GaveUp,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    drill: Drill,
    pub exhibit: Exhibit,
    pub feedback: Option<Feedback>,
    /// A digit that a further tap may still change.
    pending: Option<Placement>,
}

impl Attempt {
    pub fn new(drill: Drill) -> Self {
        Self { drill, exhibit: Exhibit::of_clues(drill.board), feedback: None, pending: None }
    }

    /// Whether the answer was right, once there is one.
    pub fn outcome(&self) -> Option<bool> {
        match self.feedback? {
            Feedback::TrueButNotForced(_) => None,
            feedback => Some(feedback == Feedback::Right),
        }
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// A tap or a key, as in play. The first tap of a cycle is judged only by [`Self::settle`].
    pub fn enter(&mut self, cell: Cell, input: Input) {
        if self.outcome().is_some() || self.drill.board.get(cell).is_some() {
            return;
        }
        let held = self.pending.filter(|&(at, _)| at == cell).map(|(_, digit)| digit);
        let digit = input.applied_to(held);
        *self = Self { pending: digit.map(|digit| (cell, digit)), ..Self::new(self.drill) };
        self.exhibit.position.set(cell, Mark::new(digit, false));
        if held.is_some() || !input.cycles() {
            self.settle();
        }
    }

    pub fn settle(&mut self) {
        let Some((cell, given)) = self.pending.take() else { return };
        let (feedback, step) = match self.drill.judge((cell, given)) {
            None => return,
            Some(Judgement::Right) => (Feedback::Right, None),
            Some(Judgement::TrueButNotForced) => {
                self.exhibit.position = Position::of(self.drill.board);
                (Feedback::TrueButNotForced(given), None)
            }
            Some(Judgement::Wrong(step)) => {
                self.exhibit.wrong = vec![cell];
                let feedback = Feedback::Wrong { given, is_explained: step.is_some() };
                (feedback, step.or_else(|| self.drill.example()))
            }
        };
        self.feedback = Some(feedback);
        self.exhibit.ringed = Vec::from_iter((feedback == Feedback::Right).then_some(cell));
        if let Some(step) = step {
            self.exhibit.explain(self.drill.board, Advice::Step(step));
        }
    }

    pub fn give_up(&mut self) {
        if self.outcome().is_none() {
            *self = Self { feedback: Some(Feedback::GaveUp), ..Self::new(self.drill) };
            if let Some(step) = self.drill.example() {
                self.exhibit.explain(self.drill.board, Advice::Step(step));
            }
        }
    }
}
