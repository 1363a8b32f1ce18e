//! The app as a page shares it among its tasks, and the work that waits for the database.

use std::cell::{Cell, Ref, RefCell, RefMut};

use futures::lock::{Mutex, MutexGuard};

use crate::device::{Device, Keys, Pending, Row, RowChange, Table};
use crate::problem::Fault;
use crate::storage::versions::{Versioned, Versions};
use crate::{App, Event, Topic};

pub struct SharedApp {
    pub(crate) device: Device,
    app: RefCell<App>,
    /// One task at a time works with the database. The player goes on playing meanwhile.
    turn: Mutex<()>,
    syncs_begun: Cell<u32>,
    /// A request of this turn has timed out, so its other requests do not wait as well.
    is_stalled: Cell<bool>,
}

impl SharedApp {
    pub fn new(device: Device) -> Self {
        Self {
            app: RefCell::new(App::new(device.clone())),
            device,
            turn: Mutex::new(()),
            syncs_begun: Cell::new(0),
            is_stalled: Cell::new(false),
        }
    }

    /// The app, for one step. It must not be held across an `await`.
    pub fn lock(&self) -> RefMut<'_, App> {
        self.app.borrow_mut()
    }

    /// As [`lock`](Self::lock), to read.
    pub fn look(&self) -> Ref<'_, App> {
        self.app.borrow()
    }

    /// Writes what waits for the database, and reads what is wanted and out of date.
    pub async fn sync(&self) {
        let begun = self.syncs_begun.get();
        let _turn = self.take_turn().await;
        // One that began after this call has done its work too.
        if self.syncs_begun.get() == begun {
            self.sync_in_turn().await;
        }
    }

    pub(crate) async fn take_turn(&self) -> MutexGuard<'_, ()> {
        let turn = self.turn.lock().await;
        self.is_stalled.set(false);
        turn
    }

    pub(crate) async fn sync_in_turn(&self) {
        self.syncs_begun.update(|count| count.wrapping_add(1));
        // A fault shows among the problems.
        if self.flush().await.is_ok() {
            self.withdraw_doubled_solves().await;
        }
        self.follow_database().await;
        self.spoil_games().await;
        if let Some(favorites) = self.read_if_stale(|app| app.cache.favorites.is_some()).await {
            let mut app = self.lock();
            app.cache.favorites = Some(favorites);
            app.changed(Topic::Favorites);
        }
        if let Some(puzzles) = self.read_if_stale(|app| app.cache.puzzles.is_some()).await {
            let mut app = self.lock();
            app.cache.puzzles = Some(puzzles);
            app.changed(Topic::OwnPuzzles);
        }
        self.read_results_if_stale().await;
        // Reading may have found rows to set aside or to prune.
        if self.look().cache.write_fault.is_none() {
            let _ = self.flush().await;
        }
        self.note_practice().await;
    }

    /// Catches up with other tabs. Returns what kept a table from being read.
    pub(crate) async fn bring_up_to_date(&self) -> Option<Fault> {
        self.lock().refresh();
        self.sync_in_turn().await;
        self.look().cache.read_problems.passing()
    }

    /// `None` if what the app has is still the best there is.
    async fn read_if_stale<T: Versioned>(&self, has_some: fn(&App) -> bool) -> Option<Versions<T>> {
        if !self.begin_reading(T::TABLE) {
            return None;
        }
        let (rows, fault) = self.read(T::TABLE, Keys::ALL).await;
        self.end_reading(T::TABLE, fault);
        let mut app = self.lock();
        (fault.is_none() || !has_some(&app)).then(|| app.cache.versions(rows))
    }

    /// Whether `table` is stale. It counts as fresh from now, so that news during the read is kept.
    pub(crate) fn begin_reading(&self, table: Table) -> bool {
        let fresh = &mut self.lock().cache.fresh;
        let is_stale = !fresh.contains(&table);
        if is_stale {
            fresh.push(table);
        }
        is_stale
    }

    pub(crate) fn end_reading(&self, table: Table, fault: Option<Fault>) {
        let cache = &mut self.lock().cache;
        if fault.is_some() {
            cache.mark_stale(&[table]);
        }
        if let Some(subject) = table.subject() {
            cache.read_problems.report(subject, fault);
        }
    }

    /// The rows as they will be once the outbox is written. With a fault, only the outbox's own.
    pub(crate) async fn read(&self, table: Table, keys: Keys<'_>) -> (Vec<Row>, Option<Fault>) {
        let stored = self.request(self.device.database.read(table, keys)).await;
        let fault = stored.as_ref().err().copied();
        let mut rows = stored.unwrap_or_default();
        self.lock().cache.outbox.apply_to(&mut rows, table, keys);
        (rows, fault)
    }

    pub(crate) async fn write(&self, changes: &[RowChange]) -> Result<(), Fault> {
        let is_wanted = || !self.lock().notice_erasure();
        self.request(self.device.database.write(changes, &is_wanted)).await
    }

    pub(crate) async fn request<T>(&self, request: Pending<'_, T>) -> Result<T, Fault> {
        if self.is_stalled.get() {
            return Err(Fault::TimedOut);
        }
        request.await.inspect_err(|&fault| self.is_stalled.set(fault == Fault::TimedOut))
    }

    /// Writes the outbox, with the games that only local storage has. What the database refuses
    /// stays where it is.
    pub(crate) async fn flush(&self) -> Result<(), Fault> {
        let (copies, outbox, promises) = {
            let mut app = self.lock();
            (app.queue_untaken_games(), app.cache.outbox.clone(), app.cache.once_written.len())
        };
        if outbox.is_empty() {
            return Ok(());
        }
        let outcome = self.write(&outbox.changes()).await;
        let app = &mut *self.lock();
        app.cache.write_fault = outcome.err();
        outcome?;
        app.cache.outbox.forget(&outbox);
        if app.cache.outbox.is_empty() {
            (app.cache.local_fault, app.cache.has_game_edits) = (None, false);
        }
        if !copies.is_empty() {
            app.copies.note_taken(copies);
        }
        let kept = promises.min(app.cache.once_written.len());
        app.events.extend(app.cache.once_written.drain(..kept));
        app.emit(Event::DatabaseWritten(outbox.tables()));
        Ok(())
    }
}
