//! The tutorial's small puzzle: the player finds a pair, a gap and a count, and then the rest.

use nuleen_engine::{Cell, Grid, LineId, Placement, Size, Step, Tactic, forced_by, hint, steps_by};

use crate::play::position::Input;

/// Each of the three moves is there from the start, in cells of its own.
const CLUES: &str = "1....001..1.10..0..11...0.01.1.0.100";
const SOLUTION: &str = "101010010011100101011010010101101100";
const MOVES: [Tactic; 3] = [Tactic::Pair, Tactic::Gap, Tactic::Count];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coaching {
    pub clues: Grid,
    /// The clues and the entries that were accepted.
    pub board: Grid,
    /// An entry that was not. It goes when another cell is tapped.
    pub refused: Option<Placement>,
    solution: Grid,
    /// How many of the moves have been made in full.
    found: usize,
    /// The line in which the sought move has filled a cell, and has more to fill.
    begun_in: Option<LineId>,
}

impl Default for Coaching {
    fn default() -> Self {
        let [clues, solution] =
            [CLUES, SOLUTION].map(|it| it.parse().unwrap_or(Grid::empty(Size::SIX)));
        Self { clues, board: clues, refused: None, solution, found: 0, begun_in: None }
    }
}

impl Coaching {
    /// The move that the player is to find; `None` once they have found all three.
    pub fn sought(&self) -> Option<Tactic> {
        MOVES.get(self.found).copied()
    }

    pub fn is_move_begun(&self) -> bool {
        self.begun_in.is_some()
    }

    /// The steps that make the sought move, the plainest first.
    fn steps(&self) -> Vec<Step> {
        let mut steps =
            self.sought().map(|tactic| steps_by(&self.board, tactic)).unwrap_or_default();
        steps.retain(|step| self.begun_in.is_none_or(|line| line == step.line()));
        steps.sort_by_key(|step| self.moves_for(step));
        steps
    }

    /// A step to point at.
    pub fn step(&self) -> Option<Step> {
        self.steps().into_iter().next().or_else(|| hint(&self.board, None))
    }

    /// How many of the moves give a step's first cell. With just one, it is the plainest example.
    fn moves_for(&self, step: &Step) -> usize {
        let gives =
            |&&tactic: &&Tactic| forced_by(&self.board, tactic).get(step.forced()[0].0).is_some();
        MOVES.iter().filter(gives).count()
    }

    pub fn is_true(&self, (cell, digit): Placement) -> bool {
        self.solution.get(cell) == Some(digit)
    }

    /// The board with the refused entry on it.
    pub fn shown(&self) -> Grid {
        let mut shown = self.board;
        if let Some((cell, digit)) = self.refused {
            shown.set(cell, Some(digit));
        }
        shown
    }

    pub fn enter(&mut self, cell: Cell, input: Input) {
        if self.board.get(cell).is_some() {
            return;
        }
        let digit = input.applied_to(self.shown().get(cell));
        self.refused = digit.map(|digit| (cell, digit));
        let Some(entry) = self.refused.filter(|&entry| self.is_true(entry)) else { return };
        let step = self.steps().into_iter().find(|step| step.forced().contains(&entry));
        if step.is_some() || self.sought().is_none() {
            self.board.set(cell, digit);
            (self.refused, self.begun_in) = (None, step.as_ref().map(Step::line));
        }
        if step.is_some() && self.steps().is_empty() {
            (self.found, self.begun_in) = (self.found + 1, None);
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Budget, Digit, Level, Puzzle};

    use super::*;

    #[test]
    fn its_puzzle_has_one_star() {
        let Coaching { clues, solution, .. } = Coaching::default();
        let puzzle = Puzzle::within(clues, &mut Budget::of(1_000_000)).expect("an answer").unwrap();
        assert_eq!((*puzzle.solution(), puzzle.rating().level()), (solution, Level::ONE));
    }

    #[test]
    fn whichever_cell_is_taken_the_next_move_is_there_to_find() {
        let (mut reached, mut ends) = (vec![Coaching::default()], 0);
        while let Some(before) = reached.pop() {
            assert!(before.board.is_part_of(&before.solution));
            let Some(tactic) = before.sought() else {
                ends += 1;
                continue;
            };
            assert_eq!(before.step().map(|step| step.tactic()), Some(tactic));
            for (cell, digit) in
                Size::SIX.cells().flat_map(|cell| Digit::BOTH.map(|digit| (cell, digit)))
            {
                let mut after = before;
                after.enter(cell, Input::Set(Some(digit)));
                reached.extend(Some(after).filter(|after| after.board != before.board));
            }
        }
        assert!(ends > 1);
    }

    #[test]
    fn a_pair_is_made_once_both_of_its_ends_are() {
        for [one, other] in [[0, 3], [3, 0]] {
            let mut coaching = Coaching::default();
            coaching.enter(Cell::new(3, one), Input::Cycle);
            assert_eq!(coaching.step().unwrap().forced(), [(Cell::new(3, other), Digit::Zero)]);
            coaching.enter(Cell::new(3, other), Input::Cycle);
            assert_eq!((coaching.refused, coaching.sought()), (None, Some(Tactic::Gap)));
        }
    }

    #[test]
    fn a_wrong_tap_stays_until_the_next_puts_it_right() {
        let (mut coaching, cell) = (Coaching::default(), Cell::new(4, 1));
        coaching.enter(Cell::new(3, 0), Input::Cycle);
        coaching.enter(Cell::new(3, 3), Input::Cycle);
        coaching.enter(cell, Input::Cycle);
        assert_eq!(coaching.refused, Some((cell, Digit::Zero)));
        coaching.enter(cell, Input::Cycle);
        assert_eq!((coaching.refused, coaching.board.get(cell)), (None, Some(Digit::One)));
    }
}
