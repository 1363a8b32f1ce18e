//! Broken rules, the status bar and the reasoning of hints, in the player's symbols.

use nuleen_engine::{Axis, Cell, Contradiction, Digit, Evidence, LineId, Step, Tactic, Violation};

use super::{Message, capitalised, listed, said, spelled};
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::position::Mark;
use crate::game::settings::Symbols;
use crate::game::status::Status;

pub fn tactic_name(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Pair => "Pair",
        Tactic::Gap => "Gap",
        Tactic::Count => "Count",
        Tactic::Duplicate => "Duplicate avoidance",
        Tactic::Enumeration => "Line enumeration",
        Tactic::Combined => "Combined enumeration",
        _ => "Lookahead",
    }
}

/// `row 1, column 2`.
pub fn place(cell: Cell) -> String {
    format!("{}, {}", cell.line(Axis::Row), cell.line(Axis::Column))
}

/// `Row 1, column 2: 0, pencil`, as a cell's name begins.
pub fn cell(cell: Cell, mark: Mark, symbols: Symbols) -> String {
    let pencil = if matches!(mark, Mark::Pencil(_)) { ", pencil" } else { "" };
    format!(
        "{}: {}{pencil}",
        capitalised(place(cell)),
        mark.digit().map_or("empty", |digit| symbols.name(digit))
    )
}

/// A move, for a screen reader.
pub fn changes(changes: &[(Cell, Mark)], symbols: Symbols) -> String {
    if changes.len() > 5 {
        return format!("{} cells changed", changes.len());
    }
    changes.iter().map(|&(at, mark)| cell(at, mark, symbols)).collect::<Vec<_>>().join(". ")
}

pub fn check(mistakes: usize, has_pencil: bool) -> String {
    match mistakes {
        0 if has_pencil => "No entry is wrong. Pencil marks are not checked.".to_owned(),
        0 => "Nothing is wrong so far.".to_owned(),
        1 => "One entry is wrong. A hint shows where.".to_owned(),
        n => format!("{} entries are wrong. A hint shows where.", capitalised(spelled(n))),
    }
}

pub fn violation(violation: Violation, symbols: Symbols) -> Message {
    let line = capitalised(violation.line());
    let (rule, detail) = match violation {
        Violation::ThreeInARow(_, digit) => {
            ("Three in a row", format!("{line} has three {} together.", symbols.many(digit)))
        }
        Violation::Balance(_, digit) => {
            ("Out of balance", format!("{line} has too many {}.", symbols.many(digit)))
        }
        Violation::EqualLines(_, other) => {
            ("Two equal lines", format!("{line} is the same as {other}."))
        }
        _ => ("A rule is broken", format!("{line} breaks a rule.")),
    };
    (rule.to_owned(), detail)
}

pub fn status(status: Status, symbols: Symbols) -> Message {
    match status {
        Status::Broken(broken) => violation(broken, symbols),
        Status::LocalRulesApply => {
            said("The local rules still apply", "Look for a pair, a gap or a count.")
        }
        Status::LocalRulesRunOut => {
            said("The local rules have run out", "Look at whole lines, or take a hint.")
        }
        Status::Solved => said("Solved", "Every line keeps all three rules."),
    }
}

pub fn hint(hint: &Hint, symbols: Symbols) -> Message {
    match (&hint.advice, hint.stage) {
        (Advice::Mistakes(cells), stage) => mistakes(cells, stage),
        (Advice::Reveal((cell, _)), _) => (
            "Beyond lookahead".to_owned(),
            format!(
                "No technique gets further here, not even trying one cell and following it through. Nuleen can reveal {}.",
                place(*cell)
            ),
        ),
        (Advice::Step(step), Stage::Where) => {
            (tactic_name(step.tactic()).to_owned(), pointer(step))
        }
        (Advice::Step(step), Stage::Why(page)) => {
            (tactic_name(step.tactic()).to_owned(), reason(step, page, symbols))
        }
    }
}

fn mistakes(cells: &[Cell], stage: Stage) -> Message {
    let title = if cells.len() == 1 { "An entry is wrong" } else { "Some entries are wrong" };
    let offer = "You can go back to your last position without a mistake.";
    match (stage, cells) {
        (Stage::Where, _) => said(
            title,
            "No hint can follow from a wrong entry. Look for it yourself, or see where.",
        ),
        (_, [cell]) => said(title, &format!("It is in {}. {offer}", place(*cell))),
        _ => said(title, &format!("The {} marked cells are wrong. {offer}", spelled(cells.len()))),
    }
}

fn pointer(step: &Step) -> String {
    match step.forced() {
        [(cell, _)] if step.tactic() == Tactic::Lookahead => {
            format!(
                "No single line decides a cell. Look at {}, and try both in your head.",
                place(*cell)
            )
        }
        _ => format!("Look at {}.", step.line()),
    }
}

fn reason(step: &Step, page: usize, symbols: Symbols) -> String {
    let (line, forced) = (step.line(), step.forced());
    let Some(&(cell, digit)) = forced.first() else { return String::new() };
    let (title_line, same) = (capitalised(line), symbols.many(digit.other()));
    let is_mixed = forced.iter().any(|&(_, other)| other != digit);
    let outcome = outcome(step, symbols);
    match (step.tactic(), step.evidence()) {
        (Tactic::Pair, _) if is_mixed => {
            format!("{title_line} has pairs, and a pair allows no third beside it. {outcome}")
        }
        (Tactic::Pair, _) => format!(
            "{title_line} has two {same} side by side, and a third would make three in a row. {outcome}"
        ),
        (Tactic::Gap, _) if is_mixed => format!(
            "{title_line} has gaps between equal neighbours, and a third would make three in a row. {outcome}"
        ),
        (Tactic::Gap, _) => format!(
            "{title_line} has a gap between two {same}, and a third would make three in a row. {outcome}"
        ),
        (_, Evidence::Cells(cells)) => format!(
            "{title_line} already has all {} of its {same}. {outcome}",
            spelled(cells.len())
        ),
        (_, Evidence::CopiedLine(copied)) => {
            format!(
                "{title_line} can be finished in two ways, and one would copy {copied}. {outcome}"
            )
        }
        (_, Evidence::Completions(completions)) => {
            let copied: Vec<LineId> =
                completions.iter().filter_map(|completion| completion.copies()).collect();
            enumeration(line, completions.len(), &copied, forced.len())
        }
        (_, Evidence::Chain(chain, end)) => match page.checked_sub(1).map(|link| chain.get(link)) {
            None => format!(
                "Suppose that {} were {}, and see what follows.",
                place(cell),
                symbols.one(digit.other())
            ),
            Some(Some(link)) => ["Then: ", &reason(link, 0, symbols)].concat(),
            Some(None) => format!(
                "{} That cannot be, so {} is {}.",
                contradiction(*end, symbols),
                place(cell),
                symbols.one(digit)
            ),
        },
        _ => outcome,
    }
}

/// `So the marked cell is a 1.`
fn outcome(step: &Step, symbols: Symbols) -> String {
    let digits: Vec<Digit> = step.forced().iter().map(|&(_, digit)| digit).collect();
    match digits[..] {
        [digit] => format!("So the marked cell is {}.", symbols.one(digit)),
        [digit, ..] if !digits.contains(&digit.other()) => {
            format!("So the marked cells are {}.", symbols.many(digit))
        }
        _ => {
            // Turning the board changes the order in which the cells are read.
            let in_order = crate::game::sorted_by(step.forced().to_vec(), |(cell, _)| {
                (cell.row() + cell.column()) as u64
            });
            let names: Vec<String> =
                in_order.iter().map(|&(_, digit)| symbols.name(digit).to_owned()).collect();
            format!("So the marked cells are {}, in that order.", listed(&names))
        }
    }
}

fn enumeration(line: LineId, ways: usize, copied: &[LineId], agreed: usize) -> String {
    let ringed = if agreed == 1 { "the ringed cell" } else { "the ringed cells" };
    let start = format!(
        "{} can be finished in only {} way{}",
        capitalised(line),
        spelled(ways),
        if ways == 1 { "" } else { "s" }
    );
    let names: Vec<String> = copied.iter().map(LineId::to_string).collect();
    let drop = match copied.len() {
        0 => String::new(),
        n => format!(", and {} would copy {}", spelled(n), listed(&names)),
    };
    let rest = match (ways - copied.len(), copied.is_empty()) {
        (1, true) => "That gives",
        (1, false) => "The one left gives",
        (2, true) => "Both agree on",
        (_, true) => "All agree on",
        (_, false) => "The others agree on",
    };
    format!("{start}{drop}. {rest} {ringed}.")
}

fn contradiction(end: Contradiction, symbols: Symbols) -> String {
    match end {
        Contradiction::Broken(broken) => violation(broken, symbols).1,
        _ => format!("Every way to finish {} now breaks a rule.", end.line()),
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Size, Transform, steps_by};

    use super::*;
    use crate::game::testing::six;

    fn words(start: &str, tactic: Tactic, view: Transform, symbols: Symbols) -> String {
        let step = steps_by(&six(start), tactic).remove(0);
        hint(&Hint::explaining(Advice::Step(step)).transformed(view, Size::SIX), symbols).1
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
}
