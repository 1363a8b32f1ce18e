//! A reserve: `.1...1...1` lacks two 1s, and each `...` needs one, so the first cell is 0.

use crate::board::Board;
use crate::line::{Line, positions};
use crate::{Cell, Digit, LineId, Size, Transform};

const STRETCH: u32 = 0b111;

/// Separate stretches of three cells that each need a digit, as many as the line lacks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reserve {
    digit: Digit,
    stretches: Vec<[Cell; 3]>,
}

impl Reserve {
    /// The digit that they need. The empty cells outside them get the other.
    pub const fn digit(&self) -> Digit {
        self.digit
    }

    /// The cells of each stretch, in the order of the line.
    pub fn stretches(&self) -> &[[Cell; 3]] {
        &self.stretches
    }

    /// The reserve that proves most of the `wanted` digits of a line, with all that it proves.
    pub(super) fn widest(board: &Board, id: LineId, wanted: Line) -> Option<(Self, Line)> {
        let (line, span) = (board.line(id), board.span(id));
        let reserves = Digit::BOTH.into_iter().flat_map(|digit| {
            let lacking = span.quota(digit).saturating_sub(line.count(digit));
            placings(!line.holding(digit) & span.mask(), lacking).into_iter().map(move |starts| {
                let outside = line.vacant(span) & !(starts * STRETCH);
                (digit, starts, Line::of(digit.other(), outside))
            })
        });
        let gain = |&(_, _, proven): &(Digit, u32, Line)| (proven & wanted).filled().count_ones();
        let (digit, starts, proven) = reserves.filter(|it| gain(it) > 0).max_by_key(gain)?;
        let stretch = |start| [0, 1, 2].map(|offset| id.cell(start + offset));
        Some((Self { digit, stretches: positions(starts).map(stretch).collect() }, proven))
    }

    pub(super) fn transformed(&self, by: Transform, size: Size) -> Self {
        let mut stretches: Vec<_> =
            self.stretches.iter().map(|cells| cells.map(|cell| by.cell(cell, size))).collect();
        if stretches.first().is_some_and(|[first, _, last]| first > last) {
            stretches.as_flattened_mut().reverse();
        }
        Self { digit: by.digit(self.digit), stretches }
    }
}

/// Every way to lay `count` separate stretches on the positions in `free`, as a mask of starts.
fn placings(free: u32, count: usize) -> Vec<u32> {
    let Some(further) = count.checked_sub(1) else { return vec![0] };
    let from = |start: usize| {
        let beyond = free >> (start + 3) << (start + 3);
        placings(beyond, further).into_iter().map(move |starts| starts | 1 << start)
    };
    positions(free & free >> 1 & free >> 2).flat_map(from).collect()
}
