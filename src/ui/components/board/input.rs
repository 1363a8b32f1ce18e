//! Taps, clicks and keys on the board.

use leptos::ev::{Event, MouseEvent, TouchEvent};
use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, Size};
use web_sys::Element;

use crate::browser::page;
use crate::game::position::Input;
use crate::ui::components::keys::{is_command, on_key};

#[derive(Clone, Copy)]
pub struct BoardInput {
    size: Memo<Size>,
    cursor: RwSignal<Cell>,
    on_input: Callback<(Cell, Input)>,
    typewriter: bool,
    /// A Control-click on a Mac, or a long press, goes on to send a click as well.
    is_after_menu: StoredValue<bool>,
}

/// Puts the keyboard's cursor on a cell, by its index, of the board that takes input.
pub fn focus_cell(index: usize) {
    page::focus(&format!(r#".board.active [data-cell="{index}"]"#));
}

impl BoardInput {
    pub fn new(size: Memo<Size>, on_input: Callback<(Cell, Input)>, typewriter: bool) -> Self {
        let (cursor, is_after_menu) = (RwSignal::new(Cell::new(0, 0)), StoredValue::new(false));
        let input = Self { size, cursor, on_input, typewriter, is_after_menu };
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

    pub fn on_pointer_down(self) {
        self.is_after_menu.set_value(false);
    }

    pub fn on_click(self, event: &MouseEvent) {
        let is_pointer = event.ctrl_key() || event.detail() > 0;
        let is_echo = std::mem::take(&mut *self.is_after_menu.write_value()) && is_pointer;
        if let Some((cell, _)) = self.cell_of(event).filter(|_| !is_echo) {
            self.enter(cell, Input::Cycle);
        }
    }

    pub fn on_context_menu(self, event: &MouseEvent) {
        if let Some((cell, _)) = self.cell_of(event) {
            event.prevent_default();
            self.is_after_menu.set_value(true);
            self.enter(cell, Input::CycleBack);
        }
    }

    /// Browsers send no click for overlapping taps, and iOS can zoom on a quick second one.
    pub fn on_touch_end(self, event: &TouchEvent) {
        if let Some((cell, button)) = self.cell_of(event).filter(|_| event.cancelable()) {
            event.prevent_default();
            if ends_near(event, &button) && !self.is_after_menu.get_value() {
                self.enter(cell, Input::Cycle);
            }
        }
    }

    pub fn on_focus(self, event: &Event) {
        if let Some((cell, _)) = self.cell_of(event) {
            self.cursor.set(cell);
        }
    }

    fn cell_of(self, event: &Event) -> Option<(Cell, Element)> {
        // The gridcell is square, so a tap beside the rounded corner of its button counts too.
        let button = page::closest(event, "[role=gridcell]")?.first_element_child()?;
        let index = button.get_attribute("data-cell")?.parse().ok()?;
        Some((self.size.try_get_untracked()?.cell(index), button))
    }

    fn enter(self, cell: Cell, input: Input) {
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

/// A finger that slides well away from its cell has changed its mind.
fn ends_near(event: &TouchEvent, button: &Element) -> bool {
    let cell = button.get_bounding_client_rect();
    event.changed_touches().get(0).is_none_or(|touch| {
        let across = f64::from(touch.client_x()) - cell.left() - cell.width() / 2.0;
        let down = f64::from(touch.client_y()) - cell.top() - cell.height() / 2.0;
        across.abs().max(down.abs()) < cell.width()
    })
}
