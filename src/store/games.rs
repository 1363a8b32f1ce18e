//! Games in localStorage, one key each, so that two tabs never write over each other's.

use super::{Fault, Readable, format, local};
use crate::game::deal::Origin;
use crate::game::play::Game;
use crate::game::{newest_first, sorted_by};

const GAME_PREFIX: &str = "game.";
const CURRENT_KEY: &str = "current";
/// How many unfinished games are kept. Those without a move cannot push the others out.
const KEPT_STARTED: usize = 30;
const KEPT_UNTOUCHED: usize = 10;

#[derive(Default)]
pub struct Shelf {
    /// Games that storage would not take.
    unsaved: Vec<Game>,
    /// What this tab last wrote or read of its game, by which it notices another tab's moves.
    last_seen: String,
}

fn key(id: &str) -> String {
    [GAME_PREFIX, id].concat()
}

impl Shelf {
    /// Every game, the most recently played first.
    pub fn all(&self) -> Readable<Game> {
        let read = |key: String| {
            Some(local::read(&key).transpose()?.and_then(|text| format::decode(&text)))
        };
        let mut games: Readable<Game> = local::keys().map_or_else(Readable::failed, |keys| {
            Readable::gather(
                keys.into_iter().filter(|key| key.starts_with(GAME_PREFIX)).filter_map(read),
            )
        });
        games
            .items
            .retain(|game| !self.unsaved.iter().any(|newer| newer.facts().id == game.facts().id));
        games.items.extend(self.unsaved.iter().cloned());
        games.items = sorted_by(games.items, |game| newest_first(game.facts().at));
        games
    }

    /// Stores the game being played.
    pub fn save_current(&mut self, game: &Game) -> Result<(), Fault> {
        self.last_seen = self.save(game)?;
        // Storage works, so it may now take those that it refused.
        self.unsaved.clone().iter().try_for_each(|earlier| self.save(earlier).map(drop))
    }

    /// Stores a game, unless that would replace one that cannot be read. Returns what it wrote.
    pub fn save(&mut self, game: &Game) -> Result<String, Fault> {
        let (key, text) = (key(&game.facts().id), format::encode(game));
        self.unsaved.retain(|other| other.facts().id != game.facts().id);
        let stored = local::read(&key).and_then(|stored| match stored {
            Some(stored) if stored != self.last_seen => format::decode::<Game>(&stored).map(drop),
            _ => Ok(()),
        });
        stored
            .and_then(|()| local::write(&key, &text))
            .inspect_err(|_| self.unsaved.push(game.clone()))?;
        Ok(text)
    }

    /// The game as another tab has left it, if one has played on since we last looked.
    pub fn moved_on(&mut self, ours: &Game) -> Option<Game> {
        let stored =
            local::read(&key(&ours.facts().id)).ok()?.filter(|text| *text != self.last_seen)?;
        let theirs: Game = format::decode(&stored).ok()?;
        self.last_seen = stored;
        (theirs.facts().log.len() >= ours.facts().log.len()).then_some(theirs)
    }

    pub fn remove(&mut self, id: &str) {
        self.unsaved.retain(|game| game.facts().id != id);
        // A game that stays behind is removed on a later try.
        let _ = local::remove(&key(id));
    }
}

/// The games that need not be kept, from `games` with the newest first. Solved ones always stay:
/// they go once their result is in the database.
pub fn surplus<'a>(games: &'a [Game], current_id: &str) -> Vec<&'a Game> {
    let (mut started, mut untouched) = (0, 0);
    let is_surplus = |game: &&Game| {
        // A daily puzzle whose solution was shown is remembered, so a second try counts as helped.
        if game.is_solved() || (game.is_over() && !matches!(game.facts().origin, Origin::Daily(_)))
        {
            return !game.is_solved();
        }
        let (count, limit) = match game.facts().log[..] {
            [] => (&mut untouched, KEPT_UNTOUCHED),
            _ => (&mut started, KEPT_STARTED),
        };
        *count += 1;
        *count > limit
    };
    games.iter().filter(|game| game.facts().id != current_id).filter(is_surplus).collect()
}

fn tab_storage() -> Option<web_sys::Storage> {
    web_sys::window()?.session_storage().ok()?
}

/// The id of this tab's game, or else of the one that any tab opened last.
pub fn current_id() -> Option<String> {
    let of_tab = tab_storage().and_then(|storage| storage.get_item("nuleen.current").ok()?);
    of_tab.or_else(|| local::read(CURRENT_KEY).ok()?)
}

/// Without these notes the newest game opens, so failing to write them loses nothing.
pub fn set_current_id(id: &str) {
    tab_storage().map(|storage| storage.set_item("nuleen.current", id));
    let _ = local::write(CURRENT_KEY, id);
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size};

    use super::*;
    use crate::game::position::Input;
    use crate::game::testing::{empty_cells, game, solve};

    #[test]
    fn new_puzzles_never_push_out_a_started_or_solved_game() {
        let mut games: Vec<Game> = (0..43).map(|seed| game(Size::SIX, Level::ONE, seed)).collect();
        let cell = empty_cells(&games[40])[0];
        games[40].enter(cell, Input::Cycle, false);
        solve(&mut games[41]);
        games[42].reveal();
        let dropped: Vec<&Game> = games[11..40].iter().chain([&games[42]]).collect();
        assert_eq!(surplus(&games, "game-0"), dropped);
    }
}
