//! The game on the play screen.

use gloo_events::EventListener;
use leptos::prelude::*;

use super::app_handle::AppHandle;
use super::app_signal::AppSignal;
use crate::app::Part;
use crate::browser::wake_lock;
use crate::game::hint::Hint;
use crate::game::play::Game;
use crate::game::session::{Action, Session};

#[derive(Clone, Copy)]
pub struct Playing {
    /// `None` until the first puzzle is made.
    pub session: AppSignal<Option<Session>>,
    app: AppHandle,
}

impl Playing {
    pub(super) fn new(app: AppHandle) -> Self {
        let session = app.follow(Part::Session, |app| app.session().cloned());
        let is_running =
            Memo::new(move |_| session.read().as_ref().is_some_and(|it| it.clock.is_running()));
        Effect::new(move || wake_lock::keep_screen_on(is_running.get()));
        for name in ["pointerup", "keyup"] {
            EventListener::new(&window(), name, |_| wake_lock::ask_again()).forget();
        }
        Self { session, app }
    }

    /// Something about the game, if there is one.
    pub fn game<T>(self, read: impl FnOnce(&Game) -> T) -> Option<T> {
        self.session.read().as_ref().map(|session| read(&session.game))
    }

    /// Whether there is a game of which this holds.
    pub fn game_is(self, test: fn(&Game) -> bool) -> bool {
        self.game(test).unwrap_or(false)
    }

    /// The open hint, as the player sees it.
    pub fn hint(self) -> Option<Hint> {
        self.session.read().as_ref()?.seen_hint()
    }

    pub fn play(self, action: Action) {
        self.app.act(|app| app.play(action));
    }

    pub fn set_board_in_view(self, is_in_view: bool) {
        self.app.act(|app| app.set_board_in_view(is_in_view));
    }
}
