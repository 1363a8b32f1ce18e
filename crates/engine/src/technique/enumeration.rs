//! Line enumeration, alone and combined with duplicate avoidance.

use crate::board::Board;
use crate::line::Line;
use crate::{Completion, Evidence, LineId, Tactic};

/// `0....0` gives `01..10`.
pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    board.completions(id).agreement().unwrap_or_default().within(board.vacant(id))
}

/// `..1..0` beside `011010` gives `101..0`.
pub(crate) fn forced_without_copies(board: &Board, id: LineId) -> Line {
    board.unused_completions(id).agreement().unwrap_or_default().within(board.vacant(id))
}

pub(super) fn evidence(board: &Board, id: LineId, tactic: Tactic) -> Evidence {
    let describe = |line: Line| Completion {
        digits: (0..board.span(id).len()).filter_map(|position| line.get(position)).collect(),
        copies: super::copied_line(board, id, line).filter(|_| tactic == Tactic::Combined),
    };
    Evidence::Completions(board.completions(id).list().into_iter().map(describe).collect())
}
