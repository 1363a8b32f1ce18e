//! The rare families: read from storage, or constructed once in the background.

use leptos::prelude::*;
use nuleen_engine::{RareFamilies, Size};

use crate::platform::page;
use crate::store::rare;
use crate::worker;

#[derive(Default)]
pub struct Rare {
    known: RwSignal<Vec<RareFamilies>>,
    pub failed: RwSignal<bool>,
}

impl Rare {
    pub fn of(&self, size: Size) -> Option<RareFamilies> {
        self.known.read().iter().find(|families| families.size() == size).cloned()
    }

    /// Reads them, and has the worker construct those that are missing or damaged.
    pub async fn prepare(&self) {
        self.failed.set(false);
        self.known.set(rare::load().await);
        let mut source = "stored";
        for &size in Size::ALL {
            if untrack(|| self.of(size)).is_none() {
                let Ok(families) = worker::construct_rare(size).await else {
                    return self.failed.set(true);
                };
                rare::save(&families).await;
                self.known.write().push(families);
                source = "built";
            }
        }
        worker::end_background_work();
        page::set_note("data-rare", source);
    }
}
