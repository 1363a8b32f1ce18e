//! Lines, cells, broken rules and the status bar, in the player's symbols.

use nuleen_engine::{Axis, Cell, Digit, Edge, Grid, LineId, Sign, Size, Tactic, Violation};
use nuleen_game::play::comparison::{Comparison, lacks};
use nuleen_game::play::position::Mark;
use nuleen_game::play::status::Status;
use nuleen_game::settings::Symbols;

use super::{Statement, Tone, contents, listed, symbol};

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
pub(crate) fn named(line: LineId) -> (&'static str, usize) {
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

/// The `$sign` argument of a message, and a class.
pub fn sign_key(sign: Sign) -> &'static str {
    if sign == Sign::Equal { "equal" } else { "cross" }
}

/// The `$first` and `$second` arguments of a message: where an edge's cells stand in their line.
fn positions(edge: Edge) -> [usize; 2] {
    edge.cells().map(|cell| cell.position(edge.axis()) + 1)
}

/// `Row 1, between cells 2 and 3: equal`.
pub fn edge(edge: Edge, sign: Option<Sign>) -> String {
    let ((axis, line), [first, second]) = (named(edge.line()), positions(edge));
    let sign = sign.map_or("none", sign_key);
    t!("edge", axis = axis, line = line, first = first, second = second, sign = sign)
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
        Violation::Sign(edge, sign) => {
            let (sign, [first, second]) = (sign_key(sign), positions(edge));
            (
                t!("broken-sign", sign = sign),
                t!(
                    "broken-sign-detail",
                    sign = sign,
                    axis = axis,
                    line = line,
                    first = first,
                    second = second
                ),
            )
        }
        _ => (t!("rule-broken"), t!("rule-broken-detail", axis = axis, line = line)),
    };
    Tone::Bad.says(title, detail)
}

pub fn status(status: Status, clues: &Grid, symbols: Symbols) -> Statement {
    match status {
        Status::LocalRulesApply if clues.size().is_odd() => {
            Tone::Calm.says(t!("status-local"), quotas(clues.size(), symbols))
        }
        Status::LocalRulesApply if clues.has_signs() => {
            Tone::Calm.says(t!("status-local"), t!("status-local-signs"))
        }
        Status::LocalRulesRunOut if clues.has_signs() => {
            Tone::Warning.says(t!("status-run-out"), t!("status-run-out-signs"))
        }
        Status::Broken(broken) => violation(broken, symbols),
        Status::LocalRulesApply => Tone::Calm.says(t!("status-local"), t!("status-local-detail")),
        Status::LocalRulesRunOut => {
            Tone::Warning.says(t!("status-run-out"), t!("status-run-out-detail"))
        }
        Status::Solved => Tone::Good.says(t!("status-solved"), t!("status-solved-detail")),
    }
}

/// `Each line has three 0s and four 1s`, for a square.
pub fn quotas(size: Size, symbols: Symbols) -> String {
    let part = |digit| {
        t!("lack-of", count = size.quota(Axis::Row, digit), symbol = symbol(symbols, digit))
    };
    t!("quotas", list = listed(Digit::BOTH.map(part).into()))
}

/// `Row 3 lacks two 0s and one 1`.
pub fn lack(board: &Grid, line: LineId, symbols: Symbols) -> String {
    let (lacks, (axis, line)) = (lacks(board, line), named(line));
    let part = |(digit, count): (Digit, usize)| {
        (count > 0).then(|| t!("lack-of", count = count, symbol = symbol(symbols, digit)))
    };
    let list = listed(Digit::BOTH.into_iter().zip(lacks).filter_map(part).collect());
    t!("lack", axis = axis, line = line, list = list, total = lacks[0] + lacks[1])
}

pub fn comparison(comparison: &Comparison, symbols: Symbols) -> Statement {
    let (Comparison { board, line }, fitting) = (*comparison, comparison.fitting());
    let others = listed(fitting.iter().copied().map(line_name).collect());
    let detail = match lacks(&board, line) {
        _ if board.rules().allows_equal_lines() => t!("rule-equal-lines"),
        [0, 0] => t!("rule-unique-lines"),
        _ => t!("fitting", count = fitting.len(), others = others),
    };
    Tone::Neutral.says(lack(&board, line, symbols), detail)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::speak;

    #[test]
    fn texts_follow_the_symbols() {
        speak("en");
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
