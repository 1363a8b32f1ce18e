//! A cell's button: its classes, its symbol and its name.

use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, Level, Size};
use nuleen_game::play::position::Mark;
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::drawing::{Accent, BoardDrawing, Look};

/// A signal for each cell, row by row, so that a tap wakes only the cells that it changes. With a
/// memo for each, every tap would wake them all.
pub fn cell_signals(
    size: Size,
    drawing: Memo<BoardDrawing>,
    symbols: Signal<Symbols>,
    tab_stop: Signal<Cell>,
) -> Vec<ReadSignal<(Face, bool)>> {
    let states = move || {
        let (drawing, symbols, tab_stop) = (drawing.read(), symbols.get(), tab_stop.get());
        let state = |cell| Some((Face::of(cell, &drawing, symbols)?, cell == tab_stop));
        // A board of another size is about to take this one's place.
        size.cells().filter(|_| drawing.size() == size).filter_map(state).collect::<Vec<_>>()
    };
    let (cells, setters): (Vec<_>, Vec<_>) = untrack(states).into_iter().map(signal).unzip();
    Effect::new(move || {
        for (setter, state) in setters.iter().zip(states()) {
            setter.maybe_update(|shown| std::mem::replace(shown, state) != state);
        }
    });
    cells
}

#[component]
pub fn CellButton(index: usize, state: ReadSignal<(Face, bool)>) -> impl IntoView {
    move || {
        let (face, is_tab_stop) = state.get();
        view! {
            <button
                type="button"
                class=face.class()
                tabindex=if is_tab_stop { "0" } else { "-1" }
                aria-label=face.name()
                data-cell=index.to_string()
                data-note=face.look.note.map(note_text)
            >
                {face.symbol()}
            </button>
        }
    }
}

/// All that decides how a cell looks and what it is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    cell: Cell,
    look: Look,
    symbols: Symbols,
}

impl Face {
    /// `None` for a cell that is off the board.
    pub fn of(cell: Cell, drawing: &BoardDrawing, symbols: Symbols) -> Option<Self> {
        drawing.position.all.has(cell).then(|| Self { cell, look: drawing.look(cell), symbols })
    }

    fn digit(self) -> Option<Digit> {
        self.look.ghost.map(|ghost| ghost.digit).or(self.look.mark.digit())
    }

    pub fn symbol(self) -> &'static str {
        let empty = if self.look.accent == Accent::Target { "?" } else { "" };
        self.digit().map_or(empty, |digit| words::glyph(self.symbols, digit))
    }

    fn name(self) -> String {
        let Look { mark, is_clue, is_broken, ghost, note, signs, .. } = self.look;
        let mut name = words::cell(self.cell, mark, self.symbols);
        if is_clue {
            name = t!("cell-clue", cell = name);
        }
        for (&sign, side) in signs.as_flattened().iter().zip(["left", "right", "above", "below"]) {
            if let Some(sign) = sign {
                name = t!("cell-sign", cell = name, sign = words::sign_key(sign), side = side);
            }
        }
        if let Some(ghost) = ghost {
            name =
                t!("cell-supposed", cell = name, symbol = words::symbol(self.symbols, ghost.digit));
        }
        if is_broken {
            name = t!("cell-broken", cell = name);
        }
        if let Some(level) = note {
            name = t!("cell-removable", cell = name, level = level.number());
        }
        name
    }

    pub fn class(self) -> String {
        let kind = match self.look.mark {
            _ if self.look.ghost.is_some_and(|ghost| ghost.is_new) => " ghost new",
            _ if self.look.ghost.is_some() => " ghost",
            Mark::Pencil(_) => " pencil",
            _ if self.look.is_clue => " clue",
            _ => "",
        };
        let accent = match self.look.accent {
            Accent::None => "",
            Accent::Evidence => " evidence",
            Accent::Suspect => " suspect",
            Accent::Target => " target",
            Accent::Wrong => " wrong",
            Accent::Open => " open",
        };
        let broken = if self.look.is_broken { " broken" } else { "" };
        let noted = if self.look.note.is_some() { " noted" } else { "" };
        ["cell", digit_class(self.digit()), kind, accent, broken, noted].concat()
    }
}

/// The estimate without a clue, as the badge on that clue.
pub fn note_text(level: Level) -> String {
    if level == Level::LOOKAHEAD { "5+".to_owned() } else { level.number().to_string() }
}

pub fn digit_class(digit: Option<Digit>) -> &'static str {
    digit.map_or("", |digit| if digit == Digit::Zero { " zero" } else { " one" })
}
