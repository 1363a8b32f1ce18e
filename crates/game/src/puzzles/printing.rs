//! What goes on paper: new puzzles, a week of dailies, or some of those that the player has.

use nuleen_engine::{Level, Size};
use nuleen_paper::sheet::{Levels, MOST_PUZZLES, Paper};

use crate::day::Day;
use crate::puzzles::daily;
use crate::puzzles::deal::Deal;
use crate::scores::bests::{Category, Kind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToPrint {
    New(Batch),
    Dailies(Week),
    Kept(Vec<Kept>),
}

impl ToPrint {
    pub fn count(&self) -> usize {
        match self {
            Self::New(batch) => batch.categories().len(),
            Self::Dailies(week) => week.days().len(),
            Self::Kept(kept) => kept.len(),
        }
    }

    pub fn largest(&self) -> Option<Size> {
        let sizes = match self {
            Self::New(batch) => vec![batch.size],
            Self::Dailies(week) => week.days().map(|day| daily::plan(day).0).to_vec(),
            Self::Kept(kept) => kept.iter().map(|it| it.puzzle.clues.size()).collect(),
        };
        sizes.into_iter().max_by_key(|size| (size.longest(), size.area()))
    }
}

/// Puzzles that are still to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub size: Size,
    pub level: Level,
    /// Where the size has them.
    pub has_signs: bool,
    /// The levels rise through `range`, whatever `level` is.
    pub is_range: bool,
    pub range: Levels,
    /// As the player has typed it, so it may be out of range.
    pub count: usize,
}

impl Batch {
    /// As far as the size has them.
    pub fn levels(&self) -> Levels {
        let asked = if self.is_range { self.range } else { Levels::only(self.level) };
        let [easiest, hardest] = [asked.easiest, asked.hardest].map(|it| it.nearest_in(self.size));
        Levels { easiest, hardest }
    }

    /// The other end of the range gives way.
    pub fn start_at(&mut self, easiest: Level) {
        self.range = Levels { easiest, hardest: self.range.hardest.max(easiest) };
    }

    pub fn end_at(&mut self, hardest: Level) {
        self.range = Levels { easiest: self.range.easiest.min(hardest), hardest };
    }

    /// The category of each puzzle. There are none for a count that one PDF does not hold.
    pub fn categories(&self) -> Vec<Category> {
        let count = if self.count <= MOST_PUZZLES { self.count } else { 0 };
        let category = |level| Category::new(self.size, level, Kind::of(self.has_signs, false));
        self.levels().spread(self.size, count).into_iter().map(category).collect()
    }
}

/// From Monday to Sunday in every region, since that is how the daily puzzles grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Week {
    monday: Day,
}

impl Week {
    pub fn of(day: Day) -> Self {
        Self { monday: day.plus(-(day.weekday_index() as i32)) }
    }

    #[must_use]
    pub fn plus(self, weeks: i32) -> Self {
        Self { monday: self.monday.plus(7 * weeks) }
    }

    pub fn days(self) -> [Day; 7] {
        std::array::from_fn(|place| self.monday.plus(place as i32))
    }
}

/// A puzzle that the player has, with their name for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// What tells it from the others in its list, which may have the same clues.
    pub key: String,
    pub puzzle: Deal,
    pub name: Option<String>,
}

/// Some puzzles of a list. It goes by their keys, since another tab may change the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    by_default: bool,
    exceptions: Vec<String>,
}

impl Selection {
    pub const ALL: Self = Self { by_default: true, exceptions: Vec::new() };
    pub const NONE: Self = Self { by_default: false, exceptions: Vec::new() };

    pub fn has(&self, kept: &Kept) -> bool {
        self.by_default != self.exceptions.contains(&kept.key)
    }

    pub fn toggle(&mut self, kept: &Kept) {
        match self.exceptions.iter().position(|key| *key == kept.key) {
            Some(place) => _ = self.exceptions.swap_remove(place),
            None => self.exceptions.push(kept.key.clone()),
        }
    }

    pub fn among(&self, list: &[Kept]) -> Vec<Kept> {
        list.iter().filter(|kept| self.has(kept)).cloned().collect()
    }
}

/// The paper that is at hand where this locale is used.
pub fn usual_paper(tag: &str) -> Paper {
    let has_letter = tag.split('-').skip(1).any(|part| ["US", "CA", "MX", "PH"].contains(&part));
    if has_letter { Paper::Letter } else { Paper::A4 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::six;

    #[test]
    fn a_batch_has_one_level_or_a_range_and_is_empty_beyond_the_limit() {
        let batch = Batch {
            size: Size::SIX,
            level: Level::TWO,
            has_signs: false,
            is_range: false,
            range: Levels::ALL,
            count: 5,
        };
        let levels = |it: Batch| Vec::from_iter(it.categories().iter().map(|it| it.level));
        assert_eq!(levels(batch), [Level::TWO; 5]);
        assert_eq!(levels(Batch { is_range: true, ..batch }), Level::GENERATED);
        assert_eq!(levels(Batch { count: MOST_PUZZLES, ..batch }).len(), MOST_PUZZLES);
        assert_eq!(levels(Batch { count: MOST_PUZZLES + 1, ..batch }), []);
        let mut range = Batch { is_range: true, count: 2, ..batch };
        range.end_at(Level::THREE);
        assert_eq!(levels(range), [Level::ONE, Level::THREE]);
        range.start_at(Level::FOUR);
        assert_eq!(levels(range), [Level::FOUR; 2]);
        range.end_at(Level::TWO);
        assert_eq!(levels(range), [Level::TWO; 2]);
        let kind = |size| Batch { size, has_signs: true, ..batch }.categories()[0].kind;
        assert_eq!([Size::TEN, Size::TWELVE].map(kind), [Kind::Signs, Kind::Random]);
    }

    #[test]
    fn a_week_runs_from_monday_to_sunday() {
        let [monday, sunday] =
            [(2026, 12, 28), (2027, 1, 3)].map(|(y, m, d)| Day::new(y, m, d).unwrap());
        let week = Week::of(sunday);
        let [first, .., last] = week.days();
        assert_eq!([first, last], [monday, sunday]);
        assert_eq!([Week::of(monday), Week::of(sunday.plus(1))], [week, week.plus(1)]);
        assert_eq!(ToPrint::Dailies(week).largest(), Some(Size::TEN));
    }

    #[test]
    fn a_selection_stays_with_its_puzzles_when_the_list_changes() {
        let puzzle = Deal::estimated(six("01"), Level::ONE);
        let [a, b, c] = ["a", "b", "c"].map(|key| Kept { key: key.into(), puzzle, name: None });
        let (mut all_but, mut only) = (Selection::ALL, Selection::NONE);
        all_but.toggle(&b);
        only.toggle(&b);
        let later = [c.clone(), a.clone(), b.clone()];
        assert_eq!((all_but.among(&later), only.among(&later)), (vec![c, a], vec![b.clone()]));
        only.toggle(&b);
        assert_eq!(only, Selection::NONE);
    }

    #[test]
    fn letter_is_for_the_regions_that_use_it() {
        assert_eq!(["en-US", "fr-CA"].map(usual_paper), [Paper::Letter; 2]);
        assert_eq!(["en-GB", "de", "fr-CH"].map(usual_paper), [Paper::A4; 3]);
    }
}
