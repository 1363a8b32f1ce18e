//! The result of one solve. Results are only ever added; everything else is derived from them.

use nuleen_engine::Family;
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
}

impl Record {
    /// Whether it competes for the best time of its size, level and type.
    pub fn could_set_best(&self) -> bool {
        self.origin.is_fresh() && self.hints == 0
    }
}

/// Puts results in the order of solving, and marks later solves of one daily puzzle as replays.
///
/// Those arise when two devices solve the same day and their backups are merged.
pub fn in_order(records: Vec<Record>) -> Vec<Record> {
    let mut records = super::sorted_by(records, |record| record.at);
    let mut days = Vec::new();
    for record in &mut records {
        if let Origin::Daily(day) = record.origin {
            match days.binary_search(&day) {
                Ok(_) => record.origin = Origin::Replay,
                Err(place) => days.insert(place, day),
            }
        }
    }
    records
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size};

    use super::*;
    use crate::game::testing::{day, record};

    #[test]
    fn only_the_first_solve_of_a_daily_puzzle_is_fresh() {
        let origin = Origin::Daily(day("2027-01-04"));
        let solve = |at| Record { at, origin, ..record(Size::SIX, Level::ONE, 1, 1_000) };
        let ordered = in_order(vec![solve(20), solve(10)]);
        let seen: Vec<_> = ordered.iter().map(|record| (record.at, record.origin)).collect();
        assert_eq!(seen, [(10, origin), (20, Origin::Replay)]);
    }
}
