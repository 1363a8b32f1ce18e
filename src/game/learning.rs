//! Progress in the drills, and the level to try next.

use nuleen_engine::{Level, Tactic};
use serde::{Deserialize, Serialize};

use super::records::Record;

/// Solves without hints after which the next level is suggested.
pub const SOLVES_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub technique: Tactic,
    /// Drills in which the first answer was right.
    pub right: u32,
    pub tried: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Learning(Vec<Progress>);

impl Learning {
    pub fn of(&self, technique: Tactic) -> Progress {
        let known = self.0.iter().find(|progress| progress.technique == technique);
        known.copied().unwrap_or(Progress { technique, right: 0, tried: 0 })
    }

    pub fn count_first_answer(&mut self, technique: Tactic, is_right: bool) {
        let Progress { right, tried, .. } = self.of(technique);
        let (right, tried) = (right.saturating_add(is_right.into()), tried.saturating_add(1));
        self.set(Progress { technique, right, tried });
    }

    /// Keeps the further progress for each technique, so merging twice changes nothing.
    pub fn merge(&mut self, other: &Self) {
        for &theirs in &other.0 {
            if theirs.tried > self.of(theirs.technique).tried {
                self.set(theirs);
            }
        }
    }

    fn set(&mut self, progress: Progress) {
        self.0.retain(|known| known.technique != progress.technique);
        self.0.push(progress);
    }
}

/// The level that first needs a tactic.
pub fn first_level(tactic: Tactic) -> Level {
    let first = Level::GENERATED.iter().find(|level| level.technique() == tactic.technique());
    first.copied().unwrap_or(Level::LOOKAHEAD)
}

pub fn unaided_solves(records: &[Record], level: Level) -> usize {
    records.iter().filter(|record| record.puzzle.level == level && record.could_set_best()).count()
}

/// One above the highest level that the player has mastered, or the highest solved unaided.
pub fn level_to_try(records: &[Record]) -> Level {
    let solved = Level::GENERATED.iter().map(|&level| (level, unaided_solves(records, level)));
    match solved.rev().find(|&(_, solves)| solves > 0) {
        Some((level, SOLVES_TO_MOVE_UP..)) => {
            Level::new(level.number() + 1).unwrap_or(level).min(Level::FIVE)
        }
        Some((level, _)) => level,
        None => Level::ONE,
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::Size;

    use super::*;
    use crate::game::testing::record;

    #[test]
    fn suggests_the_next_level_after_three_unaided_solves() {
        let solves =
            |level, count| (0..count).map(move |seed| record(Size::SIX, level, seed, 1_000));
        let after = |level, count| level_to_try(&solves(level, count).collect::<Vec<_>>());
        assert_eq!(after(Level::TWO, 0), Level::ONE);
        assert_eq!(after(Level::TWO, 2), Level::TWO);
        assert_eq!(after(Level::TWO, 3), Level::THREE);
        assert_eq!(after(Level::FIVE, 3), Level::FIVE);
        let hinted: Vec<_> =
            solves(Level::TWO, 3).map(|record| Record { hints: 1, ..record }).collect();
        assert_eq!(level_to_try(&hinted), Level::ONE);
    }
}
