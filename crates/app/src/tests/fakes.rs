//! A device in memory, which fails on demand.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::task::Poll;

use futures::FutureExt;
use futures::future::{LocalBoxFuture, poll_fn};
use nuleen_game::Timestamp;
use nuleen_game::day::Day;
use nuleen_game::testing::day;

use crate::device::{Chance, Database, KeyValues, Keys, Pending, Row, RowChange, Table, Time};
use crate::problem::Fault;

pub const DAY_MS: u64 = 86_400_000;
/// Noon on Monday 4 January 2027.
pub const START: Timestamp = 1_799_064_000_000;
/// Chromium writes local storage to disk a moment later, so a kill can undo the last writes.
pub const WRITES_AT_RISK: usize = 3;

pub type Texts = BTreeMap<String, Rc<str>>;

#[derive(Default)]
pub struct FakeStorage {
    texts: RefCell<Texts>,
    /// What it held before each of the last writes, the latest first.
    earlier: RefCell<VecDeque<Texts>>,
    /// [`Fault::Full`] refuses new text; any other refuses everything.
    pub fault: Cell<Option<Fault>>,
    pub writes: Cell<usize>,
    pub keys_read: RefCell<Vec<String>>,
}

impl FakeStorage {
    pub fn texts(&self) -> Texts {
        self.texts.borrow().clone()
    }

    /// Every state that a kill could leave behind.
    pub fn possible_states(&self) -> Vec<Texts> {
        self.earlier.borrow().iter().cloned().chain([self.texts()]).collect()
    }

    pub fn roll_back(&self, writes: usize) {
        if let Some(earlier) = self.earlier.take().into_iter().take(writes).next_back() {
            self.texts.replace(earlier);
        }
    }

    fn reach(&self) -> Result<(), Fault> {
        self.fault.get().filter(|&fault| fault != Fault::Full).map_or(Ok(()), Err)
    }

    fn note_write(&self) {
        let mut earlier = self.earlier.borrow_mut();
        earlier.push_front(self.texts());
        earlier.truncate(WRITES_AT_RISK);
        self.writes.update(|writes| writes + 1);
    }
}

impl KeyValues for FakeStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Fault> {
        self.reach()?;
        self.keys_read.borrow_mut().push(key.to_owned());
        Ok(self.texts.borrow().get(key).map(|text| text.to_string()))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Fault> {
        self.fault.get().map_or(Ok(()), Err)?;
        self.note_write();
        self.texts.borrow_mut().insert(key.to_owned(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Fault> {
        self.reach()?;
        self.note_write();
        self.texts.borrow_mut().remove(key);
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Fault> {
        self.reach()?;
        Ok(self.texts.borrow().keys().cloned().collect())
    }
}

/// Lets other tasks, and the player, go first.
async fn give_way() {
    let mut has_waited = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

#[derive(Default)]
pub struct FakeDatabase {
    tables: RefCell<BTreeMap<Table, Texts>>,
    /// [`Fault::Full`] refuses writes; any other refuses everything.
    pub fault: Cell<Option<Fault>>,
    /// A write that times out is made all the same.
    pub writes_despite_time_out: Cell<bool>,
    pub requests: Cell<usize>,
    /// The table of each row that was handed over.
    pub rows_read: RefCell<Vec<Table>>,
}

impl FakeDatabase {
    pub fn texts(&self, table: Table) -> Texts {
        self.tables.borrow().get(&table).cloned().unwrap_or_default()
    }

    pub fn put(&self, table: Table, key: &str, text: &str) {
        self.tables.borrow_mut().entry(table).or_default().insert(key.to_owned(), text.into());
    }

    pub fn apply(&self, change: &RowChange) {
        match change {
            RowChange::Put(table, row) => self.put(*table, &row.key, &row.text),
            RowChange::Delete(table, key) => {
                self.tables.borrow_mut().entry(*table).or_default().remove(key);
            }
            RowChange::Clear(table) => {
                self.tables.borrow_mut().remove(table);
            }
        }
    }

    fn reach(&self) -> Result<(), Fault> {
        self.fault.get().filter(|&fault| fault != Fault::Full).map_or(Ok(()), Err)
    }

    fn rows(&self, table: Table, keys: Keys<'_>, most: usize) -> Vec<Row> {
        let from = if let Keys::Between { from, .. } = keys { from } else { "" };
        let tables = self.tables.borrow();
        let rows = tables.get(&table).into_iter().flat_map(|rows| rows.range(from.to_owned()..));
        let row =
            |(key, text): (&String, &Rc<str>)| Row { key: key.clone(), text: text.to_string() };
        rows.filter(|(key, _)| keys.include(key)).take(most).map(row).collect()
    }

    /// Time passes both before the work is done and before its answer arrives.
    fn request<'a, T: 'a>(
        &'a self,
        work: impl FnOnce() -> Result<T, Fault> + 'a,
    ) -> Pending<'a, T> {
        Box::pin(async move {
            self.requests.update(|requests| requests + 1);
            give_way().await;
            let answer = work();
            give_way().await;
            answer
        })
    }
}

impl Database for FakeDatabase {
    fn read<'a>(&'a self, table: Table, keys: Keys<'a>) -> Pending<'a, Vec<Row>> {
        self.request(move || {
            self.reach()?;
            let rows = self.rows(table, keys, usize::MAX);
            self.rows_read.borrow_mut().extend(rows.iter().map(|_| table));
            Ok(rows)
        })
    }

    fn nth_key<'a>(
        &'a self,
        table: Table,
        from: &'a str,
        place: usize,
    ) -> Pending<'a, Option<String>> {
        self.request(move || {
            self.reach()?;
            let rows = self.rows(table, Keys::Between { from, until: None }, place);
            Ok(rows.get(place - 1).map(|row| row.key.clone()))
        })
    }

    fn write<'a>(
        &'a self,
        changes: &'a [RowChange],
        is_wanted: &'a dyn Fn() -> bool,
    ) -> Pending<'a, ()> {
        self.request(move || {
            let fault = self.fault.get();
            if fault.is_none_or(|it| it == Fault::TimedOut && self.writes_despite_time_out.get()) {
                let wanted = if is_wanted() { changes } else { &[] };
                wanted.iter().for_each(|change| self.apply(change));
            }
            fault.map_or(Ok(()), Err)
        })
    }
}

pub struct FakeTime {
    pub wall: Cell<Timestamp>,
    steady: Cell<u64>,
}

impl Default for FakeTime {
    fn default() -> Self {
        Self { wall: Cell::new(START), steady: Cell::new(0) }
    }
}

impl FakeTime {
    pub fn pass(&self, ms: u64) {
        self.wall.update(|wall| wall + ms);
        self.steady.update(|steady| steady + ms);
    }
}

impl Time for FakeTime {
    fn now(&self) -> Timestamp {
        self.wall.get()
    }

    /// A Monday or a Tuesday, whose daily puzzles are small.
    fn today(&self) -> Day {
        day("2027-01-04").plus((self.now().abs_diff(START) / DAY_MS % 2) as i32)
    }

    fn steady_ms(&self) -> f64 {
        self.steady.get() as f64
    }

    fn wait(&self, _ms: u32) -> LocalBoxFuture<'_, ()> {
        give_way().boxed_local()
    }
}

/// Seeded chance, by the SplitMix64 generator.
pub struct Dice(Cell<u64>);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Cell::new(seed))
    }

    pub fn below(&self, bound: usize) -> usize {
        (self.seed() % bound as u64) as usize
    }

    pub fn one_in(&self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Clone>(&self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len().max(1))).cloned()
    }
}

impl Chance for Dice {
    fn seed(&self) -> u64 {
        self.0.update(|state| state.wrapping_add(0x9e37_79b9_7f4a_7c15));
        let mix = |bits: u64, shift: u32| bits ^ (bits >> shift);
        let bits = mix(self.0.get(), 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mix(mix(bits, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
    }
}
