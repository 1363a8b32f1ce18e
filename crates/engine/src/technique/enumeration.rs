//! Line enumeration, alone and combined with duplicate avoidance.

use crate::board::Board;
use crate::line::Line;
use crate::{Completion, Evidence, LineId, Tactic};

/// `0....0` gives `01..10`.
pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    let line = board.line(id);
    board.catalog.agreement(board.catalog.completions(line), line.vacant(board.size))
}

/// `..1..0` beside `011010` gives `101..0`.
pub(crate) fn forced_without_copies(board: &Board, id: LineId) -> Line {
    board.catalog.agreement(board.unused_completions(id), board.line(id).vacant(board.size))
}

pub(super) fn evidence(board: &Board, id: LineId, tactic: Tactic) -> Evidence {
    let completions = board.catalog.lines_in(board.catalog.completions(board.line(id)));
    let describe = |line: Line| Completion {
        digits: (0..board.size.side()).filter_map(|position| line.get(position)).collect(),
        copies: super::copied_line(board, id, line).filter(|_| tactic == Tactic::Combined),
    };
    Evidence::Completions(completions.map(describe).collect())
}
