//! A cell's button: its classes, its symbol and its name.

use nuleen_engine::{Cell, Digit, Level};
use web_sys::Element;

use super::picture::{Accent, Look};
use crate::game::position::Mark;
use crate::game::settings::Symbols;
use crate::ui::words;

/// Everything that the button depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    pub cell: Cell,
    pub look: Look,
    pub symbols: Symbols,
    pub is_tab_stop: bool,
}

impl Face {
    /// Writes all of it: Leptos hands the buttons of one board on to the next, as they are.
    pub fn paint(self, button: &Element) {
        let _ = button.set_attribute("tabindex", if self.is_tab_stop { "0" } else { "-1" });
        let _ = button.set_attribute("class", &self.class());
        let _ = button.set_attribute("aria-label", &self.name());
        // WebKit sends no click if the text that was pressed is replaced before the release.
        if button.text_content().as_deref() != Some(self.symbol()) {
            button.set_text_content(Some(self.symbol()));
        }
        let _ = match self.look.note {
            Some(Level::LOOKAHEAD) => button.set_attribute("data-note", "5+"),
            Some(level) => button.set_attribute("data-note", &level.number().to_string()),
            None => button.remove_attribute("data-note"),
        };
    }

    fn digit(self) -> Option<Digit> {
        self.look.ghost.map(|ghost| ghost.digit).or(self.look.mark.digit())
    }

    pub fn symbol(self) -> &'static str {
        let empty = if self.look.accent == Accent::Target { "?" } else { "" };
        self.digit().map_or(empty, |digit| words::glyph(self.symbols, digit))
    }

    fn name(self) -> String {
        let Look { mark, is_clue, is_broken, ghost, note, .. } = self.look;
        let mut name = words::cell(self.cell, mark, self.symbols);
        if is_clue {
            name = t!("cell-clue", cell = name);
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

pub fn digit_class(digit: Option<Digit>) -> &'static str {
    digit.map_or("", |digit| if digit == Digit::Zero { " zero" } else { " one" })
}
