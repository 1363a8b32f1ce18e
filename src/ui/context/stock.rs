//! Makes the puzzles for the play screen, and keeps one ready so that Next puzzle need not wait.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_game::puzzles::deal::GeneratedPuzzle;
use nuleen_game::scores::bests::{Category, Kind};

use super::rare::RareCollection;
use crate::browser::worker::{self, Failure};

#[derive(Clone, Copy)]
pub struct Stock {
    ready: StoredValue<Option<(Category, GeneratedPuzzle)>>,
    rare: RareCollection,
}

impl Stock {
    pub fn new(rare: RareCollection) -> Self {
        Self { ready: StoredValue::new(None), rare }
    }

    pub async fn take(self, category: Category) -> Result<GeneratedPuzzle, Failure> {
        let ready = self.ready.write_value().take_if(|(made_for, _)| *made_for == category);
        match ready {
            Some((_, puzzle)) => Ok(puzzle),
            None => self.make(category).await,
        }
    }

    /// Nobody has asked for it yet, so a failure is not worth a word.
    pub fn prepare(self, category: Category) {
        if self.ready.get_value().is_none_or(|(made_for, _)| made_for != category) {
            spawn_local(async move {
                self.ready.set_value(self.make(category).await.ok().map(|made| (category, made)));
            });
        }
    }

    async fn make(self, category: Category) -> Result<GeneratedPuzzle, Failure> {
        let is_rare = category.kind == Kind::Rare;
        let families = is_rare.then(|| untrack(|| self.rare.of(category.size))).flatten();
        worker::make(category, families).await
    }
}
