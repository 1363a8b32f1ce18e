//! The result of one solve. Results are only ever added; everything else is derived from them.

use nuleen_engine::{Family, Grid, Packed, Transform};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::day::Day;
use crate::puzzles::deal::{Deal, Origin};
use crate::scores::bests::{Category, Kind};
use crate::{Order, Timestamp, lineage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The id of the game. One that was finished on two devices has two results.
    pub id: String,
    pub at: Timestamp,
    #[serde(default)]
    pub order: Order,
    /// Packed, like the family, since all results are in memory at once.
    pub puzzle: Deal<Packed<Grid>>,
    pub family: Packed<Family>,
    pub origin: Origin,
    pub ms: u32,
    pub hints: u32,
    /// For a daily puzzle, the player's own date. Results of version 2 and before have only `at`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solved_on: Option<Day>,
    /// It was dealt as new, but this game or its clues had been solved before. [`in_order`] works
    /// this out.
    #[serde(skip)]
    pub is_repeat: bool,
}

impl Record {
    pub fn deal(&self) -> Deal {
        self.puzzle.with_clues(self.puzzle.clues.get())
    }

    pub fn category(&self) -> Category {
        let Deal { ref clues, level, rare, .. } = self.puzzle;
        Category::new(clues.size(), level, Kind::of(clues.has_signs(), rare))
    }

    /// What tells one solve from another.
    pub fn identity(&self) -> (&str, Timestamp, u32, u32) {
        (lineage(&self.id), self.at, self.ms, self.hints)
    }

    /// This result as it stands among `records`, which know whether it is a repeat.
    pub fn among<'a>(&'a self, records: &'a [Self]) -> &'a Self {
        records.iter().rfind(|it| it.identity() == self.identity()).unwrap_or(self)
    }

    /// Whether it competes for the best time of its size, level and type.
    pub fn could_set_best(&self) -> bool {
        self.origin.is_fresh() && !self.is_repeat && self.hints == 0
    }
}

/// Puts results in the order of solving, each once, and marks the repeats.
pub fn in_order(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by(|a, b| a.order.cmp(&b.order).then_with(|| a.identity().cmp(&b.identity())));
    records.dedup_by(|later, earlier| later.identity() == earlier.identity());

    // Only these can meet a fresh puzzle's clues again: a day solved twice, or clues passed round.
    let mut public_families = FxHashSet::<&Packed<Family>>::default();
    let mut solved_clues = FxHashSet::<&Packed<Grid>>::default();
    let mut solved_games = FxHashSet::<&str>::default();
    for Record { id, puzzle, family, origin, is_repeat, .. } in &mut records {
        let knows_game = !solved_games.insert(lineage(id));
        let knows_clues = || {
            let is_solved = |view: Transform| {
                solved_clues.contains(&Packed::from(view.grid(&puzzle.clues.get())))
            };
            public_families.contains(&*family) && Transform::of(family.size()).any(is_solved)
        };
        *is_repeat = origin.is_fresh() && (knows_game || knows_clues());
        if *origin != Origin::Generated {
            public_families.insert(family);
            solved_clues.insert(&puzzle.clues);
        }
    }
    records
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size};

    use super::*;
    use crate::testing::{day, game, record};

    #[test]
    fn clues_solved_before_in_any_orientation_set_no_best() {
        let daily = Origin::Daily(day("2027-01-04"));
        let solve = |at: u64, origin| Record {
            id: at.to_string(),
            at,
            order: at,
            origin,
            ..record(Size::SIX, Level::ONE, 1, 1_000)
        };
        let competing = |records| {
            in_order(records).iter().map(|it| (it.at, it.could_set_best())).collect::<Vec<_>>()
        };
        assert_eq!(
            competing(vec![solve(20, daily), solve(10, daily), solve(10, daily)]),
            [(10, true), (20, false)]
        );

        let mut shared = solve(10, Origin::Shared);
        shared.puzzle.clues = Transform::TURN.grid(&shared.puzzle.clues.get()).into();
        assert_eq!(competing(vec![shared, solve(20, daily)]), [(10, false), (20, false)]);
    }

    #[test]
    fn a_result_keeps_its_grids_whatever_their_shape() {
        for &size in Size::MORE {
            let (game, record) = (game(size, Level::ONE, 1), record(size, Level::ONE, 1, 1));
            assert_eq!((record.deal(), record.family.get()), (game.data().puzzle, game.family()));
        }
    }

    #[test]
    fn a_game_finished_on_two_devices_competes_with_its_first_time() {
        for origin in [Origin::Generated, Origin::Daily(day("2027-01-04"))] {
            let solve =
                |order, ms| Record { origin, order, ..record(Size::SIX, Level::ONE, 1, ms) };
            let mut records = in_order(vec![solve(2, 5_000), solve(1, 9_000)]);
            records.retain(Record::could_set_best);
            assert_eq!(records, [solve(1, 9_000)]);
        }
    }
}
