//! All that the app needs of the outside world: storage, time and chance.

use std::rc::Rc;

use futures::future::LocalBoxFuture;

use super::problem::{Fault, Subject};
use crate::game::Timestamp;
use crate::game::day::Day;

#[derive(Clone)]
pub struct Device {
    /// Shared by all tabs. It is small, but written at once.
    pub local: Rc<dyn KeyValues>,
    /// This tab's own. It lasts through a reload.
    pub tab: Rc<dyn KeyValues>,
    /// Shared by all tabs. It is large, but slow and at times out of reach.
    pub database: Rc<dyn Database>,
    pub time: Rc<dyn Time>,
    pub chance: Rc<dyn Chance>,
}

pub trait KeyValues {
    fn get(&self, key: &str) -> Result<Option<String>, Fault>;
    fn set(&self, key: &str, text: &str) -> Result<(), Fault>;
    fn remove(&self, key: &str) -> Result<(), Fault>;
    fn keys(&self) -> Result<Vec<String>, Fault>;
}

/// A request to the database. It always ends, if need be with [`Fault::TimedOut`].
pub type Pending<'a, T> = LocalBoxFuture<'a, Result<T, Fault>>;

pub trait Database {
    fn read<'a>(&'a self, table: Table, keys: Keys<'a>) -> Pending<'a, Vec<Row>>;
    fn count(&self, table: Table) -> Pending<'_, usize>;
    /// Makes all of the changes or none. After a time-out, it may be either.
    fn write<'a>(&'a self, changes: &'a [Change]) -> Pending<'a, ()>;
}

pub trait Time {
    /// The wall clock, which the player can set to anything.
    fn now(&self) -> Timestamp;
    fn today(&self) -> Day;
    /// Milliseconds on a clock that setting the time does not move.
    fn steady_ms(&self) -> f64;
    /// Lets the screen be drawn in the middle of long work.
    fn breathe(&self) -> LocalBoxFuture<'_, ()>;
}

pub trait Chance {
    fn seed(&self) -> u64;

    fn id(&self) -> String {
        format!("{:016x}", self.seed())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Table {
    /// Unfinished games, and those whose solution was shown.
    Games,
    /// Solved games, with their logs.
    Solved,
    Results,
    /// A copy of the results in a few rows.
    Digest,
    Favorites,
    Puzzles,
    /// Rows that could not be read.
    SetAside,
}

impl Table {
    pub const ALL: [Self; 7] = [
        Self::Games,
        Self::Solved,
        Self::Results,
        Self::Digest,
        Self::Favorites,
        Self::Puzzles,
        Self::SetAside,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Solved => "solved",
            Self::Results => "results",
            Self::Digest => "digest",
            Self::Favorites => "favorites",
            Self::Puzzles => "puzzles",
            Self::SetAside => "set-aside",
        }
    }

    /// What the player misses when it fails.
    pub const fn subject(self) -> Option<Subject> {
        match self {
            Self::Games => Some(Subject::Games),
            Self::Solved | Self::Results => Some(Subject::Results),
            Self::Favorites => Some(Subject::Favorites),
            Self::Puzzles => Some(Subject::OwnPuzzles),
            Self::Digest | Self::SetAside => None,
        }
    }
}

/// Which rows of a table to read.
#[derive(Clone, Copy, Debug)]
pub enum Keys<'a> {
    All,
    StartingWith(&'a [String]),
}

impl Keys<'_> {
    pub fn include(self, key: &str) -> bool {
        match self {
            Self::All => true,
            Self::StartingWith(prefixes) => prefixes.iter().any(|start| key.starts_with(start)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub key: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Put(Table, Row),
    Delete(Table, String),
    Clear(Table),
}
