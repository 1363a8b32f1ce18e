//! A puzzle's solution, step by step, for the review.

use nuleen_engine::{Cell, Grid, Technique, hint};

use crate::play::hint::{Advice, lookahead_cell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stop {
    pub board: Grid,
    pub advice: Advice,
}

impl Stop {
    /// Whether the local rules have run out here.
    pub fn is_stall(&self) -> bool {
        self.advice.tactic().is_none_or(|tactic| tactic.technique() != Technique::Local)
    }
}

/// The stops on the way to `solution`. `choose` names the cell wherever lookahead is needed.
pub fn walk(
    mut board: Grid,
    solution: &Grid,
    choose: &mut dyn FnMut(&Grid, Option<Cell>) -> Option<Cell>,
) -> Vec<Stop> {
    let (mut stops, mut last) = (Vec::new(), None);
    while !board.is_full() {
        let simple = hint(&board, last).map(Advice::Step);
        let further = || Advice::for_cell(&board, solution, choose(&board, last)?);
        let Some(advice) = simple.or_else(further) else { break };
        let before = board;
        for &(cell, digit) in advice.placements() {
            board.set(cell, Some(digit));
            last = Some(cell);
        }
        stops.push(Stop { board: before, advice });
    }
    stops
}

/// The slow part of [`walk`], for the worker: the cells that `choose` has to name, in order.
pub fn lookahead_cells(board: Grid, solution: &Grid) -> Vec<Cell> {
    let mut cells = Vec::new();
    walk(board, solution, &mut |board, near| {
        lookahead_cell(board, near).inspect(|&at| cells.push(at))
    });
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{BEYOND_LOOKAHEAD, NEEDS_LOOKAHEAD, entered};

    #[test]
    fn the_workers_cells_lead_to_the_solution() {
        for clues in [NEEDS_LOOKAHEAD, BEYOND_LOOKAHEAD] {
            let data = entered(clues).data().clone();
            let mut board = data.puzzle.clues;
            let mut cells = lookahead_cells(board, &data.solution).into_iter();
            let stops = walk(board, &data.solution, &mut |_, _| cells.next());
            for stop in &stops {
                assert_eq!(stop.board, board);
                stop.advice
                    .placements()
                    .iter()
                    .for_each(|&(cell, digit)| board.set(cell, Some(digit)));
            }
            assert_eq!(board, data.solution);
            assert!(stops.iter().any(Stop::is_stall) && !stops.iter().all(Stop::is_stall));
        }
    }
}
