//! Judging an answer in a drill.

use nuleen_engine::{
    Cell, Grid, Placement, Random, Size, Step, Tactic, drill, forced_by, lookahead_steps, refute,
    steps_by,
};
use serde::{Deserialize, Serialize};

use super::hint::nearest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub tactic: Tactic,
    pub board: Grid,
    pub solution: Grid,
    /// The digits that the tactic forces.
    pub answers: Grid,
    /// The one of them that is simplest to explain, by its place row by row.
    example: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Right(Step),
    /// The solution has that digit, but this tactic does not show it.
    TrueButNotForced,
    /// With the simplest step that forces the other digit, if one step does.
    Wrong(Option<Step>),
}

impl Drill {
    /// `None` if the cell is not empty.
    pub fn judge(&self, (cell, digit): Placement) -> Option<Judgement> {
        if self.board.get(cell).is_some() {
            return None;
        }
        Some(if self.solution.get(cell) != Some(digit) {
            let mut tactics = [self.tactic].into_iter().chain(Tactic::ALL.iter().copied());
            Judgement::Wrong(tactics.find_map(|tactic| self.step_forcing(cell, tactic)))
        } else {
            self.step_forcing(cell, self.tactic)
                .map_or(Judgement::TrueButNotForced, Judgement::Right)
        })
    }

    /// A step to show as the worked example.
    pub fn example(&self) -> Option<Step> {
        self.step_forcing(self.board.size().cell(self.example as usize), self.tactic)
    }

    fn step_forcing(&self, cell: Cell, tactic: Tactic) -> Option<Step> {
        if tactic == Tactic::Lookahead {
            return refute(&self.board, (cell, self.solution.get(cell)?.other()));
        }
        let fills_it = |step: &Step| step.forced().iter().any(|&(forced, _)| forced == cell);
        steps_by(&self.board, tactic).into_iter().find(fills_it)
    }

    pub fn make(size: Size, tactic: Tactic, seed: u64) -> Self {
        let position = drill(size, tactic, &mut Random::from_seed(seed));
        let board = *position.clues();
        let answers = forced_by(&board, tactic);
        let steps = if tactic == Tactic::Lookahead {
            lookahead_steps(&board)
        } else {
            steps_by(&board, tactic)
        };
        let example = nearest(steps, None).map_or(0, |step| size.index(step.forced()[0].0) as u32);
        Self { tactic, board, solution: *position.solution(), answers, example }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Digit, simplest_steps};

    use super::*;

    #[test]
    fn every_answer_is_judged_by_the_solution_and_the_tactic() {
        for (&size, &tactic) in
            Size::ALL.iter().flat_map(|s| Tactic::ALL.iter().map(move |t| (s, t)))
        {
            for seed in 0..3 {
                let drill = Drill::make(size, tactic, seed);
                let simplest =
                    simplest_steps(&drill.board).first().map_or(Tactic::Lookahead, Step::tactic);
                assert_eq!(simplest.technique(), tactic.technique());
                assert_eq!(drill.example().unwrap().tactic(), tactic);
                for (cell, digit) in
                    size.cells().flat_map(|cell| Digit::BOTH.map(|digit| (cell, digit)))
                {
                    let is_true = drill.solution.get(cell) == Some(digit);
                    let is_forced = drill.answers.get(cell) == Some(digit);
                    match drill.judge((cell, digit)) {
                        None => assert!(drill.board.get(cell).is_some()),
                        Some(Judgement::Right(step)) => {
                            assert!(is_true && is_forced && step.tactic() == tactic);
                        }
                        Some(Judgement::TrueButNotForced) => assert!(is_true && !is_forced),
                        Some(Judgement::Wrong(step)) => {
                            assert!(!is_true);
                            assert!(
                                step.is_none_or(|s| s.forced().contains(&(cell, digit.other())))
                            );
                        }
                    }
                }
            }
        }
    }
}
