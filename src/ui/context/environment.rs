//! Follows the browser: visibility, other tabs and new releases.

use gloo_timers::callback::Interval;
use nuleen_app::device::Time;
use nuleen_app::route::Route;
use nuleen_app::{App, Event};
use nuleen_game::day::Day;
use nuleen_signal::AppSignal;

use super::app_handle::AppHandle;
use crate::browser::events::listen_first;
use crate::browser::release::{self, Release};
use crate::browser::time::Clocks;
use crate::browser::{self, focus, history, page, tabs, tap_guard};

const RETRY_MS: u32 = 3_000;
const MIDNIGHT_CHECK_MS: u32 = 20_000;

#[derive(Clone, Copy)]
pub struct Environment {
    pub is_visible: AppSignal<bool>,
    pub today: AppSignal<Day>,
    pub release: AppSignal<Release>,
    app: AppHandle,
}

impl Environment {
    pub(super) fn new(app: AppHandle) -> Self {
        let this = Self {
            is_visible: AppSignal::new(page::is_visible()),
            today: AppSignal::new(Clocks.today()),
            release: AppSignal::new(release::current()),
            app,
        };
        let on = |name, act: fn(Self)| listen_first(name, move |_| act(this)).forget();
        on("visibilitychange", |this| this.set_visible(page::is_visible()));
        on("pageshow", |this| this.set_visible(page::is_visible()));
        on("pagehide", |this| this.set_visible(false));
        on("storage", |this| this.app.act(App::catch_up));
        on("popstate", |this| this.app.act(App::retry));
        Interval::new(RETRY_MS, move || app.act(App::retry)).forget();
        Interval::new(MIDNIGHT_CHECK_MS, move || this.today.set_if_changed(Clocks.today()))
            .forget();
        release::on_change(move || this.release.set_if_changed(release::current())).forget();
        if let Some(listener) = tabs::listen(move |tables| app.act(|it| it.hear_of_writes(tables)))
        {
            listener.forget();
        }
        app.on_event(|event| match event {
            // Firefox asks the player, who by now has something to lose.
            Event::Solved => browser::ask_for_lasting_storage(),
            Event::Erased => {
                history::replace(Some(&Route::Play.hash()), 0);
                history::reload();
            }
            _ => {}
        });
        // Without these, a double tap is only two taps, and the browser places a dropped focus.
        let _ = (tap_guard::install(), focus::install());
        this
    }

    fn set_visible(self, is_visible: bool) {
        self.is_visible.set(is_visible);
        if is_visible {
            self.today.set_if_changed(Clocks.today());
            self.app.act(App::refresh);
        } else {
            // At once, not in an effect: this may be the last code that runs.
            self.app.act(|app| app.set_board_in_view(false));
        }
    }
}
