//! Changes that the database has not taken yet. They wait here for as long as it takes.

use rustc_hash::FxHashMap;

use crate::device::{Keys, Row, RowChange, Table};

#[derive(Clone, Default)]
pub struct Outbox {
    /// The text that each row is to have; `None` deletes it.
    rows: FxHashMap<(Table, String), Option<String>>,
}

impl Outbox {
    pub fn put(&mut self, table: Table, row: Row) {
        self.rows.insert((table, row.key), Some(row.text));
    }

    pub fn delete(&mut self, table: Table, key: String) {
        self.rows.insert((table, key), None);
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn touches(&self, table: Table) -> bool {
        self.rows.keys().any(|(touched, _)| *touched == table)
    }

    pub fn tables(&self) -> Vec<Table> {
        Table::ALL.into_iter().filter(|&table| self.touches(table)).collect()
    }

    pub fn changes(&self) -> Vec<RowChange> {
        let change = |((table, key), text): (&(Table, String), &Option<String>)| match text {
            Some(text) => RowChange::Put(*table, Row { key: key.clone(), text: text.clone() }),
            None => RowChange::Delete(*table, key.clone()),
        };
        self.rows.iter().map(change).collect()
    }

    /// Forgets what was written, but not a row that has changed again in the meantime.
    pub fn forget(&mut self, written: &Self) {
        self.rows.retain(|place, text| written.rows.get(place) != Some(text));
    }

    /// Makes rows that were read what they will be once the changes are in.
    pub fn apply_to(&self, rows: &mut Vec<Row>, table: Table, keys: Keys<'_>) {
        if !self.touches(table) {
            return;
        }
        rows.retain(|row| !self.rows.contains_key(&(table, row.key.clone())));
        for ((into, key), text) in &self.rows {
            if let Some(text) = text
                && *into == table
                && keys.include(key)
            {
                rows.push(Row { key: key.clone(), text: text.clone() });
            }
        }
    }
}
