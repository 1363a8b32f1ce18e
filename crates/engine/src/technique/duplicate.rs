//! Duplicate avoidance: `0110..` beside `011010` gives `011001`.

use crate::board::Board;
use crate::line::Line;
use crate::{Digit, Evidence, LineId};

pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    let line = board.line(id);
    let vacant = line.vacant(board.size);
    if vacant.count_ones() != 2 || line.count(Digit::Zero) != line.count(Digit::One) {
        return Line::EMPTY;
    }
    let first = 1 << vacant.trailing_zeros();
    let filling = Line { zeros: first, ones: vacant & !first };
    let is_copy = |digits: Line| {
        board.catalog.entry(line | digits).is_some_and(|it| board.taken_beside(id).contains(it))
    };
    match [filling, filling.switched()].map(is_copy) {
        [true, false] => filling.switched(),
        [false, true] => filling,
        _ => Line::EMPTY,
    }
}

pub(super) fn evidence(board: &Board, id: LineId, forced: Line) -> Option<Evidence> {
    super::copied_line(board, id, board.line(id) | forced.switched()).map(Evidence::CopiedLine)
}
