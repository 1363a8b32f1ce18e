//! What the stars promise.

use crate::{Size, Tactic, Technique};

/// A difficulty: one to five stars, or 6 for a puzzle that needs lookahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The local rules.
    pub const ONE: Self = Self(1);
    /// Duplicate avoidance; with signs, linked cells.
    pub const TWO: Self = Self(2);
    /// Line enumeration, with up to 3 stalls.
    pub const THREE: Self = Self(3);
    /// Line enumeration, with 4 stalls (or more, in a puzzle that was not generated); with signs, 4 to 6.
    pub const FOUR: Self = Self(4);
    /// Line enumeration combined with duplicate avoidance; with signs, enumeration with 7 stalls or more.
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

    /// The hardest technique that a puzzle of this level needs, without or with signs.
    pub const fn technique(self, has_signs: bool) -> Technique {
        match (self.0, has_signs) {
            (1, _) => Technique::Local,
            (2, false) => Technique::Duplicate,
            (2, true) => Technique::Linked,
            (3 | 4, _) | (5, true) => Technique::Enumeration,
            (5, false) => Technique::Combined,
            _ => Technique::Lookahead,
        }
    }

    /// The lowest level whose puzzles need `tactic`.
    pub fn first_with(tactic: Tactic) -> Self {
        let needs_it = |level: &Self| level.technique(tactic.needs_signs()) == tactic.technique();
        Self::GENERATED.iter().copied().find(needs_it).unwrap_or(Self::LOOKAHEAD)
    }

    /// The fewest clues, digits and signs together, that a generated puzzle has.
    pub const fn clue_floor(self, size: Size) -> usize {
        let percent = match self.0 {
            1 => 30,
            2 | 4 => 25,
            3 => 27,
            _ => 20,
        };
        (size.area() * percent).div_ceil(100)
    }

    /// The most stalls that a puzzle of this level has, where its rating counts them.
    pub(crate) const fn stall_limit(self, has_signs: bool) -> Option<u8> {
        match (self.0, has_signs) {
            (3, _) => Some(3),
            (4, true) => Some(6),
            _ => None,
        }
    }
}
