//! What this tab knows of the database, with its own unwritten changes already made.

use std::sync::Arc;

use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::scores::records::Record;
use rustc_hash::FxHashSet;

use super::outbox::Outbox;
use super::set_aside::SetAside;
use super::versions::{Versioned, Versions};
use crate::Event;
use crate::device::{Row, Table};
use crate::problem::{Fault, Problems, Subject};

#[derive(Default)]
pub struct DatabaseCache {
    pub results: Option<Arc<Vec<Record>>>,
    pub wants_results: bool,
    pub favorites: Option<Versions<Favorite>>,
    pub puzzles: Option<Versions<OwnPuzzle>>,
    /// The tables that have been read since they last changed.
    pub fresh: Vec<Table>,
    pub outbox: Outbox,
    /// What becomes true once the outbox is written.
    pub once_written: Vec<Event>,
    /// The key prefixes of the solves that have yet to be checked for a double.
    pub fresh_solves: FxHashSet<String>,
    pub write_fault: Option<Fault>,
    /// Why local storage refused a game, which is now nowhere but in the outbox.
    pub local_fault: Option<Fault>,
    /// The outbox has a change to the saved games that is more than a copy from local storage.
    pub has_game_edits: bool,
    pub read_problems: Problems,
}

impl DatabaseCache {
    pub fn mark_stale(&mut self, tables: &[Table]) {
        self.fresh.retain(|table| !tables.contains(table));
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
            let is_missed = |&table: &Table| table != Table::Games || self.has_game_edits;
            let missed = self.outbox.tables().into_iter().filter(is_missed);
            for subject in missed.filter_map(Table::subject) {
                problems.note(subject, fault);
            }
        }
        if let Some(fault) = self.local_fault {
            problems.note(Subject::Games, fault);
        }
        problems
    }
}
