//! Recording a solve, and reading the results.

use std::sync::Arc;

use nuleen_game::play::game::Game;
use nuleen_game::scores::records::{Record, in_order};

use super::format;
use super::pages::Page;
use super::versions::{Versioned, game_prefix};
use crate::device::{Keys, Row, Table};
use crate::problem::Fault;
use crate::{App, SharedApp, Topic};

pub fn result_key(record: &Record) -> String {
    let (game, at, ms, hints) = record.identity();
    format!("{game}/{at}/{ms}/{hints}")
}

pub fn result_row(record: &Record) -> Row {
    Row { key: result_key(record), text: format::encode(record) }
}

impl App {
    /// A result and its log go to the database in one transaction.
    pub(super) fn queue_solve(&mut self, game: &Game, record: Record) {
        self.cache.outbox.put(Table::Solved, game.row());
        self.cache.outbox.put(Table::Results, result_row(&record));
        self.cache.fresh_solves.insert(game_prefix(&record.id));
        self.add_to_daily_note(std::slice::from_ref(&record));
        let lacks_it = |all: &mut Arc<Vec<Record>>| {
            !all.iter().rev().any(|known| known.identity() == record.identity())
        };
        if let Some(results) = self.cache.results.take_if(lacks_it) {
            let mut results = Arc::unwrap_or_clone(results);
            results.push(record);
            self.cache.results = Some(Arc::new(in_order(results)));
            self.changed(Topic::Results);
        }
    }
}

impl SharedApp {
    pub(crate) async fn read_results_if_stale(&self) {
        if !self.look().cache.wants_results || !self.begin_reading(Table::Results) {
            return;
        }
        let stored = self.all_results().await;
        let fault = stored.as_ref().err().copied();
        self.end_reading(Table::Results, fault);

        let app = &mut *self.lock();
        let known = || app.cache.results.as_deref().cloned().unwrap_or_default();
        let mut results = stored.unwrap_or_else(|_| known());
        // A game may have been solved since its page was read.
        let mut unwritten = Vec::new();
        app.cache.outbox.apply_to(&mut unwritten, Table::Results, Keys::ALL);
        results.extend(unwritten.iter().filter_map(|row| format::decode(&row.text).ok()));
        let results = in_order(results);
        app.sequence.observe(&self.device, results.last().map_or(0, |latest| latest.order));
        if fault.is_none() {
            app.renew_daily_note(&results);
        }
        app.cache.results = Some(Arc::new(results));
        app.changed(Topic::Results);
    }

    async fn all_results(&self) -> Result<Vec<Record>, Fault> {
        let mut results = Vec::new();
        for page in self.pages(Table::Results).await? {
            let (found, fault) = self.results_on(&page).await;
            fault.map_or(Ok(()), Err)?;
            results.extend(found);
        }
        Ok(results)
    }

    pub(crate) async fn results_on(&self, page: &Page) -> (Vec<Record>, Option<Fault>) {
        let (rows, fault) = self.read(Table::Results, page.keys()).await;
        let results = self.lock().cache.decode(Table::Results, rows, format::decode::<Record>);
        (results.into_iter().map(|(_, record)| record).collect(), fault)
    }

    /// Two tabs that make a game's last move together each record it. The tab that writes last
    /// finds both, and withdraws one.
    pub(crate) async fn withdraw_doubled_solves(&self) {
        let prefixes = Vec::from_iter(self.look().cache.fresh_solves.clone());
        if prefixes.is_empty() {
            return;
        }
        let keys = Keys::StartingWith(&prefixes);
        // Results first: each that is read then has its log.
        let (results, None) = self.read(Table::Results, keys).await else { return };
        let (solved, None) = self.read(Table::Solved, keys).await else { return };

        let cache = &mut self.lock().cache;
        cache.fresh_solves.retain(|prefix| !prefixes.contains(prefix));
        let games = cache.decode(Table::Solved, solved, Game::decode);
        let mut doubles = Vec::new();
        for (key, game) in &games {
            if games.iter().any(|(other_key, other)| other_key != key && other.stands_for(game)) {
                cache.outbox.delete(Table::Solved, key.clone());
                doubles.extend(game.record().as_ref().map(result_key));
            }
        }
        // Where both clocks read the same, one log has replaced the other, and only the dates differ.
        let has_lost_its_log = |record: &Record| {
            let (id, _, ms, _) = record.identity();
            let has_same_time = |game: &Game| {
                !game.data().solved_elsewhere
                    && (game.lineage(), game.data().elapsed_ms) == (id, ms)
            };
            games.iter().any(|(_, game)| has_same_time(game))
                && !games.iter().any(|(_, game)| game.gave(record))
        };
        let results = cache.decode(Table::Results, results, format::decode::<Record>);
        doubles
            .extend(results.into_iter().filter(|(_, it)| has_lost_its_log(it)).map(|(key, _)| key));
        for key in doubles {
            cache.outbox.delete(Table::Results, key);
            cache.mark_stale(&[Table::Results]);
        }
    }
}
