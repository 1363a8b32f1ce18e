//! IndexedDB as tables of keys and texts.

pub mod connection;

use futures::FutureExt;
use idb::{KeyRange, Query, Request, Transaction, TransactionMode};
use js_sys::{Array, JSON};
use nuleen_app::device::{Database, Keys, Pending, Row, RowChange, Table};
use nuleen_app::problem::Fault;
use wasm_bindgen::JsValue;

use self::connection::{fault, transact};

/// The most rows, or ranges of keys, that one transaction reads, so that none takes long.
const PAGE: usize = 5_000;

pub struct IndexedDb;

impl Database for IndexedDb {
    fn read<'a>(&'a self, table: Table, keys: Keys<'a>) -> Pending<'a, Vec<Row>> {
        match keys {
            Keys::Between { from, until } => read_between(table, from, until).boxed_local(),
            Keys::StartingWith(prefixes) => read_prefixed(table, prefixes).boxed_local(),
        }
    }

    fn nth_key<'a>(
        &'a self,
        table: Table,
        from: &'a str,
        place: usize,
    ) -> Pending<'a, Option<String>> {
        let issue = move |transaction: &Transaction| {
            let range = Query::KeyRange(KeyRange::lower_bound(&from.into(), None)?);
            transaction.object_store(table.name())?.get_all_keys(Some(range), Some(place as u32))
        };
        Box::pin(async move {
            let request = transact(&[table.name()], TransactionMode::ReadOnly, issue).await?;
            Ok(Array::from(&request.result().map_err(fault)?).get(place as u32 - 1).as_string())
        })
    }

    fn write<'a>(
        &'a self,
        changes: &'a [RowChange],
        is_wanted: &'a dyn Fn() -> bool,
    ) -> Pending<'a, ()> {
        let issue = move |transaction: &Transaction| {
            let wanted = if is_wanted() { changes } else { &[] };
            wanted.iter().try_for_each(|change| issue(transaction, change))
        };
        Box::pin(async move {
            transact(&Table::ALL.map(Table::name), TransactionMode::ReadWrite, issue).await
        })
    }
}

fn issue(transaction: &Transaction, change: &RowChange) -> Result<(), idb::Error> {
    let store = |table: &Table| transaction.object_store(table.name());
    match change {
        RowChange::Put(table, row) => {
            store(table)?.put(&(&row.text).into(), Some(&(&row.key).into())).map(drop)
        }
        RowChange::Delete(table, key) => store(table)?.delete(JsValue::from(key)).map(drop),
        RowChange::Clear(table) => store(table)?.clear().map(drop),
    }
}

async fn read_between(table: Table, from: &str, until: Option<&str>) -> Result<Vec<Row>, Fault> {
    let mut rows: Vec<Row> = Vec::new();
    loop {
        let start = rows.last().map_or(from, |last| &last.key).into();
        let is_start_read = Some(!rows.is_empty());
        let rest = match until {
            Some(until) => KeyRange::bound(&start, &until.into(), is_start_read, Some(true)),
            None => KeyRange::lower_bound(&start, is_start_read),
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

/// Whatever is not text is written out, to be set aside as damaged.
fn text_of(value: &JsValue) -> String {
    value.as_string().or_else(|| JSON::stringify(value).ok()?.as_string()).unwrap_or_default()
}
