//! Which solves a device has, in a few bytes for each.

use std::hash::{BuildHasher, RandomState};

use nuleen_game::lineage;
use nuleen_game::play::game::Game;
use nuleen_game::scores::records::Record;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::SharedApp;
use crate::device::Table;
use crate::problem::Fault;

#[derive(Default)]
pub struct KnownSolves {
    hasher: RandomState,
    results: FxHashSet<u64>,
    logs: FxHashSet<u64>,
    /// For each of the games that were asked about, the longest time of a result of it.
    pub times: FxHashMap<String, Option<u32>>,
}

impl KnownSolves {
    /// Returns whether it is new.
    pub fn add_result(&mut self, record: &Record) -> bool {
        if let Some(longest) = self.times.get_mut(lineage(&record.id)) {
            *longest = Some(record.ms).max(*longest);
        }
        self.results.insert(self.hasher.hash_one(record.identity()))
    }

    /// Returns whether it is new.
    pub fn add_log(&mut self, key: &str) -> bool {
        self.logs.insert(self.hasher.hash_one(key))
    }
}

impl SharedApp {
    pub(super) async fn known_solves(&self, asked_about: &[Game]) -> Result<KnownSolves, Fault> {
        let times = asked_about.iter().map(|game| (game.lineage().to_owned(), None)).collect();
        let mut known = KnownSolves { times, ..KnownSolves::default() };
        for page in self.pages(Table::Results).await? {
            let (results, results_fault) = self.results_on(&page).await;
            let (logs, logs_fault) = self.read(Table::Solved, page.keys()).await;
            results_fault.or(logs_fault).map_or(Ok(()), Err)?;
            results.iter().for_each(|record| _ = known.add_result(record));
            logs.iter().for_each(|row| _ = known.add_log(&row.key));
        }
        Ok(known)
    }
}
