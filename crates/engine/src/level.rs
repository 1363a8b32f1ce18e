//! What the stars promise.

use crate::{Size, Technique};

/// A difficulty: one to five stars, or 6 for a puzzle that needs lookahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The local rules.
    pub const ONE: Self = Self(1);
    /// Duplicate avoidance.
    pub const TWO: Self = Self(2);
    /// Line enumeration, with up to 3 stalls.
    pub const THREE: Self = Self(3);
    /// Line enumeration, with 4 stalls (or more, in a puzzle that was not generated).
    pub const FOUR: Self = Self(4);
    /// Line enumeration combined with duplicate avoidance.
    pub const FIVE: Self = Self(5);
    /// Lookahead or more. Never generated.
    pub const LOOKAHEAD: Self = Self(6);
    /// The levels that the generator makes, easiest first.
    pub const GENERATED: &[Self] = &[Self::ONE, Self::TWO, Self::THREE, Self::FOUR, Self::FIVE];

    /// Those of them that a size has.
    pub fn of(size: Size) -> &'static [Self] {
        if size.longest() == Size::MIN_SIDE {
            &[Self::ONE, Self::TWO]
        } else if size.has_room_for_unique_lines() {
            Self::GENERATED
        } else {
            &[Self::ONE, Self::THREE, Self::FOUR]
        }
    }

    /// This level or, if the size does not have it, the next lower one that it has.
    #[must_use]
    pub fn nearest_in(self, size: Size) -> Self {
        Self::of(size).iter().copied().rfind(|&level| level <= self).unwrap_or(Self::ONE)
    }

    /// The level with this number, from 1 to 6.
    pub fn new(number: usize) -> Option<Self> {
        (1..=6).contains(&number).then_some(Self(number as u8))
    }

    /// Its number, from 1 to 6.
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// The hardest technique that a puzzle of this level needs.
    pub const fn technique(self) -> Technique {
        match self.0 {
            1 => Technique::Local,
            2 => Technique::Duplicate,
            3 | 4 => Technique::Enumeration,
            5 => Technique::Combined,
            _ => Technique::Lookahead,
        }
    }

    /// The fewest clues that a generated puzzle has.
    pub const fn clue_floor(self, size: Size) -> usize {
        let percent = match self.0 {
            1 => 30,
            2 | 4 => 25,
            3 => 27,
            _ => 20,
        };
        (size.area() * percent).div_ceil(100)
    }

    /// The most stalls that a generated puzzle has, at the levels that count them.
    pub(crate) const fn stall_limit(self) -> Option<u8> {
        match self.0 {
            3 | 4 => Some(self.0),
            _ => None,
        }
    }
}
