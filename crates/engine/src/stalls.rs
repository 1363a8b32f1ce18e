//! How often the local rules run out, at worst.

use rustc_hash::FxHashMap;

use crate::board::Board;
use crate::{Tactic, Technique};

/// Counts stalls on positions that all lead to one solution, and remembers the answers.
#[derive(Default)]
pub(crate) struct StallCounter {
    /// Keyed by which cells are filled, since the solution decides their digits.
    known: FxHashMap<u128, u8>,
}

impl StallCounter {
    /// The stalls of `board`; `None` if they pass `limit` or enumeration does not solve it.
    pub fn count(&mut self, mut board: Board, limit: u8) -> Option<u8> {
        board.settle(Technique::Local);
        if board.is_full() {
            return Some(0);
        }
        let remaining = limit.checked_sub(1)?;
        let key = filled_cells(&board);
        if let Some(&stalls) = self.known.get(&key) {
            return (stalls <= limit).then_some(stalls);
        }
        for tactic in [Tactic::Duplicate, Tactic::Enumeration] {
            let mut worst = None;
            for id in board.unfinished_lines() {
                let forced = tactic.forced(&board, id);
                if !forced.is_empty() {
                    let mut next = board;
                    next.fill(id, forced);
                    worst = worst.max(Some(self.count(next, remaining)?));
                }
            }
            if let Some(worst) = worst {
                self.known.insert(key, worst + 1);
                return Some(worst + 1);
            }
        }
        None
    }
}

fn filled_cells(board: &Board) -> u128 {
    let side = board.size.side();
    let rows = board.size.lines().take(side);
    rows.fold(0, |cells, row| cells << side | u128::from(board.line(row).filled()))
}
