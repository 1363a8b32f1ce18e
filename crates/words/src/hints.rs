//! The reasoning of hints, in the player's symbols.

use nuleen_engine::{
    Cell, Completion, Contradiction, Digit, Evidence, Grid, Linked, Reason, Sign, Step, Tactic,
    Trial, Violation,
};
use nuleen_game::play::hint::{Advice, Hint, HintStage};
use nuleen_game::settings::Symbols;

use super::board::{named, sign_key};
use super::{contents, line_name, listed, place, symbol, tactic_name, violation};

pub struct Explanation {
    pub title: String,
    pub because: String,
    /// The conclusion, where this stage has one.
    pub so: Option<String>,
}

pub fn hint(hint: &Hint, symbols: Symbols) -> Explanation {
    let (title, (because, so)) = match (&hint.advice, hint.stage) {
        (Advice::Mistakes(cells), stage) => {
            (t!("hint-mistakes", count = cells.len()), (mistakes(cells, stage), None))
        }
        (Advice::Reveal((cell, _)), _) => {
            let (row, column) = place(*cell);
            (t!("hint-beyond"), (t!("hint-beyond-detail", row = row, column = column), None))
        }
        (Advice::Step(step), HintStage::Where) if hint.continues.is_some() => {
            let (axis, line) = named(step.line());
            (tactic_name(step.tactic()), (t!("hint-more", axis = axis, line = line), None))
        }
        (Advice::Step(step), HintStage::Where) => {
            (tactic_name(step.tactic()), (pointer(step), None))
        }
        (Advice::Step(step), HintStage::Why(page)) => {
            let sentences = match step.evidence() {
                Evidence::Chain(chain, end) => {
                    lookahead(step, chain, *end, page, &hint.board, symbols)
                }
                _ => (reason(step, &hint.board, symbols), Some(outcome(step, symbols))),
            };
            (tactic_name(step.tactic()), sentences)
        }
    };
    Explanation { title, because, so }
}

/// What the main button does next.
pub fn next_press(hint: &Hint) -> String {
    match (&hint.advice, hint.stage) {
        (Advice::Mistakes(_), HintStage::Where) => t!("hint-show-where"),
        (Advice::Mistakes(_), _) => t!("hint-go-back"),
        (Advice::Reveal(_), _) => t!("hint-reveal"),
        (_, HintStage::Where) if hint.continues.is_some() => t!("hint-show-more"),
        (_, HintStage::Where) => t!("hint-show-why"),
        _ if hint.next_stage().is_some() => t!("next"),
        _ => t!("hint-fill-in"),
    }
}

/// The label of a cell that follows from a trial. A number would be taken for a digit.
pub fn order_letter(place: usize) -> String {
    ('a'..='z').nth(place).map(String::from).unwrap_or_default()
}

fn mistakes(cells: &[Cell], stage: HintStage) -> String {
    match (stage, cells) {
        (HintStage::Where, _) => t!("hint-mistakes-somewhere"),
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

fn reason(step: &Step, board: &Grid, symbols: Symbols) -> String {
    let Some(&(_, digit)) = step.forced().first() else { return String::new() };
    let ((axis, line), same) = (named(step.line()), symbol(symbols, digit.other()));
    let is_mixed = step.forced().iter().any(|&(_, other)| other != digit);
    match (step.tactic(), step.reason(), step.evidence()) {
        (_, Some(Reason::Trial(tried)), _) => trial(step, tried, symbols),
        (_, Some(Reason::Reserve(reserve)), _) => {
            t!(
                "reason-reserve",
                axis = axis,
                line = line,
                symbol = same,
                count = reserve.stretches().len()
            )
        }
        (_, Some(Reason::Linked(Linked::Beside { .. })), _) => t!("reason-beside", symbol = same),
        (_, Some(Reason::Linked(Linked::NoRoom { .. })), _) => {
            t!("reason-no-room", axis = axis, line = line, symbol = same)
        }
        (_, Some(Reason::Linked(Linked::Crosses { pairs, .. })), _) => {
            t!("reason-crosses", axis = axis, line = line, symbol = same, count = pairs.len())
        }
        (Tactic::Sign, ..) => {
            let used: Vec<Sign> =
                step.signs_used(board).iter().flat_map(|&it| board.sign(it)).collect();
            let sign = used.first().filter(|it| !used.contains(&it.other()));
            t!(
                "reason-sign",
                axis = axis,
                line = line,
                sign = sign.map_or("both", |&it| sign_key(it))
            )
        }
        (Tactic::Pair, ..) if is_mixed => t!("reason-pairs", axis = axis, line = line),
        (Tactic::Pair, ..) => t!("reason-pair", axis = axis, line = line, symbol = same),
        (Tactic::Gap, ..) if is_mixed => t!("reason-gaps", axis = axis, line = line),
        (Tactic::Gap, ..) => t!("reason-gap", axis = axis, line = line, symbol = same),
        (.., Evidence::Cells(cells)) => {
            t!("reason-count", axis = axis, line = line, symbol = same, count = cells.len())
        }
        (.., Evidence::CopiedLine(copied)) => {
            t!("reason-duplicate", axis = axis, line = line, other = line_name(*copied))
        }
        (.., Evidence::Completions(ways)) => enumeration(step, ways),
        _ => String::new(),
    }
}

fn trial(step: &Step, trial: &Trial, symbols: Symbols) -> String {
    let ((axis, line), supposed) = (named(step.line()), symbol(symbols, trial.supposed().1));
    let copied = trial.end().other_line(step.line()).map(line_name);
    let end = match trial.end() {
        Violation::EqualLines(..) => "copy",
        Violation::Sign(..) => "sign",
        _ => "three",
    };
    let other = copied.unwrap_or_default();
    if trial.is_last_of_its_kind() {
        return t!(
            "trial-last",
            axis = axis,
            line = line,
            symbol = supposed,
            end = end,
            other = other
        );
    }
    let (counted, neighbours): (Vec<&Step>, Vec<&Step>) =
        trial.steps().iter().partition(|step| step.tactic() == Tactic::Count);
    let uses = |tactic| neighbours.iter().any(|step| step.tactic() == tactic);
    let rule = match (uses(Tactic::Pair), uses(Tactic::Gap)) {
        (false, false) if uses(Tactic::Sign) => "sign",
        _ if uses(Tactic::Sign) => "easy",
        (true, true) => "both",
        (true, false) => "pair",
        (false, _) => "gap",
    };
    let (count, cells) =
        (neighbours.len(), listed((0..neighbours.len()).map(order_letter).collect()));
    let start = t!(
        "trial-start",
        axis = axis,
        line = line,
        symbol = supposed,
        rule = rule,
        count = count,
        cells = cells
    );
    let ending = match (counted.first().and_then(|step| step.forced().first()), trial.end()) {
        (Some(&(_, rest)), _) => {
            t!("trial-rest", symbol = symbol(symbols, rest.other()), end = end, other = other)
        }
        (None, Violation::EqualLines(..)) => t!("trial-copy", other = other),
        (None, Violation::ThreeInARow(_, digit)) => {
            t!("trial-three", symbol = symbol(symbols, digit))
        }
        (None, Violation::Sign(..)) => t!("trial-sign"),
        (None, broken) => violation(broken, symbols).detail,
    };
    format!("{start} {ending}")
}

/// `So the ringed cell is a 1.`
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
    board: &Grid,
    symbols: Symbols,
) -> (String, Option<String>) {
    let Some(&(cell, digit)) = step.forced().first() else { return (String::new(), None) };
    let (row, column) = place(cell);
    match page.checked_sub(1).map(|link| chain.get(link)) {
        None => {
            let symbol = symbol(symbols, digit.other());
            (t!("lookahead-suppose", row = row, column = column, symbol = symbol), None)
        }
        Some(Some(link)) => (
            t!(
                "lookahead-then",
                reason = reason(link, board, symbols),
                outcome = outcome(link, symbols)
            ),
            None,
        ),
        Some(None) => {
            let (axis, line) = named(end.line());
            let contradiction = match end {
                Contradiction::Broken(broken) => violation(broken, symbols).detail,
                _ => t!("lookahead-no-way", axis = axis, line = line),
            };
            let so =
                t!("lookahead-so", row = row, column = column, symbol = symbol(symbols, digit));
            (t!("lookahead-end", contradiction = contradiction), Some(so))
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Grid, Transform, steps_by};

    use super::*;
    use crate::speak;

    fn words(rows: &[&str], tactic: Tactic, view: Transform, symbols: Symbols) -> String {
        speak("en");
        let board: Grid = format!("{:.<1$}", rows.concat(), rows[0].len().pow(2)).parse().unwrap();
        let advice = Advice::Step(steps_by(&board, tactic).remove(0).explained(&board));
        let told = hint(
            &Hint { stage: HintStage::Why(0), ..Hint::opening(board, advice) }.transformed(view),
            symbols,
        );
        format!("{} {}", told.because, told.so.unwrap())
    }

    #[test]
    fn a_hint_speaks_of_what_the_player_sees() {
        let turned = Transform::TURN.then(Transform::SWITCH);
        assert_eq!(
            words(&["1.1..."], Tactic::Gap, turned, Symbols::Letters),
            "Column 6 has a gap between two Os, and a third would make three in a row. So the ringed cell is an X."
        );
        assert_eq!(
            words(&["0....0"], Tactic::Enumeration, turned, Symbols::Shapes),
            "Column 6 needs one more square. Put it in the ringed cell, and the rest are circles: three in a row. So the ringed cell is a circle."
        );
        let order = |view| words(&["0110..", "011010"], Tactic::Duplicate, view, Symbols::Digits);
        assert!(
            order(Transform::IDENTITY)
                .ends_with("copy row 2. So the ringed cells are 0 and 1, in that order.")
        );
        assert!(
            order(Transform::HALF_TURN)
                .ends_with("copy row 5. So the ringed cells are 1 and 0, in that order.")
        );
    }

    #[test]
    fn each_reason_has_its_sentences() {
        let told = |rows, tactic| words(rows, tactic, Transform::IDENTITY, Symbols::Digits);
        assert_eq!(
            told(&["1..0...1"], Tactic::Enumeration),
            "Try a 1 in the ringed cell of row 1: pairs and gaps then force a and b. That uses up the 1s, and the rest are 0s: three in a row. So the ringed cell is a 0."
        );
        assert_eq!(
            told(&[".1...1...1"], Tactic::Enumeration),
            "Row 1 needs two more 1s, and each bracket must get one, or it would hold three 0s. So the ringed cell is a 0."
        );
        assert_eq!(
            told(&[".1..1.", "011010"], Tactic::Combined),
            "Row 1 needs one more 1. Put it in the ringed cell, and the rest are 0s: a copy of row 2. So the ringed cell is a 0."
        );
    }
}
