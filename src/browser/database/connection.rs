//! The connection to IndexedDB, and transactions that always end.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::mpsc::unbounded;
use futures::future::{LocalBoxFuture, Shared};
use futures::{FutureExt, StreamExt};
use idb::{
    Database, DatabaseEvent, Error, Factory, ObjectStoreParams, Transaction, TransactionMode,
};
use nuleen_app::device::Table;
use nuleen_app::problem::Fault;

use crate::browser::fault_of;
use crate::browser::time::within;

const NAME: &str = "nuleen";
/// The rare families are a cache that the app's core knows nothing of.
pub const RARE_TABLE: &str = "rare";
/// Earlier releases kept a second copy of the results here.
const RETIRED_TABLE: &str = "digest";
/// WebKit can hold a transaction up for half an hour, and another tab can hold up an upgrade.
const PATIENCE_MS: u32 = 8_000;

type Opening = Shared<LocalBoxFuture<'static, Result<Rc<Database>, Fault>>>;

thread_local! {
    /// It outlasts a time-out, so that a connection which comes late is still used.
    static CONNECTION: RefCell<Option<Opening>> = const { RefCell::new(None) };
}

/// Issues requests in one transaction, and hands them back once it is complete. If the connection
/// was lost, as it is on iOS after a while in the background, a new one is tried.
pub async fn transact<T>(
    tables: &[&str],
    mode: TransactionMode,
    issue: impl Fn(&Transaction) -> Result<T, Error>,
) -> Result<T, Fault> {
    let mut requests = None;
    let mut issue =
        |transaction: &Transaction| issue(transaction).map(|issued| requests = Some(issued));
    match attempt(tables, mode, &mut issue).await {
        Err(Fault::Disconnected) => attempt(tables, mode, &mut issue).await?,
        outcome => outcome?,
    }
    requests.ok_or(Fault::Disconnected)
}

async fn attempt(
    tables: &[&str],
    mode: TransactionMode,
    issue: &mut dyn FnMut(&Transaction) -> Result<(), Error>,
) -> Result<(), Fault> {
    let database = within(PATIENCE_MS, connect()).await.ok_or(Fault::TimedOut)?;
    let outcome = async {
        let transaction = database?.transaction(tables, mode).map_err(fault)?;
        if let Err(error) = issue(&transaction) {
            let _ = transaction.abort();
            return Err(fault(error));
        }
        complete(transaction).await
    };
    outcome.await.inspect_err(|_| disconnect())
}

/// Awaiting the transaction itself would end at a request's error, before the cause is known.
async fn complete(mut transaction: Transaction) -> Result<(), Fault> {
    let (committed, mut ended) = unbounded();
    let aborted = committed.clone();
    transaction.on_complete(move |_| drop(committed.unbounded_send(true)));
    transaction.on_abort(move |_| drop(aborted.unbounded_send(false)));
    match within(PATIENCE_MS, ended.next()).await.flatten() {
        Some(true) => Ok(()),
        Some(false) => {
            Err(transaction.error().map_or(Fault::Disconnected, |error| fault_of(&error)))
        }
        None => {
            transaction.forget_callbacks();
            let _ = transaction.abort();
            Err(Fault::TimedOut)
        }
    }
}

fn connect() -> Opening {
    let start = || async { open().await.map(Rc::new).map_err(fault) }.boxed_local().shared();
    CONNECTION.with_borrow_mut(|connection| connection.get_or_insert_with(start).clone())
}

fn disconnect() {
    let opened =
        CONNECTION.with_borrow_mut(|connection| connection.take_if(|it| it.peek().is_some()));
    if let Some(Ok(database)) = opened.as_ref().and_then(Shared::peek) {
        database.close();
    }
}

/// The database's version only counts its upgrades: each row says what format it is in.
async fn open() -> Result<Database, Error> {
    let factory = Factory::new()?;
    let mut version = None;
    loop {
        let mut request = factory.open(NAME, version)?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                let _ = database.delete_object_store(RETIRED_TABLE);
                for name in missing_tables(&database) {
                    let _ = database.create_object_store(name, ObjectStoreParams::new());
                }
            }
        });
        let mut database = request.await?;
        let has_retired = database.store_names().iter().any(|name| name == RETIRED_TABLE);
        if version.is_some() || (missing_tables(&database).is_empty() && !has_retired) {
            // An open connection would hold up another tab's upgrade.
            database.on_version_change(|_| disconnect());
            return Ok(database);
        }
        version = Some(database.version()?.saturating_add(1));
        database.close();
    }
}

fn missing_tables(database: &Database) -> Vec<&'static str> {
    let present = database.store_names();
    let wanted = Table::ALL.into_iter().map(Table::name).chain([RARE_TABLE]);
    wanted.filter(|&name| !present.iter().any(|known| known == name)).collect()
}

pub fn fault(error: Error) -> Fault {
    match error {
        Error::IndexedDbNotFound(_) => Fault::Blocked,
        Error::DomException(error) => fault_of(&error),
        Error::IndexedDbOpenFailed(error)
        | Error::TransactionOpenFailed(error)
        | Error::UpdateFailed(error) => fault_of(&error),
        _ => Fault::Disconnected,
    }
}
