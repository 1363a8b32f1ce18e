//! Games in local storage: each until the database has taken it, and the latest few beyond that,
//! so that the first board need not wait for the database.

use std::cmp::Reverse;

use nuleen_game::play::game::{Game, GameData};

use super::versions::game_prefix;
use super::{format, set_aside};
use crate::device::{Device, Keys};
use crate::problem::{Fault, Problems, Subject};

const PREFIX: &str = "game.";
const CURRENT_KEY: &str = "current";
/// It holds the fingerprints of the copies that the database has taken.
const TAKEN_KEY: &str = "taken";
/// Enough that a game which is open in another tab seldom loses its copy.
const KEPT_AT_HAND: usize = 10;

/// How the stored copy of this tab's game stands to that game.
pub enum StoredCopy {
    /// It is as this tab left it.
    Untouched,
    /// Another tab has removed it.
    Gone,
    /// Another tab has played on.
    Ahead(Box<Game>),
    /// It is missing, or lacks some of our moves.
    Behind,
    /// It has moves that ours lacks and the other way round, or a later release wrote it.
    Diverged,
    OutOfReach(Fault),
}

struct StoredText {
    key: String,
    text: String,
    fingerprint: String,
}

pub struct GameCopies {
    device: Device,
    /// What this tab last read or wrote of its own game, by which it notices another tab's moves.
    seen: Option<String>,
    /// A later text of that game, which local storage has refused.
    refused: Option<String>,
    /// Fingerprints, as under [`TAKEN_KEY`], where local storage may have no room for them.
    taken: Vec<String>,
    pub problems: Problems,
}

fn key_of(id: &str) -> String {
    format!("{PREFIX}{id}")
}

impl GameCopies {
    pub fn new(device: Device) -> Self {
        Self { device, seen: None, refused: None, taken: Vec::new(), problems: Problems::default() }
    }

    /// The game that this tab had open, or else any tab, or else the latest unfinished one.
    pub fn last_opened(&mut self) -> Option<Game> {
        let Device { tab, local, .. } = self.device.clone();
        let ids = [tab, local].into_iter().filter_map(|storage| storage.get(CURRENT_KEY).ok()?);
        ids.into_iter().find_map(|id| self.read(&key_of(&id))).or_else(|| {
            let games = self.keys().into_iter().filter_map(|key| self.read(&key));
            games.filter(|game| !game.is_over()).max_by_key(|game| game.data().order)
        })
    }

    /// Makes `game` this tab's own. Without these notes the latest game opens, so they may fail.
    pub fn make_current(&mut self, game: &Game) {
        (self.seen, self.refused) = (None, None);
        for storage in [&self.device.tab, &self.device.local] {
            let _ = storage.set(CURRENT_KEY, &game.data().id);
        }
    }

    pub fn compare(&mut self, ours: &Game) -> StoredCopy {
        let key = key_of(&ours.data().id);
        let text = match self.device.local.get(&key) {
            Ok(Some(text)) if Some(&text) == self.seen.as_ref() => return StoredCopy::Untouched,
            Ok(Some(text)) => text,
            Ok(None) if self.seen.is_some() && !self.is_refused() => return StoredCopy::Gone,
            Ok(None) => return StoredCopy::Behind,
            Err(fault) => return StoredCopy::OutOfReach(fault),
        };
        match self.decode(&key, &text) {
            Ok(theirs) if theirs.stands_for(ours) => {
                self.agree_on(text);
                StoredCopy::Ahead(Box::new(theirs))
            }
            Ok(theirs) if ours.stands_for(&theirs) => StoredCopy::Behind,
            Err(Fault::Damaged) => StoredCopy::Behind,
            Ok(_) | Err(Fault::Newer) => StoredCopy::Diverged,
            Err(fault) => StoredCopy::OutOfReach(fault),
        }
    }

    pub fn is_refused(&self) -> bool {
        self.refused.is_some()
    }

    /// Stores this tab's game, never over a move that it lacks. Returns the fault the first time
    /// that this state of it is refused.
    pub fn save(&mut self, game: &mut Game, stored: &StoredCopy) -> Option<Fault> {
        if matches!(stored, StoredCopy::Diverged) {
            game.branch_off(&self.device.chance.id());
            self.make_current(game);
        }
        let text = format::encode(game.data());
        let outcome = match *stored {
            StoredCopy::OutOfReach(fault) => Err(fault),
            StoredCopy::Untouched if self.seen.as_ref() == Some(&text) => Ok(()),
            _ => self.device.local.set(&key_of(&game.data().id), &text),
        };
        let Err(fault) = outcome else {
            self.agree_on(text);
            return None;
        };
        self.problems.report(Subject::Games, Some(fault));
        (self.refused.replace(text.clone()) != Some(text)).then_some(fault)
    }

    /// Puts `game` in the place of a copy with the same moves, for the tab that has that open.
    pub fn renew(&mut self, game: &Game) {
        let key = key_of(&game.data().id);
        if self.read(&key).is_some_and(|copy| copy.continues(game) && game.continues(&copy)) {
            let _ = self.device.local.set(&key, &format::encode(game.data()));
        }
    }

    /// Removes the copies of `game` and of its earlier states.
    pub fn remove(&mut self, game: &Game) {
        for key in self.keys().into_iter().filter(|key| key.starts_with(&key_of(game.lineage()))) {
            if self.read(&key).is_some_and(|copy| game.continues(&copy)) {
                let _ = self.device.local.remove(&key);
            }
        }
    }

    /// The unsolved games that would be under `wanted` in the database.
    pub fn unsolved(&mut self, wanted: Keys<'_>) -> Vec<Game> {
        let mut keys = self.keys();
        keys.retain(|key| wanted.include(&game_prefix(&key[PREFIX.len()..])));
        keys.iter().filter_map(|key| self.read(key)).filter(|game| !game.is_solved()).collect()
    }

    /// The games that the database has yet to take, each with the fingerprint of its copy.
    pub fn untaken(&mut self) -> Vec<(String, Game)> {
        let taken = self.all_taken();
        let copies = self.texts().into_iter().filter(|copy| !taken.contains(&copy.fingerprint));
        let read = |it: StoredText| Some((it.fingerprint, self.decode(&it.key, &it.text).ok()?));
        let mut games: Vec<(String, Game)> = copies.filter_map(read).collect();
        // Of two copies with the same moves, the later one is to stay in the database.
        games.sort_by_key(|(_, game)| game.data().order);
        games
    }

    /// The database has these copies now. Of all that it has, the older ones go.
    pub fn note_taken(&mut self, fingerprints: Vec<String>) {
        let taken = [self.all_taken(), fingerprints].concat();
        let mut copies = self.texts();
        copies.retain(|copy| taken.contains(&copy.fingerprint));
        if copies.len() > KEPT_AT_HAND {
            copies.sort_by_cached_key(|copy| {
                let order = format::decode::<GameData>(&copy.text).map_or(0, |game| game.order);
                Reverse((self.seen.as_ref() == Some(&copy.text), order))
            });
            for surplus in copies.drain(KEPT_AT_HAND..) {
                let _ = self.device.local.remove(&surplus.key);
            }
        }
        self.taken = copies.into_iter().map(|copy| copy.fingerprint).collect();
        // Without this note, the next start only writes them again.
        let _ = self.device.local.set(TAKEN_KEY, &format::json(&self.taken));
    }

    fn agree_on(&mut self, text: String) {
        (self.seen, self.refused) = (Some(text), None);
        self.problems.report(Subject::Games, None);
    }

    fn all_taken(&self) -> Vec<String> {
        let noted = self.device.local.get(TAKEN_KEY).ok().flatten().unwrap_or_default();
        [serde_json::from_str(&noted).unwrap_or_default(), self.taken.clone()].concat()
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.device.local.keys().unwrap_or_default();
        keys.into_iter().filter(|key| key.starts_with(PREFIX)).collect()
    }

    fn texts(&self) -> Vec<StoredText> {
        let read = |key: String| {
            let text = self.device.local.get(&key).ok()??;
            Some(StoredText { fingerprint: format::fingerprint(&text), key, text })
        };
        self.keys().into_iter().filter_map(read).collect()
    }

    fn read(&mut self, key: &str) -> Option<Game> {
        let text = self.device.local.get(key).ok()??;
        self.decode(key, &text).ok()
    }

    /// [`Fault::Damaged`] means that the text has been set aside, and the key is free.
    fn decode(&mut self, key: &str, text: &str) -> Result<Game, Fault> {
        let fault = match format::decode_game(text) {
            Ok(game) => return Ok(game),
            Err(fault) => fault,
        };
        self.problems.note(Subject::Games, fault);
        if fault == Fault::Damaged {
            set_aside::move_local(&*self.device.local, key, text)?;
        }
        Err(fault)
    }
}
