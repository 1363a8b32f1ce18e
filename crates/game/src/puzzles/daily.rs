//! The daily puzzle: what each date gives, and the streak.

use nuleen_engine::{Goal, Grid, Level, Random, Size, generate};
use rustc_hash::FxHashMap;

use crate::Timestamp;
use crate::day::{Day, Weekday};
use crate::play::game::Game;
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

/// The day's puzzle. Every device makes the same one, in a moment.
pub fn puzzle(day: Day) -> GeneratedPuzzle {
    let ((size, level), seed) = (plan(day), day.number().unsigned_abs());
    generate(size, Goal::paced(level), &mut Random::from_seed(seed.into())).into()
}

/// The day's board as the player last had it: solved, begun, or its clues alone.
pub fn board<'a>(
    day: Day,
    solve: Option<&Record>,
    mut unfinished: impl Iterator<Item = &'a Game>,
) -> Grid {
    let solved = solve.and_then(|record| record.deal().solution_in(&record.family.get()));
    let begun = unfinished.find(|game| game.data().origin == Origin::Daily(day));
    solved.or(begun.map(|game| game.seen().all)).unwrap_or_else(|| puzzle(day).clues)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayMark {
    Open,
    Solved,
    /// Solved on its own day, without help.
    Gold,
}

/// The first solve of each day's puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dailies(FxHashMap<Day, Record>);

impl Dailies {
    /// `local_day` dates the results that do not say on which day they were solved.
    pub fn of(records: &[Record], local_day: fn(Timestamp) -> Day) -> Self {
        let dated = |record: &Record| {
            let day = day_of(record)?;
            let solved_on = record.solved_on.or_else(|| Some(local_day(record.at)));
            Some((day, Record { solved_on, ..record.clone() }))
        };
        Self(records.iter().rev().filter_map(dated).collect())
    }

    pub fn solve(&self, day: Day) -> Option<&Record> {
        self.0.get(&day)
    }

    pub fn mark(&self, day: Day) -> DayMark {
        match self.solve(day) {
            None => DayMark::Open,
            Some(solve) if solve.solved_on == Some(day) && solve.could_set_best() => DayMark::Gold,
            Some(_) => DayMark::Solved,
        }
    }

    pub fn solved_days(&self) -> usize {
        self.0.len()
    }

    pub fn gold_days(&self) -> usize {
        self.0.keys().filter(|&&day| self.mark(day) == DayMark::Gold).count()
    }

    /// The days of the week that has `day` in it, where weeks begin on `first`.
    pub fn week(&self, day: Day, first: Weekday) -> [(Day, DayMark); 7] {
        let start = day.plus(-(day.place_in_week(first) as i32));
        std::array::from_fn(|place| start.plus(place as i32)).map(|day| (day, self.mark(day)))
    }

    /// The unbroken run of solved days that reaches today or yesterday.
    ///
    /// A day counts whenever its puzzle was solved, so a day lost to midnight or the date line can
    /// be made up, and one solved before flying west still counts.
    pub fn streak(&self, today: Day) -> usize {
        let run =
            |from: Day, step: i32| (0..).map_while(|n| self.solve(from.plus(n * step))).count();
        run(today.plus(-1), -1) + run(today, 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{day, record};

    fn solve(date: &str) -> Record {
        Record { origin: Origin::Daily(day(date)), ..record(Size::SIX, Level::ONE, 1, 1) }
    }

    /// A result without a date of its own is from 26 December.
    fn dailies(records: &[Record]) -> Dailies {
        Dailies::of(records, |_| day("2026-12-26"))
    }

    fn streak_on(today: &str, solved: &[&str]) -> usize {
        dailies(&Vec::from_iter(solved.iter().copied().map(solve))).streak(day(today))
    }

    /// Every device has to make the same one, so a change here changes it for every player.
    #[test]
    fn a_date_always_gives_the_same_puzzle() {
        assert_eq!(
            puzzle(day("2027-01-01")).clues.to_string(),
            "..0..1...1........0.1.0.0..0.....1..0.1............1..0011......"
        );
    }

    #[test]
    fn gold_is_for_a_first_solve_on_its_own_day_without_help() {
        let friday = day("2026-12-25");
        let on_time = Record { solved_on: Some(friday), ..solve("2026-12-25") };
        let (hinted, late) = (Record { hints: 1, ..on_time.clone() }, solve("2026-12-25"));
        let mark = |records: &[&Record]| {
            dailies(&Vec::from_iter(records.iter().copied().cloned())).mark(friday)
        };
        assert_eq!([mark(&[]), mark(&[&on_time])], [DayMark::Open, DayMark::Gold]);
        assert_eq!(
            [mark(&[&hinted]), mark(&[&late]), mark(&[&hinted, &on_time])],
            [DayMark::Solved; 3]
        );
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
        let dailies = dailies(&["2026-12-26", "2026-12-27"].map(solve));
        let weekend = [(saturday, DayMark::Gold), (sunday, DayMark::Solved)];
        assert_eq!(dailies.week(sunday, Weekday::Monday)[5..], weekend);
        assert_eq!(dailies.week(sunday, Weekday::Saturday)[..2], weekend);
        assert_eq!(
            dailies.week(sunday, Weekday::Sunday)[..2],
            [weekend[1], (sunday.plus(1), DayMark::Open)]
        );
    }

    #[test]
    fn going_back_a_day_keeps_the_streak() {
        assert_eq!(streak_on("2026-12-31", &["2026-12-30", "2026-12-31", "2027-01-01"]), 3);
    }
}
