//! Linked cells: what a sign between two empty cells says about the rest of their line.

use crate::board::Board;
use crate::line::{Line, positions};
use crate::{Digit, LineId};

/// One pattern in a line. A pair of cells is the position of its first.
#[derive(Clone, Copy)]
pub(crate) enum Pattern {
    /// `0 .=.` gives `0 1=1`.
    Beside { pair: usize, neighbour: usize },
    /// `0 1 0 . .=.` gives `0 1 0 . 1=1`.
    NoRoom { pair: usize },
    /// `0 1 0 . .×.` gives `0 1 0 1 .×.`. The pairs are a mask.
    Crosses { pairs: u32 },
}

/// What the three patterns force together.
pub(crate) fn forced(board: &Board, id: LineId) -> Line {
    let mut forced = Line::EMPTY;
    find(board, id, |_, digit, cells| forced = forced | Line::of(digit.other(), cells));
    forced
}

/// Tells `found` each pattern of a line, with a digit and the cells that it rules that digit out of.
pub(crate) fn find(board: &Board, id: LineId, mut found: impl FnMut(Pattern, Digit, u32)) {
    let (line, vacant) = (board.line(id), board.vacant(id));
    let signs = board.signs(id).among(vacant);
    if signs.is_empty() {
        return;
    }
    for digit in Digit::BOTH {
        let lacking = board.span(id).quota(digit).saturating_sub(line.count(digit));
        for pair in positions(signs.equal) {
            for neighbour in positions(line.holding(digit) & 0b1001 << pair >> 1) {
                found(Pattern::Beside { pair, neighbour }, digit, 0b11 << pair);
            }
            if lacking == 1 {
                found(Pattern::NoRoom { pair }, digit, 0b11 << pair);
            }
        }
        for outsider in positions(vacant) {
            if let Some(pairs) = separate_pairs(signs.among(!(1 << outsider)).cross, lacking) {
                found(Pattern::Crosses { pairs }, digit, vacant & !(pairs * 0b11));
            }
        }
    }
}

/// `count` of the pairs, at least one, that share no cell. Taking the first each time leaves most.
fn separate_pairs(mut pairs: u32, count: usize) -> Option<u32> {
    let mut taken = 0;
    for _ in 0..count {
        let first = 1 << positions(pairs).next()?;
        taken |= first;
        pairs &= !(first * 0b11);
    }
    (taken != 0).then_some(taken)
}
