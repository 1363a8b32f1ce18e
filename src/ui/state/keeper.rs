//! Keeps games on the shelf, and moves finished ones from there into the database.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app;
use crate::game::play::Game;
use crate::game::records::Record;
use crate::store::Subject;
use crate::store::games::{self, Shelf};

#[derive(Default)]
pub struct Keeper {
    shelf: StoredValue<Shelf>,
}

impl Keeper {
    /// Every readable game, the most recently played first.
    pub fn games(&self) -> Vec<Game> {
        let games = self.shelf.read_value().all();
        games.fault.inspect(|&fault| app().notices.note_fault(Subject::Games, fault));
        games.items
    }

    pub(super) fn save_current(&self, game: &Game) {
        let outcome = self.shelf.write_value().save_current(game);
        app().notices.report(Subject::Games, outcome);
    }

    pub(super) fn save(&self, game: &Game) -> bool {
        let outcome = self.shelf.write_value().save(game).map(drop);
        app().notices.report(Subject::Games, outcome)
    }

    pub(super) fn moved_on(&self, ours: &Game) -> Option<Game> {
        self.shelf.write_value().moved_on(ours)
    }

    pub(super) fn remove(&self, id: &str) {
        self.shelf.write_value().remove(id);
    }

    /// Drops the games that need not be kept, and records the solved ones.
    pub(super) fn tidy(&'static self) {
        let all = self.games();
        for game in games::surplus(&all, &app().session.id()) {
            self.remove(&game.facts().id);
        }
        let records: Vec<Record> = all.iter().filter_map(Game::record).collect();
        records.iter().for_each(|record| app().library.remember(record.clone()));
        spawn_local(async move {
            if !records.is_empty() && app().library.record(&records).await {
                // The game on screen stays, so that its result is there after a reload.
                let on_screen = app().session.id();
                records.iter().filter(|it| it.id != on_screen).for_each(|it| self.remove(&it.id));
            }
        });
    }
}
