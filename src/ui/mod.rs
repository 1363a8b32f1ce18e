//! The page, in ordinary Leptos.
//!
//! Imports run one way: `shell` → `screens` → `later` and `notices` → `context` and `components` → `words`.

#[macro_use]
mod words;

mod components;
mod context;
mod later;
mod notices;
mod route;
mod screens;
mod shell;

/// `messages` are those of the language that the page has named as its own.
pub fn mount(messages: String) {
    words::use_messages(&crate::browser::page::note("lang").unwrap_or_default(), messages);
    leptos::mount::mount_to_body(shell::Shell);
}
