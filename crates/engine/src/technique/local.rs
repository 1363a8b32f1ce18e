//! The local rules: pair, gap and count.

use crate::line::{Line, cells_at};
use crate::{Digit, Evidence, LineId, Size, Step, Tactic};

/// `.00...` gives `1001..`.
pub(crate) fn pair(line: Line, size: Size) -> Line {
    opposite(line, size, |same| {
        let starts = same & same >> 1;
        starts >> 1 | starts << 2
    })
}

/// `1.1...` gives `101...`.
pub(crate) fn gap(line: Line, size: Size) -> Line {
    opposite(line, size, |same| same << 1 & same >> 1)
}

/// `101.1.` gives `101010`.
pub(crate) fn count(line: Line, size: Size) -> Line {
    opposite(line, size, |same| if same.count_ones() as usize == size.half() { !0 } else { 0 })
}

/// What the three force together.
pub(crate) fn forced(line: Line, size: Size) -> Line {
    pair(line, size) | gap(line, size) | count(line, size)
}

/// Gives the other digit to the empty cells that each digit rules itself out of.
fn opposite(line: Line, size: Size, ruled_out: impl Fn(u16) -> u16) -> Line {
    Line { zeros: ruled_out(line.ones), ones: ruled_out(line.zeros) }.within(line.vacant(size))
}

/// The step by which a local rule writes `forced` into line `id`, which holds `line`.
pub(crate) fn step(tactic: Tactic, line: Line, id: LineId, forced: Line) -> Step {
    let causes = |digit: Digit| {
        let (same, targets) = (line.holding(digit), forced.holding(digit.other()));
        match tactic {
            Tactic::Pair => {
                let starts = same & same >> 1 & (targets << 1 | targets >> 2);
                starts | starts << 1
            }
            Tactic::Gap => targets << 1 | targets >> 1,
            _ if targets == 0 => 0,
            _ => same,
        }
    };
    let evidence = Evidence::Cells(cells_at(id, causes(Digit::Zero) | causes(Digit::One)));
    Step { tactic, line: id, forced: forced.placements(id), evidence, reason: None }
}
