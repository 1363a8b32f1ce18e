//! Merging a backup. It loses nothing and doubles nothing, in any order and any number of times.

use nuleen_game::play::game::{Game, GameData};
use nuleen_game::scores::records::Record;

use super::Tally;
use super::file::{BackupFile, BackupText, Bounded, Refusal};
use super::known::KnownSolves;
use crate::device::{Keys, Row, RowChange, Table};
use crate::problem::Fault;
use crate::storage::local_value::LocallyStored;
use crate::storage::pages::PAGE_LENGTH;
use crate::storage::results::result_row;
use crate::storage::versions::{game_prefix, game_row};
use crate::{App, Event, SavedGames, SharedApp, Topic};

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
    pub changed_preferences: bool,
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

impl SharedApp {
    /// Checks the whole file, and then adds what is new. Each solve is read once for either, so
    /// that no more than a page of them is in memory beside the file.
    pub async fn import(
        &self,
        bytes: Vec<u8>,
        report: Report<'_>,
    ) -> Result<Imported, ImportFailure> {
        report(Progress::Reading);
        self.device.time.wait(0).await;
        let text = BackupText::of(&bytes);
        let (mut file, mut bounded) = text.read()?;
        let games = self.check(&mut file, &mut bounded, report).await?;

        let _turn = self.take_turn().await;
        self.bring_up_to_date().await.map_or(Ok(()), Err)?;
        let merged = self.merge(&file, games, report).await;
        let changed_preferences = merged.is_ok() && self.lock().merge_preferences(&file);
        // Reading the results again needs the room.
        drop(file);
        drop(text);
        drop(bytes);
        self.lock().emit(Event::DatabaseWritten(Table::ALL.to_vec()));
        self.bring_up_to_date().await;
        let is_waiting = self.look().problems().passing().is_some();
        Ok(Imported { added: merged?, changed_preferences, bounded, is_waiting })
    }

    /// Takes the unfinished games out of the file.
    async fn check(
        &self,
        file: &mut BackupFile<'_>,
        bounded: &mut Bounded,
        report: Report<'_>,
    ) -> Result<Vec<Game>, Refusal> {
        let of = file.games.len() + file.solved.len() + file.results.len() + file.favorites.len();
        let mut done = 0;
        let mut step = async || {
            done += 1;
            if done % PAGE_LENGTH == 0 {
                report(Progress::Checking { done, of });
                self.device.time.wait(0).await;
            }
        };
        let mut games = Vec::new();
        for (data, number) in file.games.drain(..).zip(1..) {
            games.push(Game::try_from(data).map_err(|_| Refusal::BadGame(number))?);
            step().await;
        }
        for (item, number) in file.solved.iter().zip(games.len() + 1..) {
            let data: GameData = file.solve(item, bounded)?;
            let game = Game::try_from(data).map_err(|_| Refusal::BadGame(number))?;
            games.extend(Some(game).filter(|game| !game.is_solved()));
            step().await;
        }
        for (item, number) in file.results.iter().zip(1..) {
            let record: Record = file.solve(item, bounded)?;
            if !record.deal().belongs_to(&record.family.get()) {
                return Err(Refusal::BadResult(number));
            }
            step().await;
        }
        for (favorite, number) in file.favorites.iter().zip(1..) {
            if !favorite.puzzle.belongs_to(&favorite.family) {
                return Err(Refusal::BadFavorite(number));
            }
            step().await;
        }
        Ok(games)
    }

    async fn merge(
        &self,
        file: &BackupFile<'_>,
        games: Vec<Game>,
        report: Report<'_>,
    ) -> Result<Tally, Fault> {
        let highest = (file.favorites.iter().map(|it| it.order))
            .chain(file.puzzles.iter().map(|it| it.order))
            .chain(games.iter().map(|it| it.data().order))
            .max();
        self.lock().sequence.observe(&self.device, highest.unwrap_or_default());
        let (solved, unsolved): (Vec<Game>, Vec<Game>) =
            games.into_iter().partition(Game::is_solved);
        let mut known = self.known_solves(&unsolved).await?;
        let results = self.add_solves(file, solved, &mut known, report).await?;
        let unfinished_games = self.add_games(unsolved, known).await?;
        let (favorites, puzzles) = {
            let app = &mut *self.lock();
            for value in &file.set_aside {
                app.cache.outbox.put(Table::SetAside, value.row());
            }
            let favorites = file.favorites.iter().filter(|&&it| app.keep_favorite(it)).count();
            (favorites, file.puzzles.iter().filter(|&it| app.keep_puzzle(it.clone())).count())
        };
        self.flush().await?;
        Ok(Tally { results, favorites, puzzles, unfinished_games })
    }

    /// Writes a page at a time, a result in the same transaction as its log. Returns how many
    /// results were new.
    async fn add_solves(
        &self,
        file: &BackupFile<'_>,
        more_games: Vec<Game>,
        known: &mut KnownSolves,
        report: Report<'_>,
    ) -> Result<usize, Fault> {
        let of = more_games.len() + file.solved.len() + file.results.len();
        let games = file.solved.iter().filter_map(|item| {
            Game::try_from(file.solve::<GameData>(item, &mut Bounded::default()).ok()?).ok()
        });
        let logged = games.chain(more_games).filter_map(|game| {
            let log = game_row(&GameData { solved_elsewhere: true, ..game.data().clone() });
            Some((game.record()?, Some(log)))
        });
        let results =
            file.results.iter().filter_map(|it| file.solve(it, &mut Bounded::default()).ok());
        let mut solves = logged.chain(results.map(|record| (record, None)));

        let mut added = 0;
        for done in (0..of).step_by(PAGE_LENGTH) {
            report(Progress::Adding { done, of });
            let (mut results, mut logs): (Vec<Record>, Vec<Option<Row>>) =
                solves.by_ref().take(PAGE_LENGTH).unzip();
            results.retain(|record| known.add_result(record));
            logs.retain(|log| log.as_ref().is_some_and(|row| known.add_log(&row.key)));
            let rows = (results.iter().map(|it| RowChange::Put(Table::Results, result_row(it))))
                .chain(logs.into_iter().flatten().map(|row| RowChange::Put(Table::Solved, row)));
            let highest = results.iter().map(|record| record.order).max();
            self.lock().sequence.observe(&self.device, highest.unwrap_or_default());
            self.write(&Vec::from_iter(rows)).await?;
            self.lock().add_to_daily_note(&results);
            added += results.len();
        }
        Ok(added)
    }

    /// Returns how many unfinished games were new or further on.
    async fn add_games(
        &self,
        mut games: Vec<Game>,
        mut known: KnownSolves,
    ) -> Result<usize, Fault> {
        let prefixes: Vec<String> = games.iter().map(|game| game_prefix(&game.data().id)).collect();
        let (mut versions, fault) = self.read_games(Keys::ALL, &prefixes).await;
        fault.map_or(Ok(()), Err)?;

        let app = &mut *self.lock();
        let ours = versions.latest();
        for logged in ours.iter().filter(|game| game.is_solved()) {
            known.times.remove(logged.lineage());
        }
        // A version 1 result has no log to compare with, so a game that is no further on by its own
        // clock is taken for an earlier state of that solve.
        games.retain(|game| {
            let solved_in_ms = known.times.get(game.lineage()).copied().flatten();
            game.is_over() || solved_in_ms.is_none_or(|ms| game.data().elapsed_ms > ms)
        });
        app.share_spoilers(ours.iter().chain(&games));
        games.retain(|game| versions.add(game.clone(), &mut app.cache.outbox));
        app.write_games_soon();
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
    fn merge_preferences(&mut self, theirs: &BackupFile<'_>) -> bool {
        let local = &*self.device.local;
        let changes = [
            self.choices.change(local, |ours| ours.absorb(&theirs.settings)),
            self.draft.change(local, |ours| ours.absorb(&theirs.draft)),
            self.learning.change(local, |ours| ours.absorb(&theirs.learning)),
        ];
        for topic in [Topic::Settings, Topic::Draft, Topic::Learning] {
            self.changed(topic);
        }
        changes.contains(&true)
    }
}
