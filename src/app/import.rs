//! Merging a backup. It loses nothing and doubles nothing, in any order and any number of times.

use rustc_hash::{FxHashMap, FxHashSet};

use super::archive::Scope;
use super::backup::{Backup, Bounded, Refusal, Tally};
use super::device::{Change, Keys, Row, Table};
use super::problem::Fault;
use super::single::SingleValue;
use super::versions::{game_prefix, game_row};
use super::{App, Event, Part, SavedGames, SharedApp, digest};
use crate::game::lineage;
use crate::game::play::{Game, GameData};
use crate::game::records::Record;

/// So many items are checked or written between two reports of progress.
const BATCH: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Reading,
    Checking { done: usize, of: usize },
    Adding { done: usize, of: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: Tally,
    /// The settings, the draft or drill progress took something from the file.
    pub changed_singles: bool,
    pub bounded: Bounded,
    /// Local storage has not taken all of its share yet.
    pub is_waiting: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportFailure {
    /// Nothing was changed.
    Refused(Refusal),
    /// Part of the file may be in. Importing it again adds the rest.
    Storage(Fault),
}

impl From<Refusal> for ImportFailure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Fault> for ImportFailure {
    fn from(fault: Fault) -> Self {
        Self::Storage(fault)
    }
}

type Report<'a> = &'a dyn Fn(Progress);

/// The games and results of a file, all found to be possible.
#[derive(Default)]
struct Checked {
    unsolved: Vec<Game>,
    /// Each result, with the row of its game if the file has that.
    solves: Vec<(Record, Option<Row>)>,
}

impl SharedApp {
    /// Checks the whole file, and then adds what is new.
    pub async fn import(
        &self,
        bytes: Vec<u8>,
        report: Report<'_>,
    ) -> Result<Imported, ImportFailure> {
        report(Progress::Reading);
        self.device.time.breathe().await;
        let (mut theirs, bounded) = Backup::read(&bytes)?;
        drop(bytes);
        let checked = self.check(&mut theirs, report).await?;

        let _turn = self.take_turn().await;
        if let Some(fault) = self.read_everything().await {
            return Err(fault.into());
        }
        let merged = self.merge(&theirs, checked, report).await;
        self.lock().emit(Event::DatabaseWritten);
        self.read_everything().await;
        let added = merged?;

        let mut app = self.lock();
        let changed_singles = app.merge_singles(&theirs);
        let is_waiting = app.problems().passing().is_some();
        Ok(Imported { added, changed_singles, bounded, is_waiting })
    }

    /// Takes the games and results out of `theirs`.
    async fn check(&self, theirs: &mut Backup, report: Report<'_>) -> Result<Checked, Refusal> {
        let of = theirs.games.len()
            + theirs.solved.len()
            + theirs.results.len()
            + theirs.favorites.len();
        let mut done = 0;
        let mut step = async || {
            done += 1;
            if done % BATCH == 0 {
                report(Progress::Checking { done, of });
                self.device.time.breathe().await;
            }
        };
        let mut checked = Checked::default();
        for (data, number) in theirs.games.drain(..).chain(theirs.solved.drain(..)).zip(1..) {
            let game = Game::try_from(data).map_err(|_| Refusal::BadGame(number))?;
            if let Some(record) = game.record() {
                let log = game_row(&GameData { solved_elsewhere: true, ..game.data().clone() });
                checked.solves.push((record, Some(log)));
            } else {
                checked.unsolved.push(game);
            }
            step().await;
        }
        for (record, number) in theirs.results.drain(..).zip(1..) {
            if !record.puzzle.belongs_to(&record.family) {
                return Err(Refusal::BadResult(number));
            }
            checked.solves.push((record, None));
            step().await;
        }
        for (favorite, number) in theirs.favorites.iter().zip(1..) {
            if !favorite.puzzle.belongs_to(&favorite.family) {
                return Err(Refusal::BadFavorite(number));
            }
            step().await;
        }
        Ok(checked)
    }

    async fn merge(
        &self,
        theirs: &Backup,
        Checked { unsolved, solves }: Checked,
        report: Report<'_>,
    ) -> Result<Tally, Fault> {
        let highest = (theirs.favorites.iter().map(|it| it.order))
            .chain(theirs.puzzles.iter().map(|it| it.order))
            .chain(unsolved.iter().map(|it| it.data().order))
            .max();
        self.lock().sequence.observe(&self.device, highest.unwrap_or_default());

        let results = self.add_solves(solves, report).await?;
        let unfinished_games = self.add_games(unsolved).await?;
        let (favorites, puzzles) = {
            let app = &mut *self.lock();
            for value in &theirs.set_aside {
                app.library.outbox.put(Table::SetAside, value.row());
            }
            let favorites = theirs.favorites.iter().filter(|&&it| app.keep_favorite(it)).count();
            (favorites, theirs.puzzles.iter().filter(|&it| app.keep_puzzle(it.clone())).count())
        };
        self.flush().await?;
        Ok(Tally { results, favorites, puzzles, unfinished_games })
    }

    /// Writes a batch at a time, since one transaction of them all could take minutes. A result
    /// and its log are in the same one. Returns how many results were new.
    async fn add_solves(
        &self,
        solves: Vec<(Record, Option<Row>)>,
        report: Report<'_>,
    ) -> Result<usize, Fault> {
        let ours = self.lock().results().unwrap_or_default();
        let mut result_keys: FxHashSet<String> = ours.iter().map(digest::key).collect();
        let (logs, fault) = self.read(Table::Solved, Keys::All).await;
        fault.map_or(Ok(()), Err)?;
        let mut log_keys: FxHashSet<String> = logs.into_iter().map(|row| row.key).collect();
        let only_new = |(record, log): (Record, Option<Row>)| {
            let record = result_keys.insert(digest::key(&record)).then_some(record);
            let log = log.filter(|row| log_keys.insert(row.key.clone()));
            (record.is_some() || log.is_some()).then_some((record, log))
        };
        let news: Vec<_> = solves.into_iter().filter_map(only_new).collect();

        for (index, batch) in news.chunks(BATCH).enumerate() {
            report(Progress::Adding { done: index * BATCH, of: news.len() });
            let results: Vec<Record> = batch.iter().filter_map(|(it, _)| it.clone()).collect();
            let logs = batch.iter().filter_map(|(_, log)| Some((Table::Solved, log.clone()?)));
            let rows = digest::rows(&results).into_iter().chain(logs);
            self.write(&rows.map(|(table, row)| Change::Put(table, row)).collect::<Vec<_>>())
                .await?;
        }
        Ok(news.iter().filter(|(record, _)| record.is_some()).count())
    }

    /// Returns how many unfinished games were new or further on.
    async fn add_games(&self, mut games: Vec<Game>) -> Result<usize, Fault> {
        let prefixes: Vec<String> = games.iter().map(|game| game_prefix(&game.data().id)).collect();
        let (mut versions, fault) = self.read_games(Scope::All(&prefixes)).await;
        fault.map_or(Ok(()), Err)?;

        let app = &mut *self.lock();
        let results = app.results().unwrap_or_default();
        let mut unlogged: FxHashMap<&str, u32> =
            results.iter().map(|it| (lineage(&it.id), it.ms)).collect();
        let ours = versions.latest();
        for solved in ours.iter().filter(|game| game.is_solved()) {
            unlogged.remove(solved.lineage());
        }
        // A version 1 result has no log to compare with, so a game that is no further on by its own
        // clock is taken for an earlier state of that solve.
        games.retain(|game| {
            let is_earlier = |&ms: &u32| !game.is_over() && game.data().elapsed_ms <= ms;
            !unlogged.get(game.lineage()).is_some_and(is_earlier)
        });
        app.share_spoilers(ours.iter().chain(&games));
        games.retain(|game| versions.add(game.clone(), &mut app.library.outbox));
        games.retain(|game| !game.is_over());
        app.carry_on_after_import(&games, &SavedGames(versions.latest().into()));
        Ok(games.len())
    }
}

impl App {
    /// On a fresh install, the game that was being played elsewhere comes to the play screen.
    fn carry_on_after_import(&mut self, added: &[Game], saved: &SavedGames) {
        let is_untouched = self.session().is_none_or(|session| !session.game.is_started());
        match added.iter().filter(|game| game.is_started()).max_by_key(|game| game.data().order) {
            Some(latest) if is_untouched => self.resume(latest.clone(), saved),
            _ => self.mark_second_try(saved),
        }
    }

    /// Returns whether any of them changed.
    fn merge_singles(&mut self, theirs: &Backup) -> bool {
        let local = &*self.device.local;
        let changes = [
            self.choices.change(local, |ours| ours.absorb(&theirs.settings)),
            self.draft.change(local, |ours| ours.absorb(&theirs.draft)),
            self.learning.change(local, |ours| ours.absorb(&theirs.learning)),
        ];
        for part in [Part::Settings, Part::Draft, Part::Learning] {
            self.changed(part);
        }
        changes.contains(&true)
    }
}
