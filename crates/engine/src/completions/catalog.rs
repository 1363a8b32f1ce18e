//! The valid lines of one length, and tables that answer a question about a line in a few look-ups.

use std::ops::BitAnd;
use std::sync::OnceLock;
use std::{array, iter};

use super::line_set::{LINES_PER_WORD, LineSet};
use crate::Digit;
use crate::line::{Line, Span};
use crate::technique::local;

/// The tables double with each cell.
const LONGEST: usize = 14;
/// A mask is looked up in two halves, which keeps the longest tables in the processor's cache.
const HALF_MASK_BITS: usize = LONGEST / 2;
const HALF_MASKS: usize = 1 << HALF_MASK_BITS;

pub(crate) struct Catalog {
    /// In the order of their text. A line's place here is its entry.
    lines: Vec<Line>,
    pages: Vec<Page>,
    /// For each mask of 1s, the entry of the full line that it makes, if that is valid.
    entries: Vec<Option<u16>>,
    /// For each mask, the positions where the local rules forbid a 0 if it holds 0s, and a 1 if 1s.
    forbidden: Vec<[u16; 2]>,
}

impl Catalog {
    /// `None` for lines that are too long to list.
    pub fn of(span: Span) -> Option<&'static Self> {
        static BY_LENGTH: [OnceLock<Catalog>; LONGEST + 1] = [const { OnceLock::new() }; _];
        Some(BY_LENGTH.get(span.len())?.get_or_init(|| Self::build(span)))
    }

    fn build(span: Span) -> Self {
        let lines: Vec<Line> = (0..=span.mask())
            .map(|ones| Line::full(ones, span).reversed(span))
            .filter(|line| line.is_valid(span))
            .collect();
        let mut entries = vec![None; span.mask() as usize + 1];
        for (entry, line) in (0..).zip(&lines) {
            entries[line.ones as usize] = Some(entry);
        }
        let forbidden = |mask| {
            Digit::BOTH.map(|digit| local::forced(Line::of(digit, mask), span).filled() as u16)
        };
        Self {
            pages: lines.chunks(LINES_PER_WORD).map(Page::of).collect(),
            forbidden: (0..=span.mask()).map(forbidden).collect(),
            entries,
            lines,
        }
    }

    /// The entry of a full line; `None` if it is not valid.
    pub fn entry(&self, full: Line) -> Option<usize> {
        self.entries[full.ones as usize].map(usize::from)
    }

    /// What pair, gap and count force together.
    pub fn forced_locally(&self, line: Line) -> Line {
        let forbidden =
            |digit| u32::from(self.forbidden[line.holding(digit) as usize][digit as usize]);
        Line { zeros: forbidden(Digit::One), ones: forbidden(Digit::Zero) }.within(!line.filled())
    }

    /// The valid lines that hold every digit of `line`, but for those in `excluded`.
    pub(super) fn completions(&self, line: Line, excluded: &LineSet) -> impl Iterator<Item = Line> {
        let set = LineSet::from_words(self.words(line, excluded).map(|(_, word)| word));
        set.entries().map(|entry| self.lines[entry])
    }

    /// How many such completions there are.
    pub(super) fn count(&self, line: Line, excluded: &LineSet) -> usize {
        self.words(line, excluded).map(|(_, word)| word.count_ones() as usize).sum()
    }

    /// The digits on which all of them agree; `None` if there are none.
    pub(super) fn agreement(&self, line: Line, excluded: &LineSet) -> Option<Line> {
        let in_use = self.words(line, excluded).filter(|&(_, word)| word != 0);
        in_use.map(|(page, word)| page.agreement(word)).reduce(Line::bitand)
    }

    /// The completions a page at a time, so that the small sizes do not pay for the large ones.
    fn words(&self, line: Line, excluded: &LineSet) -> impl Iterator<Item = (&Page, u64)> {
        iter::zip(&self.pages, excluded.words())
            .map(move |(page, excluded)| (page, page.completions(line) & !excluded))
    }
}

/// The tables for the lines of one word of a [`LineSet`].
struct Page {
    with_zeros: Holders,
    with_ones: Holders,
    /// For each byte of the word and each value of it, the digits that its lines share.
    shared: Vec<[Line; 256]>,
}

impl Page {
    fn of(lines: &[Line]) -> Self {
        let shared = |eight: &[Line]| {
            array::from_fn(|byte| {
                let selected = eight.iter().enumerate().filter(|(bit, _)| byte >> bit & 1 == 1);
                selected.fold(Line::BOTH_DIGITS, |shared, (_, &line)| shared & line)
            })
        };
        Self {
            with_zeros: Holders::of(lines, Digit::Zero),
            with_ones: Holders::of(lines, Digit::One),
            shared: lines.chunks(8).map(shared).collect(),
        }
    }

    fn completions(&self, line: Line) -> u64 {
        self.with_zeros.at(line.zeros) & self.with_ones.at(line.ones)
    }

    fn agreement(&self, word: u64) -> Line {
        let bytes = iter::zip(&self.shared, word.to_le_bytes());
        bytes.map(|(table, byte)| table[usize::from(byte)]).fold(Line::BOTH_DIGITS, Line::bitand)
    }
}

/// For each low and each high half of a mask, the lines with one digit at all of its positions.
struct Holders([[u64; HALF_MASKS]; 2]);

impl Holders {
    fn of(lines: &[Line], digit: Digit) -> Self {
        Self([0, HALF_MASK_BITS].map(|shift| {
            array::from_fn(|half| {
                let holds = |line: &Line| line.holding(digit) as usize >> shift & half == half;
                lines.iter().rev().fold(0, |word, line| word << 1 | u64::from(holds(line)))
            })
        }))
    }

    fn at(&self, mask: u32) -> u64 {
        let ([low, high], mask) = (&self.0, mask as usize);
        low[mask % HALF_MASKS] & high[mask / HALF_MASKS % HALF_MASKS]
    }
}
