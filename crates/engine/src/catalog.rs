//! The valid lines of each size, and tables that answer a question about a line in a few look-ups.

use std::ops::BitAnd;
use std::sync::OnceLock;
use std::{array, iter};

use crate::line::{Line, runs_of_three};
use crate::line_set::{LINES_PER_WORD, LineSet};
use crate::technique::local;
use crate::{Digit, Size};

/// A mask is looked up in two halves, which keeps the tables of 14×14 in the processor's cache.
const HALF_MASK_BITS: usize = Size::MAX_SIDE / 2;
const HALF_MASKS: usize = 1 << HALF_MASK_BITS;

pub(crate) struct Catalog {
    /// In the order of their text. A line's place here is its entry.
    lines: Vec<Line>,
    pages: Vec<Page>,
    /// For each mask of 1s, the entry of the full line that it makes, if that is valid.
    entries: Vec<Option<u16>>,
    /// For each mask of one digit, the positions where the local rules forbid that digit.
    forbidden: Vec<u16>,
}

impl Catalog {
    pub fn of(size: Size) -> &'static Self {
        static BY_HALF: [OnceLock<Catalog>; Size::MAX_SIDE / 2 + 1] =
            [const { OnceLock::new() }; _];
        BY_HALF[size.half()].get_or_init(|| Self::build(size))
    }

    fn build(size: Size) -> Self {
        let lines: Vec<Line> = (0..=size.mask())
            .map(|ones| Line::full(ones, size).reversed(size))
            .filter(|line| line.ones.count_ones() as usize == size.half())
            .filter(|line| runs_of_three(line.zeros) | runs_of_three(line.ones) == 0)
            .collect();
        let mut entries = vec![None; usize::from(size.mask()) + 1];
        for (entry, line) in (0..).zip(&lines) {
            entries[usize::from(line.ones)] = Some(entry);
        }
        let forbidden = |mask| local::forced(Line::of(Digit::One, mask), size).zeros;
        Self {
            pages: lines.chunks(LINES_PER_WORD).map(Page::of).collect(),
            forbidden: (0..=size.mask()).map(forbidden).collect(),
            entries,
            lines,
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The entry of a full line; `None` if it is not valid.
    pub fn entry(&self, full: Line) -> Option<usize> {
        self.entries[usize::from(full.ones)].map(usize::from)
    }

    /// The valid lines that hold every digit of `line`, but for those in `excluded`.
    pub fn completions(&self, line: Line, excluded: &LineSet) -> LineSet {
        LineSet::from_words(self.words(line, excluded).map(|(_, word)| word))
    }

    /// How many such completions there are.
    pub fn count(&self, line: Line, excluded: &LineSet) -> u32 {
        self.words(line, excluded).map(|(_, word)| word.count_ones()).sum()
    }

    /// The digits on which all of them agree; `None` if there are none.
    pub fn agreement(&self, line: Line, excluded: &LineSet) -> Option<Line> {
        let in_use = self.words(line, excluded).filter(|&(_, word)| word != 0);
        in_use.map(|(page, word)| page.agreement(word)).reduce(Line::bitand)
    }

    /// What the three local rules force together.
    pub fn forced_locally(&self, line: Line) -> Line {
        let forbidden = |mask: u16| self.forbidden[usize::from(mask)];
        Line { zeros: forbidden(line.ones), ones: forbidden(line.zeros) }.within(!line.filled())
    }

    pub fn lines_in(&self, set: LineSet) -> impl Iterator<Item = Line> {
        set.entries().map(|entry| self.lines[entry])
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
                let holds = |line: &Line| usize::from(line.holding(digit)) >> shift & half == half;
                lines.iter().rev().fold(0, |word, line| word << 1 | u64::from(holds(line)))
            })
        }))
    }

    fn at(&self, mask: u16) -> u64 {
        let ([low, high], mask) = (&self.0, usize::from(mask));
        low[mask % HALF_MASKS] & high[mask / HALF_MASKS % HALF_MASKS]
    }
}
