//! The rare families: read from storage, or constructed once in the background.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{RareFamilies, Size};
use nuleen_signal::AppSignal;

use crate::browser::{page, rare, worker};

#[derive(Clone, Copy)]
pub struct RareCollection {
    known: AppSignal<Vec<RareFamilies>>,
    pub has_failed: AppSignal<bool>,
}

impl RareCollection {
    pub(super) fn new() -> Self {
        Self { known: AppSignal::new(Vec::new()), has_failed: AppSignal::new(false) }
    }

    pub fn of(self, size: Size) -> Option<RareFamilies> {
        self.known.read().iter().find(|families| families.size() == size).cloned()
    }

    /// Reads them, and has the worker construct those that are missing or damaged.
    pub fn prepare(self) {
        self.has_failed.set(false);
        spawn_local(async move {
            self.known.set(rare::load().await);
            let mut source = "stored";
            for size in Size::with_census().filter(|&size| untrack(|| self.of(size)).is_none()) {
                let Ok(families) = worker::construct_rare(size).await else {
                    return self.has_failed.set(true);
                };
                self.known.update(|known| known.push(families.clone()));
                rare::save(&families).await;
                source = "built";
            }
            worker::end_background_work();
            page::set_note("data-rare", source);
        });
    }
}
