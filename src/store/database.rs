//! IndexedDB as tables of keys and values. A failed request is tried again on a new connection.

use std::cell::RefCell;

use js_sys::{Array, Promise};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbDatabase, IdbObjectStore, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::Fault;
use crate::platform::error_name;
use crate::platform::timer::Timer;

const NAME: &str = "nuleen";
const VERSION: u32 = 1;
/// Opening can hang behind another tab's upgrade, or after iOS has suspended the app.
const OPEN_PATIENCE_MS: u32 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Table {
    Results,
    Favorites,
    Puzzles,
    Rare,
    Digest,
}

impl Table {
    const NAMES: [&str; 5] = ["results", "favorites", "puzzles", "rare", "digest"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

pub enum Change {
    /// Leaves an existing row as it is.
    Add(Table, String, JsValue),
    Put(Table, String, JsValue),
    Delete(Table, String),
    Clear(Table),
}

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
    /// A key that is taken must not abort the transaction.
    static KEEP_EXISTING: Closure<dyn Fn(Event)> = Closure::new(|event: Event| {
        let error = event.target().and_then(|request| request.unchecked_into::<IdbRequest>().error().ok()?);
        if error.is_some_and(|error| error_name(&error) == "ConstraintError") {
            event.prevent_default();
        }
    });
    /// An open connection would block a newer version's upgrade.
    static STEP_ASIDE: Closure<dyn Fn()> = Closure::new(disconnect);
}

pub async fn read_all(table: Table) -> Result<Array, Fault> {
    read(table, IdbObjectStore::get_all).await?.dyn_into().map_err(|_| Fault::Disconnected)
}

pub async fn count(table: Table) -> Result<u32, Fault> {
    Ok(read(table, IdbObjectStore::count).await?.as_f64().ok_or(Fault::Disconnected)? as u32)
}

async fn read(
    table: Table,
    ask: fn(&IdbObjectStore) -> Result<IdbRequest, JsValue>,
) -> Result<JsValue, Fault> {
    let issue =
        |transaction: &IdbTransaction| ask(&transaction.object_store(table.name())?).map(Some);
    let request = transact(IdbTransactionMode::Readonly, &issue).await?;
    request.and_then(|request| request.result().ok()).ok_or(Fault::Disconnected)
}

/// Makes all of the changes or none.
pub async fn write(changes: &[Change]) -> Result<(), Fault> {
    let issue = |transaction: &IdbTransaction| {
        changes.iter().try_for_each(|change| change.issue(transaction)).map(|()| None)
    };
    transact(IdbTransactionMode::Readwrite, &issue).await.map(drop)
}

impl Change {
    fn issue(&self, transaction: &IdbTransaction) -> Result<(), JsValue> {
        let (Self::Add(table, ..)
        | Self::Put(table, ..)
        | Self::Delete(table, _)
        | Self::Clear(table)) = self;
        let store = transaction.object_store(table.name())?;
        match self {
            Self::Add(_, key, value) => {
                let request = store.add_with_key(value, &key.into())?;
                KEEP_EXISTING.with(|keep| request.set_onerror(Some(keep.as_ref().unchecked_ref())));
                Ok(())
            }
            Self::Put(_, key, value) => store.put_with_key(value, &key.into()).map(drop),
            Self::Delete(_, key) => store.delete(&key.into()).map(drop),
            Self::Clear(_) => store.clear().map(drop),
        }
    }
}

type Work<'a> = &'a dyn Fn(&IdbTransaction) -> Result<Option<IdbRequest>, JsValue>;

async fn transact(mode: IdbTransactionMode, work: Work<'_>) -> Result<Option<IdbRequest>, Fault> {
    let mut is_retry = false;
    loop {
        match try_transaction(mode, work).await.map_err(|error| Fault::of(&error)) {
            Err(Fault::Disconnected) if !is_retry => is_retry = true,
            outcome => return outcome,
        }
        disconnect();
    }
}

async fn try_transaction(
    mode: IdbTransactionMode,
    work: Work<'_>,
) -> Result<Option<IdbRequest>, JsValue> {
    let tables: Array = Table::NAMES.into_iter().map(JsValue::from).collect();
    let transaction = connect().await?.transaction_with_str_sequence_and_mode(&tables, mode)?;
    let request = work(&transaction).inspect_err(|_| drop(transaction.abort()))?;
    let ended = Promise::new(&mut |complete, abort| {
        transaction.set_oncomplete(Some(&complete));
        transaction.set_onabort(Some(&abort));
    });
    JsFuture::from(ended).await.map_err(|_| JsValue::from(transaction.error()))?;
    Ok(request)
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    let factory =
        web_sys::window().and_then(|window| window.indexed_db().ok()?).ok_or_else(|| {
            let missing = js_sys::Error::new("");
            missing.set_name("SecurityError");
            missing
        })?;
    let request = factory.open_with_u32(NAME, VERSION)?;
    let opening = request.clone();
    let create_tables = Closure::once_into_js(move || {
        if let Ok(database) = opening.result().map(IdbDatabase::from) {
            Table::NAMES.into_iter().for_each(|name| drop(database.create_object_store(name)));
        }
    });
    request.set_onupgradeneeded(Some(create_tables.unchecked_ref()));
    let mut timeout = None;
    let opened = Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
        timeout = Some(Timer::after(OPEN_PATIENCE_MS, move || drop(fail.call0(&JsValue::NULL))));
    });
    JsFuture::from(opened).await.map_err(|_| JsValue::from(request.error().ok().flatten()))?;
    let database = IdbDatabase::from(request.result()?);
    STEP_ASIDE.with(|close| database.set_onversionchange(Some(close.as_ref().unchecked_ref())));
    // Two requests may have opened a connection each.
    disconnect();
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

fn disconnect() {
    if let Some(database) = CONNECTION.take() {
        database.close();
    }
}
