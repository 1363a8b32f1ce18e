//! Counts, times and dates.

use crate::game::day::Day;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/// `2,096`.
pub fn number(n: usize) -> String {
    if n < 1_000 { n.to_string() } else { format!("{},{:03}", number(n / 1_000), n % 1_000) }
}

/// `1 clue`, `2 clues`.
pub fn count(n: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(n), if n == 1 { "" } else { "s" })
}

/// `two`, for the small numbers that would be mistaken for the digits on the board.
pub fn spelled(n: usize) -> String {
    let words =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    words.get(n).map_or_else(|| number(n), |&word| word.to_owned())
}

/// `4:07`, or `1:04:07`.
pub fn time(ms: u64) -> String {
    let (minutes, seconds) = (ms / 60_000, ms / 1_000 % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

pub fn month(day: Day) -> String {
    format!("{} {}", MONTHS[day.month_index()], day.year())
}

/// `25 Dec 2026`.
pub fn date(day: Day) -> String {
    format!("{} {} {}", day.of_month(), &MONTHS[day.month_index()][..3], day.year())
}

/// `Friday 25 December`.
pub fn long_date(day: Day) -> String {
    format!("{} {} {}", WEEKDAYS[day.weekday_index()], day.of_month(), MONTHS[day.month_index()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writes_numbers_and_times() {
        assert_eq!([number(999), number(2_096), number(1_000_005)], ["999", "2,096", "1,000,005"]);
        assert_eq!([time(59_999), time(247_000), time(3_847_000)], ["0:59", "4:07", "1:04:07"]);
    }
}
