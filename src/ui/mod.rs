//! The page, in ordinary Leptos: `shell` shows `screens`, which use `context` and `components`.

mod components;
mod context;
mod latest_task;
mod notices;
mod screens;
mod shell;

use nuleen_words::{Formats, use_messages};

use crate::browser::{intl, page};

const FORMATS: Formats = Formats { number: intl::number, date: intl::date };

/// `messages` are those of the language that the page has named as its own.
pub fn mount(messages: String) {
    use_messages(&page::note("lang").unwrap_or_default(), messages, FORMATS);
    leptos::mount::mount_to_body(shell::Shell);
}
