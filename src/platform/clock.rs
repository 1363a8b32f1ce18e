//! The time and the local date.

use js_sys::Date;

use crate::game::Timestamp;
use crate::game::day::Day;

pub fn now() -> Timestamp {
    Date::now() as Timestamp
}

/// Milliseconds on a clock that setting the time does not move.
pub fn steady_ms() -> f64 {
    web_sys::window()
        .and_then(|window| window.performance())
        .map_or_else(Date::now, |steady| steady.now())
}

pub fn local_day(at: Timestamp) -> Day {
    let date = Date::new(&(at as f64).into());
    Day::new(date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8)
        .unwrap_or(Day::EARLIEST)
}

pub fn today() -> Day {
    local_day(now())
}
