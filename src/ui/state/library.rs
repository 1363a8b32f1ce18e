//! Results, favorites, own puzzles and the rare families, as signals over the database.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Family, RareFamilies, Size};

use super::app;
use crate::game::deal::Deal;
use crate::game::play::Game;
use crate::game::records::{Record, in_order};
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::platform::events::{TabNews, tell_other_tabs};
use crate::platform::{clock, page};
use crate::store::database::{self, Change};
use crate::store::library::{self, Row};
use crate::store::{Subject, rare};
use crate::worker;

#[derive(Default)]
pub struct Library {
    /// In the order of solving; `None` until first read. There can be very many, so nothing reads
    /// them before a screen needs them.
    results: RwSignal<Option<Vec<Record>>>,
    results_wanted: RwSignal<bool>,
    pub favorites: RwSignal<Vec<Favorite>>,
    pub puzzles: RwSignal<Vec<OwnPuzzle>>,
    pub rare: RwSignal<Vec<RareFamilies>>,
    pub rare_failed: RwSignal<bool>,
}

/// The readable rows of a table; `None` if it cannot be reached. Problems are reported.
pub(super) async fn load<T: Row>() -> Option<Vec<T>> {
    let notices = &app().notices;
    let rows =
        library::load().await.inspect_err(|&fault| notices.note_fault(T::SUBJECT, fault)).ok()?;
    rows.fault.inspect(|&fault| notices.note_fault(T::SUBJECT, fault));
    Some(rows.items)
}

pub(super) async fn write(subject: Subject, changes: &[Change]) -> bool {
    let written = app().notices.report(subject, database::write(changes).await);
    if written {
        tell_other_tabs(TabNews::LibraryChanged);
    }
    written
}

fn write_soon(subject: Subject, changes: Vec<Change>) {
    spawn_local(async move {
        write(subject, &changes).await;
    });
}

impl Library {
    /// Calls `use_them` with the results once they are read, and starts reading them.
    pub fn with_results<T>(&'static self, use_them: impl FnOnce(&[Record]) -> T) -> Option<T> {
        self.want_results();
        self.results.read().as_deref().map(use_them)
    }

    fn want_results(&'static self) {
        if !self.results_wanted.get_untracked() {
            self.results_wanted.set(true);
            spawn_local(self.reload_results());
        }
    }

    pub(super) async fn reload(&'static self) {
        load().await.map(|favorites| self.favorites.set(favorites));
        load().await.map(|puzzles| self.puzzles.set(puzzles));
        if self.results_wanted.get_untracked() {
            self.reload_results().await;
        }
    }

    async fn reload_results(&self) {
        let stored = load().await.or_else(|| self.results.get_untracked());
        self.results.set(Some(in_order(stored.unwrap_or_default())));
        // Solves that the database does not have yet count as well.
        app()
            .keeper
            .games()
            .iter()
            .filter_map(Game::record)
            .for_each(|record| self.remember(record));
    }

    /// Adds a result to those in memory, if they have been read and lack it.
    pub(super) fn remember(&self, record: Record) {
        let lacks =
            |results: &Vec<Record>| !results.iter().rev().any(|known| known.id == record.id);
        if self.results.read_untracked().as_ref().is_some_and(lacks) {
            let mut results = self.results.write();
            let mut all = results.take().unwrap_or_default();
            all.push(record);
            *results = Some(in_order(all));
        }
    }

    pub fn is_favorite(&self, family: &Family) -> bool {
        self.favorites.read().iter().any(|favorite| favorite.family == *family)
    }

    /// Lights the family's heart with these clues, or puts it out with all of its clues.
    pub fn toggle_favorite(&'static self, puzzle: Deal, family: Family) {
        let mut removed = self.favorites.get_untracked();
        removed.retain(|favorite| favorite.family == family);
        if removed.is_empty() {
            return self.save_clues(puzzle, family);
        }
        self.favorites.write().retain(|favorite| favorite.family != family);
        write_soon(Subject::Favorites, removed.iter().map(Row::delete).collect());
        let restore = move || removed.iter().for_each(|&favorite| self.add_favorite(favorite));
        app().notices.offer_undo("Removed from favorites.", restore);
    }

    /// Whether these clues, in any orientation, are among the favorites.
    pub fn has_clues(&self, puzzle: &Deal, family: &Family) -> bool {
        let is_it = |saved: &Favorite| {
            saved.family == *family && saved.puzzle.view_showing(&puzzle.clues).is_some()
        };
        self.favorites.read().iter().any(is_it)
    }

    pub fn save_clues(&self, puzzle: Deal, family: Family) {
        self.add_favorite(Favorite { puzzle, family, at: clock::now() });
    }

    fn add_favorite(&self, favorite: Favorite) {
        if !untrack(|| self.has_clues(&favorite.puzzle, &favorite.family)) {
            self.favorites.write().push(favorite);
            write_soon(Subject::Favorites, vec![favorite.add()]);
        }
    }

    pub fn save_puzzle(&self, puzzle: OwnPuzzle) {
        write_soon(Subject::OwnPuzzles, vec![puzzle.put()]);
        self.puzzles.write().retain(|other| other.id != puzzle.id);
        self.puzzles.write().push(puzzle);
    }

    pub fn delete_puzzle(&'static self, puzzle: OwnPuzzle) {
        write_soon(Subject::OwnPuzzles, vec![puzzle.delete()]);
        self.puzzles.write().retain(|other| other.id != puzzle.id);
        let text = format!("Deleted “{}”.", puzzle.name);
        app().notices.offer_undo(&text, move || self.save_puzzle(puzzle.clone()));
    }

    pub fn rare_of(&self, size: Size) -> Option<RareFamilies> {
        self.rare.read().iter().find(|families| families.size() == size).cloned()
    }

    /// Reads the rare families, and has the worker construct those that are missing or damaged.
    pub async fn prepare_rare(&self) {
        self.rare_failed.set(false);
        self.rare.set(rare::load().await);
        let mut source = "stored";
        for &size in Size::ALL {
            if untrack(|| self.rare_of(size)).is_none() {
                let Ok(families) = worker::construct_rare(size).await else {
                    return self.rare_failed.set(true);
                };
                rare::save(&families).await;
                self.rare.write().push(families);
                source = "built";
            }
        }
        worker::end_background_work();
        page::set_note("data-rare", source);
    }
}
