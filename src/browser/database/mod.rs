//! IndexedDB as tables of keys and texts.

pub mod connection;

use futures::FutureExt;
use idb::{KeyRange, Query, Request, Transaction, TransactionMode};
use js_sys::{Array, JSON, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};

use self::connection::{fault, transact};
use crate::app::device::{Change, Database, Keys, Pending, Row, Table};
use crate::app::problem::Fault;

/// The most rows, or ranges of keys, that one transaction reads, so that none takes long.
const PAGE: usize = 5_000;

pub struct IndexedDb;

impl Database for IndexedDb {
    fn read<'a>(&'a self, table: Table, keys: Keys<'a>) -> Pending<'a, Vec<Row>> {
        match keys {
            Keys::All => read_all(table).boxed_local(),
            Keys::StartingWith(prefixes) => read_prefixed(table, prefixes).boxed_local(),
        }
    }

    fn count(&self, table: Table) -> Pending<'_, usize> {
        Box::pin(async move {
            let count = |it: &Transaction| it.object_store(table.name())?.count(None);
            let request = transact(&[table.name()], TransactionMode::ReadOnly, count).await?;
            Ok(request.result().map_err(fault)?.as_f64().ok_or(Fault::Disconnected)? as usize)
        })
    }

    fn write<'a>(&'a self, changes: &'a [Change]) -> Pending<'a, ()> {
        let issue = |it: &Transaction| changes.iter().try_for_each(|change| issue(it, change));
        Box::pin(async move {
            transact(&Table::ALL.map(Table::name), TransactionMode::ReadWrite, issue).await
        })
    }
}

fn issue(transaction: &Transaction, change: &Change) -> Result<(), idb::Error> {
    let store = |table: &Table| transaction.object_store(table.name());
    match change {
        Change::Put(table, row) => {
            store(table)?.put(&value_of(*table, &row.text), Some(&(&row.key).into())).map(drop)
        }
        Change::Delete(table, key) => store(table)?.delete(JsValue::from(key)).map(drop),
        Change::Clear(table) => store(table)?.clear().map(drop),
    }
}

async fn read_all(table: Table) -> Result<Vec<Row>, Fault> {
    let mut rows: Vec<Row> = Vec::new();
    loop {
        let rest = match rows.last() {
            Some(last) => KeyRange::lower_bound(&(&last.key).into(), Some(true)),
            None => KeyRange::lower_bound(&"".into(), None),
        };
        let page = read_ranges(table, &[rest.map_err(fault)?]).await?;
        let is_last = page.len() < PAGE;
        rows.extend(page);
        if is_last {
            return Ok(rows);
        }
    }
}

async fn read_prefixed(table: Table, prefixes: &[String]) -> Result<Vec<Row>, Fault> {
    let range = |prefix: &String| {
        KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)
    };
    let mut rows = Vec::new();
    for prefixes in prefixes.chunks(PAGE) {
        let ranges: Result<Vec<KeyRange>, _> = prefixes.iter().map(range).collect();
        rows.extend(read_ranges(table, &ranges.map_err(fault)?).await?);
    }
    Ok(rows)
}

async fn read_ranges(table: Table, ranges: &[KeyRange]) -> Result<Vec<Row>, Fault> {
    let issue = |transaction: &Transaction| {
        let store = transaction.object_store(table.name())?;
        let ask = |range: &KeyRange| {
            let (query, limit) = (|| Some(Query::KeyRange(range.clone())), Some(PAGE as u32));
            Ok((store.get_all_keys(query(), limit)?, store.get_all(query(), limit)?))
        };
        ranges.iter().map(ask).collect::<Result<Vec<_>, _>>()
    };
    let mut rows = Vec::new();
    for (keys, values) in transact(&[table.name()], TransactionMode::ReadOnly, issue).await? {
        let [keys, values] =
            [keys.result(), values.result()].map(|all| all.map(|all| Array::from(&all)));
        let pairs = keys.map_err(fault)?.into_iter().zip(values.map_err(fault)?);
        rows.extend(pairs.map(|(key, value)| Row { key: text_of(&key), text: text_of(&value) }));
    }
    Ok(rows)
}

/// The digest runs to megabytes, which reach wasm much faster as bytes than as a string.
fn value_of(table: Table, text: &str) -> JsValue {
    match table {
        Table::Digest => Uint8Array::from(text.as_bytes()).into(),
        _ => text.into(),
    }
}

/// Whatever [`value_of`] cannot have made is written out, to be set aside as damaged.
fn text_of(value: &JsValue) -> String {
    let from_bytes = || String::from_utf8(value.dyn_ref::<Uint8Array>()?.to_vec()).ok();
    let written_out = || JSON::stringify(value).ok()?.as_string();
    value.as_string().or_else(from_bytes).or_else(written_out).unwrap_or_default()
}
