//! What matters most about a solve.

use nuleen_engine::Level;

use crate::day::Day;
use crate::learn::learning::{SOLVES_TO_MOVE_UP, unaided_solves};
use crate::puzzles::deal::Origin;
use crate::puzzles::families::collectable_count;
use crate::scores::bests::{Standing, finds};
use crate::scores::records::Record;

/// The weightiest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Highlight {
    Daily(Day),
    /// It is the `found`th of the `total` rare families of its size.
    RareFind {
        found: usize,
        total: u64,
    },
    /// Quicker than the best before it, by at least the second that is shown.
    NewBest {
        before_ms: u32,
    },
    /// The best earlier solve of its family.
    FamilyMet(Record),
    FirstOfItsKind,
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub highlight: Highlight,
    /// The player's usual time before it, if this solve can be compared with that.
    pub usual_ms: Option<u32>,
}

impl Win {
    /// `records` are all results, with or without this one.
    pub fn of(record: &Record, records: &[Record]) -> Self {
        let record = record.among(records);
        let standing = Standing::of(record, records);
        let beaten = standing.best_before_ms.filter(|before| record.ms / 1_000 < before / 1_000);
        let highlight = match (record.origin, beaten, standing.family_before) {
            (Origin::Daily(day), ..) => Highlight::Daily(day),
            _ if standing.joins_collection => rare_find(record, records),
            (_, Some(before_ms), _) if standing.sets_best => Highlight::NewBest { before_ms },
            (.., Some(before)) => Highlight::FamilyMet(before),
            _ if standing.sets_best && standing.best_before_ms.is_none() => {
                Highlight::FirstOfItsKind
            }
            _ => Highlight::Plain,
        };
        let others = records.iter().filter(|other| other.identity() != record.identity());
        let usual_ms = record.category().usual_ms(others);
        Self { highlight, usual_ms: usual_ms.filter(|_| record.could_set_best()) }
    }
}

fn rare_find(record: &Record, records: &[Record]) -> Highlight {
    let size = record.puzzle.clues.size();
    let is_another = |it: &&Record| it.family != record.family && it.puzzle.clues.size() == size;
    let found = 1 + finds(records).into_iter().filter(is_another).count();
    Highlight::RareFind { found, total: collectable_count(size) }
}

/// The next level, after each three clean solves of this one, until the player has solved a higher.
pub fn level_to_offer(record: &Record, records: &[Record]) -> Option<Level> {
    let record = record.among(records);
    let level = record.puzzle.level;
    let next = Level::of(record.puzzle.clues.size()).iter().copied().find(|&next| next > level)?;
    let solves = unaided_solves(records, level);
    let has_moved_up =
        records.iter().any(|it| it.puzzle.level > level && it.origin == Origin::Generated);
    let is_due = solves > 0 && solves.is_multiple_of(SOLVES_TO_MOVE_UP);
    (is_due && !has_moved_up && record.could_set_best() && record.origin == Origin::Generated)
        .then_some(next)
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{RareFamilies, Size};

    use super::*;
    use crate::testing::{day, record};

    fn solves(times: &[u32]) -> Vec<Record> {
        (1..).zip(times).map(|(seed, &ms)| record(Size::EIGHT, Level::TWO, seed, ms)).collect()
    }

    fn last_win(records: &[Record]) -> Win {
        Win::of(records.last().unwrap(), records)
    }

    #[test]
    fn a_best_is_new_only_if_its_figure_is() {
        let highlight = |times: &[u32]| last_win(&solves(times)).highlight;
        assert_eq!(highlight(&[35_900]), Highlight::FirstOfItsKind);
        assert_eq!(highlight(&[35_900, 35_100]), Highlight::Plain);
        assert_eq!(highlight(&[35_100, 34_900]), Highlight::NewBest { before_ms: 35_100 });
    }

    #[test]
    fn the_usual_time_takes_three_clean_solves_and_is_not_held_against_a_hinted_one() {
        assert_eq!(last_win(&solves(&[10_000, 90_000, 50_000])).usual_ms, None);
        let mut records = solves(&[10_000, 90_000, 30_000, 50_000]);
        assert_eq!(last_win(&records).usual_ms, Some(30_000));
        let four_before = solves(&[10_000, 90_000, 30_000, 50_000, 1_000]);
        assert_eq!(last_win(&four_before).usual_ms, Some(40_000));
        records[3].hints = 1;
        assert_eq!(last_win(&records).usual_ms, None);
    }

    #[test]
    fn a_daily_a_find_and_a_known_family_come_before_the_time() {
        let mut records = solves(&[9_000, 20_000, 30_000]);
        let rare = RareFamilies::construct(Size::EIGHT).unwrap();
        for (record, family) in records.iter_mut().zip(rare.with_members(4)) {
            record.family = family.into();
        }
        assert_eq!(last_win(&records).highlight, Highlight::RareFind { found: 3, total: 95 });
        records[2].family = records[0].family.clone();
        assert_eq!(last_win(&records).highlight, Highlight::FamilyMet(records[0].clone()));
        records[2].origin = Origin::Daily(day("2027-01-08"));
        assert_eq!(last_win(&records).highlight, Highlight::Daily(day("2027-01-08")));
    }

    #[test]
    fn the_next_level_is_offered_after_three_clean_solves() {
        let offer = |records: &[Record]| level_to_offer(records.last().unwrap(), records);
        let mut records = solves(&[1, 2, 3, 4]);
        assert_eq!(
            [2, 3, 4].map(|count| offer(&records[..count])),
            [None, Some(Level::THREE), None]
        );
        records[0].puzzle.level = Level::THREE;
        assert_eq!(offer(&records), None);
    }
}
