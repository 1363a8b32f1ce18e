//! Broken rules, the status bar and the reasoning of hints, in the player's symbols.

use nuleen_engine::{
    Axis, Cell, Completion, Contradiction, Digit, Evidence, LineId, Step, Tactic, Violation,
};

use super::{Statement, Tone, contents, listed, symbol};
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::position::Mark;
use crate::game::settings::Symbols;
use crate::game::status::Status;

/// A screen reader is told of so many changed cells one by one.
const MOST_CELLS_NAMED: usize = 5;

pub fn tactic_name(tactic: Tactic) -> String {
    t!("tactic-name", tactic = tactic.name())
}

/// The `$axis` argument of a message.
pub fn axis(axis: Axis) -> &'static str {
    if axis == Axis::Row { "row" } else { "column" }
}

/// The `$axis` and `$line` arguments of a message.
fn named(line: LineId) -> (&'static str, usize) {
    (axis(line.axis()), line.index() + 1)
}

/// The `$row` and `$column` arguments of a message.
pub fn place(cell: Cell) -> (usize, usize) {
    (cell.row() + 1, cell.column() + 1)
}

pub fn line_name(line: LineId) -> String {
    let (axis, line) = named(line);
    t!("line", axis = axis, line = line)
}

/// `Row 1, column 2: 0, pencil`, as a cell's name begins.
pub fn cell(cell: Cell, mark: Mark, symbols: Symbols) -> String {
    let ((row, column), contents) = (place(cell), contents(symbols, mark.digit()));
    match mark {
        Mark::Pencil(_) => t!("cell-pencil", row = row, column = column, contents = contents),
        _ => t!("cell", row = row, column = column, contents = contents),
    }
}

/// A move, for a screen reader.
pub fn changes(changes: &[(Cell, Mark)], symbols: Symbols) -> String {
    if changes.len() > MOST_CELLS_NAMED {
        return t!("cells-changed", count = changes.len());
    }
    changes.iter().map(|&(at, mark)| cell(at, mark, symbols)).collect::<Vec<_>>().join(". ")
}

pub fn violation(violation: Violation, symbols: Symbols) -> Statement {
    let (axis, line) = named(violation.line());
    let (title, detail) = match violation {
        Violation::ThreeInARow(_, digit) => (
            t!("three-in-a-row"),
            t!("three-in-a-row-detail", axis = axis, line = line, symbol = symbol(symbols, digit)),
        ),
        Violation::Balance(_, digit) => (
            t!("out-of-balance"),
            t!("out-of-balance-detail", axis = axis, line = line, symbol = symbol(symbols, digit)),
        ),
        Violation::EqualLines(_, other) => (
            t!("equal-lines"),
            t!("equal-lines-detail", axis = axis, line = line, other = line_name(other)),
        ),
        _ => (t!("rule-broken"), t!("rule-broken-detail", axis = axis, line = line)),
    };
    Tone::Bad.says(title, detail)
}

pub fn status(status: Status, symbols: Symbols) -> Statement {
    match status {
        Status::Broken(broken) => violation(broken, symbols),
        Status::LocalRulesApply => Tone::Calm.says(t!("status-local"), t!("status-local-detail")),
        Status::LocalRulesRunOut => {
            Tone::Warning.says(t!("status-run-out"), t!("status-run-out-detail"))
        }
        Status::Solved => Tone::Good.says(t!("status-solved"), t!("status-solved-detail")),
    }
}

pub fn hint(hint: &Hint, symbols: Symbols) -> Statement {
    let (title, detail) = match (&hint.advice, hint.stage) {
        (Advice::Mistakes(cells), stage) => {
            (t!("hint-mistakes", count = cells.len()), mistakes(cells, stage))
        }
        (Advice::Reveal((cell, _)), _) => {
            let (row, column) = place(*cell);
            (t!("hint-beyond"), t!("hint-beyond-detail", row = row, column = column))
        }
        (Advice::Step(step), Stage::Where) => (tactic_name(step.tactic()), pointer(step)),
        (Advice::Step(step), Stage::Why(page)) => {
            (tactic_name(step.tactic()), reason(step, page, symbols))
        }
    };
    Tone::Neutral.says(title, detail)
}

fn mistakes(cells: &[Cell], stage: Stage) -> String {
    match (stage, cells) {
        (Stage::Where, _) => t!("hint-mistakes-somewhere"),
        (_, &[cell]) => t!("hint-mistake-here", row = place(cell).0, column = place(cell).1),
        _ => t!("hint-mistakes-here", count = cells.len()),
    }
}

fn pointer(step: &Step) -> String {
    let (axis, line) = named(step.line());
    match step.forced() {
        &[(cell, _)] if step.tactic() == Tactic::Lookahead => {
            t!("hint-look-at-cell", row = place(cell).0, column = place(cell).1)
        }
        _ => t!("hint-look-at-line", axis = axis, line = line),
    }
}

fn reason(step: &Step, page: usize, symbols: Symbols) -> String {
    let Some(&(_, digit)) = step.forced().first() else { return String::new() };
    let ((axis, line), same) = (named(step.line()), symbol(symbols, digit.other()));
    let is_mixed = step.forced().iter().any(|&(_, other)| other != digit);
    let because = match (step.tactic(), step.evidence()) {
        (Tactic::Pair, _) if is_mixed => t!("reason-pairs", axis = axis, line = line),
        (Tactic::Pair, _) => t!("reason-pair", axis = axis, line = line, symbol = same),
        (Tactic::Gap, _) if is_mixed => t!("reason-gaps", axis = axis, line = line),
        (Tactic::Gap, _) => t!("reason-gap", axis = axis, line = line, symbol = same),
        (_, Evidence::Cells(cells)) => {
            t!("reason-count", axis = axis, line = line, symbol = same, count = cells.len())
        }
        (_, Evidence::CopiedLine(copied)) => {
            t!("reason-duplicate", axis = axis, line = line, other = line_name(*copied))
        }
        (_, Evidence::Completions(ways)) => return enumeration(step, ways),
        (_, Evidence::Chain(chain, end)) => return lookahead(step, chain, *end, page, symbols),
        _ => return outcome(step, symbols),
    };
    format!("{because} {}", outcome(step, symbols))
}

/// `So the marked cell is a 1.`
fn outcome(step: &Step, symbols: Symbols) -> String {
    // Turning the board changes the order in which the cells are read.
    let mut forced = step.forced().to_vec();
    forced.sort_unstable_by_key(|(cell, _)| cell.row() + cell.column());
    let digits: Vec<Digit> = forced.into_iter().map(|(_, digit)| digit).collect();
    match digits[..] {
        [digit, ..] if !digits.contains(&digit.other()) => {
            t!("outcome-alike", count = digits.len(), symbol = symbol(symbols, digit))
        }
        _ => t!(
            "outcome-mixed",
            list = listed(digits.iter().map(|&digit| contents(symbols, Some(digit))).collect())
        ),
    }
}

fn enumeration(step: &Step, ways: &[Completion]) -> String {
    let ((axis, line), cells) = (named(step.line()), step.forced().len());
    let copied: Vec<String> = ways.iter().filter_map(Completion::copies).map(line_name).collect();
    let (count, copies) = (ways.len(), copied.len());
    if copies == 0 {
        t!("reason-ways", axis = axis, line = line, count = count, cells = cells)
    } else {
        let (left, others) = (count - copies, listed(copied));
        t!(
            "reason-ways-with-copies",
            axis = axis,
            line = line,
            count = count,
            copies = copies,
            others = others,
            left = left,
            cells = cells
        )
    }
}

fn lookahead(
    step: &Step,
    chain: &[Step],
    end: Contradiction,
    page: usize,
    symbols: Symbols,
) -> String {
    let Some(&(cell, digit)) = step.forced().first() else { return String::new() };
    let (row, column) = place(cell);
    match page.checked_sub(1).map(|link| chain.get(link)) {
        None => t!(
            "lookahead-suppose",
            row = row,
            column = column,
            symbol = symbol(symbols, digit.other())
        ),
        Some(Some(link)) => t!("lookahead-then", reason = reason(link, 0, symbols)),
        Some(None) => {
            let (axis, line) = named(end.line());
            let contradiction = match end {
                Contradiction::Broken(broken) => violation(broken, symbols).detail,
                _ => t!("lookahead-no-way", axis = axis, line = line),
            };
            let symbol = symbol(symbols, digit);
            t!(
                "lookahead-so",
                contradiction = contradiction,
                row = row,
                column = column,
                symbol = symbol
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Size, Transform, steps_by};

    use super::*;
    use crate::game::testing::six;

    fn words(start: &str, tactic: Tactic, view: Transform, symbols: Symbols) -> String {
        let step = steps_by(&six(start), tactic).remove(0);
        hint(&Hint::explaining(Advice::Step(step)).transformed(view, Size::SIX), symbols).detail
    }

    #[test]
    fn a_hint_speaks_of_what_the_player_sees() {
        let turned = Transform::TURN.then(Transform::SWITCH);
        assert_eq!(
            words("1.1", Tactic::Gap, turned, Symbols::Letters),
            "Column 6 has a gap between two Os, and a third would make three in a row. So the marked cell is an X."
        );
        let order = |view| words("0110..011010", Tactic::Duplicate, view, Symbols::Digits);
        assert!(
            order(Transform::IDENTITY)
                .ends_with("copy row 2. So the marked cells are 0 and 1, in that order.")
        );
        assert!(
            order(Transform::HALF_TURN)
                .ends_with("copy row 5. So the marked cells are 1 and 0, in that order.")
        );
    }

    #[test]
    fn texts_follow_the_symbols() {
        let idea =
            |symbols| t!("lesson-idea", tactic = "gap", symbol = symbol(symbols, Digit::Zero));
        for (symbols, expected) in [
            (
                Symbols::Digits,
                "two 0s, another 0 there would make three together. So it must be a 1.",
            ),
            (
                Symbols::Letters,
                "two Os, another O there would make three together. So it must be an X.",
            ),
            (
                Symbols::Shapes,
                "two circles, another circle there would make three together. So it must be a square.",
            ),
        ] {
            assert!(idea(symbols).contains(expected), "{}", idea(symbols));
        }
    }
}
