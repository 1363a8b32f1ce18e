//! The play screen's keyboard shortcuts. Those that write in cells belong to the board.

use leptos::prelude::*;
use nuleen_engine::Transform;
use nuleen_game::play::session::Action;

use super::overlay::{OpenSheet, PlaySheet};
use crate::ui::components::keys::{HistoryKey, history_key, is_command, on_key};
use crate::ui::context::Playing;

pub fn listen(on_transform: Callback<Transform>) {
    let (playing, sheet) = (expect_context::<Playing>(), expect_context::<OpenSheet>());
    on_key(move |key, event| {
        match (history_key(key, event), key) {
            (Some(HistoryKey::Undo), _) => playing.play(Action::Undo),
            (Some(HistoryKey::Redo), _) => playing.play(Action::Redo),
            _ if is_command(event) => return false,
            (_, "h") => playing.play(Action::Hint),
            (_, "escape") => playing.play(Action::CloseHelp),
            (_, "p") => playing.play(Action::TogglePencil),
            (_, "t") => on_transform.run(Transform::TURN),
            (_, "n") => sheet.open(PlaySheet::NewPuzzle),
            (_, "?") => sheet.open(PlaySheet::Shortcuts),
            _ => return false,
        }
        true
    });
}
