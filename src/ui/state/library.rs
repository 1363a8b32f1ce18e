//! Results, favorites and own puzzles, as signals over the database.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::Family;

use super::app;
use crate::game::deal::Deal;
use crate::game::play::Game;
use crate::game::records::{Record, in_order};
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::platform::clock;
use crate::platform::events::{TabNews, tell_other_tabs};
use crate::store::database::{self, Change};
use crate::store::library::{self, Row};
use crate::store::{Fault, Readable, Subject, results};

thread_local! {
    /// Changes to favorites and own puzzles that the database has not taken yet, oldest first.
    static UNWRITTEN: RefCell<Vec<(Subject, Change)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
pub struct Library {
    /// In the order of solving; `None` until first read. There can be very many, so nothing reads
    /// them before a screen needs them.
    pub(super) results: RwSignal<Option<Vec<Record>>>,
    pub(super) results_wanted: RwSignal<bool>,
    /// A read failed, so what we hold may be less than what is stored.
    incomplete: RwSignal<bool>,
    pub favorites: RwSignal<Vec<Favorite>>,
    pub puzzles: RwSignal<Vec<OwnPuzzle>>,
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

    /// The readable rows of a table; `None` if it cannot be reached. Problems are reported.
    pub(super) async fn load<T: Row>(&self) -> Option<Vec<T>> {
        self.accept(T::SUBJECT, library::load().await)
    }

    fn accept<T>(&self, subject: Subject, rows: Result<Readable<T>, Fault>) -> Option<Vec<T>> {
        if let Ok(Readable { fault: Some(fault), .. }) | Err(fault) = rows {
            app().notices.note_fault(subject, fault);
        }
        rows.inspect_err(|_| self.incomplete.set(true)).ok().map(|rows| rows.items)
    }

    /// Writes what is still unwritten, then reads everything again.
    pub(super) async fn reload(&self) {
        let was_incomplete = self.incomplete.get_untracked();
        self.incomplete.set(false);
        self.write_backlog().await;
        let (favorites, puzzles) = (self.load().await, self.load().await);
        if UNWRITTEN.with_borrow(Vec::is_empty) {
            favorites.into_iter().for_each(|favorites| self.favorites.set(favorites));
            puzzles.into_iter().for_each(|puzzles| self.puzzles.set(puzzles));
        }
        if self.results_wanted.get_untracked() {
            self.reload_results().await;
        }
        if was_incomplete && !self.is_behind() {
            for subject in [Subject::Results, Subject::Favorites, Subject::OwnPuzzles] {
                app().notices.report(subject, Ok(()));
            }
        }
    }

    /// Whether a read or a write has failed and is still to be made up for.
    pub(super) fn is_behind(&self) -> bool {
        self.incomplete.get_untracked() || !UNWRITTEN.with_borrow(Vec::is_empty)
    }

    async fn reload_results(&self) {
        let stored = self.accept(Subject::Results, results::load().await);
        self.results.set(stored.or_else(|| self.results.get_untracked()).or(Some(Vec::new())));
        // Solves that the database does not have yet count as well.
        app().keeper.games().iter().filter_map(Game::record).for_each(|it| self.remember(it));
    }

    /// Adds a result to those in memory, if they have been read and lack it.
    pub(super) fn remember(&self, record: Record) {
        let lacks = |results: &Vec<Record>| !results.iter().rev().any(|it| it.id == record.id);
        if self.results.read_untracked().as_ref().is_some_and(lacks) {
            let mut results = self.results.write();
            let mut all = results.take().unwrap_or_default();
            all.push(record);
            *results = Some(in_order(all));
        }
    }

    /// Returns whether the database now has the results.
    pub(super) async fn record(&self, records: &[Record]) -> bool {
        let outcome = results::add(records).await;
        if app().notices.report(Subject::Results, outcome) {
            self.after_writing().await;
        }
        outcome.is_ok()
    }

    fn write_soon(&'static self, subject: Subject, change: Change) {
        UNWRITTEN.with_borrow_mut(|unwritten| unwritten.push((subject, change)));
        spawn_local(async {
            if self.write_backlog().await {
                self.after_writing().await;
            }
        });
    }

    /// Returns whether it wrote anything. What the database refuses is kept for the next try.
    async fn write_backlog(&self) -> bool {
        let (subjects, changes): (Vec<Subject>, Vec<Change>) = UNWRITTEN.take().into_iter().unzip();
        if changes.is_empty() {
            return false;
        }
        let outcome = database::write(&changes).await;
        for &subject in &subjects {
            app().notices.report(subject, outcome);
        }
        if outcome.is_err() {
            let later = UNWRITTEN.take();
            UNWRITTEN.set(subjects.into_iter().zip(changes).chain(later).collect());
        }
        outcome.is_ok()
    }

    async fn after_writing(&self) {
        tell_other_tabs(TabNews::LibraryChanged);
        if self.is_behind() {
            self.reload().await;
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
        removed.iter().for_each(|favorite| self.write_soon(Subject::Favorites, favorite.delete()));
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

    pub fn save_clues(&'static self, puzzle: Deal, family: Family) {
        self.add_favorite(Favorite { puzzle, family, at: clock::now() });
    }

    fn add_favorite(&'static self, favorite: Favorite) {
        if !untrack(|| self.has_clues(&favorite.puzzle, &favorite.family)) {
            self.favorites.write().push(favorite);
            self.write_soon(Subject::Favorites, favorite.add());
        }
    }

    pub fn save_puzzle(&'static self, puzzle: OwnPuzzle) {
        self.write_soon(Subject::OwnPuzzles, puzzle.put());
        self.puzzles.write().retain(|other| other.id != puzzle.id);
        self.puzzles.write().push(puzzle);
    }

    pub fn delete_puzzle(&'static self, puzzle: OwnPuzzle) {
        self.write_soon(Subject::OwnPuzzles, puzzle.delete());
        self.puzzles.write().retain(|other| other.id != puzzle.id);
        let text = format!("Deleted “{}”.", puzzle.name);
        app().notices.offer_undo(&text, move || self.save_puzzle(puzzle.clone()));
    }
}
