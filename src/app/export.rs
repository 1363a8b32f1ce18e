//! Gathering all that the player has into a backup.

use rustc_hash::FxHashSet;

use super::SharedApp;
use super::archive::Scope;
use super::backup::{self, Backup};
use super::device::{Keys, Table};
use super::format;
use super::problem::Fault;
use super::set_aside::{self, SetAside};
use super::versions::game_key;
use crate::game::play::{Game, GameData};
use crate::game::records::in_order;

impl SharedApp {
    /// All that can be read, with whatever storage has not taken. Also says whether that is all.
    pub async fn export(&self) -> (Backup, bool) {
        let _turn = self.take_turn().await;
        let read_fault = self.read_everything().await;
        // In this order, a game that is solved meanwhile is in the file in one state or the other,
        // and no result is there without its log.
        let mut results = self.lock().results().as_deref().cloned().unwrap_or_default();
        let local_fault = self.device.local.keys().err();
        let (games, games_fault) = self.read_games(Scope::All(&[])).await;
        let own = games.latest().into_iter().filter(Game::is_players_own);
        let (just_solved, unsolved): (Vec<_>, Vec<_>) = own.partition(Game::is_solved);
        results.extend(just_solved.iter().filter_map(Game::record));
        let (solved, solved_fault) = self.solved_games(&just_solved).await;
        let (set_aside, set_aside_fault) = self.all_set_aside().await;

        let app = self.lock();
        let backup = Backup {
            kind: backup::KIND.to_owned(),
            version: backup::VERSION,
            settings: *app.choices.get(),
            draft: app.draft().clone(),
            learning: app.learning().clone(),
            games: unsolved.iter().map(|game| game.data().clone()).collect(),
            results: in_order(results),
            favorites: app.favorites().unwrap_or_default(),
            puzzles: app.own_puzzles().unwrap_or_default(),
            solved,
            set_aside,
        };
        let has_newer = app.problems().iter().any(|problem| problem.fault == Fault::Newer);
        let faults = [read_fault, games_fault, solved_fault, set_aside_fault, local_fault];
        (backup, faults.iter().all(Option::is_none) && !has_newer)
    }

    /// Brings the app up to date with all storage. Returns what kept a table from being read.
    pub(super) async fn read_everything(&self) -> Option<Fault> {
        self.lock().refresh();
        self.lock().want_results();
        self.sync_in_turn().await;
        self.lock().library.read_problems.passing()
    }

    /// Those in the database, and those of `recent` that are not there yet.
    async fn solved_games(&self, recent: &[Game]) -> (Vec<GameData>, Option<Fault>) {
        let (rows, fault) = self.read(Table::Solved, Keys::All).await;
        let stored = self.lock().library.decode(Table::Solved, rows, format::decode::<GameData>);
        let recent = recent.iter().map(|game| (game_key(game.data()), game.data().clone()));
        let mut keys = FxHashSet::default();
        let each_once =
            stored.into_iter().chain(recent).filter(|(key, _)| keys.insert(key.clone()));
        (each_once.map(|(_, game)| GameData { solved_elsewhere: false, ..game }).collect(), fault)
    }

    async fn all_set_aside(&self) -> (Vec<SetAside>, Option<Fault>) {
        let (rows, fault) = self.read(Table::SetAside, Keys::All).await;
        let mut all = set_aside::all_local(&*self.device.local);
        all.extend(rows.iter().filter_map(|row| format::decode(&row.text).ok()));
        all.sort();
        all.dedup();
        (all, fault)
    }
}
