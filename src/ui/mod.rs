//! The screens, the state that they share, and all wording.

mod board;
mod collection;
mod daily;
mod editor;
mod family;
mod favorites;
mod learn;
mod more;
mod new_puzzle;
mod play;
mod reasoning;
mod route;
mod scores;
mod settings;
mod share;
mod shell;
mod state;
mod widgets;
mod words;

use leptos::prelude::*;

pub fn mount() {
    mount_to_body(|| {
        state::start();
        view! { <shell::Shell /> }
    });
}

/// What nearly every screen needs.
mod prelude {
    pub use leptos::prelude::*;
    pub use leptos::task::spawn_local;

    pub use super::route::{Learn, Route};
    pub use super::state::app;
    pub use super::widgets::*;
    pub(super) use super::words;
}
