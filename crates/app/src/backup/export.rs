//! Writing a backup a page at a time, so that memory does not grow with what is stored.

use nuleen_game::play::game::{Game, GameData};
use nuleen_game::scores::records::{Record, in_order};
use serde::Serialize;

use super::{KIND, Tally, VERSION};
use crate::device::{Keys, Table};
use crate::problem::Fault;
use crate::storage::format::{self, json};
use crate::storage::pages::Page;
use crate::storage::set_aside::{self, SetAside};
use crate::{App, SharedApp};

/// A larger store makes several files, since a phone's share sheet and memory take only so much.
pub const FILE_BYTES: usize = 100_000_000;

#[derive(Clone)]
pub struct Export<P> {
    /// Each file is a backup in itself, and is its pieces one after the other.
    pub files: Vec<Vec<P>>,
    pub tally: Tally,
    /// Whether all that is stored could be read.
    pub is_whole: bool,
}

impl SharedApp {
    /// All that can be read, with whatever storage has not taken. `keep` takes each piece of text
    /// off our hands, and returns what stands for it.
    pub async fn export<P>(&self, file_bytes: usize, keep: impl Fn(&str) -> P) -> Export<P> {
        let _turn = self.take_turn().await;
        let mut faults = vec![self.bring_up_to_date().await, self.device.local.keys().err()];
        let (mut tally, mut writer) = (Tally::default(), Writer::new(file_bytes, keep));

        // In this order, a game that is solved meanwhile is there in one state or the other.
        for page in self.pages_or_one(Table::Games, &mut faults).await {
            let (versions, fault) = self.read_games(page.keys(), &[]).await;
            let games = versions.latest();
            let own = games.iter().filter(|game| game.is_players_own() && !game.is_solved());
            tally.unfinished_games += own.clone().filter(|game| !game.is_over()).count();
            writer.add(&Vec::from_iter(own.map(Game::data)), &[], &[]);
            faults.push(fault);
        }
        // A result is in the same file as its log.
        for page in self.pages_or_one(Table::Results, &mut faults).await {
            let (results, results_fault) = self.results_on(&page).await;
            let (solved, solved_fault) = self.solved_games_on(&page).await;
            let results = in_order(results);
            tally.results += results.len();
            writer.add(&[], &results, &solved);
            faults.extend([results_fault, solved_fault]);
        }
        let (set_aside, fault) = self.all_set_aside().await;
        faults.push(fault);

        let mut app = self.lock();
        app.tidy_up_soon();
        tally.favorites = app.favorites().map_or(0, |all| all.len());
        tally.puzzles = app.own_puzzles().map_or(0, |all| all.len());
        let has_newer = app.problems().iter().any(|problem| problem.fault == Fault::Newer);
        let is_whole = faults.iter().all(Option::is_none) && !has_newer;
        Export { files: writer.finish(&app, &set_aside), tally, is_whole }
    }

    /// Without the database, the outbox still has its rows to give.
    async fn pages_or_one(&self, table: Table, faults: &mut Vec<Option<Fault>>) -> Vec<Page> {
        self.pages(table).await.unwrap_or_else(|fault| {
            faults.push(Some(fault));
            vec![Page::default()]
        })
    }

    async fn solved_games_on(&self, page: &Page) -> (Vec<GameData>, Option<Fault>) {
        let (rows, fault) = self.read(Table::Solved, page.keys()).await;
        let games = self.lock().cache.decode(Table::Solved, rows, format::decode::<GameData>);
        let as_exported = |(_, game)| GameData { solved_elsewhere: false, ..game };
        (games.into_iter().map(as_exported).collect(), fault)
    }

    async fn all_set_aside(&self) -> (Vec<SetAside>, Option<Fault>) {
        let (rows, fault) = self.read(Table::SetAside, Keys::ALL).await;
        let mut all = set_aside::all_local(&*self.device.local);
        all.extend(rows.iter().filter_map(|row| format::decode(&row.text).ok()));
        all.sort();
        all.dedup();
        (all, fault)
    }
}

struct Writer<P, K> {
    /// For each file, the pieces of its games, its results and its solved games.
    files: Vec<[Vec<P>; 3]>,
    file_bytes: usize,
    /// What the last file holds so far.
    bytes: usize,
    keep: K,
}

impl<P, K: Fn(&str) -> P> Writer<P, K> {
    fn new(file_bytes: usize, keep: K) -> Self {
        Self { files: vec![Default::default()], file_bytes, bytes: 0, keep }
    }

    /// They go into one file.
    fn add(&mut self, games: &[&GameData], results: &[Record], solved: &[GameData]) {
        let texts = [items(games), items(results), items(solved)];
        let bytes: usize = texts.iter().map(String::len).sum();
        if self.bytes > 0 && bytes > 0 && self.bytes + bytes > self.file_bytes {
            self.files.push(Default::default());
            self.bytes = 0;
        }
        self.bytes += bytes;
        let lists = self.files.last_mut().into_iter().flatten();
        for (list, text) in lists.zip(texts).filter(|(_, text)| !text.is_empty()) {
            list.push((self.keep)(if list.is_empty() { &text[1..] } else { &text }));
        }
    }

    /// The short lists go into the first file.
    fn finish(self, app: &App, set_aside: &[SetAside]) -> Vec<Vec<P>> {
        let (settings, draft) = (json(app.choices.get()), json(app.draft()));
        let head = format!(
            r#"{{"kind":"{KIND}","version":{VERSION},"settings":{settings},"draft":{draft},"learning":{}"#,
            json(app.learning())
        );
        let (favorites, puzzles) = (app.favorites(), app.own_puzzles());
        let mut short_lists = [
            json(&favorites.unwrap_or_default()),
            json(&puzzles.unwrap_or_default()),
            json(&set_aside),
        ];
        let piece = |text: String| vec![(self.keep)(&text)];
        let file = |[games, results, solved]: [Vec<P>; 3]| {
            let [favorites, puzzles, set_aside] =
                short_lists.each_mut().map(|list| std::mem::replace(list, "[]".to_owned()));
            let parts = [
                piece(format!(r#"{head},"games":["#)),
                games,
                piece(r#"],"results":["#.to_owned()),
                results,
                piece(format!(r#"],"favorites":{favorites},"puzzles":{puzzles},"solved":["#)),
                solved,
                piece(format!(r#"],"set_aside":{set_aside}}}"#)),
            ];
            parts.into_iter().flatten().collect()
        };
        self.files.into_iter().map(file).collect()
    }
}

/// Each as JSON, after a comma.
fn items(items: &[impl Serialize]) -> String {
    items.iter().flat_map(|item| [",".to_owned(), json(item)]).collect()
}
