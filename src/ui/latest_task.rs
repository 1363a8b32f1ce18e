//! Work that a newer request makes pointless.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Runs one task at a time, which ends at its next `await` once another begins or the calling
/// component goes. A `LocalResource` would wait for the older task, and an `Action` let it finish.
#[derive(Clone, Copy)]
pub struct LatestTask(StoredValue<Option<AbortHandle>>);

impl LatestTask {
    pub fn new() -> Self {
        let task = Self(StoredValue::new(None));
        on_cleanup(move || task.cancel());
        task
    }

    pub fn run(self, work: impl Future<Output = ()> + 'static) {
        self.cancel();
        let (work, handle) = abortable(work);
        self.0.set_value(Some(handle));
        spawn_local(async move { _ = work.await });
    }

    pub fn cancel(self) {
        self.0.read_value().iter().for_each(AbortHandle::abort);
    }
}
