//! The valid lines of each size, and tables that answer a question about a line in a few look-ups.

use std::ops::BitAnd;
use std::sync::OnceLock;

use crate::line::{Line, runs_of_three};
use crate::technique::local;
use crate::{Digit, Size};

/// A set of valid lines: one bit for each entry of a [`Catalog`]. 12×12 would need a wider type.
pub(crate) type LineSet = u128;

pub(crate) struct Catalog {
    /// In the order of their text.
    lines: Vec<Line>,
    /// For each mask, the valid lines with 0s at all of its positions.
    with_zeros: Vec<LineSet>,
    with_ones: Vec<LineSet>,
    /// For each byte of a `LineSet` and each value of it, the digits that its lines share.
    shared: Vec<[Line; 256]>,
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
        let index = |digits: fn(&Line) -> u16| {
            let covering = |mask: u16| {
                let covers = |line| LineSet::from(digits(line) & mask == mask);
                lines.iter().rev().fold(0, |set, line| set << 1 | covers(line))
            };
            (0..=size.mask()).map(covering).collect()
        };
        let shared = |eight: &[Line]| {
            std::array::from_fn(|byte| {
                let selected = eight.iter().enumerate().filter(|(bit, _)| byte >> bit & 1 == 1);
                selected.fold(Line::BOTH_DIGITS, |shared, (_, &line)| shared & line)
            })
        };
        let forbidden = |mask| local::forced(Line::of(Digit::One, mask), size).zeros;
        Self {
            with_zeros: index(|line| line.zeros),
            with_ones: index(|line| line.ones),
            shared: lines.chunks(8).map(shared).collect(),
            forbidden: (0..=size.mask()).map(forbidden).collect(),
            lines,
        }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The valid lines that hold every digit of `line`.
    pub fn completions(&self, line: Line) -> LineSet {
        self.with_zeros[usize::from(line.zeros)] & self.with_ones[usize::from(line.ones)]
    }

    /// The digits at the positions in `mask` on which all of `set` agrees.
    pub fn agreement(&self, set: LineSet, mask: u16) -> Line {
        let bytes = self.shared.iter().zip(set.to_le_bytes());
        let shared = bytes.map(|(table, byte)| table[usize::from(byte)]);
        shared.fold(Line::BOTH_DIGITS, Line::bitand).within(if set == 0 { 0 } else { mask })
    }

    /// What the three local rules force together.
    pub fn forced_locally(&self, line: Line) -> Line {
        let forbidden = |mask: u16| self.forbidden[usize::from(mask)];
        Line { zeros: forbidden(line.ones), ones: forbidden(line.zeros) }.within(!line.filled())
    }

    pub fn lines_in(&self, mut set: LineSet) -> impl Iterator<Item = Line> {
        std::iter::from_fn(move || {
            let line = self.lines.get(set.trailing_zeros() as usize).copied();
            set &= set.wrapping_sub(1);
            line
        })
    }
}
