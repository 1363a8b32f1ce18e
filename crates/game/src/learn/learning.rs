//! Progress in lessons and drills, and the level to try next.

use std::ops::Not;

use nuleen_engine::{Level, Size, Tactic};
use serde::{Deserialize, Serialize};

use crate::learn::round::Score;
use crate::scores::records::Record;

/// Solves without hints after which the next level is suggested.
pub const SOLVES_TO_MOVE_UP: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub technique: Tactic,
    /// Drill positions that were answered rightly.
    pub right: u32,
    pub tried: u32,
    /// An example of its lesson was followed to the end.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub had_lesson: bool,
    /// The best round at each size, the smallest size first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bests: Vec<Score>,
}

impl Progress {
    pub fn count_answer(&mut self, is_right: bool) {
        self.right = self.right.saturating_add(is_right.into());
        self.tried = self.tried.saturating_add(1);
    }

    pub fn best(&self, size: Size) -> Option<Score> {
        self.bests.iter().copied().find(|best| best.size == size)
    }

    pub fn count_round(&mut self, score: Score) {
        if self.best(score.size).is_none_or(|best| score.beats(&best)) {
            self.bests.retain(|best| best.size != score.size);
            self.bests.insert(self.bests.partition_point(|best| best.size < score.size), score);
        }
    }

    /// Keeps the further progress in each respect, so merging twice changes nothing.
    fn merge(&mut self, other: &Self) {
        if other.tried > self.tried {
            (self.right, self.tried) = (other.right, other.tried);
        }
        self.had_lesson |= other.had_lesson;
        other.bests.iter().for_each(|&score| self.count_round(score));
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Learning(Vec<Progress>);

impl Learning {
    pub fn of(&self, technique: Tactic) -> Progress {
        let known = self.0.iter().find(|progress| progress.technique == technique).cloned();
        known.unwrap_or(Progress {
            technique,
            right: 0,
            tried: 0,
            had_lesson: false,
            bests: vec![],
        })
    }

    pub fn change(&mut self, technique: Tactic, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.of(technique);
        change(&mut progress);
        if progress != self.of(technique) {
            self.0.retain(|known| known.technique != technique);
            self.0.push(progress);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        for theirs in &other.0 {
            self.change(theirs.technique, |ours| ours.merge(theirs));
        }
    }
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
    use super::*;
    use crate::testing::record;

    #[test]
    fn the_best_round_has_most_right_and_survives_a_merge() {
        let score = |size, right, ms| Score { size, right, ms };
        let (mut ours, mut theirs) = (Learning::default(), Learning::default());
        ours.change(Tactic::Gap, |it| it.count_round(score(Size::EIGHT, 9, 20_000)));
        theirs.change(Tactic::Gap, |progress| {
            progress.had_lesson = true;
            for (size, right, ms) in
                [(Size::EIGHT, 10, 50_000), (Size::EIGHT, 10, 40_000), (Size::SIX, 1, 1)]
            {
                progress.count_round(score(size, right, ms));
            }
        });
        ours.merge(&theirs);
        assert_eq!(ours, theirs);
        assert_eq!(
            ours.of(Tactic::Gap).bests,
            [score(Size::SIX, 1, 1), score(Size::EIGHT, 10, 40_000)]
        );
    }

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
