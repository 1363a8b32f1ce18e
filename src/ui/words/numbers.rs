//! Times and dates.

use super::messages::LOCALE;
use crate::browser::intl::Formatter;
use crate::game::day::Day;

thread_local! {
    static DATE: Formatter = dates(&[("day", "numeric"), ("month", "short"), ("year", "numeric")]);
    static LONG_DATE: Formatter = dates(&[("weekday", "long"), ("day", "numeric"), ("month", "long")]);
    static MONTH: Formatter = dates(&[("month", "long"), ("year", "numeric")]);
    static SHORT_DATE: Formatter = dates(&[("weekday", "short"), ("day", "numeric"), ("month", "short")]);
    static WEEKDAY_NAME: Formatter = dates(&[("weekday", "long")]);
    static WEEKDAY_LETTER: Formatter = dates(&[("weekday", "narrow")]);
    static WEEKDAY: Formatter = dates(&[("weekday", "short")]);
}

fn dates(fields: &[(&str, &str)]) -> Formatter {
    Formatter::of_dates(LOCALE, fields)
}

/// `4:07`, or `1:04:07`.
pub fn time(ms: u32) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1_000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// A short time: `2.4 s`, and from ten seconds on `24 s`.
pub fn seconds(ms: u32) -> String {
    let tenths = if ms < 10_000 { (ms + 50) / 100 } else { ms.saturating_add(500) / 1_000 * 10 };
    t!("seconds", seconds = f64::from(tenths) / 10.0)
}

/// `3 h 12 min`.
pub fn minutes(ms: u64) -> String {
    t!("hours-and-minutes", hours = ms / 3_600_000, minutes = ms / 60_000 % 60)
}

/// `25 Dec 2026`.
pub fn date(day: Day) -> String {
    DATE.with(|format| format.date(day))
}

/// `Friday 25 December`.
pub fn long_date(day: Day) -> String {
    LONG_DATE.with(|format| format.date(day))
}

/// `December 2026`.
pub fn month(day: Day) -> String {
    MONTH.with(|format| format.date(day))
}

/// `Fri`.
pub fn weekday(day: Day) -> String {
    WEEKDAY.with(|format| format.date(day))
}

/// `Fri 25 Dec`.
pub fn short_date(day: Day) -> String {
    SHORT_DATE.with(|format| format.date(day))
}

/// `Friday`.
pub fn weekday_name(day: Day) -> String {
    WEEKDAY_NAME.with(|format| format.date(day))
}

/// `F`.
pub fn weekday_letter(day: Day) -> String {
    WEEKDAY_LETTER.with(|format| format.date(day))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_times() {
        assert_eq!([time(59_999), time(247_000), time(3_847_000)], ["0:59", "4:07", "1:04:07"]);
        assert_eq!([seconds(2_440), seconds(24_600)], ["2.4 s", "25 s"]);
        assert_eq!([minutes(150_000), minutes(11_520_000)], ["2 min", "3 h 12 min"]);
    }
}
