//! Reading a backup of any released version.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use nuleen_game::editor::draft::Draft;
use nuleen_game::learn::learning::Learning;
use nuleen_game::play::game::GameData;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::settings::Choices;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{KIND, VERSION};
use crate::storage::format::{self, Dated, Format};
use crate::storage::set_aside::SetAside;

/// No larger file is read. A phone's browser has room for little more.
pub const MAX_BYTES: usize = 500_000_000;

/// The solves can be very many, so they stay text until [`solve`](Self::solve) reads one.
#[derive(Deserialize)]
pub(crate) struct BackupFile<'a> {
    kind: String,
    version: u32,
    pub settings: Choices,
    pub draft: Draft,
    pub learning: Learning,
    /// The player's own unfinished games, and those whose solution was shown.
    pub games: Vec<GameData>,
    #[serde(borrow)]
    pub results: Vec<&'a RawValue>,
    pub favorites: Vec<Favorite>,
    pub puzzles: Vec<OwnPuzzle>,
    /// The games behind the results, by which an earlier state of one is known for what it is.
    #[serde(default, borrow)]
    pub solved: Vec<&'a RawValue>,
    #[serde(default)]
    pub set_aside: Vec<SetAside>,
    #[serde(skip)]
    text: &'a str,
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
    /// An editor has saved it in an encoding that loses letters.
    NotUnicode,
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

/// Refuses a file by its size and its first bytes, so that a film is not read to find out.
pub fn check_start(size: u64, start: &[u8]) -> Result<(), Refusal> {
    match UTF_8.decode(start).0.trim_start().chars().next() {
        _ if size > MAX_BYTES as u64 => Err(Refusal::TooLarge),
        None | Some('{') => Ok(()),
        Some(_) => Err(Refusal::NotABackup),
    }
}

/// A file's text. It borrows the bytes, unless an editor has saved them as UTF-16.
pub(crate) struct BackupText<'a> {
    text: Cow<'a, str>,
    has_lost_letters: bool,
}

impl<'a> BackupText<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        let (text, _, has_lost_letters) = UTF_8.decode(bytes);
        Self { text, has_lost_letters }
    }

    pub fn read(&self) -> Result<(BackupFile<'_>, Bounded), Refusal> {
        let text = &*self.text;
        let mut file = match serde_json::from_str::<BackupFile>(text) {
            Ok(file) if file.kind == KIND && (1..=VERSION).contains(&file.version) => file,
            _ if !text.contains(KIND) => return Err(Refusal::NotABackup),
            _ if format::version_of(text) > Some(VERSION) => return Err(Refusal::Newer),
            Ok(_) => return Err(Refusal::NotABackup),
            Err(error) => return Err(Refusal::of(&error, text, 0)),
        };
        if self.has_lost_letters {
            return Err(Refusal::NotUnicode);
        }
        file.text = text;
        let version = file.version;
        let names = file.puzzles.iter_mut().map(format::bound_name).map(usize::from).sum();
        let dates = bound_and_migrate(&mut file.games, version)
            + bound_and_migrate(&mut file.favorites, version)
            + bound_and_migrate(&mut file.puzzles, version);
        migrate(&mut file.settings, version);
        migrate(&mut file.draft, version);
        migrate(&mut file.learning, version);
        Ok((file, Bounded { dates, names }))
    }
}

impl BackupFile<'_> {
    /// Reads one of its results or solved games, and counts an absurd date in `bounded`.
    pub fn solve<T: Format + Dated>(
        &self,
        item: &RawValue,
        bounded: &mut Bounded,
    ) -> Result<T, Refusal> {
        let mut value: T = serde_json::from_str(item.get()).map_err(|error| {
            let start = item.get().as_ptr().addr() - self.text.as_ptr().addr();
            Refusal::of(&error, item.get(), self.text[..start].matches('\n').count())
        })?;
        bounded.dates += bound_and_migrate(std::slice::from_mut(&mut value), self.version);
        Ok(value)
    }
}

/// A backup holds each format in the backup's own version, or in the format's latest before that.
fn migrate<T: Format>(value: &mut T, backup_version: u32) {
    if backup_version < T::VERSION {
        value.migrate(backup_version);
    }
}

/// Returns how many dates were absurd.
fn bound_and_migrate(items: &mut [impl Format + Dated], backup_version: u32) -> usize {
    let absurd = items.iter_mut().map(|item| usize::from(item.bound_date())).sum();
    items.iter_mut().for_each(|item| migrate(item, backup_version));
    absurd
}

impl Refusal {
    /// `text` is the part of the file that was being read, after `lines_before` of its lines.
    fn of(error: &serde_json::Error, text: &str, lines_before: usize) -> Self {
        const CONTEXT_BYTES: usize = 24;
        let (line, message) = (lines_before + error.line(), error.to_string());
        if error.is_eof() {
            return Self::CutShort;
        }
        if let Some((name, _)) =
            message.strip_prefix("missing field `").and_then(|it| it.split_once('`'))
        {
            return Self::MissingField { name: name.to_owned(), line };
        }
        let text = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        let end = text.ceil_char_boundary(error.column());
        let near = &text[text.floor_char_boundary(end.saturating_sub(CONTEXT_BYTES))..end];
        Self::Malformed { near: near.trim().to_owned(), line }
    }
}
