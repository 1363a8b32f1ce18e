//! The settings.

use leptos::prelude::*;
use nuleen_app::{App, Topic};
use nuleen_engine::Digit;
use nuleen_game::play::position::Input;
use nuleen_game::settings::{Choices, Settings, Symbols, Theme};
use nuleen_signal::AppSignal;

use super::app_handle::AppHandle;
use crate::browser::page;

#[derive(Clone, Copy)]
pub struct Preferences {
    pub settings: AppSignal<Settings>,
    pub symbols: Signal<Symbols>,
    /// The player has a few wins.
    pub is_practised: AppSignal<bool>,
    /// What a tap writes when the player picks first; `None` erases.
    picked: AppSignal<Option<Digit>>,
    app: AppHandle,
}

impl Preferences {
    pub(super) fn new(app: AppHandle) -> Self {
        let settings = app.follow(Topic::Settings, App::settings);
        Effect::new(move || apply_theme(settings.read().theme));
        let symbols = Signal::derive(move || settings.read().symbols);
        let is_practised = app.follow(Topic::Settings, App::is_practised);
        Self { settings, symbols, is_practised, picked: AppSignal::new(Some(Digit::Zero)), app }
    }

    /// What a tap on a cell does.
    pub fn tap(self) -> Signal<Input> {
        Signal::derive(move || match self.settings.read().pick_digit {
            true => Input::Set(self.picked.get()),
            false => Input::Cycle,
        })
    }

    pub fn on_pick(self) -> Callback<Option<Digit>> {
        Callback::new(move |digit| self.picked.set(digit))
    }

    pub fn has_counts(self) -> Signal<bool> {
        Signal::derive(move || self.settings.read().show_counts)
    }

    pub fn toggle_counts(self) {
        let wanted = !self.settings.read_untracked().show_counts;
        self.choose(|it| it.show_counts = Some(wanted));
    }

    pub fn choose(self, choose: impl FnOnce(&mut Choices)) {
        self.app.act(|app| app.choose(choose));
    }
}

fn apply_theme(theme: Theme) {
    let (name, dark) = match theme {
        Theme::System => ("system", None),
        Theme::Light => ("light", Some(false)),
        Theme::Dark => ("dark", Some(true)),
    };
    page::set_note("data-theme", name);
    page::set_bar_colour(dark);
}
