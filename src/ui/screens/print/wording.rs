//! The words on printed sheets.

use nuleen_engine::{Digit, Grid, Size};
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::settings::Symbols;
use nuleen_paper::sheet::{Entry, Marks, NameLine, Wording};
use nuleen_words::{balance, level_name, rules, symbol};

use super::heading::Heading;
use crate::browser::{history, intl, page};

pub fn sheet_entry(puzzle: Deal, solution: Grid, name: Option<&str>) -> Entry {
    Entry {
        clues: puzzle.clues,
        solution,
        level: puzzle.level,
        is_estimate: puzzle.outline,
        name: name.map_or_else(|| level_name(puzzle.level), intl::composed),
        // The rule of the signs says it for their puzzles.
        note: rules(&puzzle.clues).filter(|_| !puzzle.clues.has_signs()).unwrap_or_default(),
    }
}

pub fn sheet_wording(entries: &[Entry], marks: Marks, heading: &Heading) -> Wording {
    let symbols = if marks == Marks::Letters { Symbols::Letters } else { Symbols::Digits };
    let symbol = symbol(symbols, Digit::Zero);
    let mut rules = vec![t!("goal", symbol = symbol), t!("rule-no-three")];
    let size_of =
        |is_odd| entries.iter().map(|it| it.clues.size()).find(|it| it.is_odd() == is_odd);
    rules.push(balance(size_of(false).or(size_of(true)).unwrap_or(Size::SIX), symbols));
    if let Some(odd) = size_of(false).and(size_of(true)) {
        rules.push(t!("rule-odd-grids", rule = balance(odd, symbols)));
    }
    // A puzzle that is an exception says so in its note.
    if entries.iter().any(|entry| !entry.clues.rules().allows_equal_lines()) {
        rules.push(t!("rule-unique-lines"));
    }
    let (title, address) = (heading.title.trim(), history::address());
    let name_line = || NameLine { name: t!("name"), date: t!("sheet-date") };
    Wording {
        language: page::note("lang").unwrap_or_default(),
        title: if title.is_empty() { t!("sheet-title") } else { intl::composed(title) },
        name_line: heading.has_name_line.then(name_line),
        rules,
        signs: t!("sheet-signs", rule = t!("rule-signs")),
        answers: t!("sheet-answers"),
        footer: t!("sheet-footer", address = address.as_str()),
        address: Some(address),
    }
}
