//! The backup file: writing it, checking it, and what merging it adds.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::format::{self, VERSION};
use super::library::Row;
use crate::game::draft::Draft;
use crate::game::learning::Learning;
use crate::game::play::Game;
use crate::game::records::Record;
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::game::settings::Settings;

pub const MAX_BYTES: usize = 50 * 1024 * 1024;
const KIND: &str = "nuleen-backup";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub kind: String,
    pub version: u32,
    pub settings: Settings,
    pub draft: Draft,
    pub learning: Learning,
    pub games: Vec<Game>,
    pub results: Vec<Record>,
    pub favorites: Vec<Favorite>,
    pub puzzles: Vec<OwnPuzzle>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    NotABackup,
    Newer,
    CutShort,
    /// The reader's words, with line and column.
    Malformed(String),
    /// The result with this number, from 1, has clues and a family that do not fit.
    BadResult(usize),
    BadFavorite(usize),
}

impl Default for Backup {
    fn default() -> Self {
        Self {
            kind: KIND.to_owned(),
            version: VERSION,
            settings: Settings::default(),
            draft: Draft::default(),
            learning: Learning::default(),
            games: Vec::new(),
            results: Vec::new(),
            favorites: Vec::new(),
            puzzles: Vec::new(),
        }
    }
}

impl Backup {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// Checks the whole file. An editor may have changed its layout or encoding.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > MAX_BYTES {
            return Err(Refusal::TooLarge);
        }
        let text = nuleen_engine::decode_text(bytes).map_err(|_| Refusal::NotABackup)?;
        let text = text.trim_start_matches('\u{feff}');
        let backup = match serde_json::from_str::<Self>(text) {
            Ok(backup) if backup.kind == KIND && backup.version == VERSION => backup,
            _ if !text.contains(KIND) => return Err(Refusal::NotABackup),
            _ if format::is_newer(text) => return Err(Refusal::Newer),
            Ok(_) => return Err(Refusal::NotABackup),
            Err(error) if error.is_eof() => return Err(Refusal::CutShort),
            Err(error) => return Err(Refusal::Malformed(error.to_string())),
        };
        if let Some(index) = backup.results.iter().position(|it| !it.puzzle.belongs_to(&it.family))
        {
            return Err(Refusal::BadResult(index + 1));
        }
        match backup.favorites.iter().position(|it| !it.puzzle.belongs_to(&it.family)) {
            Some(index) => Err(Refusal::BadFavorite(index + 1)),
            None => Ok(backup),
        }
    }

    /// Drops the games, results, favorites and own puzzles that `ours` has as well or better.
    pub fn keep_only_news_for(&mut self, ours: &Self) {
        let mut solved = keys(&ours.results);
        self.results.retain(|record| solved.insert(record.key()));
        let mut saved = keys(&ours.favorites);
        self.favorites.retain(|favorite| saved.insert(favorite.key()));
        self.puzzles.retain(|theirs| {
            !ours.puzzles.iter().any(|it| it.id == theirs.id && it.at >= theirs.at)
        });
        self.games.retain_mut(|theirs| {
            let twin =
                |theirs: &Game| ours.games.iter().find(|it| it.facts().id == theirs.facts().id);
            // A game that went two ways, on two devices, becomes two games.
            while twin(theirs)
                .is_some_and(|ours| !ours.continues(theirs) && !theirs.continues(ours))
            {
                theirs.rename(format!("{}+", theirs.facts().id));
            }
            !solved.contains(&theirs.facts().id)
                && twin(theirs).is_none_or(|ours| !ours.is_over() && !ours.continues(theirs))
        });
    }
}

fn keys<T: Row>(rows: &[T]) -> FxHashSet<String> {
    rows.iter().map(Row::key).collect()
}

#[cfg(test)]
mod tests;
