//! The contents of one line, as bit masks.

use std::ops::{BitAnd, BitOr};

use crate::{Cell, Digit, LineId, Placement};

/// The positions of the set bits, lowest first.
pub(crate) fn positions(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        position
    })
}

/// The cells of line `id` that `mask` selects.
pub(crate) fn cells_at(id: LineId, mask: u32) -> Vec<Cell> {
    positions(mask).map(|position| id.cell(position)).collect()
}

/// The bits of `mask` that stand in a run of three or more.
pub(crate) const fn runs_of_three(mask: u32) -> u32 {
    let starts = mask & (mask >> 1) & (mask >> 2);
    starts | starts << 1 | starts << 2
}

/// The length of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span(u8);

impl Span {
    pub const fn of(length: usize) -> Self {
        Self(length as u8)
    }

    pub const fn len(self) -> usize {
        self.0 as usize
    }

    /// One bit for each cell.
    pub const fn mask(self) -> u32 {
        (1 << self.0) - 1
    }

    /// How often `digit` stands in the finished line. An odd one has the spare 1.
    pub const fn quota(self, digit: Digit) -> usize {
        (self.len() + digit as usize) / 2
    }
}

/// Some digits of a line. Bit `i` of a mask is the cell at position `i`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Line {
    pub zeros: u32,
    pub ones: u32,
}

impl Line {
    pub const EMPTY: Self = Self { zeros: 0, ones: 0 };
    /// Both digits everywhere: where `&` over several lines starts.
    pub const BOTH_DIGITS: Self = Self { zeros: !0, ones: !0 };

    /// `digit` at every position in `mask`.
    pub const fn of(digit: Digit, mask: u32) -> Self {
        match digit {
            Digit::Zero => Self { zeros: mask, ones: 0 },
            Digit::One => Self { zeros: 0, ones: mask },
        }
    }

    /// The full line with 1s at `ones`.
    pub const fn full(ones: u32, span: Span) -> Self {
        Self { zeros: !ones & span.mask(), ones }
    }

    pub const fn holding(self, digit: Digit) -> u32 {
        match digit {
            Digit::Zero => self.zeros,
            Digit::One => self.ones,
        }
    }

    pub const fn filled(self) -> u32 {
        self.zeros | self.ones
    }

    pub const fn vacant(self, span: Span) -> u32 {
        !self.filled() & span.mask()
    }

    pub const fn is_empty(self) -> bool {
        self.filled() == 0
    }

    pub const fn is_full(self, span: Span) -> bool {
        self.filled() == span.mask()
    }

    /// Whether it is full, balanced and without three in a row.
    pub const fn is_valid(self, span: Span) -> bool {
        self.is_full(span)
            && self.count(Digit::One) == span.quota(Digit::One)
            && runs_of_three(self.zeros) | runs_of_three(self.ones) == 0
    }

    pub const fn count(self, digit: Digit) -> usize {
        self.holding(digit).count_ones() as usize
    }

    pub const fn get(self, position: usize) -> Option<Digit> {
        if self.zeros >> position & 1 == 1 {
            Some(Digit::Zero)
        } else if self.ones >> position & 1 == 1 {
            Some(Digit::One)
        } else {
            None
        }
    }

    /// Only the digits at the positions in `mask`.
    pub const fn within(self, mask: u32) -> Self {
        Self { zeros: self.zeros & mask, ones: self.ones & mask }
    }

    /// Keeps the 0 where the local rules force both digits; either one then breaks a rule.
    pub const fn unambiguous(self) -> Self {
        Self { zeros: self.zeros, ones: self.ones & !self.zeros }
    }

    pub const fn conflicts_with(self, other: Self) -> bool {
        (self.zeros & other.ones) | (self.ones & other.zeros) != 0
    }

    pub const fn switched(self) -> Self {
        Self { zeros: self.ones, ones: self.zeros }
    }

    pub const fn reversed(self, span: Span) -> Self {
        let unused = u32::BITS as usize - span.len();
        Self {
            zeros: self.zeros.reverse_bits() >> unused,
            ones: self.ones.reverse_bits() >> unused,
        }
    }

    /// Its digits as they stand on the grid, when it is line `id`.
    pub fn placements(self, id: LineId) -> Vec<Placement> {
        positions(self.filled()).filter_map(|at| Some((id.cell(at), self.get(at)?))).collect()
    }
}

impl BitOr for Line {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { zeros: self.zeros | other.zeros, ones: self.ones | other.ones }
    }
}

impl BitAnd for Line {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }
}
