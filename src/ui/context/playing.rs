//! The game on the play screen.

use gloo_events::EventListener;
use leptos::prelude::*;
use nuleen_app::{App, Topic};
use nuleen_engine::{Cell, Family, Grid};
use nuleen_game::play::game::Game;
use nuleen_game::play::hint::Hint;
use nuleen_game::play::position::Input;
use nuleen_game::play::session::{Action, Phase, Remark, Session};
use nuleen_game::puzzles::deal::{Deal, Origin};
use nuleen_signal::AppSignal;

use super::app_handle::AppHandle;
use crate::browser::wake_lock;

/// What no move changes about a game.
#[derive(Clone, Copy)]
pub struct PuzzleInPlay {
    pub deal: Deal,
    pub origin: Origin,
    pub family: Family,
}

#[derive(Clone, Copy)]
pub struct Playing {
    /// `None` until the first puzzle is made.
    pub puzzle: AppSignal<Option<PuzzleInPlay>>,
    pub phase: AppSignal<Phase>,
    /// As the player sees it.
    pub hint: AppSignal<Option<Hint>>,
    pub remark: AppSignal<Option<Remark>>,
    /// The board and the last move, while a hint waits for the worker.
    pub lookahead: AppSignal<Option<(Grid, Option<Cell>)>>,
    game_changed: AppSignal<()>,
    app: AppHandle,
}

impl Playing {
    pub(super) fn new(app: AppHandle) -> Self {
        let phase =
            app.follow(Topic::Phase, |app| app.session().map(Session::phase).unwrap_or_default());
        Effect::new(move || wake_lock::keep_screen_on(phase.read().is_clock_running));
        for name in ["pointerup", "keyup"] {
            EventListener::new(&window(), name, |_| wake_lock::ask_again()).forget();
        }
        Self {
            puzzle: app.follow(Topic::Puzzle, puzzle_in_play),
            phase,
            hint: app.follow(Topic::Help, |app| app.session()?.seen_hint()),
            remark: app.follow(Topic::Help, |app| app.session()?.remark()),
            lookahead: app.follow(Topic::Help, |app| app.session()?.lookahead()),
            game_changed: app.follow(Topic::Game, |_| ()),
            app,
        }
    }

    /// Something about the game, if there is one. A view that calls this wakes at every move.
    pub fn game<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.game_changed.track();
        self.app.peek(|app| app.session().map(|session| read(&session.game)))
    }

    /// Whether there is a game of which this holds.
    pub fn game_is(self, test: fn(&Game) -> bool) -> bool {
        self.game(test).unwrap_or(false)
    }

    /// What the clock shows at this reading of the steady clock.
    pub fn elapsed_ms(self, now_ms: f64) -> u32 {
        self.phase.track();
        self.app.peek(|app| app.session().map_or(0, |session| session.elapsed_ms(now_ms)))
    }

    pub fn play(self, action: Action) {
        self.app.act(|app| app.play(action));
    }

    /// Returns whether the cell has changed.
    pub fn enter(self, cell: Cell, input: Input) -> bool {
        !self.app.act(|app| app.play(Action::Enter(cell, input))).is_empty()
    }

    pub fn set_board_in_view(self, is_in_view: bool) {
        self.app.act(|app| app.set_board_in_view(is_in_view));
    }
}

fn puzzle_in_play(app: &App) -> Option<PuzzleInPlay> {
    let game = &app.session()?.game;
    Some(PuzzleInPlay {
        deal: game.data().puzzle,
        origin: game.data().origin,
        family: game.family(),
    })
}
