//! Duplicate avoidance: `0110..` beside `011010` gives `011001`.

use crate::board::Board;
use crate::line::Line;
use crate::{Digit, Evidence, LineId};

pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    let line = board.line(id);
    let copies = board.catalog.completions(line) & board.complete_beside(id);
    let lacks_one = |digit| line.count(digit) + 1 == board.size.half();
    if copies == 0 || !lacks_one(Digit::Zero) || !lacks_one(Digit::One) {
        return Line::EMPTY;
    }
    // Where both fillings are copies they agree on nothing, and there is no step.
    board.catalog.agreement(copies, line.vacant(board.size)).switched()
}

pub(super) fn evidence(board: &Board, id: LineId, forced: Line) -> Option<Evidence> {
    super::copied_line(board, id, board.line(id) | forced.switched()).map(Evidence::CopiedLine)
}
