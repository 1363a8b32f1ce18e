//! Levels, results, families and symbols.

use nuleen_engine::{Digit, Grid, Level, Size, Transform};
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::puzzles::families::symmetries;
use nuleen_game::scores::records::Record;
use nuleen_game::settings::Symbols;

use super::{short_date, time};

pub fn stars(level: Level, outline: bool) -> String {
    let stars = if outline { "☆" } else { "★" }.repeat(level.number().min(5));
    if level > Level::FIVE { stars + "+" } else { stars }
}

pub fn stars_name(level: Level, outline: bool) -> String {
    let level = level.number();
    if outline { t!("stars-estimated", level = level) } else { t!("stars", level = level) }
}

pub fn level_name(level: Level) -> String {
    t!("level-name", level = level.number())
}

/// Compares the figures that are shown, which are whole seconds.
pub fn against_usual(ms: u32, usual_ms: u32) -> String {
    let seconds = (ms / 1_000).abs_diff(usual_ms / 1_000);
    let by = if seconds < 60 { t!("seconds", seconds = seconds) } else { time(seconds * 1_000) };
    match seconds {
        0 => t!("win-as-usual"),
        _ if ms < usual_ms => t!("win-faster", time = by),
        _ => t!("win-slower", time = by),
    }
}

/// `4:07`, or `4:07 with 2 hints`.
pub fn result(record: &Record) -> String {
    t!("time-with-hints", time = time(record.ms), hints = record.hints)
}

/// What sets a puzzle's rules apart from the classic ones, if anything does.
pub fn rules(clues: &Grid) -> Option<String> {
    clues.rules().allows_equal_lines().then(|| t!("equal-lines-allowed"))
}

/// The `$signs` argument of a message.
pub fn signs(has_signs: bool) -> &'static str {
    if has_signs { "with" } else { "without" }
}

/// The rule of balance, as it is in a grid of this size.
pub fn balance(size: Size, symbols: Symbols) -> String {
    match size.is_odd() {
        true => t!("rule-balance-odd", symbol = symbol(symbols, Digit::One)),
        false => t!("rule-balance", symbol = symbol(symbols, Digit::Zero)),
    }
}

/// The mark of a puzzle that was not simply generated.
pub fn origin(origin: Origin) -> Option<String> {
    Some(match origin {
        Origin::Generated => return None,
        Origin::Daily(day) => t!("origin-daily", date = short_date(day)),
        Origin::Replay => t!("origin-replay"),
        Origin::NewClues => t!("origin-new-clues"),
        Origin::Entered => t!("origin-entered"),
        Origin::Shared => t!("origin-shared"),
    })
}

pub fn transform_name(transform: Transform) -> String {
    let movement = transform.index() % 8;
    if transform.switches() {
        t!("transform-swapped", movement = movement)
    } else {
        t!("transform", movement = movement)
    }
}

/// Which transformations leave this very member of its family as it is.
pub fn symmetries_of(member: &Grid) -> String {
    let names: String =
        symmetries(member).into_iter().map(|by| format!("\n• {}", transform_name(by))).collect();
    if names.is_empty() { t!("symmetries-none") } else { t!("symmetries", list = names) }
}

/// What a cell shows.
pub fn glyph(symbols: Symbols, digit: Digit) -> &'static str {
    [["0", "1"], ["●", "■"], ["O", "X"]][symbols as usize][digit as usize]
}

/// The `$symbol` argument of a message, by which it finds the right noun.
pub fn symbol(symbols: Symbols, digit: Digit) -> &'static str {
    [["digit-0", "digit-1"], ["circle", "square"], ["letter-o", "letter-x"]][symbols as usize]
        [digit as usize]
}

/// What a screen reader calls a cell's contents.
pub fn contents(symbols: Symbols, digit: Option<Digit>) -> String {
    match digit {
        Some(digit) => t!("symbol", symbol = symbol(symbols, digit)),
        None => t!("cell-empty"),
    }
}
