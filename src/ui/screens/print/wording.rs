//! The words on printed sheets.

use nuleen_engine::{Digit, Grid, Size};
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::settings::Symbols;
use nuleen_paper::sheet::{Entry, Marks, Wording};
use nuleen_words::{balance, level_name, rules, symbol};

use crate::browser::{intl, page};

pub fn sheet_entry(puzzle: Deal, solution: Grid, name: Option<&str>) -> Entry {
    Entry {
        clues: puzzle.clues,
        solution,
        level: puzzle.level,
        is_estimate: puzzle.outline,
        name: name.map_or_else(|| level_name(puzzle.level), intl::composed),
        note: rules(&puzzle.clues).unwrap_or_default(),
    }
}

pub fn sheet_wording(entries: &[Entry], marks: Marks) -> Wording {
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
    Wording {
        language: page::note("lang").unwrap_or_default(),
        title: t!("sheet-title"),
        rules,
        signs: t!("rule-signs"),
        answers: t!("sheet-answers"),
        footer: t!("sheet-footer"),
    }
}
