//! Taps, clicks and keys on the board.

use leptos::html::Div;
use nuleen_engine::{Cell, Digit, Size};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, TouchEvent};

use super::Stroke;
use crate::game::position::Input;
use crate::platform::events::Listener;
use crate::platform::page;
use crate::ui::prelude::*;

#[derive(Clone, Copy)]
pub struct BoardInput {
    element: NodeRef<Div>,
    size: Memo<Size>,
    cursor: RwSignal<Option<Cell>>,
    on_input: StoredValue<Handler<Stroke>>,
    typewriter: bool,
}

/// Hears the keys that are meant for the screen, not for a text field or a sheet.
/// `handle` returns whether it used the key.
pub fn on_key(handle: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    keep(Listener::on_window("keydown", move |event| {
        let is_free =
            app().sheet.read_untracked().is_none() && closest(&event, "input, textarea").is_none();
        if let Some(event) =
            event.dyn_ref::<KeyboardEvent>().filter(|event| is_free && !event.alt_key())
            && untrack(|| handle(&event.key().to_ascii_lowercase(), event))
        {
            event.prevent_default();
        }
    }));
}

pub fn is_command(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key()
}

/// `Some(true)` for the usual redo keys, `Some(false)` for the usual undo keys.
pub fn undo_or_redo(key: &str, event: &KeyboardEvent) -> Option<bool> {
    matches!(key, "z" | "y").then(|| key == "y" || event.shift_key())
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

impl BoardInput {
    pub(super) fn attach(
        element: NodeRef<Div>,
        size: Memo<Size>,
        on_input: Handler<Stroke>,
        typewriter: bool,
    ) -> Self {
        let input = Self {
            element,
            size,
            cursor: RwSignal::new(None),
            on_input: StoredValue::new(on_input),
            typewriter,
        };
        let on_cell = |name, act: fn(Self, Cell, &Element, &Event)| {
            keep(Listener::on_window(name, move |event| {
                if let Some((cell, button)) = input.cell_of(&event) {
                    untrack(|| act(input, cell, &button, &event));
                }
            }));
        };
        on_cell("click", |input, cell, _, _| input.enter(cell, Input::Cycle));
        on_cell("focusin", |input, cell, _, _| input.cursor.set(Some(cell)));
        on_cell("contextmenu", |input, cell, _, event| {
            event.prevent_default();
            input.enter(cell, Input::CycleBack);
        });
        // Browsers send no click for overlapping taps, and iOS can zoom on a quick second one.
        on_cell("touchend", |input, cell, button, event| {
            if event.cancelable() {
                event.prevent_default();
                if ends_near(event.unchecked_ref(), button) {
                    input.enter(cell, Input::Cycle);
                }
            }
        });
        // In a hint that has the focus, the arrows scroll.
        on_key(move |key, event| {
            !is_command(event) && closest(event, ".panel[tabindex]").is_none() && input.press(key)
        });
        input
    }

    pub(super) fn cursor(self) -> Cell {
        let side = self.size.get().side();
        self.cursor
            .get()
            .filter(|cell| cell.row().max(cell.column()) < side)
            .unwrap_or(Cell::new(0, 0))
    }

    fn cell_of(self, event: &Event) -> Option<(Cell, Element)> {
        // The gridcell is square, so a tap beside the rounded corner of its button counts too.
        let button = closest(event, "[role=gridcell]")?.first_element_child()?;
        self.element.get_untracked().filter(|board| board.contains(Some(&button)))?;
        let index = button.get_attribute("data-cell")?.parse().ok()?;
        Some((self.size.get_untracked().cell(index), button))
    }

    fn enter(self, cell: Cell, input: Input) {
        self.cursor.set(Some(cell));
        self.on_input.get_value().run((cell, input));
    }

    fn press(self, key: &str) -> bool {
        let (size, cell) = (self.size.get(), self.cursor());
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        let digit = match key {
            "0" | "o" => Some(Digit::Zero),
            "1" | "x" => Some(Digit::One),
            "backspace" | "delete" | "." => None,
            "arrowup" => return self.focus(Cell::new(row.saturating_sub(1), column)),
            "arrowdown" => return self.focus(Cell::new(last.min(row + 1), column)),
            "arrowleft" => return self.focus(Cell::new(row, column.saturating_sub(1))),
            "arrowright" => return self.focus(Cell::new(row, last.min(column + 1))),
            _ => return false,
        };
        self.enter(cell, Input::Set(digit));
        let moves_on = self.typewriter && !matches!(key, "backspace" | "delete");
        self.focus(size.cell((size.index(cell) + usize::from(moves_on)).min(size.area() - 1)))
    }

    fn focus(self, cell: Cell) -> bool {
        self.cursor.set(Some(cell));
        page::focus(&format!(r#".board.active [data-cell="{}"]"#, self.size.get().index(cell)));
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
