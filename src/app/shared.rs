//! The app as a page shares it among its tasks, and the work that waits for the database.

use std::cell::{Cell, RefCell, RefMut};

use futures::lock::{Mutex, MutexGuard};

use super::device::{Change, Device, Keys, Pending, Row, Table};
use super::problem::Fault;
use super::versions::{Versioned, Versions};
use super::{App, Event, Part};

pub struct SharedApp {
    pub(super) device: Device,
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

    /// Writes what waits for the database, and reads what is wanted and out of date.
    pub async fn sync(&self) {
        let begun = self.syncs_begun.get();
        let _turn = self.take_turn().await;
        // One that began after this call has done its work too.
        if self.syncs_begun.get() == begun {
            self.sync_in_turn().await;
        }
    }

    /// Removes all that the player has on this device.
    pub async fn erase(&self) -> Result<(), Fault> {
        // Blocked storage holds nothing to erase.
        let unless_blocked = |fault| if fault == Fault::Blocked { Ok(()) } else { Err(fault) };
        let _turn = self.take_turn().await;
        self.write(&Table::ALL.map(Change::Clear)).await.or_else(unless_blocked)?;
        let local = &self.device.local;
        let remove_all = |keys: Vec<String>| keys.iter().try_for_each(|key| local.remove(key));
        local.keys().and_then(remove_all).or_else(unless_blocked)?;
        self.forget_everything();
        Ok(())
    }

    /// Lets go of all that is in memory, so that nothing erased is written again.
    pub fn forget_everything(&self) {
        *self.lock() = App::new(self.device.clone());
    }

    pub(super) async fn take_turn(&self) -> MutexGuard<'_, ()> {
        let turn = self.turn.lock().await;
        self.is_stalled.set(false);
        turn
    }

    pub(super) async fn sync_in_turn(&self) {
        self.syncs_begun.update(|count| count.wrapping_add(1));
        self.archive_games().await;
        self.follow_archive().await;
        self.spoil_games().await;
        if let Some(favorites) = self.read_if_stale(|app| app.library.favorites.is_some()).await {
            let mut app = self.lock();
            app.library.favorites = Some(favorites);
            app.changed(Part::Favorites);
        }
        if let Some(puzzles) = self.read_if_stale(|app| app.library.puzzles.is_some()).await {
            let mut app = self.lock();
            app.library.puzzles = Some(puzzles);
            app.changed(Part::OwnPuzzles);
        }
        self.read_results_if_stale().await;
        // Reading may have found rows to set aside or to prune. A fault shows among the problems.
        if self.lock().library.write_fault.is_none() {
            let _ = self.flush().await;
        }
    }

    /// `None` if what the app has is still the best there is.
    async fn read_if_stale<T: Versioned>(&self, has_some: fn(&App) -> bool) -> Option<Versions<T>> {
        if !self.begin_reading(T::TABLE) {
            return None;
        }
        let (rows, fault) = self.read(T::TABLE, Keys::All).await;
        self.end_reading(T::TABLE, fault);
        let mut app = self.lock();
        (fault.is_none() || !has_some(&app)).then(|| app.library.versions(rows))
    }

    /// Whether `table` is stale. It counts as fresh from now, so that news during the read is kept.
    pub(super) fn begin_reading(&self, table: Table) -> bool {
        let fresh = &mut self.lock().library.fresh;
        let is_stale = !fresh.contains(&table);
        if is_stale {
            fresh.push(table);
        }
        is_stale
    }

    pub(super) fn end_reading(&self, table: Table, fault: Option<Fault>) {
        let library = &mut self.lock().library;
        if fault.is_some() {
            library.fresh.retain(|&fresh| fresh != table);
        }
        if let Some(subject) = table.subject() {
            library.read_problems.report(subject, fault);
        }
    }

    /// The rows as they will be once the outbox is written. With a fault, only the outbox's own.
    pub(super) async fn read(&self, table: Table, keys: Keys<'_>) -> (Vec<Row>, Option<Fault>) {
        let stored = self.request(self.device.database.read(table, keys)).await;
        let fault = stored.as_ref().err().copied();
        let mut rows = stored.unwrap_or_default();
        self.lock().library.outbox.apply_to(&mut rows, table, keys);
        (rows, fault)
    }

    pub(super) async fn write(&self, changes: &[Change]) -> Result<(), Fault> {
        self.request(self.device.database.write(changes)).await
    }

    pub(super) async fn request<T>(&self, request: Pending<'_, T>) -> Result<T, Fault> {
        if self.is_stalled.get() {
            return Err(Fault::TimedOut);
        }
        request.await.inspect_err(|&fault| self.is_stalled.set(fault == Fault::TimedOut))
    }

    /// Writes the outbox. What the database refuses stays there.
    pub(super) async fn flush(&self) -> Result<(), Fault> {
        let (outbox, promises) = {
            let library = &self.lock().library;
            (library.outbox.clone(), library.once_written.len())
        };
        if outbox.is_empty() {
            return Ok(());
        }
        let outcome = self.write(&outbox.changes()).await;
        let app = &mut *self.lock();
        app.library.write_fault = outcome.err();
        outcome?;
        app.library.outbox.forget(&outbox);
        let kept = promises.min(app.library.once_written.len());
        app.events.extend(app.library.once_written.drain(..kept));
        app.emit(Event::DatabaseWritten);
        Ok(())
    }
}
