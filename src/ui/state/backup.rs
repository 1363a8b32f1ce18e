//! Exporting, importing and erasing everything.

use leptos::prelude::*;

use super::{App, Topic};
use crate::game::play::Game;
use crate::platform::events::{TabNews, tell_other_tabs};
use crate::platform::page;
use crate::store::backup::Backup;
use crate::store::library::{self, Row};
use crate::store::{Fault, database, local};
use crate::ui::route::Route;

/// How many items an import added or brought up to date.
pub struct Imported {
    pub results: usize,
    pub favorites: usize,
    pub puzzles: usize,
    pub games: usize,
    /// Everything that belongs in localStorage could be written there too.
    pub complete: bool,
}

impl App {
    /// Everything that can be read, with what storage has not taken or no longer gives.
    pub async fn gather_backup(&'static self) -> Backup {
        let (mut backup, _) = self.stored_rows().await;
        let mut results = self.library.results.get_untracked().unwrap_or_default();
        results.extend(self.keeper.games().iter().filter_map(Game::record));
        let mut held = Backup {
            results,
            favorites: self.library.favorites.get_untracked(),
            puzzles: self.library.puzzles.get_untracked(),
            ..Backup::default()
        };
        held.keep_only_news_for(&backup);
        backup.results.append(&mut held.results);
        backup.favorites.append(&mut held.favorites);
        backup.puzzles.retain(|stored| !held.puzzles.iter().any(|newer| newer.id == stored.id));
        backup.puzzles.append(&mut held.puzzles);
        backup.games = self.keeper.games();
        backup.games.retain(|game| !game.is_over());
        untrack(|| {
            backup.settings = *self.settings.read();
            backup.draft = self.draft.read().clone();
            backup.learning = self.learning.read().clone();
        });
        backup
    }

    /// The rows of the database, and whether every table could be reached.
    async fn stored_rows(&self) -> (Backup, bool) {
        let library = &self.library;
        let (results, favorites, puzzles) =
            (library.load().await, library.load().await, library.load().await);
        let reached = results.is_some() && favorites.is_some() && puzzles.is_some();
        let rows = Backup {
            results: results.unwrap_or_default(),
            favorites: favorites.unwrap_or_default(),
            puzzles: puzzles.unwrap_or_default(),
            ..Backup::default()
        };
        (rows, reached)
    }

    /// Merges a checked backup. If the database refuses it, nothing at all has changed.
    pub async fn import(&'static self, mut theirs: Backup) -> Result<Imported, Fault> {
        let (mut ours, true) = self.stored_rows().await else { return Err(Fault::Disconnected) };
        ours.games = self.keeper.games();
        theirs.keep_only_news_for(&ours);
        let mut changes: Vec<_> = theirs.results.iter().map(Row::add).collect();
        changes.extend(theirs.favorites.iter().map(Row::add));
        for puzzle in &theirs.puzzles {
            let replaces_ours = ours.puzzles.iter().any(|older| older.id == puzzle.id);
            changes.push(if replaces_ours { puzzle.put() } else { puzzle.add() });
        }
        database::write(&changes).await?;
        tell_other_tabs(TabNews::LibraryChanged);

        let mut complete = self.settings.change(|settings| settings.merge(&theirs.settings));
        complete &= self.draft.change(|draft| draft.merge(&theirs.draft));
        complete &= self.learning.change(|learning| learning.merge(&theirs.learning));
        theirs.games.iter().for_each(|game| complete &= self.keeper.save(game));
        if !theirs.settings.offer_tutorial {
            self.notices.remove(Topic::Tutorial);
        }
        self.session.catch_up();
        // On a fresh install, carry on with the game that was being played.
        let is_untouched = untrack(|| self.session.ask(|game| game.facts().log.is_empty()));
        if let Some(latest) = theirs.games.first().filter(|_| is_untouched) {
            self.session.open(latest.clone());
        }
        // Reading the results now renews their digest, so that Scores opens quickly.
        self.library.results_wanted.set(true);
        self.library.reload().await;
        let Backup { results, favorites, puzzles, games, .. } = theirs;
        Ok(Imported {
            results: results.len(),
            favorites: favorites.len(),
            puzzles: puzzles.len(),
            games: games.len(),
            complete,
        })
    }

    pub async fn erase(&self) -> Result<(), Fault> {
        // Blocked storage holds nothing to erase.
        let unless_blocked = |fault| if fault == Fault::Blocked { Ok(()) } else { Err(fault) };
        library::erase().await.or_else(unless_blocked)?;
        local::erase().or_else(unless_blocked)?;
        tell_other_tabs(TabNews::Erased);
        self.start_afresh();
        Ok(())
    }

    /// Reloads without saving the game on the way out.
    pub(super) fn start_afresh(&self) {
        self.session.game.set(None);
        page::replace_hash_silently(&Route::Play.hash());
        page::reload();
    }
}
