//! A line's completions without a list of them, from a table over position, count and run.
//!
//! A valid line is runs of one or two equal digits, 0s and 1s in turn, with its quota of 1s.
//! No run starts after an `=`, and none goes on after a `×`.

use std::array;

use crate::line::{Line, Span, positions};
use crate::sign::LineSigns;
use crate::{Digit, Size};

/// From no 1s to the largest quota.
const TALLIES: usize = Size::MAX_SIDE / 2 + 1;

/// The counts of 1s that a start of the line can have, by the run that it ends in: `0`, `00`, `1`
/// or `11`. The empty start counts as both `00` and `11`, so that either digit may follow once.
#[derive(Clone, Copy, Default)]
struct Ends<Counts> {
    zero: Counts,
    zeros: Counts,
    one: Counts,
    ones: Counts,
}

impl Ends<u32> {
    /// For each run, the positions at which a start of the line cannot end in it.
    const fn barred(line: Line, signs: LineSigns) -> Self {
        let (starting, going_on) = (signs.equal << 1, signs.cross << 1);
        Self {
            zero: line.ones | starting,
            zeros: line.ones | going_on,
            one: line.zeros | starting,
            ones: line.zeros | going_on,
        }
    }
}

/// The digits on which the completions agree, without those among `excluded`.
pub(super) fn agreement(
    line: Line,
    span: Span,
    signs: LineSigns,
    excluded: &[Line],
) -> Option<Line> {
    let mut rest = agreement_of_all(line, span, signs)?;
    let Some(copy) = copies(rest, span, excluded).next() else { return Some(rest) };
    // Every other completion leaves the copy at some first position.
    let (certain, mut shared) = (rest, None);
    for position in positions(certain.vacant(span)) {
        let digit = copy.within(1 << position);
        if let Some(part) = agreement(rest | digit.switched(), span, signs, excluded) {
            shared = Some(shared.unwrap_or(part) & part);
        }
        if shared == Some(certain) {
            break;
        }
        rest = rest | digit;
    }
    shared
}

/// How many completions there are, without those among `excluded`.
pub(super) fn count(line: Line, span: Span, signs: LineSigns, excluded: &[Line]) -> usize {
    // For each count of 1s, the ways to reach it.
    let add = |one: [u16; TALLIES], other: [u16; TALLIES]| array::from_fn(|n| one[n] + other[n]);
    let more = |ways: [u16; TALLIES]| array::from_fn(|n| if n == 0 { 0 } else { ways[n - 1] });
    let (none, start) = ([0; TALLIES], array::from_fn(|n| u16::from(n == 0)));
    let mut ends = Ends { zero: none, zeros: start, one: none, ones: start };
    let barred = Ends::barred(line, signs);
    for position in 0..span.len() {
        let unless = |mask: u32, ways| if mask >> position & 1 == 1 { none } else { ways };
        ends = Ends {
            zero: unless(barred.zero, add(ends.one, ends.ones)),
            zeros: unless(barred.zeros, ends.zero),
            one: unless(barred.one, more(add(ends.zero, ends.zeros))),
            ones: unless(barred.ones, more(ends.one)),
        };
    }
    let all = add(add(ends.zero, ends.zeros), add(ends.one, ends.ones))[span.quota(Digit::One)];
    usize::from(all).saturating_sub(copies(line, span, excluded).count())
}

fn agreement_of_all(line: Line, span: Span, signs: LineSigns) -> Option<Line> {
    let barred = Ends::barred(line, signs);
    // Bit `n` stands for `n` 1s so far.
    let unless = |mask: u32, position: usize, counts: u32| counts * (!mask >> position & 1);
    let mut reached = [Ends::default(); Size::MAX_SIDE];
    let mut ends = Ends { zero: 0, zeros: 1, one: 0, ones: 1 };
    for (position, reached) in reached[..span.len()].iter_mut().enumerate() {
        ends = Ends {
            zero: unless(barred.zero, position, ends.one | ends.ones),
            zeros: unless(barred.zeros, position, ends.zero),
            one: unless(barred.one, position, ends.zero | ends.zeros) << 1,
            ones: unless(barred.ones, position, ends.one) << 1,
        };
        *reached = ends;
    }
    // Back from the end, keeping only what leads to the quota.
    let (quota, mut possible) = (1 << span.quota(Digit::One), Line::EMPTY);
    let mut wanted = Ends { zero: quota, zeros: quota, one: quota, ones: quota };
    for reached in reached[..span.len()].iter().rev() {
        let (zero, zeros) = (reached.zero & wanted.zero, reached.zeros & wanted.zeros);
        let (one, ones) = (reached.one & wanted.one, reached.ones & wanted.ones);
        possible.zeros = possible.zeros << 1 | u32::from(zero | zeros != 0);
        possible.ones = possible.ones << 1 | u32::from(one | ones != 0);
        wanted =
            Ends { zero: zeros | one >> 1, zeros: one >> 1, one: zero | ones >> 1, ones: zero };
    }
    (!possible.is_empty()).then(|| possible.within(possible.zeros ^ possible.ones))
}

/// The full lines among `excluded` that hold every digit of `line`.
fn copies(line: Line, span: Span, excluded: &[Line]) -> impl Iterator<Item = Line> {
    excluded.iter().copied().filter(move |it| it.is_full(span) && !it.conflicts_with(line))
}
