//! The backup file: what it holds, and reading it.

use serde::{Deserialize, Serialize};

use super::format::{self, Dated, Format};
use super::set_aside::SetAside;
use crate::game::draft::Draft;
use crate::game::learning::Learning;
use crate::game::play::GameData;
use crate::game::records::Record;
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::game::settings::Choices;

/// No larger file is read, and none is made. It is what the page's memory can hold several times.
pub const MAX_BYTES: usize = 500_000_000;
pub(super) const KIND: &str = "nuleen-backup";
pub(super) const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    pub(super) kind: String,
    pub(super) version: u32,
    pub settings: Choices,
    pub draft: Draft,
    pub learning: Learning,
    /// The player's own unfinished games, and those whose solution was shown.
    pub games: Vec<GameData>,
    pub results: Vec<Record>,
    pub favorites: Vec<Favorite>,
    pub puzzles: Vec<OwnPuzzle>,
    /// The games behind the results, by which an earlier state of one is known for what it is.
    #[serde(default)]
    pub solved: Vec<GameData>,
    #[serde(default)]
    pub set_aside: Vec<SetAside>,
}

/// How many items of each kind a backup holds, or an import added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub results: usize,
    pub favorites: usize,
    pub puzzles: usize,
    pub unfinished_games: usize,
}

/// How many absurd values in a file were brought within bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bounded {
    pub dates: usize,
    pub names: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    NotABackup,
    Newer,
    CutShort,
    MissingField {
        name: String,
        line: usize,
    },
    /// `near` is the text that leads up to the fault.
    Malformed {
        near: String,
        line: usize,
    },
    /// The game with this number, from 1, has an impossible solution or move.
    BadGame(usize),
    /// The result with this number has clues and a family that do not fit.
    BadResult(usize),
    BadFavorite(usize),
}

impl Backup {
    pub fn tally(&self) -> Tally {
        Tally {
            results: self.results.len(),
            favorites: self.favorites.len(),
            puzzles: self.puzzles.len(),
            unfinished_games: self.games.iter().filter(|game| !game.revealed).count(),
        }
    }

    /// `None` if it would be too large to read again.
    pub fn to_json(&self) -> Option<String> {
        Some(format::json(self)).filter(|json| json.len() <= MAX_BYTES)
    }

    /// Refuses a file by its size and its first bytes, so that a film is not read to find out.
    pub fn check_start(size: u64, start: &[u8]) -> Result<(), Refusal> {
        let could_be_json = |text: String| {
            text.trim_start_matches('\u{feff}')
                .trim_start()
                .chars()
                .next()
                .is_none_or(|it| it == '{')
        };
        if size > MAX_BYTES as u64 {
            Err(Refusal::TooLarge)
        } else if nuleen_engine::decode_text(start).is_ok_and(could_be_json) {
            Ok(())
        } else {
            Err(Refusal::NotABackup)
        }
    }

    /// Reads a file of any released version. An editor may have changed its layout or encoding.
    pub fn read(bytes: &[u8]) -> Result<(Self, Bounded), Refusal> {
        let text = nuleen_engine::decode_text(bytes).map_err(|_| Refusal::NotABackup)?;
        let text = text.trim_start_matches('\u{feff}');
        let mut backup = match serde_json::from_str::<Self>(text) {
            Ok(backup) if backup.kind == KIND && (1..=VERSION).contains(&backup.version) => backup,
            _ if !text.contains(KIND) => return Err(Refusal::NotABackup),
            _ if format::version_of(text) > Some(VERSION) => return Err(Refusal::Newer),
            Ok(_) => return Err(Refusal::NotABackup),
            Err(error) => return Err(Refusal::of(&error, text)),
        };
        let dates = bound_dates(&mut backup.games)
            + bound_dates(&mut backup.solved)
            + bound_dates(&mut backup.results)
            + bound_dates(&mut backup.favorites)
            + bound_dates(&mut backup.puzzles);
        let names = backup.puzzles.iter_mut().map(format::bound_name).map(usize::from).sum();
        if backup.version == 1 {
            backup.migrate_from_version_1();
        }
        Ok((backup, Bounded { dates, names }))
    }

    /// A version 1 backup holds version 1 of every format.
    fn migrate_from_version_1(&mut self) {
        self.version = VERSION;
        self.settings.migrate(1);
        self.draft.migrate(1);
        self.games.iter_mut().for_each(|game| game.migrate(1));
        self.results.iter_mut().for_each(|record| record.migrate(1));
        self.favorites.iter_mut().for_each(|favorite| favorite.migrate(1));
        self.puzzles.iter_mut().for_each(|own| own.migrate(1));
    }
}

fn bound_dates(items: &mut [impl Dated]) -> usize {
    items.iter_mut().map(|item| usize::from(item.bound_date())).sum()
}

impl Refusal {
    fn of(error: &serde_json::Error, text: &str) -> Self {
        const CONTEXT_BYTES: usize = 24;
        let (line, message) = (error.line(), error.to_string());
        if error.is_eof() {
            return Self::CutShort;
        }
        if let Some((name, _)) =
            message.strip_prefix("missing field `").and_then(|it| it.split_once('`'))
        {
            return Self::MissingField { name: name.to_owned(), line };
        }
        let text = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let end = text.ceil_char_boundary(error.column());
        let near = &text[text.floor_char_boundary(end.saturating_sub(CONTEXT_BYTES))..end];
        Self::Malformed { near: near.trim().to_owned(), line }
    }
}
