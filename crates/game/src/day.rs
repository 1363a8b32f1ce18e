//! A date on the calendar, free of hours and time zones.

use std::fmt;

use serde::{Deserialize, Serialize};
pub use time::Weekday;
use time::{Date, Month};

time::serde::format_description!(iso_date, Date, "[year]-[month]-[day]");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(#[serde(with = "iso_date")] Date);

impl Day {
    pub const EARLIEST: Self = Self(Date::MIN);

    /// `month` and `day` count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok().map(Self)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// January is 1.
    pub fn month(self) -> u8 {
        self.0.month().into()
    }

    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    /// Monday is 0.
    pub fn weekday_index(self) -> usize {
        usize::from(self.0.weekday().number_days_from_monday())
    }

    /// How many days of its week come before it, where weeks begin on `first`.
    pub fn place_in_week(self, first: Weekday) -> usize {
        (self.weekday_index() + 7 - usize::from(first.number_days_from_monday())) % 7
    }

    /// Goes up by one each day.
    pub fn number(self) -> i32 {
        self.0.to_julian_day()
    }

    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.number() + days).map_or(self, Self)
    }

    #[must_use]
    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.of_month()))
    }

    pub fn days_of_month(self) -> impl Iterator<Item = Self> {
        let length = self.0.month().length(self.year());
        (0..i32::from(length)).map(move |offset| self.first_of_month().plus(offset))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::day;

    #[test]
    fn steps_over_month_ends_and_leap_days() {
        assert_eq!(day("2028-02-28").plus(2), day("2028-03-01"));
        assert_eq!(day("2027-01-01").plus(-1), day("2026-12-31"));
        assert_eq!(day("2028-02-10").days_of_month().count(), 29);
        assert_eq!(day("2026-12-25").weekday_index(), 4);
    }

    #[test]
    fn refuses_dates_that_do_not_exist() {
        for text in ["2027-02-29", "2027-13-01", "2027-1-1", "2027-01-01-01", ""] {
            assert!(serde_json::from_value::<Day>(text.into()).is_err(), "{text}");
        }
    }
}
