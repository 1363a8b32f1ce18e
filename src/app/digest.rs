//! Reading many results quickly.
//!
//! IndexedDB charges by the row: 20,000 take it a third of a second to hand over. So the digest
//! holds a copy of them in a few rows: a base, and a row for each later write. It is trusted only
//! while it accounts for every row of the table, and is otherwise made again from that.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::device::{Change, Keys, Row, Table};
use super::format::{self, Format};
use super::problem::Fault;
use super::{Part, SharedApp};
use crate::game::records::{Record, in_order};

/// Fewer results than this are read from their table.
const WORTHWHILE: usize = 1_000;
/// With more rows than this, the digest is joined into one.
const MOST_ROWS: usize = 200;
const BASE_KEY: &str = "";

#[derive(Serialize, Deserialize)]
struct Digest {
    /// The rows of the table beyond one for each result, where a result is in it twice.
    spare_rows: usize,
    results: Vec<Record>,
}

/// Version 1 had another shape. It cannot be read, and so is made again.
impl Format for Digest {
    const VERSION: u32 = Record::VERSION;

    fn migrate(&mut self, from: u32) {
        self.results.iter_mut().for_each(|record| record.migrate(from));
    }
}

pub fn key(record: &Record) -> String {
    let (game, at, ms, hints) = record.identity();
    format!("{game}/{at}/{ms}/{hints}")
}

/// The rows that store these results. They belong in one transaction.
pub fn rows(records: &[Record]) -> Vec<(Table, Row)> {
    let result = |record| (Table::Results, Row { key: key(record), text: format::encode(record) });
    let digest = records.first().map(|first| (Table::Digest, digest_row(key(first), records, 0)));
    records.iter().map(result).chain(digest).collect()
}

fn digest_row(key: String, records: &[Record], spare_rows: usize) -> Row {
    Row { key, text: format::encode(&Digest { spare_rows, results: records.to_vec() }) }
}

impl SharedApp {
    pub(super) async fn read_results_if_stale(&self) {
        if !self.lock().library.wants_results || !self.begin_reading(Table::Results) {
            return;
        }
        let stored = self.stored_results().await;
        let fault = stored.as_ref().err().copied();
        self.end_reading(Table::Results, fault);

        let app = &mut *self.lock();
        let known = || app.library.results.as_deref().cloned().unwrap_or_default();
        let mut results = stored.unwrap_or_else(|_| known());
        let mut unwritten = Vec::new();
        app.library.outbox.apply_to(&mut unwritten, Table::Results, Keys::All);
        if !unwritten.is_empty() {
            results.extend(unwritten.iter().filter_map(|row| format::decode(&row.text).ok()));
            results = in_order(results);
        }
        app.sequence.observe(&self.device, results.last().map_or(0, |latest| latest.order));
        if fault.is_none() {
            app.renew_daily_note(&results);
        }
        app.library.results = Some(Arc::new(results));
        app.changed(Part::Results);
    }

    async fn stored_results(&self) -> Result<Vec<Record>, Fault> {
        let database = &self.device.database;
        let count = self.request(database.count(Table::Results)).await?;
        if count >= WORTHWHILE
            && let Some(results) = self.read_digest(count).await
        {
            return Ok(results);
        }
        let rows = self.request(database.read(Table::Results, Keys::All)).await?;
        let count = rows.len();
        let readable = self.lock().library.decode(Table::Results, rows, format::decode::<Record>);
        let is_whole = readable.len() == count;
        let results = in_order(readable.into_iter().map(|(_, record)| record).collect());
        if count >= WORTHWHILE && is_whole {
            self.renew_digest(&results, count).await;
        }
        Ok(results)
    }

    /// The results, if the digest accounts for the `count` rows of their table.
    async fn read_digest(&self, count: usize) -> Option<Vec<Record>> {
        let rows = self.request(self.device.database.read(Table::Digest, Keys::All)).await.ok()?;
        let (mut results, mut spare_rows) = (Vec::new(), 0_usize);
        for row in &rows {
            let mut digest: Digest = format::decode(&row.text).ok()?;
            results.append(&mut digest.results);
            spare_rows = spare_rows.checked_add(digest.spare_rows)?;
        }
        let results = in_order(results);
        if count.checked_sub(spare_rows) != Some(results.len()) {
            return None;
        }
        if rows.len() > MOST_ROWS {
            self.renew_digest(&results, count).await;
        }
        Some(results)
    }

    async fn renew_digest(&self, results: &[Record], count: usize) {
        let base = digest_row(BASE_KEY.to_owned(), results, count - results.len());
        // Without a digest, reading is only slower.
        let _ = self.write(&[Change::Clear(Table::Digest), Change::Put(Table::Digest, base)]).await;
    }
}
