//! Judging an answer in a drill.

use nuleen_engine::{
    Cell, Grid, Placement, Random, Size, Step, Tactic, drill, easiest, forced_by, lookahead_hint,
    steps_by,
};
use serde::{Deserialize, Serialize};

use crate::play::hint::{lookahead_step_for, step_by, step_for};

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
    Right,
    /// The solution has that digit, but this tactic does not show it.
    TrueButNotForced,
    /// With the simplest step that forces the other digit, if one step does.
    Wrong(Option<Step>),
}

impl Drill {
    /// The sizes in which a tactic is drilled.
    pub fn sizes(tactic: Tactic) -> Vec<Size> {
        if tactic.needs_signs() { Size::with_signs().collect() } else { Size::PLAYED.to_vec() }
    }

    /// `None` if the cell is not empty.
    pub fn judge(&self, (cell, digit): Placement) -> Option<Judgement> {
        if self.board.get(cell).is_some() {
            return None;
        }
        Some(if self.solution.get(cell) != Some(digit) {
            let by_this_tactic = self.answers.get(cell).and_then(|_| self.step_forcing(cell));
            Judgement::Wrong(
                by_this_tactic.or_else(|| step_for(&self.board, (cell, digit.other()))),
            )
        } else if self.answers.get(cell).is_some() {
            Judgement::Right
        } else {
            Judgement::TrueButNotForced
        })
    }

    /// A step to show as the worked example.
    pub fn example(&self) -> Option<Step> {
        self.step_forcing(self.board.size().cell(self.example as usize))
    }

    fn step_forcing(&self, cell: Cell) -> Option<Step> {
        match self.tactic {
            Tactic::Lookahead => lookahead_step_for(&self.board, (cell, self.solution.get(cell)?)),
            tactic => step_by(tactic, &self.board, cell),
        }
    }

    pub fn make(size: Size, tactic: Tactic, seed: u64) -> Option<Self> {
        let position = drill(size, tactic, &mut Random::from_seed(seed))?;
        let board = *position.clues();
        let example = match tactic {
            Tactic::Lookahead => lookahead_hint(&board, None),
            _ => easiest(steps_by(&board, tactic), &board, None),
        };
        let example = example.map_or(0, |step| size.index(step.forced()[0].0) as u32);
        let answers = forced_by(&board, tactic);
        Some(Self { tactic, board, solution: *position.solution(), answers, example })
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Digit, simplest_steps};

    use super::*;

    #[test]
    fn every_answer_is_judged_by_the_solution_and_the_tactic() {
        for (size, tactic) in
            Tactic::ALL.iter().flat_map(|&t| Drill::sizes(t).into_iter().map(move |s| (s, t)))
        {
            for seed in 0..if size.has_census() { 3 } else { 1 } {
                let drill = Drill::make(size, tactic, seed).unwrap();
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
                        Some(Judgement::Right) => assert!(is_true && is_forced),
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
