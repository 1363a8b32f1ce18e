//! The one rule by which games, favorites and own puzzles merge.
//!
//! Of two versions of one thing, a version that covers the other replaces it; otherwise both stay.
//! That depends on their contents alone, so the order and number of merges make no difference. A
//! row's key also follows from its contents, so no tab can write over what another has stored.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use nuleen_engine::{Rules, Transform};
use nuleen_game::play::game::{Game, GameData};
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::{Order, lineage};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::device::{Row, Table};
use crate::problem::Fault;
use crate::storage::format;
use crate::storage::outbox::Outbox;

pub trait Versioned: Clone {
    const TABLE: Table;

    /// A number that all versions of one thing share. Other things may share it too.
    fn group(&self) -> u64;
    /// Whether keeping this one alone loses nothing of `other`.
    fn covers(&self, other: &Self) -> bool;
    fn order(&self) -> Order;
    fn row(&self) -> Row;
    fn decode(text: &str) -> Result<Self, Fault>;
}

impl Versioned for Game {
    const TABLE: Table = Table::Games;

    fn group(&self) -> u64 {
        FxBuildHasher.hash_one(self.lineage())
    }

    fn covers(&self, other: &Self) -> bool {
        self.continues(other)
    }

    fn order(&self) -> Order {
        self.data().order
    }

    fn row(&self) -> Row {
        game_row(self.data())
    }

    fn decode(text: &str) -> Result<Self, Fault> {
        format::decode_game(text)
    }
}

/// What the keys of all versions of a game begin with.
pub fn game_prefix(id: &str) -> String {
    format!("{}/", lineage(id))
}

pub fn game_key(game: &GameData) -> String {
    game_prefix(&game.id) + &format::fingerprint(&(&game.puzzle.clues, &game.log, game.revealed))
}

pub fn game_row(game: &GameData) -> Row {
    Row { key: game_key(game), text: format::encode(game) }
}

impl Versioned for Favorite {
    const TABLE: Table = Table::Favorites;

    fn group(&self) -> u64 {
        let views =
            Transform::of(self.puzzle.clues.size()).map(|view| view.grid(&self.puzzle.clues));
        views.map(|clues| FxBuildHasher.hash_one(clues)).min().unwrap_or_default()
    }

    fn covers(&self, other: &Self) -> bool {
        self.puzzle.view_showing(&other.puzzle.clues).is_some()
    }

    fn order(&self) -> Order {
        self.order
    }

    fn row(&self) -> Row {
        // With the order, so that a removal still on its way misses a heart that was lit again.
        let clues = self.puzzle.clues.with_rules(Rules::CLASSIC);
        Row { key: format!("{clues}/{}", self.order), text: format::encode(self) }
    }

    fn decode(text: &str) -> Result<Self, Fault> {
        format::decode(text)
    }
}

impl Versioned for OwnPuzzle {
    const TABLE: Table = Table::Puzzles;

    fn group(&self) -> u64 {
        FxBuildHasher.hash_one(&self.id)
    }

    fn covers(&self, other: &Self) -> bool {
        self.id == other.id
            && (self.revision == other.revision || self.replaces.contains(&other.revision))
    }

    fn order(&self) -> Order {
        self.order
    }

    fn row(&self) -> Row {
        Row { key: self.key(), text: format::encode(self) }
    }

    fn decode(text: &str) -> Result<Self, Fault> {
        format::decode(text)
    }
}

struct Version<T> {
    /// The row of `T::TABLE` that holds it, if one does.
    key: Option<String>,
    value: T,
}

/// Every known version of every thing of one kind.
pub struct Versions<T> {
    groups: FxHashMap<u64, Vec<Version<T>>>,
}

impl<T> Default for Versions<T> {
    fn default() -> Self {
        Self { groups: FxHashMap::default() }
    }
}

impl<T: Versioned> Versions<T> {
    /// Takes note of a version that is stored already: under `key`, or outside the table.
    pub fn note(&mut self, key: Option<String>, value: T) {
        self.groups.entry(value.group()).or_default().push(Version { key, value });
    }

    /// Stores a version unless a known one covers it. Returns whether it was news.
    pub fn add(&mut self, value: T, outbox: &mut Outbox) -> bool {
        let group = self.groups.entry(value.group()).or_default();
        let is_news = !group.iter().any(|known| known.value.covers(&value));
        if is_news {
            discard(group, |known| value.covers(known), outbox);
            let row = value.row();
            group.push(Version { key: Some(row.key.clone()), value });
            outbox.put(T::TABLE, row);
        }
        is_news
    }

    /// Deletes a version and all that it covers. A later one, which the player has not seen, stays.
    pub fn remove(&mut self, value: &T, outbox: &mut Outbox) {
        if let Some(group) = self.groups.get_mut(&value.group()) {
            discard(group, |known| value.covers(known), outbox);
        }
    }

    /// Deletes the rows that a later version has made needless.
    pub fn prune(&mut self, outbox: &mut Outbox) {
        for group in self.groups.values_mut().filter(|group| group.len() > 1) {
            let latest: Vec<T> = latest_of(group).into_iter().cloned().collect();
            let is_outdated =
                |old: &T| latest.iter().any(|new| new.covers(old) && !old.covers(new));
            discard(group, is_outdated, outbox);
        }
    }

    /// The versions that no other covers, the newest first.
    pub fn latest(&self) -> Vec<T> {
        let mut latest: Vec<&T> = self.groups.values().flat_map(|group| latest_of(group)).collect();
        latest.sort_by_cached_key(|value| Reverse(value.order()));
        latest.into_iter().cloned().collect()
    }
}

/// Of versions that cover each other, the one noted last is taken.
fn latest_of<T: Versioned>(group: &[Version<T>]) -> Vec<&T> {
    let mut latest: Vec<&T> = Vec::new();
    for Version { value, .. } in group.iter().rev() {
        if !latest.iter().any(|known| known.covers(value)) {
            latest.retain(|known| !value.covers(known));
            latest.push(value);
        }
    }
    latest
}

fn discard<T: Versioned>(
    group: &mut Vec<Version<T>>,
    test: impl Fn(&T) -> bool,
    outbox: &mut Outbox,
) {
    for key in group.extract_if(.., |known| test(&known.value)).filter_map(|known| known.key) {
        outbox.delete(T::TABLE, key);
    }
}
