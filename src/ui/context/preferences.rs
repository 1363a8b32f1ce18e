//! The settings.

use leptos::prelude::*;

use super::app_handle::AppHandle;
use super::app_signal::AppSignal;
use crate::app::{App, Part};
use crate::browser::page;
use crate::game::settings::{Choices, Settings, Symbols, Theme};

#[derive(Clone, Copy)]
pub struct Preferences {
    pub settings: AppSignal<Settings>,
    pub symbols: Signal<Symbols>,
    app: AppHandle,
}

impl Preferences {
    pub(super) fn new(app: AppHandle) -> Self {
        let settings = app.follow(Part::Settings, App::settings);
        Effect::new(move || apply_theme(settings.read().theme));
        Self { settings, symbols: Signal::derive(move || settings.read().symbols), app }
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
