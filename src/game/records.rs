//! The result of one solve. Results are only ever added; everything else is derived from them.

use nuleen_engine::Family;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::Timestamp;
use super::deal::{Deal, Origin};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The id of the game, which keeps a solve from being recorded twice.
    pub id: String,
    pub at: Timestamp,
    pub puzzle: Deal,
    pub family: Family,
    pub origin: Origin,
    pub ms: u32,
    pub hints: u32,
    /// The same clues were solved before. [`in_order`] works this out.
    #[serde(skip)]
    pub is_repeat: bool,
}

impl Record {
    /// Whether it competes for the best time of its size, level and type.
    pub fn could_set_best(&self) -> bool {
        self.origin.is_fresh() && !self.is_repeat && self.hints == 0
    }
}

/// Puts results in the order of solving, each once, and marks the repeats.
pub fn in_order(records: Vec<Record>) -> Vec<Record> {
    let mut records = if records.is_sorted_by_key(|it| it.at) {
        records
    } else {
        super::sorted_by(records, |it| it.at)
    };
    records.dedup_by(|later, earlier| later.id == earlier.id);
    // Only these can meet a fresh puzzle's clues again: a day solved twice, or clues passed round.
    let (mut families, mut public) = (FxHashSet::default(), Vec::<(Family, Deal)>::new());
    for record in &mut records {
        let is_it = |(family, puzzle): &(Family, Deal)| {
            *family == record.family && puzzle.view_showing(&record.puzzle.clues).is_some()
        };
        record.is_repeat = families.contains(&record.family) && public.iter().any(is_it);
        if record.origin != Origin::Generated && !record.is_repeat {
            families.insert(record.family);
            public.push((record.family, record.puzzle));
        }
    }
    records
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size, Transform};

    use super::*;
    use crate::game::testing::{day, record};

    #[test]
    fn clues_solved_before_in_any_orientation_set_no_best() {
        let daily = Origin::Daily(day("2027-01-04"));
        let solve = |at: u64, origin| Record {
            id: at.to_string(),
            at,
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
}
