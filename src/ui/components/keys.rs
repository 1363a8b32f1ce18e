//! Keys that are meant for the screen, not for a text field or a sheet.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;

use crate::browser::page;

/// Hears keys, in lower case, while the calling component is shown. `handle` returns whether it
/// used the key.
pub fn on_key(handle: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let is_free =
            page::open_dialog().is_none() && page::closest(&event, "input, textarea").is_none();
        if is_free && !event.alt_key() && handle(&event.key().to_ascii_lowercase(), &event) {
            event.prevent_default();
        }
    });
    on_cleanup(move || listener.remove());
}

pub fn is_command(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key()
}

pub enum HistoryKey {
    Undo,
    Redo,
}

pub fn history_key(key: &str, event: &KeyboardEvent) -> Option<HistoryKey> {
    match key {
        "z" if !event.shift_key() => Some(HistoryKey::Undo),
        "z" | "y" => Some(HistoryKey::Redo),
        _ => None,
    }
}
