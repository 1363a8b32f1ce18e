//! What the player has made and kept: results, favorites, puzzles, games, the draft, drill progress.

use std::sync::Arc;

use leptos::prelude::*;
use nuleen_app::problem::{Problem, Subject};
use nuleen_app::{App, SavedGames, SharedApp, Topic};
use nuleen_engine::{Family, Grid, Tactic};
use nuleen_game::day::Day;
use nuleen_game::editor::draft::Draft;
use nuleen_game::editor::typing::Typing;
use nuleen_game::learn::learning::{Learning, Progress};
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::daily::{self, Dailies};
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::scores::records::Record;
use nuleen_signal::AppSignal;

use super::app_handle::AppHandle;
use super::environment::Environment;
use crate::browser::time::local_day;

#[derive(Clone, Copy)]
pub struct PlayerData {
    /// The newest first; `None` until read.
    pub favorites: AppSignal<Option<Vec<Favorite>>>,
    /// The newest first; `None` until read.
    pub own_puzzles: AppSignal<Option<Vec<OwnPuzzle>>>,
    pub draft: AppSignal<Draft>,
    pub typing: AppSignal<Typing>,
    pub learning: AppSignal<Learning>,
    results: AppSignal<Option<Arc<Vec<Record>>>>,
    saved_games_changed: AppSignal<()>,
    app: AppHandle,
}

impl PlayerData {
    pub(super) fn new(app: AppHandle) -> Self {
        Self {
            favorites: app.follow(Topic::Favorites, App::favorites),
            own_puzzles: app.follow(Topic::OwnPuzzles, App::own_puzzles),
            draft: app.follow(Topic::Draft, |app| app.draft().clone()),
            typing: app.follow(Topic::Draft, App::typing),
            learning: app.follow(Topic::Learning, |app| app.learning().clone()),
            results: app.follow(Topic::Results, App::results),
            saved_games_changed: app.follow(Topic::SavedGames, |_| ()),
            app,
        }
    }

    /// The results in the order of solving, which are read from here on; `None` until they are.
    pub fn results(self) -> AppSignal<Option<Arc<Vec<Record>>>> {
        self.app.act(App::want_results);
        self.results
    }

    /// `None` until the results are read.
    pub fn dailies(self) -> Memo<Option<Dailies>> {
        let results = self.results();
        Memo::new(move |_| results.get().map(|all| Dailies::of(&all, local_day)))
    }

    /// A day's board as the player last had it; `None` until that is known.
    pub fn daily_board(
        self,
        dailies: Memo<Option<Dailies>>,
        day: Signal<Day>,
    ) -> Memo<Option<Grid>> {
        let saved = self.saved_games();
        Memo::new(move |_| {
            let (day, dailies) = (day.get(), dailies.read());
            Some(daily::board(day, dailies.as_ref()?.solve(day), saved.get()?.unfinished()))
        })
    }

    /// The saved games, for as long as the calling component is shown.
    pub fn saved_games(self) -> LocalResource<SavedGames> {
        LocalResource::new(move || {
            self.saved_games_changed.track();
            self.app.run(SharedApp::saved_games)
        })
    }

    /// The solved games of the results that `choose` picks; `None` until read.
    pub fn solved_games(
        self,
        choose: impl Fn(&[Record]) -> Vec<Record> + Send + Sync + 'static,
    ) -> Signal<Option<Vec<Game>>> {
        let results = self.results();
        let chosen = Memo::new(move |_| results.get().map(|all| choose(&all)));
        let games = LocalResource::new(move || {
            let chosen = chosen.get();
            self.app.run(async move |app| Some(app.games_of(&chosen?).await))
        });
        Signal::derive(move || games.get().flatten())
    }

    /// Whether today's daily puzzle is known to be unsolved.
    pub fn is_daily_waiting(self, Environment { today, .. }: Environment) -> Memo<bool> {
        let is_solved = Memo::new(move |_| {
            self.results.track();
            self.app.peek(|app| app.is_daily_solved(today.get()))
        });
        Effect::new(move || {
            if is_solved.get().is_none() {
                self.app.act(App::want_results);
            }
        });
        Memo::new(move |_| is_solved.get() == Some(false))
    }

    pub fn note_progress(self, tactic: Tactic, change: impl FnOnce(&mut Progress)) {
        self.app.act(|app| app.note_progress(tactic, change));
    }

    /// Why a list may look emptier than it is.
    pub fn problem_with(self, subject: Subject) -> Option<Problem> {
        self.app.problems.read().iter().find(|problem| problem.subject == subject)
    }

    pub fn is_favorite(self, family: &Family) -> bool {
        self.favorites.read().iter().flatten().any(|favorite| favorite.family == *family)
    }

    /// Whether these very clues, in any orientation, are among the favorites.
    pub fn has_clues(self, puzzle: &Deal, family: &Family) -> bool {
        let is_it = |saved: &Favorite| {
            saved.family == *family && saved.puzzle.view_showing(&puzzle.clues).is_some()
        };
        self.favorites.read().iter().flatten().any(is_it)
    }

    pub fn toggle_favorite(self, puzzle: Deal, family: Family) {
        self.app.act(|app| app.toggle_favorite(puzzle, family));
    }

    pub fn add_favorite(self, puzzle: Deal, family: Family) {
        self.app.act(|app| app.add_favorite(puzzle, family));
    }

    pub fn remove_favorite(self, family: Family) {
        self.app.act(|app| app.remove_favorite(family));
    }

    pub fn type_in_draft(self, edit: impl FnOnce(&mut Typing, &mut Draft)) {
        self.app.act(|app| app.type_in_draft(edit));
    }

    /// Every screen that shows a solution says so, since an unfinished game may have it too.
    pub fn see_solution(self, solution: &Grid) {
        self.app.act(|app| app.see_solution(Family::of(solution)));
    }
}
