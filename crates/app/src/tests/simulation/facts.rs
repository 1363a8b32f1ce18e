//! The things that a player would miss, told apart without the app's own rules for merging.

use std::rc::Rc;

use nuleen_engine::{Grid, Transform};
use nuleen_game::Timestamp;
use nuleen_game::play::game::GameData;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::scores::records::Record;

use crate::storage::format::{decode, decode_game};
use crate::tests::backup::Backup;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    /// One state of a game: all its acts, a line each.
    Game {
        id: String,
        acts: String,
    },
    Result {
        id: String,
        at: Timestamp,
        ms: u32,
    },
    /// The clues, in the view that sorts first.
    Favorite(String),
    /// One edit. The simulated player names it after the edit that it was made from.
    OwnPuzzle(String),
}

pub fn first_id(id: &str) -> String {
    id.chars().take_while(|&it| it != '+').collect()
}

/// Which game it is and what was done in it, without the times.
pub fn moves(game: &GameData) -> String {
    let mut log = game.log.clone();
    log.iter_mut().for_each(|entry| entry.at_ms = 0);
    first_id(&game.id) + &serde_json::to_string(&log).unwrap()
}

impl Fact {
    pub fn game(game: &GameData) -> Self {
        let acts = game.log.iter().map(|entry| serde_json::to_string(entry).unwrap() + "\n");
        let end = game.revealed.then(|| "shown\n".to_owned());
        Self::Game { id: first_id(&game.id), acts: acts.chain(end).collect() }
    }

    pub fn result(record: &Record) -> Self {
        Self::Result { id: first_id(&record.id), at: record.at, ms: record.ms }
    }

    pub fn favorite(clues: &Grid) -> Self {
        Self::Favorite(Transform::all().map(|view| view.grid(clues).to_string()).min().unwrap())
    }

    /// Whether whoever has this also has `other`: it is that, or was made from it.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game { id, acts }, Self::Game { id: their_id, acts: their_acts }) => {
                id == their_id && acts.starts_with(their_acts)
            }
            (Self::OwnPuzzle(name), Self::OwnPuzzle(their_name)) => name.starts_with(their_name),
            _ => self == other,
        }
    }

    /// All that a backup holds, but for the results that follow from its solved games, and the games
    /// without an act, of which only the latest are kept.
    pub fn all_in(backup: &Backup) -> Vec<Self> {
        let started = backup.games.iter().filter(|game| game.revealed || !game.log.is_empty());
        (started.chain(&backup.solved).map(Self::game))
            .chain(backup.results.iter().map(Self::result))
            .chain(backup.favorites.iter().map(|it| Self::favorite(&it.puzzle.clues)))
            .chain(backup.puzzles.iter().map(|own| Self::OwnPuzzle(own.name.clone())))
            .collect()
    }

    /// What a stored text holds, whichever kind it is.
    pub fn all_in_text(text: &str) -> Rc<[Self]> {
        if let Ok(game) = decode_game(text) {
            let result = game.record().map(|record| Self::result(&record));
            result.into_iter().chain([Self::game(game.data())]).collect()
        } else if let Ok(record) = decode::<Record>(text) {
            [Self::result(&record)].into()
        } else if let Ok(favorite) = decode::<Favorite>(text) {
            [Self::favorite(&favorite.puzzle.clues)].into()
        } else {
            decode::<OwnPuzzle>(text).into_iter().map(|own| Self::OwnPuzzle(own.name)).collect()
        }
    }
}
