//! The language that the page speaks.

use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_game::language::Locale;
use nuleen_signal::AppSignal;
use nuleen_words as words;

use super::notices::Notices;
use super::preferences::Preferences;
use crate::browser::{intl, messages, page};
use crate::ui::FORMATS;

#[derive(Clone, Copy)]
pub struct ActiveLanguage {
    /// Changes once the messages of another locale are in use. What is on screen is then out of date.
    pub shown: AppSignal<Locale>,
    device_locales: AppSignal<Vec<String>>,
    preferences: Preferences,
    notices: Notices,
}

impl ActiveLanguage {
    /// The page has chosen the first language by the same rule, and its messages are in use.
    pub(super) fn new(preferences: Preferences, notices: Notices) -> Self {
        let device_locales = AppSignal::new(intl::device_locales());
        let first = untrack(|| wanted(preferences, device_locales));
        intl::set_locale(&first.tag);
        let this = Self { shown: AppSignal::new(first), device_locales, preferences, notices };
        let follow_device = move |_: &_| device_locales.set(intl::device_locales());
        EventListener::new(&window(), "languagechange", follow_device).forget();
        Effect::new(move || {
            let locale = wanted(preferences, device_locales);
            if !this.speaks(&locale) {
                spawn_local(this.follow_setting());
            }
        });
        this
    }

    fn speaks(self, locale: &Locale) -> bool {
        page::note("lang").is_some_and(|code| code == locale.code)
            && *locale == *self.shown.read_untracked()
    }

    /// Ends once messages are in the language that is set, or that has failed to load.
    pub async fn follow_setting(self) {
        let wanted = || untrack(|| wanted(self.preferences, self.device_locales));
        let locale = wanted();
        if self.speaks(&locale) {
            return;
        }
        let source = messages::fetch(locale.code).await;
        if locale != wanted() || self.speaks(&locale) {
            return;
        }
        let Some(source) = source else { return self.notices.tell(t!("language-not-loaded")) };
        words::use_messages(locale.code, source, FORMATS);
        intl::set_locale(&locale.tag);
        page::set_note("lang", locale.code);
        self.notices.end_passing();
        self.shown.set(locale);
    }
}

fn wanted(preferences: Preferences, device_locales: AppSignal<Vec<String>>) -> Locale {
    Locale::choose(preferences.settings.read().language, &device_locales.read())
}
