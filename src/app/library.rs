//! What this tab knows of the database, with its own unwritten changes already made.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::device::{Row, Table};
use super::outbox::Outbox;
use super::problem::{Fault, Problems};
use super::set_aside::SetAside;
use super::versions::{Versioned, Versions};
use super::{Event, digest};
use crate::game::play::Game;
use crate::game::records::{Record, in_order};
use crate::game::saved::{Favorite, OwnPuzzle};

#[derive(Default)]
pub struct Library {
    pub results: Option<Arc<Vec<Record>>>,
    pub wants_results: bool,
    pub favorites: Option<Versions<Favorite>>,
    pub puzzles: Option<Versions<OwnPuzzle>>,
    /// The tables that have been read since they last changed.
    pub fresh: Vec<Table>,
    pub outbox: Outbox,
    /// What becomes true once the outbox is written.
    pub once_written: Vec<Event>,
    pub write_fault: Option<Fault>,
    pub read_problems: Problems,
    /// The keys of the solves among the recent games that this tab has recorded.
    pub recorded: FxHashSet<String>,
    /// The keys under which the game on screen went to the database, as local storage refused it.
    /// Writing it on every sync would have two tabs wake each other without end.
    pub copied: FxHashSet<String>,
}

impl Library {
    pub fn mark_stale(&mut self) {
        self.fresh.clear();
    }

    /// Records the result of a solved game, and keeps its log. Returns whether that was still to do.
    pub fn record(&mut self, game: &Game) -> bool {
        let Some(record) = game.record() else { return false };
        if !self.recorded.insert(digest::key(&record)) {
            return false;
        }
        self.outbox.put(Table::Solved, game.row());
        for (table, row) in digest::rows(std::slice::from_ref(&record)) {
            self.outbox.put(table, row);
        }
        if let Some(results) = self.results.take() {
            let mut results = Arc::unwrap_or_clone(results);
            results.push(record);
            self.results = Some(Arc::new(in_order(results)));
        }
        true
    }

    /// The values in `rows`, with their keys. Damaged rows are set aside, and newer ones left.
    pub fn decode<T>(
        &mut self,
        table: Table,
        rows: Vec<Row>,
        decode: fn(&str) -> Result<T, Fault>,
    ) -> Vec<(String, T)> {
        let mut values = Vec::with_capacity(rows.len());
        for row in rows {
            match decode(&row.text) {
                Ok(value) => values.push((row.key, value)),
                Err(fault) => self.pass_over(table, row, fault),
            }
        }
        values
    }

    fn pass_over(&mut self, table: Table, Row { key, text }: Row, fault: Fault) {
        if let Some(subject) = table.subject() {
            self.read_problems.note(subject, fault);
            if fault == Fault::Damaged {
                let place = format!("{}/{key}", table.name());
                self.outbox.put(Table::SetAside, SetAside { place, text }.row());
                self.outbox.delete(table, key);
            }
        }
    }

    pub fn versions<T: Versioned>(&mut self, rows: Vec<Row>) -> Versions<T> {
        let mut versions = Versions::default();
        for (key, value) in self.decode(T::TABLE, rows, T::decode) {
            versions.note(Some(key), value);
        }
        versions.prune(&mut self.outbox);
        versions
    }

    pub fn problems(&self) -> Problems {
        let mut problems = self.read_problems.clone();
        if let Some(fault) = self.write_fault {
            let waiting = Table::ALL.into_iter().filter(|&table| self.outbox.touches(table));
            for subject in waiting.filter_map(Table::subject) {
                problems.note(subject, fault);
            }
        }
        problems
    }
}
