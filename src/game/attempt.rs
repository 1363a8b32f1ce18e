//! One drill position, and how the player is getting on with it.

use nuleen_engine::{Cell, Digit, Placement};

use super::drill::{Drill, Judgement};
use super::exhibit::Exhibit;
use super::hint::{Advice, Hint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    TrueButNotForced(Digit),
    Wrong { given: Digit, is_explained: bool },
    GaveUp,
}

/// How a position counts for the player's progress. Each counts once, by its first real answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstAnswer {
    pub is_right: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    drill: Drill,
    pub exhibit: Exhibit,
    pub chosen: Option<Cell>,
    pub feedback: Option<Feedback>,
    is_counted: bool,
}

impl Attempt {
    pub fn new(drill: Drill) -> Self {
        let exhibit = Exhibit::of(drill.board);
        Self { drill, exhibit, chosen: None, feedback: None, is_counted: false }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.feedback, Some(Feedback::Right | Feedback::GaveUp))
    }

    pub fn choose(&mut self, cell: Cell) {
        if !self.is_done() && self.drill.board.get(cell).is_none() {
            (self.chosen, self.feedback, self.exhibit.hint) = (Some(cell), None, None);
        }
    }

    pub fn answer(&mut self, (cell, given): Placement) -> Option<FirstAnswer> {
        let (feedback, step) = match self.drill.judge((cell, given)).filter(|_| !self.is_done())? {
            Judgement::Right(step) => (Feedback::Right, Some(step)),
            Judgement::TrueButNotForced => (Feedback::TrueButNotForced(given), None),
            Judgement::Wrong(step) => {
                (Feedback::Wrong { given, is_explained: step.is_some() }, step)
            }
        };
        self.chosen = Some(cell);
        self.conclude(feedback, step.map(Advice::Step))
    }

    pub fn give_up(&mut self) -> Option<FirstAnswer> {
        if self.is_done() {
            return None;
        }
        self.chosen = None;
        self.conclude(Feedback::GaveUp, self.drill.example().map(Advice::Step))
    }

    fn conclude(&mut self, feedback: Feedback, advice: Option<Advice>) -> Option<FirstAnswer> {
        self.feedback = Some(feedback);
        self.exhibit.hint = advice.map(Hint::explaining);
        self.exhibit.filled = self.is_done();
        // A true digit is no fault, so it leaves the first real answer still to come.
        let counts = !self.is_counted && !matches!(feedback, Feedback::TrueButNotForced(_));
        self.is_counted |= counts;
        counts.then_some(FirstAnswer { is_right: feedback == Feedback::Right })
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Size, Tactic};

    use super::*;

    #[test]
    fn only_the_first_right_or_wrong_answer_counts() {
        let drill = Drill::make(Size::EIGHT, Tactic::Gap, 1);
        let true_digit = |is_forced: bool| {
            let fits = |&at: &Cell| {
                drill.board.get(at).is_none() && drill.answers.get(at).is_some() == is_forced
            };
            let cell = Size::EIGHT.cells().find(fits).unwrap();
            (cell, drill.solution.get(cell).unwrap())
        };
        let (right, unforced) = (true_digit(true), true_digit(false));
        let scores = |answers: [Placement; 3]| {
            let mut attempt = Attempt::new(drill);
            answers.map(|answer| attempt.answer(answer).map(|first| first.is_right))
        };
        assert_eq!(scores([unforced, right, right]), [None, Some(true), None]);
        assert_eq!(
            scores([(right.0, right.1.other()), unforced, right]),
            [Some(false), None, None]
        );

        let mut attempt = Attempt::new(drill);
        assert_eq!(attempt.give_up(), Some(FirstAnswer { is_right: false }));
        assert_eq!((attempt.give_up(), attempt.answer(right)), (None, None));
    }
}
