//! The game on the play screen, with its clock and its open hint.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Cell, Digit, Transform};

use super::{Topic, app};
use crate::game::clock::Clock;
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::log::Act;
use crate::game::play::Game;
use crate::game::position::Input;
use crate::platform::{self, clock, wake_lock};
use crate::store::games;
use crate::ui::board::Unsettled;
use crate::ui::words;
use crate::worker;

/// By this many moves, the player has chosen playing over the tutorial.
const MOVES_TO_DECLINE_TUTORIAL: usize = 6;

#[derive(Default)]
pub struct Session {
    pub game: RwSignal<Option<Game>>,
    /// In the puzzle's own orientation, as the game is.
    hint: RwSignal<Option<Hint>>,
    /// The cell just tapped, as the player sees it. Rules are not held against it yet.
    pub unsettled: Unsettled,
    pub pencil: RwSignal<bool>,
    pub paused: RwSignal<bool>,
    /// What a tap writes when the player picks first.
    pub picked: RwSignal<Option<Digit>>,
    pub clock: RwSignal<Clock>,
}

impl Session {
    /// Something about the game, or the default if there is none.
    pub fn ask<T: Default>(&self, question: impl FnOnce(&Game) -> T) -> T {
        self.game.read().as_ref().map(question).unwrap_or_default()
    }

    pub fn id(&self) -> String {
        untrack(|| self.ask(|game| game.facts().id.clone()))
    }

    pub fn is_over(&self) -> bool {
        self.ask(Game::is_over)
    }

    /// Puts a game on the play screen. The one that was there stays on the shelf.
    pub fn open(&self, game: Game) {
        self.run_clock(false);
        games::set_current_id(&game.facts().id);
        self.pencil.set(false);
        self.paused.set(false);
        self.picked.set(Some(Digit::Zero));
        self.show(game);
        self.save_now();
        app().keeper.tidy();
    }

    fn show(&self, game: Game) {
        let running = self.clock.get_untracked().is_running() && !game.is_over();
        self.clock
            .set(Clock::stopped_at(game.facts().elapsed_ms).running(running, clock::steady_ms()));
        self.hint.set(None);
        self.unsettled.settle();
        self.game.set(Some(game));
    }

    /// Takes over the moves that another tab has made in this game.
    pub(super) fn catch_up(&self) {
        if let Some(game) = untrack(|| self.ask(|game| app().keeper.moved_on(game))) {
            self.show(game);
        }
    }

    fn save_now(&self) {
        self.update(|_| {});
    }

    /// Takes over the moves of other tabs, changes the game and saves it.
    fn update(&self, change: impl FnOnce(&mut Game)) {
        let Some(was_solved) = self.prepare() else { return };
        self.game.write().as_mut().map(change);
        self.save(was_solved);
    }

    fn prepare(&self) -> Option<bool> {
        self.catch_up();
        let mut game = self.game.write();
        let game = game.as_mut()?;
        game.set_time(self.clock.get_untracked().elapsed_ms(clock::steady_ms()), clock::now());
        Some(game.is_solved())
    }

    fn save(&self, was_solved: bool) {
        let is_solved = self.game.read_untracked().as_ref().is_some_and(|game| {
            app().keeper.save_current(game);
            game.is_solved()
        });
        if is_solved && !was_solved {
            app().keeper.tidy();
        }
    }

    /// Changes the position, which ends the open hint, and tells a screen reader what changed.
    pub fn play(&self, change: &dyn Fn(&mut Game)) {
        let seen = || {
            self.game.read_untracked().as_ref().map(|game| (game.seen(), game.facts().log.len()))
        };
        let Some((before, _)) = seen().filter(|_| !self.paused.get_untracked()) else { return };
        self.update(change);
        let Some((after, moves)) = seen().filter(|(after, _)| *after != before) else { return };
        self.hint.set(None);
        self.unsettled.settle();
        let changes = before.changes_to(&after);
        app().notices.announce(words::changes(&changes, untrack(|| app().symbols())));
        platform::ask_for_lasting_storage();
        if moves >= MOVES_TO_DECLINE_TUTORIAL && untrack(|| app().settings.read().offer_tutorial) {
            app().notices.dismiss(Topic::Tutorial);
        }
    }

    pub fn enter(&'static self, cell: Cell, input: Input) {
        let picks = input == Input::Cycle && untrack(|| app().settings.read().pick_digit);
        let input = if picks { Input::Set(self.picked.get_untracked()) } else { input };
        let pencil = self.pencil.get_untracked();
        let mark = || self.game.read_untracked().as_ref().map(|game| game.seen().mark(cell));
        let before = mark();
        self.play(&|game| game.enter(cell, input, pencil));
        if mark() != before {
            self.unsettled.touch(cell);
        }
    }

    pub fn set_view(&self, view: Transform) {
        self.unsettled.settle();
        self.update(|game| game.set_view(view));
        app().notices.announce(format!("View: {}", words::transform_name(view)));
    }

    /// The open hint, as the player sees it.
    pub fn seen_hint(&self) -> Option<Hint> {
        let hint = self.hint.read();
        self.ask(|game| Some(hint.as_ref()?.transformed(game.facts().view, game.size())))
    }

    pub fn has_hint(&self) -> bool {
        self.hint.read().is_some()
    }

    pub fn close_hint(&self) {
        self.hint.set(None);
    }

    pub fn set_hint_stage(&self, stage: Stage) {
        if let Some(hint) = self.hint.write().as_mut() {
            hint.stage = stage;
        }
    }

    /// Opens a hint, or moves the open one on by a stage.
    pub fn press_hint(&'static self) {
        match self.hint.get_untracked() {
            _ if self.paused.get_untracked() || untrack(|| self.is_over()) => {}
            None => self.find_hint(),
            Some(hint) if hint.is_at_last_stage() => self.play(&|game| hint.advice.follow(game)),
            Some(_) => self.set_hint_stage(Stage::Why(0)),
        }
    }

    fn find_hint(&'static self) {
        self.catch_up();
        let Some(game) = self.game.get_untracked() else { return };
        let offer = move |advice: Option<Advice>| {
            self.update(|game| game.take_help(Act::Hint));
            self.unsettled.settle();
            self.hint.set(advice.map(Hint::opening));
        };
        if let Some(advice) = Advice::at_once(&game) {
            return offer(Some(advice));
        }
        spawn_local(async move {
            let board = game.position().ink;
            let found = worker::lookahead_cell(board, game.last_move()).await;
            let still_there =
                untrack(|| self.ask(|now| now.position().ink == board && !now.is_over()));
            if let Some(cell) = app().notices.answer(found).filter(|_| still_there) {
                offer(Advice::for_cell(&board, &game.facts().solution, cell));
            }
        });
    }

    /// Says whether anything is wrong so far, at the price of a hint.
    pub fn check(&self) {
        if !untrack(|| self.is_over()) {
            self.update(|game| game.take_help(Act::Check));
            let (mistakes, has_pencil) =
                untrack(|| self.ask(|game| (game.mistakes().len(), game.position().has_pencil())));
            app().notices.tell(&words::check(mistakes, has_pencil));
        }
    }

    /// Starts or stops the clock. Stopping saves, since the app may be ended at any moment after.
    pub fn run_clock(&self, running: bool) {
        let clock = self.clock.get_untracked();
        if clock.is_running() != running {
            self.clock.set(clock.running(running, clock::steady_ms()));
            wake_lock::keep_screen_on(running);
            if !running {
                self.save_now();
            }
        }
    }
}
