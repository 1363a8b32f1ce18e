//! The valid lines of each size, indexed so that a line's completions take two look-ups.

use std::sync::OnceLock;

use crate::Size;
use crate::line::{Line, positions, runs_of_three};

/// A set of valid lines: one bit for each entry of a [`Catalog`]. 12×12 would need a wider type.
pub(crate) type LineSet = u128;

pub(crate) struct Catalog {
    /// In the order of their text.
    lines: Vec<Line>,
    /// For each mask, the valid lines with 0s at all of its positions.
    with_zeros: Vec<LineSet>,
    with_ones: Vec<LineSet>,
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
        Self { with_zeros: index(|line| line.zeros), with_ones: index(|line| line.ones), lines }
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
        let mut agreed = Line::EMPTY;
        if set != 0 {
            for position in positions(mask) {
                let with_one = set & self.with_ones[1 << position];
                agreed.zeros |= u16::from(with_one == 0) << position;
                agreed.ones |= u16::from(with_one == set) << position;
            }
        }
        agreed
    }

    pub fn lines_in(&self, mut set: LineSet) -> impl Iterator<Item = Line> {
        std::iter::from_fn(move || {
            let line = self.lines.get(set.trailing_zeros() as usize).copied();
            set &= set.wrapping_sub(1);
            line
        })
    }
}
