//! The result of one solve. Results are only ever added; everything else is derived from them.

use nuleen_engine::{Family, Grid, Transform};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::deal::{Deal, Origin};
use super::{Order, Timestamp, lineage};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The id of the game. One that was finished on two devices has two results.
    pub id: String,
    pub at: Timestamp,
    #[serde(default)]
    pub order: Order,
    pub puzzle: Deal,
    pub family: Family,
    pub origin: Origin,
    pub ms: u32,
    pub hints: u32,
    /// It was dealt as new, but its clues had been solved before. [`in_order`] works this out.
    #[serde(skip)]
    pub is_repeat: bool,
}

impl Record {
    /// What tells one solve from another.
    pub fn identity(&self) -> (&str, Timestamp, u32, u32) {
        (lineage(&self.id), self.at, self.ms, self.hints)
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
    let mut public_families = FxHashSet::<Family>::default();
    let mut first_solver = FxHashMap::<Grid, usize>::default();
    for index in 0..records.len() {
        let record = &records[index];
        let is_another_game = |&first: &usize| lineage(&records[first].id) != lineage(&record.id);
        let was_solved = |clues: Grid| first_solver.get(&clues).is_some_and(is_another_game);
        let is_repeat = record.origin.is_fresh()
            && public_families.contains(&record.family)
            && Transform::all().any(|view| was_solved(view.grid(&record.puzzle.clues)));
        if record.origin != Origin::Generated {
            public_families.insert(record.family);
            first_solver.entry(record.puzzle.clues).or_insert(index);
        }
        records[index].is_repeat = is_repeat;
    }
    records
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size};

    use super::*;
    use crate::game::testing::{day, record};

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
        shared.puzzle.clues = Transform::TURN.grid(&shared.puzzle.clues);
        assert_eq!(competing(vec![shared, solve(20, daily)]), [(10, false), (20, false)]);
    }

    #[test]
    fn one_daily_game_finished_on_two_devices_competes_with_both_times() {
        let origin = Origin::Daily(day("2027-01-04"));
        let solve = |ms| Record { origin, ..record(Size::SIX, Level::ONE, 1, ms) };
        let records = in_order(vec![solve(9_000), solve(5_000)]);
        assert_eq!(records.iter().filter(|record| record.could_set_best()).count(), 2);
    }
}
