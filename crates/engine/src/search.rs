//! Backtracking over the solutions of a board.

use std::ops::ControlFlow;

use crate::board::Board;
use crate::line::{Line, positions};
use crate::{Axis, Budget, Digit, GaveUp, Grid, LineId, Size, Technique, Transform};

/// A depth-first search that branches where earlier branches failed.
///
/// Sparse grids can hide a contradiction in one corner. Weighting the lines by how often they
/// died there brings the search back to that corner before it fills the rest in every way.
pub(crate) struct Search<'a> {
    symmetries: &'a [Transform],
    budget: &'a mut Budget,
    /// For each row, and each column.
    failures: [[u32; Size::MAX_SIDE]; 2],
}

impl<'a> Search<'a> {
    pub fn new(budget: &'a mut Budget) -> Self {
        Self::fixed_by(&[], budget)
    }

    /// A search among the grids that each of `symmetries` leaves unchanged.
    pub fn fixed_by(symmetries: &'a [Transform], budget: &'a mut Budget) -> Self {
        Self { symmetries, budget, failures: [[0; _]; _] }
    }

    /// Calls `visit` with each solution, until it breaks.
    pub fn run(
        &mut self,
        mut board: Board,
        visit: &mut dyn FnMut(&Board) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, GaveUp> {
        self.budget.spend(board.size)?;
        self.settle(&mut board);
        if let Some(id) = board.dead_line {
            let failures = &mut self.failures[id.axis() as usize][id.index()];
            *failures = failures.saturating_add(1);
            return Ok(ControlFlow::Continue(()));
        }
        let Some((id, position)) = self.most_constrained_cell(&board) else {
            return Ok(visit(&board));
        };
        for digit in Digit::BOTH {
            let mut next = board;
            next.fill(id, Line::of(digit, 1 << position));
            if self.run(next, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The first solution, if there is one.
    pub fn first(&mut self, board: Board) -> Result<Option<Grid>, GaveUp> {
        let mut found = None;
        let _ = self.run(board, &mut |solution| {
            found = Some(solution.grid());
            ControlFlow::Break(())
        })?;
        Ok(found)
    }

    /// The number of solutions, but no more than `limit`.
    pub fn count(&mut self, board: Board, limit: u64) -> Result<u64, GaveUp> {
        let mut count = 0;
        let _ = self.run(board, &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(count.min(limit))
    }

    fn settle(&self, board: &mut Board) {
        board.settle(Technique::Combined);
        while board.dead_line.is_none() && self.mirror(board) {
            board.settle(Technique::Combined);
        }
    }

    /// Copies every digit to its images. Tells whether that added any.
    fn mirror(&self, board: &mut Board) -> bool {
        let (size, mut added) = (board.size, false);
        for symmetry in self.symmetries {
            for row in size.lines_along(Axis::Row) {
                let target = symmetry.line(row, size);
                let image = symmetry.contents(board.line(row), target.axis(), board.span(row));
                let present = board.line(target);
                if image.conflicts_with(present) {
                    board.dead_line = Some(target);
                    return false;
                }
                added |= image | present != present;
                board.fill(target, image);
            }
        }
        added
    }

    fn most_constrained_cell(&self, board: &Board) -> Option<(LineId, usize)> {
        let freedom = |&id: &LineId| {
            let failures = self.failures[id.axis() as usize][id.index()];
            ((board.unused_completions(id).count() as u64) << 24) / (1 + u64::from(failures))
        };
        let id = board.unfinished_lines().min_by_key(freedom)?;
        let vacant = positions(board.vacant(id));
        Some((id, vacant.min_by_key(|&position| freedom(&id.crossing(position)))?))
    }
}
