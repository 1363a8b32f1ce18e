//! The play screen's keyboard shortcuts. Those that write in cells belong to the board.

use nuleen_engine::Transform;

use super::transforms::{Motion, transform};
use crate::game::play::Game;
use crate::ui::board::{is_command, on_key, undo_or_redo};
use crate::ui::new_puzzle;
use crate::ui::prelude::*;

const SHORTCUTS: [[&str; 2]; 14] = [
    ["Key", "What it does"],
    ["Arrows", "Move to another cell"],
    ["0 or O, 1 or X", "Write in the cell"],
    ["Backspace", "Empty the cell"],
    ["Space, Enter", "Same as a tap"],
    ["Right click", "Cycle backwards"],
    ["Z, Ctrl+Z, ⌘Z", "Undo"],
    ["Y, Ctrl+Y, ⇧⌘Z", "Redo"],
    ["H", "Open a hint, or move it on"],
    ["Escape", "Leave the hint"],
    ["P", "Pencil on or off"],
    ["T", "Turn the board"],
    ["N", "New puzzle"],
    ["?", "This list"],
];

pub(super) fn listen(motion: Motion) {
    let session = &app().session;
    on_key(move |key, event| {
        match (undo_or_redo(key, event), key) {
            (Some(true), _) => session.play(&Game::redo),
            (Some(false), _) => session.play(&Game::undo),
            _ if is_command(event) => return false,
            (_, "h") => session.press_hint(),
            (_, "escape") => session.close_hint(),
            (_, "p") => session.pencil.set(!session.pencil.get()),
            (_, "t") => transform(motion, Transform::TURN),
            (_, "n") => new_puzzle::open(),
            (_, "?") => open_list(),
            _ => return false,
        }
        true
    });
}

pub fn open_list() {
    app().open_sheet("Keyboard shortcuts", || {
        view! {
            <Block class="shortcuts">
                {table(SHORTCUTS.iter().map(|row| row.map(String::from).to_vec()).collect())}
            </Block>
        }
    });
}
