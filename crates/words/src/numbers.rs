//! Times and dates. The examples are British.

use nuleen_game::day::Day;

use crate::messages::{DateFields, FORMATS};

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

/// `3 h 12 min`. A minute that has begun counts, so that a first quick solve is not `0 min`.
pub fn minutes(ms: u64) -> String {
    let minutes = ms.div_ceil(60_000);
    t!("hours-and-minutes", hours = minutes / 60, minutes = minutes % 60)
}

/// `25 Dec 2026`.
pub fn date(day: Day) -> String {
    format_date(day, &[("day", "numeric"), ("month", "short"), ("year", "numeric")])
}

/// `Friday 25 December`.
pub fn long_date(day: Day) -> String {
    format_date(day, &[("weekday", "long"), ("day", "numeric"), ("month", "long")])
}

/// `December 2026`.
pub fn month(day: Day) -> String {
    format_date(day, &[("month", "long"), ("year", "numeric")])
}

/// `Fri`.
pub fn weekday(day: Day) -> String {
    format_date(day, &[("weekday", "short")])
}

/// `Fri 25 Dec`.
pub fn short_date(day: Day) -> String {
    format_date(day, &[("weekday", "short"), ("day", "numeric"), ("month", "short")])
}

/// `Friday`.
pub fn weekday_name(day: Day) -> String {
    format_date(day, &[("weekday", "long")])
}

/// `F`.
pub fn weekday_letter(day: Day) -> String {
    format_date(day, &[("weekday", "narrow")])
}

fn format_date(day: Day, fields: DateFields) -> String {
    (FORMATS.get().date)(day, fields)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::speak;

    #[test]
    fn writes_times() {
        speak("en");
        assert_eq!([time(59_999), time(247_000), time(3_847_000)], ["0:59", "4:07", "1:04:07"]);
        assert_eq!([seconds(2_440), seconds(24_600)], ["2.4 s", "25 s"]);
        assert_eq!([0, 4_000, 150_000].map(minutes), ["0 min", "1 min", "3 min"]);
        assert_eq!(minutes(11_520_000), "3 h 12 min");
    }
}
