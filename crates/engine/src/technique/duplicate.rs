//! Duplicate avoidance: `0110..` beside `011010` gives `011001`.

use crate::board::Board;
use crate::line::Line;
use crate::{Digit, Evidence, LineId};

pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    let (line, vacant) = (board.line(id), board.vacant(id));
    if vacant.count_ones() != 2 || line.count(Digit::One) + 1 != board.span(id).quota(Digit::One) {
        return Line::EMPTY;
    }
    let first = 1 << vacant.trailing_zeros();
    let filling = Line { zeros: first, ones: vacant & !first };
    match [filling, filling.switched()].map(|digits| board.would_copy(id, line | digits)) {
        [true, false] => filling.switched(),
        [false, true] => filling,
        _ => Line::EMPTY,
    }
}

pub(super) fn evidence(board: &Board, id: LineId, forced: Line) -> Option<Evidence> {
    super::copied_line(board, id, board.line(id) | forced.switched()).map(Evidence::CopiedLine)
}
