//! All saved games: the recent ones in local storage, and the older ones in the database.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::device::{Keys, Table};
use super::problem::{Fault, Subject};
use super::recent::RecentGame;
use super::versions::{Versioned, Versions, game_prefix};
use super::{App, Event, Part, Removal, SharedApp, digest};
use crate::game::play::Game;
use crate::game::records::Record;

/// How many games stay in local storage beside this tab's own: so many started ones, and so many
/// that were only looked at. Older started games move to the database; the others are dropped.
const KEPT_AT_HAND: usize = 10;

/// The latest version of each saved game, the newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGames(pub(super) Arc<[Game]>);

impl SavedGames {
    /// It has the games whose solution was shown, and some solved ones, too.
    pub fn iter(&self) -> impl Iterator<Item = &Game> {
        self.0.iter()
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.iter().filter(|game| !game.is_over())
    }
}

/// Which games to read.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    /// The versions of the game whose keys have this prefix.
    One(&'a String),
    /// All but the solved ones, of which only those are read that end one of the others, or a game
    /// with one of these prefixes.
    All(&'a [String]),
}

impl App {
    pub(super) fn is_on_screen(&self, game: &Game) -> bool {
        self.session().is_some_and(|session| session.game.data().id == game.data().id)
    }

    /// Records recent solves, and queues the games that belong in the database. Returns the recent
    /// games that can go once that is written.
    fn queue_recent_games(&mut self) -> Vec<RecentGame> {
        let all = self.recent.all();
        for recent in &all {
            if self.library.record(&recent.game) {
                self.changed(Part::Results);
            }
        }
        let solves: Vec<Record> = all.iter().filter_map(|recent| recent.game.record()).collect();
        self.library.recorded = solves.iter().map(digest::key).collect();
        self.add_to_daily_note(&solves);

        let (started, untouched): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| it.game.is_started());
        let others = untouched.iter().filter(|recent| !self.is_on_screen(&recent.game));
        for surplus in others.skip(KEPT_AT_HAND).collect::<Vec<_>>() {
            self.recent.remove(surplus);
        }

        let mut leaving = Vec::new();
        let copied_before = std::mem::take(&mut self.library.copied);
        for (place, recent) in started.into_iter().enumerate() {
            let stays = self.is_on_screen(&recent.game);
            let is_old = place > KEPT_AT_HAND && !stays;
            if !is_old && !recent.is_unsaved() {
                continue;
            }
            if !recent.game.is_solved() {
                let row = recent.game.row();
                if stays {
                    self.library.copied.insert(row.key.clone());
                }
                if !(stays && copied_before.contains(&row.key)) {
                    self.library.outbox.put(Table::Games, row);
                }
            }
            if !stays {
                leaving.push(recent);
            }
        }
        leaving
    }
}

impl SharedApp {
    /// Reads and replays every unfinished game, so it is for the screens that list them.
    pub async fn saved_games(&self) -> SavedGames {
        let _turn = self.take_turn().await;
        let (versions, _) = self.read_games(Scope::All(&[])).await;
        let mut app = self.lock();
        // Reading may have found rows to set aside or to prune.
        if !app.library.outbox.is_empty() && app.library.write_fault.is_none() {
            app.emit(Event::SyncNeeded);
        }
        SavedGames(versions.latest().into())
    }

    /// The games of these results, in their order. A result of version 1 has none.
    pub async fn games_of(&self, results: &[Record]) -> Vec<Game> {
        let _turn = self.take_turn().await;
        let prefixes = results.iter().map(|record| game_prefix(&record.id));
        let prefixes = Vec::from_iter(prefixes.collect::<FxHashSet<_>>());
        let (rows, _) = self.read(Table::Solved, Keys::StartingWith(&prefixes)).await;
        let games: Vec<Game> = rows.iter().filter_map(|row| Game::decode(&row.text).ok()).collect();
        let game_of = |record: &Record| games.iter().find(|game| game.gave(record)).cloned();
        results.iter().filter_map(game_of).collect()
    }

    /// Removes a game as the player saw it. Moves that another tab has made since then stay.
    pub async fn remove_game(&self, game: Game) {
        let _turn = self.take_turn().await;
        let (mut versions, fault) =
            self.read_games(Scope::One(&game_prefix(&game.data().id))).await;
        let app = &mut *self.lock();
        versions.remove(&game, &mut app.library.outbox);
        if fault.is_some() {
            app.library.outbox.delete(Table::Games, game.row().key);
        }
        for recent in app.recent.all().iter().filter(|recent| game.continues(&recent.game)) {
            app.recent.remove(recent);
        }
        app.emit(Event::Removed(Removal::Game(Box::new(game))));
        app.write_soon(Part::SavedGames);
    }

    pub(super) async fn archive_games(&self) {
        let leaving = self.lock().queue_recent_games();
        if self.flush().await.is_ok() {
            let mut app = self.lock();
            for recent in &leaving {
                // The player may have gone back to it in the meantime.
                if !app.is_on_screen(&recent.game) {
                    app.recent.remove(recent);
                }
            }
        }
    }

    /// Takes over a later version of the game on screen: local storage may have refused it, or lost
    /// its last writes when the app was ended. A solve on another device leaves it open here.
    pub(super) async fn follow_archive(&self) {
        let prefix = self.lock().session().map(|session| game_prefix(&session.game.data().id));
        let Some(prefix) = prefix else {
            // Only a read that succeeds ends the warning of one that failed.
            if self.lock().library.read_problems.has_passing(Subject::Games) {
                self.read_games(Scope::All(&[])).await;
            }
            return;
        };
        let (versions, _) = self.read_games(Scope::One(&prefix)).await;
        let mut app = self.lock();
        let Some(ours) = app.session().map(|session| &session.game) else { return };
        let mut later = versions.latest();
        later.retain(|it| it.continues(ours) && !ours.continues(it) && !it.data().solved_elsewhere);
        if let Some(theirs) = later.into_iter().min_by_key(|game| !game.is_solved()) {
            app.recent.make_current(&theirs);
            app.take_over(theirs);
            app.update(|_| {});
        }
    }

    pub(super) async fn read_games(&self, scope: Scope<'_>) -> (Versions<Game>, Option<Fault>) {
        let (keys, also) = match scope {
            Scope::One(prefix) => {
                let only = std::slice::from_ref(prefix);
                (Keys::StartingWith(only), only)
            }
            Scope::All(also) => (Keys::All, also),
        };
        // Local storage is read before and after, since another tab may move a game meanwhile.
        let mut recent = self.recent_games(keys);
        let (rows, games_fault) = self.read(Table::Games, keys).await;
        let mut versions = self.lock().library.versions::<Game>(rows);

        let archived = versions.latest();
        let ids = archived.iter().chain(&recent).map(|game| &game.data().id);
        let prefixes = ids.map(|id| game_prefix(id)).chain(also.to_vec());
        let prefixes = Vec::from_iter(prefixes.collect::<FxHashSet<_>>());
        let (rows, solved_fault) = self.read(Table::Solved, Keys::StartingWith(&prefixes)).await;
        recent.extend(self.recent_games(keys));

        let app = &mut *self.lock();
        for (_, game) in app.library.decode(Table::Solved, rows, Game::decode) {
            versions.note(None, game);
        }
        // Before the recent games join: only what the database has may replace one of its rows.
        versions.prune(&mut app.library.outbox);
        for game in recent {
            versions.note(None, game);
        }
        let fault = games_fault.or(solved_fault);
        let had_failed = app.library.read_problems.has_passing(Subject::Games);
        app.library.read_problems.report(Subject::Games, fault);
        if had_failed && fault.is_none() {
            app.changed(Part::SavedGames);
        }
        (versions, fault)
    }

    /// The latest last, so that it is the one taken of two with the same acts.
    fn recent_games(&self, keys: Keys<'_>) -> Vec<Game> {
        let matching = self.lock().recent.matching(|id| keys.include(&game_prefix(id)));
        matching.into_iter().rev().map(|recent| recent.game).collect()
    }
}
