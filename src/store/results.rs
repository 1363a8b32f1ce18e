//! Reading many results quickly.
//!
//! IndexedDB charges by the row: 20,000 take it a third of a second to hand over. So a digest
//! holds a copy of them in a few rows. It is trusted only while it has as many results as the
//! table does, and is otherwise made again from the table.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;

use super::database::{self, Change, Table};
use super::library::{self, Row};
use super::{Fault, Readable, format};
use crate::game::records::{Record, in_order};

/// Fewer results than this are read from their table. It is also the most rows a digest has.
const QUICK_ROWS: u32 = 1_000;

/// Records solves. One that is there already stays as it is.
pub async fn add(records: &[Record]) -> Result<(), Fault> {
    let mut changes = Vec::new();
    for record in records {
        changes.push(record.add());
        changes.push(digest_row(record.key(), std::slice::from_ref(record)));
    }
    database::write(&changes).await
}

/// The results in the order of solving.
pub async fn load() -> Result<Readable<Record>, Fault> {
    let count = database::count(Table::Results).await?;
    if count >= QUICK_ROWS
        && let Some(items) = read_digest().await.filter(|items| items.len() == count as usize)
    {
        return Ok(Readable { items, fault: None });
    }
    let Readable { items, fault } = library::load().await?;
    let items = in_order(items);
    if count >= QUICK_ROWS && fault.is_none() {
        // Without a digest, reading is only slower.
        let _ = database::write(&[Change::Clear(Table::Digest), digest_row(String::new(), &items)])
            .await;
    }
    Ok(Readable { items, fault })
}

fn digest_row(key: String, records: &[Record]) -> Change {
    Change::Put(Table::Digest, key, Uint8Array::from(format::encode(&records).as_bytes()).into())
}

async fn read_digest() -> Option<Vec<Record>> {
    let rows =
        database::read_all(Table::Digest).await.ok().filter(|rows| rows.length() < QUICK_ROWS)?;
    let mut records = Vec::new();
    for row in rows {
        let text = String::from_utf8(row.dyn_ref::<Uint8Array>()?.to_vec()).ok()?;
        records.append(&mut format::decode(&text).ok()?);
    }
    Some(in_order(records))
}
