//! The board's cursor and keys, and the one way by which input leaves it.

use leptos::ev::Event;
use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, Size};

use crate::browser::page;
use crate::game::position::Input;
use crate::ui::components::keys::{is_command, on_key};

#[derive(Clone, Copy)]
pub struct BoardInput {
    size: Memo<Size>,
    cursor: RwSignal<Cell>,
    on_input: Callback<(Cell, Input)>,
    typewriter: bool,
}

/// Puts the keyboard's cursor on a cell, by its index, of the board that takes input.
pub fn focus_cell(index: usize) {
    page::focus(&format!(r#".board.active [data-cell="{index}"]"#));
}

impl BoardInput {
    pub fn new(size: Memo<Size>, on_input: Callback<(Cell, Input)>, typewriter: bool) -> Self {
        let input = Self { size, cursor: RwSignal::new(Cell::new(0, 0)), on_input, typewriter };
        // In a hint that has the focus, the arrows scroll.
        on_key(move |key, event| {
            !is_command(event)
                && page::closest(event, ".panel[tabindex]").is_none()
                && input.press(key)
        });
        input
    }

    pub fn cursor(self) -> Cell {
        let (cell, side) = (self.cursor.get(), self.size.get().side());
        if cell.row().max(cell.column()) < side { cell } else { Cell::new(0, 0) }
    }

    pub fn size(self) -> Size {
        self.size.get_untracked()
    }

    pub fn on_focus(self, event: &Event) {
        if let Some(cell) = self.cell_of(event) {
            self.cursor.set(cell);
        }
    }

    pub fn cell_of(self, event: &Event) -> Option<Cell> {
        // The gridcell is square, so a tap beside the rounded corner of its button counts too.
        let button = page::closest(event, "[role=gridcell]")?.first_element_child()?;
        let index = button.get_attribute("data-cell")?.parse().ok()?;
        Some(self.size.try_get_untracked()?.cell(index))
    }

    pub fn enter(self, cell: Cell, input: Input) {
        self.cursor.set(cell);
        self.on_input.run((cell, input));
    }

    /// Returns whether it is one of the board's keys.
    fn press(self, key: &str) -> bool {
        let (size, cell) = (self.size.get(), self.cursor());
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        let write = |digit, moves_on: bool| {
            self.enter(cell, Input::Set(digit));
            size.cell((size.index(cell) + usize::from(moves_on)).min(size.area() - 1))
        };
        let next = match key {
            "0" | "o" => write(Some(Digit::Zero), self.typewriter),
            "1" | "x" => write(Some(Digit::One), self.typewriter),
            "." => write(None, self.typewriter),
            "backspace" | "delete" => write(None, false),
            "arrowup" => Cell::new(row.saturating_sub(1), column),
            "arrowdown" => Cell::new(last.min(row + 1), column),
            "arrowleft" => Cell::new(row, column.saturating_sub(1)),
            "arrowright" => Cell::new(row, last.min(column + 1)),
            _ => return false,
        };
        self.cursor.set(next);
        focus_cell(size.index(next));
        true
    }
}
