//! The daily puzzle: what each date gives, and the streak.

use nuleen_engine::{Level, Random, Size, generate};
use rustc_hash::FxHashMap;

use crate::day::{Day, Weekday};
use crate::puzzles::deal::{GeneratedPuzzle, Origin};
use crate::scores::records::Record;

/// Monday to Sunday.
const WEEK: [(Size, Level); 7] = [
    (Size::SIX, Level::ONE),
    (Size::SIX, Level::TWO),
    (Size::EIGHT, Level::TWO),
    (Size::EIGHT, Level::THREE),
    (Size::EIGHT, Level::FOUR),
    (Size::TEN, Level::FOUR),
    (Size::TEN, Level::FIVE),
];

pub fn plan(day: Day) -> (Size, Level) {
    WEEK[day.weekday_index()]
}

/// The day's puzzle. Every device makes the same one, within a few milliseconds.
pub fn puzzle(day: Day) -> GeneratedPuzzle {
    let ((size, level), seed) = (plan(day), day.number().unsigned_abs());
    generate(size, level, &mut Random::from_seed(seed.into())).into()
}

/// The first solve of each day's puzzle.
pub fn solves(records: &[Record]) -> FxHashMap<Day, Record> {
    records.iter().rev().filter_map(|record| Some((day_of(record)?, record.clone()))).collect()
}

pub fn is_solved(records: &[Record], day: Day) -> bool {
    records.iter().rev().any(|record| day_of(record) == Some(day))
}

pub fn latest_solved(records: &[Record]) -> Option<Day> {
    records.iter().filter_map(day_of).max()
}

fn day_of(record: &Record) -> Option<Day> {
    match record.origin {
        Origin::Daily(day) => Some(day),
        _ => None,
    }
}

/// Where a solved daily puzzle leaves the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStanding {
    pub day: Day,
    pub streak: usize,
    /// Whether each day is solved, from six days before to six days after.
    around: [bool; 13],
}

impl DailyStanding {
    pub fn of(day: Day, records: &[Record], today: Day) -> Self {
        let solves = solves(records);
        let is_solved = |other: Day| other == day || solves.contains_key(&other);
        let around = std::array::from_fn(|index| is_solved(day.plus(index as i32 - 6)));
        Self { day, streak: streak(is_solved, today), around }
    }

    /// The days of its week, with whether each is solved.
    pub fn week(&self, first: Weekday) -> [(Day, bool); 7] {
        let start = 6 - self.day.place_in_week(first);
        std::array::from_fn(|place| start + place)
            .map(|index| (self.day.plus(index as i32 - 6), self.around[index]))
    }
}

/// The unbroken run of solved days that reaches today or yesterday.
///
/// A day counts whenever its puzzle was solved, so a day lost to midnight or the date line can be
/// made up, and one solved before flying west still counts.
pub fn streak(is_solved: impl Fn(Day) -> bool, today: Day) -> usize {
    let run = |from: Day, step: i32| (0..).take_while(|n| is_solved(from.plus(n * step))).count();
    run(today.plus(-1), -1) + run(today, 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{day, record};

    fn streak_on(today: &str, solved: &[&str]) -> usize {
        streak(|asked| solved.iter().any(|text| day(text) == asked), day(today))
    }

    #[test]
    fn size_and_level_rise_through_the_week() {
        let monday = day("2026-12-21");
        for offset in 0..6 {
            let (earlier, later) = (plan(monday.plus(offset)), plan(monday.plus(offset + 1)));
            assert!(earlier < later && earlier.1 <= later.1);
        }
    }

    #[test]
    fn the_streak_waits_for_today_and_ends_after_a_missed_day() {
        let solved = ["2027-03-27", "2027-03-28", "2027-03-29"];
        assert_eq!(streak_on("2027-03-29", &solved), 3);
        assert_eq!(streak_on("2027-03-30", &solved), 3);
        assert_eq!(streak_on("2027-03-31", &solved), 0);
    }

    #[test]
    fn the_week_begins_on_the_day_that_the_locale_says() {
        let (saturday, sunday) = (day("2026-12-26"), day("2026-12-27"));
        let solve =
            Record { origin: Origin::Daily(saturday), ..record(Size::SIX, Level::ONE, 1, 1) };
        let standing = DailyStanding::of(sunday, &[solve], sunday);
        assert_eq!(
            standing.week(Weekday::Monday)[4..],
            [(day("2026-12-25"), false), (saturday, true), (sunday, true)]
        );
        assert_eq!(standing.week(Weekday::Sunday)[..2], [(sunday, true), (sunday.plus(1), false)]);
        assert_eq!(standing.week(Weekday::Saturday)[..2], [(saturday, true), (sunday, true)]);
    }

    #[test]
    fn going_back_a_day_keeps_the_streak() {
        assert_eq!(streak_on("2026-12-31", &["2026-12-30", "2026-12-31", "2027-01-01"]), 3);
    }
}
