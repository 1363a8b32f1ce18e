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

pub fn mount() {
    leptos::mount::mount_to_body(shell::Shell);
}
