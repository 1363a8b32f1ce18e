//! A round of a drill: ten positions against the clock.

use std::cmp::Reverse;

use nuleen_engine::Size;
use serde::{Deserialize, Serialize};

use crate::learn::attempt::Attempt;
use crate::learn::drill::Drill;
use crate::play::clock::Clock;

pub const POSITIONS: usize = 10;

/// How a round went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub size: Size,
    pub right: u32,
    pub ms: u32,
}

impl Score {
    /// More right answers count before speed, so guessing does not pay.
    pub fn beats(&self, other: &Self) -> bool {
        (self.right, Reverse(self.ms)) > (other.right, Reverse(other.ms))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub size: Size,
    /// `None` until the first position is here.
    pub attempt: Option<Attempt>,
    /// Whether each answer so far was right.
    pub outcomes: Vec<bool>,
    /// It runs only while the player has a position to think about.
    pub clock: Clock,
}

impl Round {
    pub fn new(size: Size) -> Self {
        Self { size, attempt: None, outcomes: Vec::new(), clock: Clock::default() }
    }

    pub fn wants_position(&self) -> bool {
        self.score().is_none() && self.attempt.as_ref().is_none_or(|it| it.outcome().is_some())
    }

    /// Takes the next position, unless it comes late or twice.
    pub fn present(&mut self, drill: Drill, now_ms: f64) {
        if self.wants_position() && drill.board.size() == self.size {
            self.attempt = Some(Attempt::new(drill));
            self.clock = self.clock.running(true, now_ms);
        }
    }

    /// Does something to the open position. If that answers it, tells whether rightly.
    pub fn act(&mut self, now_ms: f64, act: impl FnOnce(&mut Attempt)) -> Option<bool> {
        let attempt = self.attempt.as_mut().filter(|attempt| attempt.outcome().is_none())?;
        act(attempt);
        let outcome = attempt.outcome();
        self.outcomes.extend(outcome);
        self.set_in_view(true, now_ms);
        outcome
    }

    pub fn set_in_view(&mut self, is_in_view: bool, now_ms: f64) {
        // A 0 waits to see whether it becomes a 1, and that wait is not the player's time.
        let is_open = |attempt: &Attempt| attempt.outcome().is_none() && !attempt.is_pending();
        self.clock =
            self.clock.running(is_in_view && self.attempt.as_ref().is_some_and(is_open), now_ms);
    }

    pub fn score(&self) -> Option<Score> {
        let right = self.outcomes.iter().filter(|&&is_right| is_right).count() as u32;
        let ms = self.clock.elapsed_ms(0.0);
        (self.outcomes.len() == POSITIONS).then_some(Score { size: self.size, right, ms })
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Cell, Digit, Placement, Tactic};

    use super::*;
    use crate::learn::attempt::Feedback;
    use crate::play::position::{Input, Mark};

    fn true_digit(drill: &Drill, is_forced: bool) -> Placement {
        let fits = |&at: &Cell| {
            drill.board.get(at).is_none() && drill.answers.get(at).is_some() == is_forced
        };
        let cell = drill.board.size().cells().find(fits).unwrap();
        (cell, drill.solution.get(cell).unwrap())
    }

    /// With as many taps as in play.
    fn tap_in(attempt: &mut Attempt, (cell, digit): Placement) {
        attempt.enter(cell, Input::Cycle);
        assert_eq!(attempt.feedback, None, "a 0 may be on its way to 1");
        match digit {
            Digit::Zero => attempt.settle(),
            Digit::One => attempt.enter(cell, Input::Cycle),
        }
    }

    #[test]
    fn a_round_is_ten_answers_and_the_time_spent_on_them() {
        let mut round = Round::new(Size::EIGHT);
        for number in 0..POSITIONS as u64 {
            let (drill, start) =
                (Drill::make(Size::EIGHT, Tactic::Gap, number).unwrap(), 1e4 * number as f64);
            assert_eq!(round.score(), None);
            round.present(drill, start);
            round.present(Drill::make(Size::EIGHT, Tactic::Gap, 99).unwrap(), start);
            let (cell, digit) = true_digit(&drill, true);
            assert_eq!(round.act(start + 500.0, |it| tap_in(it, true_digit(&drill, false))), None);
            let outcome = round.act(start + 2_000.0, |attempt| match number {
                0 => tap_in(attempt, (cell, digit.other())),
                1 => attempt.give_up(),
                _ => tap_in(attempt, (cell, digit)),
            });
            assert_eq!(outcome, Some(number > 1));
            assert_eq!(round.act(start + 3_000.0, |it| tap_in(it, (cell, digit))), None);
        }
        assert_eq!(round.score(), Some(Score { size: Size::EIGHT, right: 8, ms: 20_000 }));
        assert!(!round.wants_position());
    }

    #[test]
    fn a_right_answer_shows_the_true_digit_and_supposes_nothing() {
        for tactic in [Tactic::Enumeration, Tactic::Lookahead] {
            let drill = Drill::make(Size::EIGHT, tactic, 1).unwrap();
            let (mut attempt, (cell, digit)) = (Attempt::new(drill), true_digit(&drill, true));
            attempt.enter(cell, Input::Set(Some(digit)));
            assert_eq!((attempt.feedback, attempt.exhibit.hint), (Some(Feedback::Right), None));
            assert_eq!(attempt.exhibit.position.mark(cell), Mark::Ink(digit));
        }
    }
}
