//! The language that the page speaks.

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::app_signal::AppSignal;
use super::notices::Notices;
use super::preferences::Preferences;
use crate::browser::{intl, messages, page};
use crate::game::language::Locale;
use crate::ui::words;

#[derive(Clone, Copy)]
pub struct Speech {
    /// Changes once the messages of another locale are in use. What is on screen is then out of date.
    pub shown: AppSignal<Locale>,
    device_locales: AppSignal<Vec<String>>,
    preferences: Preferences,
    notices: Notices,
}

impl Speech {
    /// The page has chosen the first language by the same rule, and its messages are in use.
    pub(super) fn new(preferences: Preferences, notices: Notices) -> Self {
        let device_locales = AppSignal::new(intl::device_locales());
        let first = untrack(|| wanted(preferences, device_locales));
        intl::set_locale(&first.tag);
        let this = Self { shown: AppSignal::new(first), device_locales, preferences, notices };
        let follow_device = move |_: &_| device_locales.set(intl::device_locales());
        EventListener::new(&window(), "languagechange", follow_device).forget();
        Effect::new(move || {
            let wanted = wanted(preferences, device_locales);
            let is_loaded = page::note("lang").is_some_and(|code| code == wanted.code);
            if !is_loaded || wanted != *this.shown.read_untracked() {
                spawn_local(this.switch_to(wanted));
            }
        });
        this
    }

    async fn switch_to(self, locale: Locale) {
        let source = messages::fetch(locale.code).await;
        if locale != untrack(|| wanted(self.preferences, self.device_locales)) {
            return;
        }
        let Some(source) = source else { return self.notices.tell(t!("language-not-loaded")) };
        words::use_messages(locale.code, source);
        intl::set_locale(&locale.tag);
        page::set_note("lang", locale.code);
        self.notices.end_passing();
        self.shown.set(locale);
    }
}

fn wanted(preferences: Preferences, device_locales: AppSignal<Vec<String>>) -> Locale {
    Locale::choose(preferences.settings.read().language, &device_locales.read())
}
