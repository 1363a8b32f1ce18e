//! Saved games. Their home is the database, and they get there through the outbox.

use std::sync::Arc;

use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::scores::records::Record;
use rustc_hash::FxHashSet;

use super::versions::{Versioned, Versions, game_prefix};
use crate::device::{Keys, Table};
use crate::problem::{Fault, Subject};
use crate::{App, Event, Removal, SharedApp, Topic};

/// So many games are kept that were only looked at, beside the one on screen.
const KEPT_UNPLAYED: usize = 10;

/// The latest version of each saved game, the newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SavedGames(pub(crate) Arc<[Game]>);

impl SavedGames {
    /// It has the games whose solution was shown, and some solved ones, too.
    pub fn iter(&self) -> impl Iterator<Item = &Game> {
        self.0.iter()
    }

    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.iter().filter(|game| !game.is_over())
    }
}

impl App {
    pub(crate) fn is_on_screen(&self, game: &Game) -> bool {
        self.session().is_some_and(|session| session.game.data().id == game.data().id)
    }

    /// Puts in the outbox the games that only local storage has, of whichever tab. Returns the
    /// fingerprints of their copies.
    pub(crate) fn queue_untaken_games(&mut self) -> Vec<String> {
        let (fingerprints, games): (Vec<String>, Vec<Game>) =
            self.copies.untaken().into_iter().unzip();
        games.iter().for_each(|game| self.queue_game(game));
        fingerprints
    }

    pub(crate) fn queue_game(&mut self, game: &Game) {
        match game.record() {
            Some(record) => self.queue_solve(game, record),
            None => self.cache.outbox.put(Table::Games, game.row()),
        }
    }

    /// Call this after changing saved games in the outbox.
    pub(crate) fn write_games_soon(&mut self) {
        self.cache.has_game_edits = true;
        self.write_soon(Topic::SavedGames);
    }

    fn forget_game(&mut self, game: &Game, versions: &mut Versions<Game>) {
        versions.remove(game, &mut self.cache.outbox);
        self.copies.remove(game);
    }

    /// Clues that the player brought stay, since the app could not make them again.
    fn forget_older_unplayed(&mut self, versions: &mut Versions<Game>) {
        let mut unplayed = versions.latest();
        unplayed.retain(|game| {
            let is_brought = matches!(game.data().origin, Origin::Shared | Origin::Entered);
            !(game.is_started() || is_brought || self.is_on_screen(game))
        });
        for game in unplayed.iter().skip(KEPT_UNPLAYED) {
            self.forget_game(game, versions);
        }
    }
}

impl SharedApp {
    /// Reads and replays every unfinished game, so it is for the screens that list them.
    pub async fn saved_games(&self) -> SavedGames {
        let _turn = self.take_turn().await;
        let (mut versions, fault) = self.read_games(Keys::ALL, &[]).await;
        let mut app = self.lock();
        if fault.is_none() {
            app.forget_older_unplayed(&mut versions);
        }
        app.tidy_up_soon();
        SavedGames(versions.latest().into())
    }

    /// The games of these results, in their order. A result of version 1 has none.
    pub async fn games_of(&self, results: &[Record]) -> Vec<Game> {
        let _turn = self.take_turn().await;
        let prefixes = distinct(results.iter().map(|record| game_prefix(&record.id)));
        let (rows, _) = self.read(Table::Solved, Keys::StartingWith(&prefixes)).await;
        let games: Vec<Game> = rows.iter().filter_map(|row| Game::decode(&row.text).ok()).collect();
        let game_of = |record: &Record| games.iter().find(|game| game.gave(record)).cloned();
        results.iter().filter_map(game_of).collect()
    }

    /// Removes a game as the player saw it. Moves that another tab has made since then stay.
    pub async fn remove_game(&self, game: Game) {
        let _turn = self.take_turn().await;
        let (mut versions, fault) = self.read_versions(&game.data().id).await;
        let mut app = self.lock();
        app.forget_game(&game, &mut versions);
        if fault.is_some() {
            app.cache.outbox.delete(Table::Games, game.row().key);
        }
        app.emit(Event::Removed(Removal::Game(Box::new(game))));
        app.write_games_soon();
    }

    /// Local storage can refuse a write, or lose its last ones when the browser is killed. Then
    /// the database knows better what belongs on the screen.
    pub(crate) async fn follow_database(&self) {
        if std::mem::take(&mut self.lock().began_without_game) {
            self.open_latest_game().await;
        }
        let id = self.look().session().map(|session| session.game.data().id.clone());
        let Some(id) = id else {
            // Only a read that succeeds ends the warning of one that failed.
            if self.look().cache.read_problems.has_passing(Subject::Games) {
                self.read_games(Keys::ALL, &[]).await;
            }
            return;
        };
        let (versions, _) = self.read_versions(&id).await;
        let mut app = self.lock();
        let Some(ours) = app.session().map(|session| &session.game) else { return };
        let mut later = versions.latest();
        let is_spoiled = later.iter().any(|it| ours.continues(it) && !it.is_unspoiled());
        let needs_spoiling = is_spoiled && ours.is_unspoiled();
        // A solve on another device leaves the game open here.
        later
            .retain(|it| it.stands_for(ours) && !ours.continues(it) && !it.data().solved_elsewhere);
        if let Some(theirs) = later.into_iter().min_by_key(|game| !game.is_solved()) {
            app.copies.make_current(&theirs);
            app.take_over(theirs);
            app.adjust_game(|_| {});
        } else if needs_spoiling {
            app.adjust_game(Game::spoil);
        }
    }

    async fn open_latest_game(&self) {
        let (versions, _) = self.read_games(Keys::ALL, &[]).await;
        let latest = versions.latest().into_iter().find(|it| it.is_started() && !it.is_over());
        let mut app = self.lock();
        if let Some(game) = latest.filter(|_| app.is_untouched()) {
            app.open(game);
        }
    }

    async fn read_versions(&self, id: &str) -> (Versions<Game>, Option<Fault>) {
        let prefix = [game_prefix(id)];
        self.read_games(Keys::StartingWith(&prefix), &prefix).await
    }

    /// The unfinished games under `keys`, and the solved ones that end one of those or have one of
    /// `solved_prefixes`.
    pub(crate) async fn read_games(
        &self,
        keys: Keys<'_>,
        solved_prefixes: &[String],
    ) -> (Versions<Game>, Option<Fault>) {
        self.lock().queue_untaken_games();
        let (rows, games_fault) = self.read(Table::Games, keys).await;
        let mut versions = self.lock().cache.versions::<Game>(rows);
        let (stored, copies) = (versions.latest(), self.lock().copies.unsolved(keys));
        let prefixes = stored.iter().chain(&copies).map(|game| game_prefix(&game.data().id));
        let prefixes = distinct(prefixes.chain(solved_prefixes.to_vec()));
        let (rows, solved_fault) = self.read(Table::Solved, Keys::StartingWith(&prefixes)).await;

        let app = &mut *self.lock();
        for (_, game) in app.cache.decode(Table::Solved, rows, Game::decode) {
            versions.note(None, game);
        }
        versions.prune(&mut app.cache.outbox);
        // These are news only if the database is out of reach, or has lost them.
        for copy in copies {
            versions.add(copy, &mut app.cache.outbox);
        }
        let fault = games_fault.or(solved_fault);
        let had_failed = app.cache.read_problems.has_passing(Subject::Games);
        app.cache.read_problems.report(Subject::Games, fault);
        if had_failed && fault.is_none() {
            app.changed(Topic::SavedGames);
        }
        (versions, fault)
    }
}

fn distinct(prefixes: impl Iterator<Item = String>) -> Vec<String> {
    Vec::from_iter(prefixes.collect::<FxHashSet<String>>())
}
