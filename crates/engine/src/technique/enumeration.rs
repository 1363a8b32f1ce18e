//! Line enumeration, alone and combined with duplicate avoidance.

use crate::board::Board;
use crate::line::Line;
use crate::line_set::LineSet;
use crate::{Completion, Evidence, LineId, Tactic};

/// `0....0` gives `01..10`.
pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    shared(board, id, &LineSet::EMPTY)
}

/// `..1..0` beside `011010` gives `101..0`.
pub(crate) fn forced_without_copies(board: &Board, id: LineId) -> Line {
    shared(board, id, board.taken_beside(id))
}

fn shared(board: &Board, id: LineId, excluded: &LineSet) -> Line {
    let line = board.line(id);
    board.catalog.agreement(line, excluded).unwrap_or_default().within(line.vacant(board.size))
}

pub(super) fn evidence(board: &Board, id: LineId, tactic: Tactic) -> Evidence {
    let completions =
        board.catalog.lines_in(board.catalog.completions(board.line(id), &LineSet::EMPTY));
    let describe = |line: Line| Completion {
        digits: (0..board.size.side()).filter_map(|position| line.get(position)).collect(),
        copies: super::copied_line(board, id, line).filter(|_| tactic == Tactic::Combined),
    };
    Evidence::Completions(completions.map(describe).collect())
}
