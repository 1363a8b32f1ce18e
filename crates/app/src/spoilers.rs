//! A game whose solution the player has seen, by any route, is finished as a replay.

use nuleen_engine::Family;
use nuleen_game::play::game::Game;
use rustc_hash::FxHashSet;

use crate::device::{Keys, Table};
use crate::storage::versions::Versioned;
use crate::{App, Event, SharedApp, Topic};

impl App {
    /// The player is shown this solution, in whatever orientation.
    pub fn see_solution(&mut self, family: Family) {
        if !self.seen_solutions.contains(&family) {
            self.seen_solutions.push(family);
        }
        self.emit(Event::SyncNeeded);
    }

    /// Whatever gave one version of a game away on any device goes for its other versions too.
    pub(crate) fn share_spoilers<'a>(&mut self, versions: impl Iterator<Item = &'a Game>) {
        let (unspoiled, spoiled): (Vec<&Game>, Vec<&Game>) =
            versions.filter(|game| !game.is_solved()).partition(|game| game.is_unspoiled());
        let spoiled: FxHashSet<&str> = spoiled.into_iter().map(Game::lineage).collect();
        for game in unspoiled.into_iter().filter(|game| spoiled.contains(game.lineage())) {
            self.see_solution(game.family());
        }
    }

    fn spoil_saved(&mut self, mut game: Game) {
        game.spoil();
        if !self.is_on_screen(&game) {
            self.copies.renew(&game);
        } else if self.session().is_some_and(|session| session.game.is_unspoiled()) {
            self.adjust_game(Game::spoil);
        }
        self.cache.outbox.put(Table::Games, game.row());
        self.cache.has_game_edits = true;
        self.changed(Topic::SavedGames);
    }
}

impl SharedApp {
    pub(crate) async fn spoil_games(&self) {
        let seen = self.lock().seen_solutions.clone();
        if seen.is_empty() {
            return;
        }
        let (versions, fault) = self.read_games(Keys::ALL, &[]).await;
        let mut app = self.lock();
        let mut games = versions.latest();
        games.retain(|game| game.is_unspoiled() && seen.contains(&game.family()));
        games.into_iter().for_each(|game| app.spoil_saved(game));
        // An unspoiled copy that the database has yet to take would undo it.
        if fault.or(app.cache.write_fault).is_none() {
            app.seen_solutions.retain(|family| !seen.contains(family));
        }
    }
}
