//! How the slow work is going.

use std::pin::pin;

use nuleen_signal::AppSignal;

use crate::browser::time::within;
use crate::browser::worker::Failure;

/// A shorter wait is not worth a word.
const NOTICEABLE_MS: u32 = 500;

#[derive(Clone, Copy)]
pub struct Workers {
    /// The last request got no answer.
    pub has_failed: AppSignal<bool>,
    /// How many things the player has noticeably been waiting for.
    pub slow_tasks: AppSignal<usize>,
}

impl Workers {
    pub(super) fn new() -> Self {
        Self { has_failed: AppSignal::new(false), slow_tasks: AppSignal::new(0) }
    }

    /// Awaits a request to a worker, and keeps the player informed of it.
    pub async fn ask<T>(
        self,
        request: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let reply = self.wait_for(request).await;
        if !matches!(reply, Err(Failure::Overtaken)) {
            self.has_failed.set_if_changed(reply.is_err());
        }
        reply
    }

    pub async fn wait_for<T>(self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Some(outcome) = within(NOTICEABLE_MS, &mut work).await {
            return outcome;
        }
        let _waiting = Waiting::begin(self.slow_tasks);
        work.await
    }
}

/// Counts as a slow task until it is dropped, be it finished or given up.
struct Waiting(AppSignal<usize>);

impl Waiting {
    fn begin(count: AppSignal<usize>) -> Self {
        count.update(|count| *count += 1);
        Self(count)
    }
}

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.update(|count| *count -= 1);
    }
}
