//! The latest games, in local storage: written on every move, and at hand when the app starts.

use std::cmp::Reverse;

use super::device::Device;
use super::problem::{Fault, Problems, Subject};
use super::{format, set_aside};
use crate::game::play::Game;

const PREFIX: &str = "game.";
const CURRENT_KEY: &str = "current";

/// A game as it lies in local storage or, without a key, as it waits in memory to be written.
#[derive(Clone)]
pub struct RecentGame {
    pub game: Game,
    stored: Option<(String, String)>,
}

impl RecentGame {
    pub fn is_unsaved(&self) -> bool {
        self.stored.is_none()
    }
}

pub struct RecentGames {
    device: Device,
    /// What this tab last read or wrote of its own game, by which it notices another tab's moves.
    seen: Option<String>,
    /// Games that storage refused.
    unsaved: Vec<Game>,
    pub problems: Problems,
}

fn key(id: &str) -> String {
    format!("{PREFIX}{id}")
}

impl RecentGames {
    pub fn new(device: Device) -> Self {
        Self { device, seen: None, unsaved: Vec::new(), problems: Problems::default() }
    }

    /// The game that this tab had open, or else any tab, or else the latest unfinished one.
    pub fn last_opened(&mut self) -> Option<Game> {
        let Device { tab, local, .. } = self.device.clone();
        let ids = [tab, local].into_iter().filter_map(|storage| storage.get(CURRENT_KEY).ok()?);
        let noted = ids.into_iter().find_map(|id| self.read(key(&id))).map(|recent| recent.game);
        noted.or_else(|| self.all().into_iter().map(|recent| recent.game).find(|it| !it.is_over()))
    }

    /// Every game, the latest first.
    pub fn all(&mut self) -> Vec<RecentGame> {
        self.matching(|_| true)
    }

    /// The games whose id passes the test, the latest first. No other is read.
    pub fn matching(&mut self, test: impl Fn(&str) -> bool) -> Vec<RecentGame> {
        let mut keys = self.device.local.keys().unwrap_or_default();
        keys.retain(|key| key.strip_prefix(PREFIX).is_some_and(&test));
        let mut all: Vec<RecentGame> = keys.into_iter().filter_map(|key| self.read(key)).collect();
        let unsaved = self.unsaved.iter().filter(|game| test(&game.data().id));
        all.extend(unsaved.map(|game| RecentGame { game: game.clone(), stored: None }));
        all.sort_by_cached_key(|recent| Reverse(recent.game.data().order));
        all
    }

    /// Makes `game` this tab's own. Without these notes the latest game opens, so they may fail.
    pub fn make_current(&mut self, game: &Game) {
        self.seen = None;
        for storage in [&self.device.tab, &self.device.local] {
            let _ = storage.set(CURRENT_KEY, &game.data().id);
        }
    }

    /// This tab's game as another has left it, if that one played on from where we are.
    pub fn continuation(&mut self, ours: &Game) -> Option<Game> {
        let key = key(&ours.data().id);
        let text = self.device.local.get(&key).ok()?.filter(|it| Some(it) != self.seen.as_ref())?;
        let theirs = self.decode(&key, &text).ok().filter(|theirs| theirs.continues(ours))?;
        self.seen = Some(text);
        Some(theirs)
    }

    /// Whether another tab has removed this tab's game, or moved it to the database.
    pub fn has_let_go_of(&self, ours: &Game) -> bool {
        self.seen.is_some()
            && !self.is_unsaved(ours)
            && self.device.local.get(&key(&ours.data().id)) == Ok(None)
    }

    pub fn is_unsaved(&self, game: &Game) -> bool {
        self.unsaved.iter().any(|unsaved| game.continues(unsaved))
    }

    /// Stores this tab's game. Returns whether storage took it.
    pub fn save_current(&mut self, game: &mut Game) -> bool {
        let (id, seen) = (game.data().id.clone(), self.seen.clone());
        let written = self.save(game, seen.as_deref());
        if game.data().id != id {
            self.make_current(game);
        }
        self.seen = written.clone().unwrap_or(self.seen.take());
        written.is_ok()
    }

    /// Offers storage again the games that it refused, apart from this tab's own.
    pub fn retry_others(&mut self, current: Option<&Game>) {
        for mut game in self.unsaved.clone() {
            if !current.is_some_and(|current| current.continues(&game)) {
                let _ = self.save(&mut game, None);
            }
        }
    }

    /// Stores `game` in the place of its version with the same acts. Returns whether that was here.
    pub fn replace(&mut self, game: &Game) -> bool {
        let versions = self.matching(|id| id == game.data().id);
        let is_here = versions.iter().any(|it| it.game.continues(game) && game.continues(&it.game));
        if is_here {
            // If storage refuses it, it waits among the unsaved ones.
            let _ = self.save(&mut game.clone(), None);
        }
        is_here
    }

    /// Drops a game, unless it has changed since it was read.
    pub fn remove(&mut self, recent: &RecentGame) {
        match &recent.stored {
            Some((key, text))
                if self.device.local.get(key).ok().flatten().as_ref() == Some(text) =>
            {
                // One that stays behind is met again, and removed then.
                let _ = self.device.local.remove(key);
            }
            Some(_) => {}
            None => self.forget_unsaved(&recent.game),
        }
    }

    fn save(&mut self, game: &mut Game, seen: Option<&str>) -> Result<Option<String>, Fault> {
        let written = self.write(game, seen);
        self.forget_unsaved(game);
        if let Err(fault) = written {
            self.unsaved.push(game.clone());
            self.problems.report(Subject::Games, Some(fault));
        }
        written
    }

    fn forget_unsaved(&mut self, game: &Game) {
        self.unsaved.retain(|unsaved| !game.continues(unsaved));
        if self.unsaved.is_empty() {
            self.problems.report(Subject::Games, None);
        }
    }

    /// Never writes over an act that `game` lacks. Returns the text, if there was need to write.
    fn write(&mut self, game: &mut Game, seen: Option<&str>) -> Result<Option<String>, Fault> {
        let place = key(&game.data().id);
        if let Some(text) = self.device.local.get(&place)?.filter(|text| Some(&**text) != seen) {
            match self.decode(&place, &text) {
                Ok(theirs) if game.continues(&theirs) => {}
                Ok(theirs) if theirs.continues(game) => return Ok(None),
                Ok(_) | Err(Fault::Newer) => game.branch_off(&self.device.chance.id()),
                Err(Fault::Damaged) => {}
                Err(fault) => return Err(fault),
            }
        }
        let text = format::encode(game.data());
        self.device.local.set(&key(&game.data().id), &text)?;
        Ok(Some(text))
    }

    fn read(&mut self, key: String) -> Option<RecentGame> {
        let text = self.device.local.get(&key).ok()??;
        let game = self.decode(&key, &text).ok()?;
        Some(RecentGame { game, stored: Some((key, text)) })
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
