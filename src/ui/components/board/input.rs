//! The board's cursor and keys, and the one way by which input leaves it.

use leptos::ev::Event;
use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, Edge, Sign, Size};
use nuleen_game::editor::typing::Key;
use nuleen_game::play::position::Input;

use crate::browser::page;
use crate::ui::components::keys::{is_command, on_key};

/// Takes the cursor and the keys that write, for a board that is typed in cell after cell.
#[derive(Clone, Copy)]
pub struct Typewriter {
    pub cursor: Signal<Cell>,
    pub on_move: Callback<Cell>,
    pub on_key: Callback<Key>,
    /// Taps go to the edges, and not to the cells.
    pub takes_signs: Signal<bool>,
    pub on_edge: Callback<Edge>,
}

#[derive(Clone, Copy)]
pub struct BoardInput {
    size: Memo<Size>,
    cursor: RwSignal<Cell>,
    on_input: Callback<(Cell, Input)>,
    typewriter: Option<Typewriter>,
}

/// Puts the keyboard's cursor on a cell, by its index, of the board that takes input.
pub fn focus_cell(index: usize) {
    page::focus(&format!(r#".board.active [data-cell="{index}"]"#));
}

/// Gives the focus to the cell that the keyboard's cursor is on.
pub fn focus_cursor() {
    page::focus(r#".board.active [data-cell][tabindex="0"]"#);
}

impl BoardInput {
    pub fn new(
        size: Memo<Size>,
        on_input: Callback<(Cell, Input)>,
        typewriter: Option<Typewriter>,
    ) -> Self {
        let input = Self { size, cursor: RwSignal::new(Cell::new(0, 0)), on_input, typewriter };
        // In a hint that has the focus, the arrows scroll.
        on_key(move |key, event| {
            !is_command(event)
                && page::closest(event, ".panel[tabindex]").is_none()
                && input.press(key, event.shift_key())
        });
        input
    }

    pub fn cursor(self) -> Cell {
        let cell = self.typewriter.map_or_else(|| self.cursor.get(), |it| it.cursor.get());
        let size = self.size.get();
        if cell.row() < size.rows() && cell.column() < size.columns() {
            cell
        } else {
            Cell::new(0, 0)
        }
    }

    pub fn size(self) -> Size {
        self.size.get_untracked()
    }

    pub fn on_focus(self, event: &Event) {
        if let Some(cell) = self.cell_of(event) {
            self.move_to(cell);
        }
    }

    fn move_to(self, cell: Cell) {
        self.cursor.set(cell);
        if let Some(typewriter) = self.typewriter.filter(|it| it.cursor.get_untracked() != cell) {
            typewriter.on_move.run(cell);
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
    fn press(self, key: &str, has_shift: bool) -> bool {
        let (size, cell) = (self.size.get(), self.cursor());
        let (row, column) = (cell.row(), cell.column());
        let write = |key| match (self.typewriter, key) {
            (Some(typewriter), _) => typewriter.on_key.run(key),
            (None, Key::Write(digit)) => self.enter(cell, Input::Set(digit)),
            (None, _) => self.enter(cell, Input::Set(None)),
        };
        let go = |to: Cell| match (self.typewriter, Edge::between(cell, to)) {
            (Some(typewriter), Some(edge)) if has_shift => typewriter.on_edge.run(edge),
            _ => self.move_to(to),
        };
        match key {
            "=" if self.typewriter.is_some() => write(Key::Sign(Sign::Equal)),
            "*" | "×" if self.typewriter.is_some() => write(Key::Sign(Sign::Cross)),
            "0" | "o" => write(Key::Write(Some(Digit::Zero))),
            "1" | "x" => write(Key::Write(Some(Digit::One))),
            "." => write(Key::Write(None)),
            "backspace" => write(Key::Back),
            "delete" => self.enter(cell, Input::Set(None)),
            "arrowup" => go(Cell::new(row.saturating_sub(1), column)),
            "arrowdown" => go(Cell::new((row + 1).min(size.rows() - 1), column)),
            "arrowleft" => go(Cell::new(row, column.saturating_sub(1))),
            "arrowright" => go(Cell::new(row, (column + 1).min(size.columns() - 1))),
            _ => return false,
        }
        focus_cell(size.index(self.cursor()));
        true
    }
}
