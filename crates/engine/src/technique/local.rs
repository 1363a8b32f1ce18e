//! The local rules: pair, gap, count and sign.

use crate::line::{Line, Span, cells_at};
use crate::sign::LineSigns;
use crate::{Digit, Evidence, LineId, Step, Tactic};

/// `.00...` gives `1001..`.
pub(crate) fn pair(line: Line, span: Span) -> Line {
    opposite(line, span, |same| {
        let starts = same & same >> 1;
        starts >> 1 | starts << 2
    })
}

/// `1.1...` gives `101...`.
pub(crate) fn gap(line: Line, span: Span) -> Line {
    opposite(line, span, |same| same << 1 & same >> 1)
}

/// `101.1.` gives `101010`.
pub(crate) fn count(line: Line, span: Span) -> Line {
    let if_spent = |digit| if line.count(digit) == span.quota(digit) { !0 } else { 0 };
    Line { zeros: if_spent(Digit::One), ones: if_spent(Digit::Zero) }.within(line.vacant(span))
}

/// `0=.` gives `0=0`, and `0×.` gives `0×1`.
pub(crate) const fn sign(line: Line, signs: LineSigns) -> Line {
    let zeros = across(line.zeros, signs.equal) | across(line.ones, signs.cross);
    let ones = across(line.ones, signs.equal) | across(line.zeros, signs.cross);
    Line { zeros, ones }.within(!line.filled())
}

/// The cells that lie across one of `edges` from one of `cells`.
pub(crate) const fn across(cells: u32, edges: u32) -> u32 {
    (cells & edges) << 1 | cells >> 1 & edges
}

/// What pair, gap and count force together.
pub(crate) fn forced(line: Line, span: Span) -> Line {
    pair(line, span) | gap(line, span) | count(line, span)
}

/// Gives the other digit to the empty cells that each digit rules itself out of.
fn opposite(line: Line, span: Span, ruled_out: impl Fn(u32) -> u32) -> Line {
    Line { zeros: ruled_out(line.ones), ones: ruled_out(line.zeros) }.within(line.vacant(span))
}

/// The step by which a local rule writes `forced` into line `id`, which holds `line`.
pub(crate) fn step(tactic: Tactic, line: Line, signs: LineSigns, id: LineId, forced: Line) -> Step {
    let causes = |digit: Digit| {
        let (same, targets) = (line.holding(digit), forced.holding(digit.other()));
        match tactic {
            Tactic::Pair => {
                let starts = same & same >> 1 & (targets << 1 | targets >> 2);
                starts | starts << 1
            }
            Tactic::Gap => targets << 1 | targets >> 1,
            Tactic::Sign => {
                same & (across(targets, signs.cross) | across(forced.holding(digit), signs.equal))
            }
            _ if targets == 0 => 0,
            _ => same,
        }
    };
    let evidence = Evidence::Cells(cells_at(id, causes(Digit::Zero) | causes(Digit::One)));
    Step { tactic, line: id, forced: forced.placements(id), evidence, reason: None }
}
