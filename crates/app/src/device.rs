//! All that the app needs of the outside world: storage, time and chance.

use std::rc::Rc;

use futures::future::LocalBoxFuture;
use nuleen_game::Timestamp;
use nuleen_game::day::Day;

use crate::problem::{Fault, Subject};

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
    /// The key of the row at this place, counting from 1, among those from the key `from` on.
    fn nth_key<'a>(
        &'a self,
        table: Table,
        from: &'a str,
        place: usize,
    ) -> Pending<'a, Option<String>>;
    /// Makes all of the changes or none. After a time-out, it may be either. Reaching the database
    /// takes a while, so `is_wanted` is asked at the last moment.
    fn write<'a>(
        &'a self,
        changes: &'a [RowChange],
        is_wanted: &'a dyn Fn() -> bool,
    ) -> Pending<'a, ()>;
}

pub trait Time {
    /// The wall clock, which the player can set to anything.
    fn now(&self) -> Timestamp;
    fn today(&self) -> Day;
    /// Milliseconds on a clock that setting the time does not move.
    fn steady_ms(&self) -> f64;
    /// Even a wait of 0 lets the screen be drawn in the middle of long work.
    fn wait(&self, ms: u32) -> LocalBoxFuture<'_, ()>;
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
    Favorites,
    Puzzles,
    /// Rows that could not be read.
    SetAside,
}

impl Table {
    pub const ALL: [Self; 6] =
        [Self::Games, Self::Solved, Self::Results, Self::Favorites, Self::Puzzles, Self::SetAside];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Solved => "solved",
            Self::Results => "results",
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
            Self::SetAside => None,
        }
    }
}

/// Which rows of a table to read.
#[derive(Clone, Copy, Debug)]
pub enum Keys<'a> {
    /// Up to `until`, but without it.
    Between {
        from: &'a str,
        until: Option<&'a str>,
    },
    StartingWith(&'a [String]),
}

impl Keys<'_> {
    pub const ALL: Self = Self::Between { from: "", until: None };

    pub fn include(self, key: &str) -> bool {
        match self {
            Self::Between { from, until } => from <= key && until.is_none_or(|until| key < until),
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
pub enum RowChange {
    Put(Table, Row),
    Delete(Table, String),
    Clear(Table),
}
