//! Levels that rise from the first puzzle to the last.

use nuleen_engine::{Level, Size};

/// A range of levels, with both its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    /// That of the first puzzle.
    pub easiest: Level,
    /// That of the last.
    pub hardest: Level,
}

impl Levels {
    /// From one star to five.
    pub const ALL: Self = Self { easiest: Level::ONE, hardest: Level::FIVE };

    /// This level alone.
    pub fn only(level: Level) -> Self {
        Self { easiest: level, hardest: level }
    }

    /// Those of them that a size has.
    pub fn of(self, size: Size) -> Vec<Level> {
        let range = self.easiest..=self.hardest;
        Level::of(size).iter().copied().filter(|level| range.contains(level)).collect()
    }

    /// The levels of `count` puzzles, rising evenly. A size with none of them gets its nearest.
    ///
    /// ```
    /// use nuleen_engine::{Level, Size};
    /// use nuleen_paper::sheet::Levels;
    ///
    /// let spread = |levels: Levels, count| {
    ///     Vec::from_iter(levels.spread(Size::SIX, count).into_iter().map(Level::number))
    /// };
    /// assert_eq!(spread(Levels::ALL, 10), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
    /// assert_eq!(spread(Levels::ALL, 6), [1, 1, 2, 3, 4, 5]);
    /// assert_eq!(spread(Levels::ALL, 4), [1, 2, 4, 5]);
    /// assert_eq!(spread(Levels::ALL, 1), [1]);
    /// assert_eq!(spread(Levels { easiest: Level::TWO, hardest: Level::FOUR }, 4), [2, 2, 3, 4]);
    /// ```
    pub fn spread(self, size: Size, count: usize) -> Vec<Level> {
        let levels = self.of(size);
        if levels.is_empty() {
            return vec![self.easiest.nearest_in(size); count];
        }
        let last = count.saturating_sub(1).max(1);
        let step = |index: usize| {
            if count >= levels.len() {
                index * levels.len() / count
            } else {
                // Too few for every level, so they spread from the first to the last.
                (index * (levels.len() - 1) + last / 2) / last
            }
        };
        (0..count).map(|index| levels[step(index)]).collect()
    }
}
