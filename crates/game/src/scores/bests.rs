//! Bests, totals and the collection, derived from the results in the order of solving.

use nuleen_engine::{Family, Goal, Level, Packed, Size};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::learn::pace::median;
use crate::lineage;
use crate::play::game::Game;
use crate::puzzles::deal::Deal;
use crate::puzzles::families::is_collectable;
use crate::scores::records::Record;

const FEWEST_FOR_USUAL: usize = 3;
const MOST_FOR_USUAL: usize = 11;

/// The type of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Random,
    Rare,
    Signs,
}

impl Kind {
    pub fn of(has_signs: bool, is_rare: bool) -> Self {
        match (has_signs, is_rare) {
            (true, _) => Self::Signs,
            (false, true) => Self::Rare,
            (false, false) => Self::Random,
        }
    }

    /// Of new clues for a family. Only signs are made for one whose lines may be equal.
    pub fn of_new_clues(family: &Family) -> Self {
        Self::of(family.name().rules().allows_equal_lines(), is_collectable(family))
    }

    pub fn is_made_in(self, size: Size) -> bool {
        match self {
            Self::Random => true,
            Self::Rare => size.has_census(),
            Self::Signs => size.is_made_with_signs(),
        }
    }
}

/// What has a best time of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub size: Size,
    pub level: Level,
    pub kind: Kind,
}

impl Category {
    /// An oblong counts as upright, and a type that the size does not have counts as Random.
    pub fn new(size: Size, level: Level, kind: Kind) -> Self {
        let kind = if kind.is_made_in(size) { kind } else { Kind::Random };
        Self { size: size.min(size.transposed()), level, kind }
    }

    pub fn of(puzzle: &Deal) -> Self {
        Self::new(
            puzzle.clues.size(),
            puzzle.level,
            Kind::of(puzzle.clues.has_signs(), puzzle.rare),
        )
    }

    /// What the generator is asked for.
    pub fn goal(self) -> Goal {
        let goal = Goal::paced(self.level);
        if self.kind == Kind::Signs { goal.with_signs() } else { goal }
    }

    /// Its solves of generated puzzles, with or without hints.
    pub fn solves(self, records: &[Record]) -> impl DoubleEndedIterator<Item = &Record> {
        records.iter().filter(move |record| !record.puzzle.outline && record.category() == self)
    }

    /// The median of its latest clean solves among `records`, once there are a few.
    pub fn usual_ms<'a>(self, records: impl DoubleEndedIterator<Item = &'a Record>) -> Option<u32> {
        let clean = records.rev().filter(|it| it.could_set_best() && it.category() == self);
        let times: Vec<u32> = clean.take(MOST_FOR_USUAL).map(|record| record.ms).collect();
        median(&times).filter(|_| times.len() >= FEWEST_FOR_USUAL)
    }

    pub fn best(self, records: &[Record]) -> Option<&Record> {
        self.solves(records).filter(|record| record.could_set_best()).min_by_key(|record| record.ms)
    }
}

/// The best solve of a family at a level: the quickest without hints, if there is one.
pub fn family_best<'a>(records: &'a [Record], family: &Family, level: Level) -> Option<&'a Record> {
    let family = Packed::from(*family);
    let solves =
        records.iter().filter(|record| record.puzzle.level == level && record.family == family);
    solves.min_by_key(|record| (record.hints > 0, record.ms))
}

/// The families that the player has solved in any way.
pub fn solved_families(records: &[Record]) -> FxHashSet<Family> {
    records.iter().map(|record| record.family.get()).collect()
}

/// The first solve of each family of the collection, the newest first.
pub fn finds(records: &[Record]) -> Vec<&Record> {
    let mut met = FxHashSet::default();
    let fresh = records.iter().filter(|it| it.origin.is_fresh() && it.family.size().has_census());
    let mut finds: Vec<&Record> =
        fresh.filter(|it| is_collectable(&it.family.get()) && met.insert(&it.family)).collect();
    finds.reverse();
    finds
}

/// The families whose solution may be pictured: solved, and giving away no game that could still
/// set a best.
pub fn unspoiled_families<'a>(
    records: &[Record],
    games: impl IntoIterator<Item = &'a Game>,
) -> FxHashSet<Family> {
    let mut families = solved_families(records);
    let solved_games: FxHashSet<&str> = records.iter().map(|it| lineage(&it.id)).collect();
    for game in games {
        if game.is_unspoiled() && !solved_games.contains(game.lineage()) {
            families.remove(&game.family());
        }
    }
    families
}

/// How a solve compares with all the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// It is the best of its size, level and type so far.
    pub sets_best: bool,
    pub best_before_ms: Option<u32>,
    /// The best other solve of its family, at the same level if there is one.
    pub family_before: Option<Record>,
    pub joins_collection: bool,
}

impl Standing {
    pub fn of(record: &Record, records: &[Record]) -> Self {
        let is_it = |other: &&Record| other.identity() == record.identity();
        let record = record.among(records);
        let rivals = record.category().solves(records).filter(|other| !is_it(other));
        let best_before_ms = rivals.filter(|it| it.could_set_best()).map(|it| it.ms).min();
        let relatives =
            || records.iter().filter(|other| other.family == record.family && !is_it(other));
        let rank = |other: &&Record| {
            (other.puzzle.level != record.puzzle.level, other.hints > 0, other.ms)
        };
        Self {
            sets_best: record.could_set_best()
                && best_before_ms.is_none_or(|best| record.ms < best),
            best_before_ms,
            family_before: relatives().min_by_key(rank).cloned(),
            joins_collection: record.origin.is_fresh()
                && is_collectable(&record.family.get())
                && !relatives().any(|other| other.origin.is_fresh()),
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Random, RareFamilies, Transform, dig_solution};

    use super::*;
    use crate::puzzles::deal::Origin;
    use crate::puzzles::saved::{Favorite, by_family};
    use crate::testing::{game, record, solve};

    #[test]
    fn only_fresh_unhinted_solves_set_a_best() {
        let solve = |ms: u32| record(Size::SIX, Level::ONE, ms.into(), ms);
        let mut records = vec![solve(9_000), solve(8_000), Record { hints: 1, ..solve(1_000) }];
        for origin in [Origin::Replay, Origin::NewClues, Origin::Entered, Origin::Shared] {
            records.push(Record { origin, ..solve(2_000) });
        }
        let category = records[0].category();
        assert_eq!(category.best(&records).unwrap().ms, 8_000);
        assert_eq!(Category { kind: Kind::Rare, ..category }.best(&records), None);
        assert_eq!(Category { kind: Kind::Signs, ..category }.best(&records), None);
        let sets_best =
            |&count: &usize| Standing::of(&records[count - 1], &records[..count]).sets_best;
        assert_eq!((1..=records.len()).filter(sets_best).count(), 2);
    }

    #[test]
    fn a_transformed_copy_with_other_clues_is_one_family_with_two_results_and_one_heart() {
        let mut first = game(Size::EIGHT, Level::TWO, 5);
        first.set_time(60_000, 1);
        solve(&mut first);
        let dug =
            dig_solution(&first.data().solution, Level::TWO, &mut Random::from_seed(9)).unwrap();
        let turned =
            Transform::all().find(|by| by.grid(dug.solution()) != first.data().solution).unwrap();
        let puzzle = Deal { clues: turned.grid(dug.clues()), ..first.data().puzzle };
        assert_eq!(first.data().puzzle.view_showing(&puzzle.clues), None);
        let mut second =
            Game::new("2".into(), puzzle, turned.grid(dug.solution()), Origin::NewClues);
        second.set_time(40_000, 2);
        solve(&mut second);

        let records = [first.record().unwrap(), second.record().unwrap()];
        assert_eq!(solved_families(&records).len(), 1);
        assert_eq!(Standing::of(&records[1], &records).family_before.as_ref(), Some(&records[0]));
        assert_eq!(family_best(&records, &first.family(), Level::TWO), Some(&records[1]));
        let saved = records.map(|record| Favorite {
            puzzle: record.deal(),
            family: record.family.get(),
            at: 0,
            order: 0,
        });
        let hearts = by_family(&saved);
        assert_eq!((hearts.len(), hearts[0].len()), (1, 2));
    }

    #[test]
    fn a_solved_family_stays_hidden_while_a_generated_game_of_it_is_unfinished() {
        let mut open = game(Size::SIX, Level::ONE, 1);
        let its_own = record(Size::SIX, Level::ONE, 1, 1_000);
        let records = [Record { id: "another game".into(), ..its_own.clone() }];
        assert!(unspoiled_families(&[its_own], [&open]).contains(&open.family()));
        assert!(unspoiled_families(&records, [&open]).is_empty());
        open.reveal();
        assert!(unspoiled_families(&records, [&open]).contains(&open.family()));
        assert!(unspoiled_families(&[], [&open]).is_empty());
    }

    #[test]
    fn only_generated_puzzles_fill_the_collection() {
        let rare: Vec<Family> =
            RareFamilies::construct(Size::SIX).unwrap().with_members(4).collect();
        let solve = |family: Family, origin| Record {
            family: family.into(),
            origin,
            ..record(Size::SIX, Level::ONE, 1, 1_000)
        };
        let records = [
            solve(rare[0], Origin::Generated),
            solve(rare[1], Origin::Entered),
            solve(rare[2], Origin::Generated),
            solve(rare[0], Origin::Generated),
            record(Size::EIGHT, Level::ONE, 1, 1_000),
        ];
        assert_eq!(finds(&records), [&records[2], &records[0]]);
    }
}
