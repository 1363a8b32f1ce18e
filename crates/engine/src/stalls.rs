//! How often the local rules run out, at worst.

use std::array;

use rustc_hash::FxHashMap;

use crate::board::Board;
use crate::budget::unbounded;
use crate::{Axis, Budget, GaveUp, LineId, Size, Tactic, Technique};

/// For each row, the cells that are filled.
type FilledCells = [u32; Size::MAX_SIDE];

/// Counts stalls on positions that have the same signs and lead to one solution, and remembers the answers.
#[derive(Default)]
pub(crate) struct StallCounter {
    /// The solution decides the digits, so they need not be in the key.
    known: FxHashMap<FilledCells, u8>,
}

impl StallCounter {
    /// Whether enumeration solves `board` within `limit` stalls. A small limit bounds the work.
    pub fn is_within(&mut self, board: &Board, limit: u8) -> bool {
        unbounded(|budget| self.count(*board, limit, budget)).is_some()
    }

    /// The stalls of `board`; `None` if they pass `limit` or enumeration does not solve it.
    pub fn count(
        &mut self,
        mut board: Board,
        limit: u8,
        budget: &mut Budget,
    ) -> Result<Option<u8>, GaveUp> {
        board.settle(Technique::Local);
        if board.is_full() {
            return Ok(Some(0));
        }
        let Some(remaining) = limit.checked_sub(1) else { return Ok(None) };
        let key = array::from_fn(|row| board.line(LineId::new(Axis::Row, row)).filled());
        if let Some(&stalls) = self.known.get(&key) {
            return Ok((stalls <= limit).then_some(stalls));
        }
        budget.spend(board.size)?;
        // Signs allow equal lines, so at most one of the two has steps.
        let may_have_signs = board.rules.allows_equal_lines();
        let simpler = if may_have_signs { Tactic::Linked } else { Tactic::Duplicate };
        for tactic in [simpler, Tactic::Enumeration] {
            let mut worst = None;
            for id in board.unfinished_lines() {
                let forced = tactic.forced(&board, id);
                if !forced.is_empty() {
                    let mut next = board;
                    next.fill(id, forced);
                    let Some(later) = self.count(next, remaining, budget)? else { return Ok(None) };
                    worst = worst.max(Some(later + 1));
                }
            }
            if let Some(worst) = worst {
                self.known.insert(key, worst);
                return Ok(Some(worst));
            }
        }
        Ok(None)
    }
}
