//! What the player has made and kept: results, favorites, puzzles, games, the draft, drill progress.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Family, Grid, Tactic};

use super::app_handle::AppHandle;
use super::app_signal::AppSignal;
use super::environment::Environment;
use crate::app::problem::{Problem, Subject};
use crate::app::{App, Part, SavedGames, SharedApp};
use crate::game::deal::Deal;
use crate::game::draft::Draft;
use crate::game::learning::{Learning, Progress};
use crate::game::play::Game;
use crate::game::records::Record;
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::game::typing::Typing;

#[derive(Clone, Copy)]
pub struct Library {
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

impl Library {
    pub(super) fn new(app: AppHandle) -> Self {
        Self {
            favorites: app.follow(Part::Favorites, App::favorites),
            own_puzzles: app.follow(Part::OwnPuzzles, App::own_puzzles),
            draft: app.follow(Part::Draft, |app| app.draft().clone()),
            typing: app.follow(Part::Draft, App::typing),
            learning: app.follow(Part::Learning, |app| app.learning().clone()),
            results: app.follow(Part::Results, App::results),
            saved_games_changed: app.follow(Part::SavedGames, |_| ()),
            app,
        }
    }

    /// The results in the order of solving, which are read from here on; `None` until they are.
    pub fn results(self) -> AppSignal<Option<Arc<Vec<Record>>>> {
        self.app.act(App::want_results);
        self.results
    }

    /// The saved games, for as long as the calling component is shown; `None` until read.
    pub fn saved_games(self) -> ReadSignal<Option<SavedGames>> {
        let (games, set_games) = signal(None);
        Effect::new(move || {
            self.saved_games_changed.track();
            spawn_local(async move {
                set_games.try_set(Some(self.app.run(SharedApp::saved_games).await));
            });
        });
        games
    }

    /// The solved games of the results that `choose` picks; `None` until read.
    pub fn solved_games(
        self,
        choose: impl Fn(&[Record]) -> Vec<Record> + Send + Sync + 'static,
    ) -> ReadSignal<Option<Vec<Game>>> {
        let (results, (games, set_games)) = (self.results(), signal(None));
        let chosen = Memo::new(move |_| results.get().map(|all| choose(&all)));
        Effect::new(move || {
            let Some(chosen) = chosen.get() else { return };
            spawn_local(async move {
                let found = self.app.run(async |app| app.games_of(&chosen).await).await;
                set_games.try_set(Some(found));
            });
        });
        games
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
