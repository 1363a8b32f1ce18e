//! A date on the calendar, free of hours and time zones.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    pub const EARLIEST: Self = Self(Date::MIN);

    /// `month` and `day` count from 1.
    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok().map(Self)
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// January is 0.
    pub fn month_index(self) -> usize {
        self.0.month() as usize - 1
    }

    pub fn of_month(self) -> u8 {
        self.0.day()
    }

    /// Monday is 0.
    pub fn weekday_index(self) -> usize {
        usize::from(self.0.weekday().number_days_from_monday())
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
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month_index() + 1, self.of_month())
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mut parts = text.split('-').map(|part| part.parse::<u16>().ok());
        let mut read = || {
            let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
            Self::new(year.into(), month.try_into().ok()?, day.try_into().ok()?)
        };
        read().filter(|day| day.to_string() == text).ok_or("expected a date such as 2027-01-31")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::day;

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
            assert!(Day::try_from(text.to_owned()).is_err(), "{text}");
        }
    }
}
