//! The clocks, the local date, and waiting with a limit.

use std::pin::pin;

use futures::FutureExt;
use futures::future::{Either, LocalBoxFuture, select};
use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use nuleen_app::device::Time;
use nuleen_game::Timestamp;
use nuleen_game::day::Day;

use super::window;

pub struct Clocks;

impl Time for Clocks {
    fn now(&self) -> Timestamp {
        Date::now() as Timestamp
    }

    fn today(&self) -> Day {
        local_day(self.now())
    }

    fn steady_ms(&self) -> f64 {
        window().performance().map_or(0.0, |performance| performance.now())
    }

    fn wait(&self, ms: u32) -> LocalBoxFuture<'_, ()> {
        TimeoutFuture::new(ms).boxed_local()
    }
}

pub fn local_day(at: Timestamp) -> Day {
    let date = Date::new(&(at as f64).into());
    Day::new(date.get_full_year() as i32, date.get_month() as u8 + 1, date.get_date() as u8)
        .unwrap_or(Day::EARLIEST)
}

/// What `work` gives, or `None` if that takes longer than `ms`.
pub async fn within<T>(ms: u32, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), TimeoutFuture::new(ms)).await {
        Either::Left((outcome, _)) => Some(outcome),
        Either::Right(_) => None,
    }
}
