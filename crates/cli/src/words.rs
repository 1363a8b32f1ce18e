//! The engine's findings in English.

use nuleen_engine::{
    Axis, Cell, Completion, Contradiction, Digit, Edge, Evidence, GaveUp, Grid, Level, LineId,
    Linked, Placement, Puzzle, ReadError, Reason, Reserve, Rules, Sign, Step, Tactic, Trial,
    Violation,
};

use crate::bounded;

pub const GAVE_UP: &str = "the search reached its limit before it could count the solutions";

/// A line of more than 14 cells can have hundreds of completions, which nobody would read.
const MOST_LISTED: usize = 24;

/// Such as `☆☆☆ level 3, enumeration, up to 2 stalls`.
pub fn rating(puzzle: &Puzzle) -> String {
    let rating = puzzle.rating();
    let level = rating.level();
    let stars = "☆".repeat(level.min(Level::FIVE).number());
    let plus = if level > Level::FIVE { "+" } else { "" };
    let stalls = match bounded::stalls(puzzle) {
        Ok(Some(stalls)) => format!(", up to {}", counted(stalls, "stall")),
        Ok(None) => String::new(),
        Err(GaveUp) => ", more than 3 stalls (counting them all reached its limit)".into(),
    };
    let (number, technique) = (level.number(), rating.technique().name());
    format!("{stars}{plus} level {number}, {technique}{stalls}")
}

pub fn level_name(level: Level) -> &'static str {
    ["Easy", "Medium", "Tricky", "Hard", "Expert", "Extreme"][level.number() - 1]
}

pub const MAY_BE_SWAPPED: &str =
    "the grid is odd, and its marks do not tell which is the 1; to say so, write it in 0 and 1";

/// A grid on one line, with its shape and signs but without its rules.
pub fn one_line(grid: &Grid) -> String {
    grid.with_rules(Rules::CLASSIC).to_string()
}

/// What follows the mention of a puzzle that is not played by the classic rules.
pub fn rules(grid: &Grid) -> &'static str {
    if grid.rules().allows_equal_lines() { ", equal lines allowed" } else { "" }
}

pub fn why_unsolvable(clues: &Grid) -> String {
    let relaxed = clues.with_rules(Rules::EQUAL_LINES);
    match clues.violations().first() {
        Some(&broken) => violation(broken),
        None if relaxed != *clues && bounded::count_solutions(&relaxed, 1) == Ok(1) => {
            "it can be finished only with two equal rows or columns".into()
        }
        None => "every way to fill it breaks a rule".into(),
    }
}

/// A step that is about to be made on `grid`. Lookahead takes several lines.
pub fn step_with_chain(whole: &Step, grid: &Grid) -> String {
    let mut lines = vec![step(whole, grid)];
    if let (Evidence::Chain(chain, end), &[(place, digit)]) = (whole.evidence(), whole.forced()) {
        let mut tried = *grid;
        tried.set(place, Some(digit.other()));
        for link in chain {
            lines.push(format!("       - {}", step(link, &tried)));
            link.apply(&mut tried);
        }
        let end = contradiction(*end, &tried);
        lines.push(format!("     Then {end}. So {} is {digit}.", cell(place)));
    }
    lines.join("\n")
}

fn step(step: &Step, grid: &Grid) -> String {
    let name = tactic(step.tactic());
    if let (Evidence::Chain(..), &[(place, digit)]) = (step.evidence(), step.forced()) {
        return format!("{name}: suppose that {} is {}.", cell(place), digit.other());
    }
    let line = step.line();
    let filled = Digit::BOTH.into_iter().filter_map(|digit| {
        let cells = step.forced().iter().filter(|placement| placement.1 == digit);
        let cells: Vec<Cell> = cells.map(|placement| placement.0).collect();
        (!cells.is_empty()).then(|| format!("{digit} in {}", places(line, &cells)))
    });
    let filled = filled.collect::<Vec<_>>().join(", and ");
    format!("{name} in {line} ({}): {}. Put {filled}.", line_text(line, grid), reason(step, grid))
}

fn reason(step: &Step, grid: &Grid) -> String {
    let line = step.line();
    match step.reason() {
        Some(Reason::Trial(trial)) => return trial_text(trial, line, *grid),
        Some(Reason::Reserve(reserve)) => return reserve_text(reserve, line),
        Some(Reason::Linked(linked)) => return linked_text(linked, line),
        _ => {}
    }
    match (step.tactic(), step.evidence()) {
        (Tactic::Pair, Evidence::Cells(cells)) => {
            format!("equal neighbours in {} allow no third", places(line, cells))
        }
        (Tactic::Gap, Evidence::Cells(cells)) => {
            format!("equal digits in {} need the other between them", places(line, cells))
        }
        (Tactic::Count, _) => {
            let quota = |digit| grid.size().quota(line.axis(), digit);
            let is_used_up = |&digit: &Digit| grid.count(line, digit) >= quota(digit);
            let digit = Digit::BOTH.into_iter().find(is_used_up).unwrap_or(Digit::Zero);
            format!("it has all {} of its {digit}s", quota(digit))
        }
        (Tactic::Sign, _) => {
            let says = |&edge: &Edge| Some(sign_text(edge, grid.sign(edge)?));
            Vec::from_iter(step.signs_used(grid).iter().filter_map(says)).join(", and ")
        }
        (Tactic::Linked, _) => patterns_text(step, grid),
        (_, Evidence::CopiedLine(copied)) => {
            format!("the other way to finish it would copy {copied} ({})", line_text(*copied, grid))
        }
        (_, Evidence::Completions(completions)) => completions_text(completions),
        _ => "the rules leave no choice".into(),
    }
}

fn sign_text(edge: Edge, sign: Sign) -> String {
    let relation = if sign == Sign::Equal { "are equal" } else { "differ" };
    format!("{} {relation}", places(edge.line(), &edge.cells()))
}

/// A whole step of linked cells may take several patterns, where a hint shows one.
fn patterns_text(step: &Step, grid: &Grid) -> String {
    let at = |&(cell, _): &Placement| match step.clone().explained_at(grid, cell)?.reason()? {
        Reason::Linked(linked) => Some(linked_text(linked, step.line())),
        _ => None,
    };
    let mut texts: Vec<String> = step.forced().iter().filter_map(at).collect();
    texts.sort();
    texts.dedup();
    texts.join("; ")
}

fn linked_text(linked: &Linked, line: LineId) -> String {
    let digit = linked.digit();
    let pairs = Vec::from_iter(linked.pairs().iter().map(|pair| places(line, &pair.cells())));
    let (count, pairs) = (pairs.len(), pairs.join(" differ, and "));
    match linked {
        Linked::Beside { .. } => {
            format!("{pairs} are equal, and two {digit}s there would make three")
        }
        Linked::NoRoom { .. } => {
            format!("{pairs} are equal, and there is room for only one more {digit}")
        }
        Linked::Crosses { .. } if count == 1 => {
            format!("{pairs} differ, so one of them is its last {digit}")
        }
        Linked::Crosses { .. } => {
            format!("{pairs} differ, so these pairs hold all the {digit}s that it lacks")
        }
    }
}

fn trial_text(trial: &Trial, line: LineId, mut grid: Grid) -> String {
    let (cell, digit) = trial.supposed();
    grid.set(cell, Some(digit));
    trial.steps().iter().for_each(|step| step.apply(&mut grid));
    let (place, result) = (places(line, &[cell]), line_text(line, &grid));
    let end = match (trial.end(), trial.end().other_line(line)) {
        (_, Some(copied)) => format!("a copy of {copied}"),
        (Violation::ThreeInARow(_, digit), _) => format!("with three {digit}s in a row"),
        (Violation::Sign(edge, sign), _) => format!("which breaks {}", sign_at(edge, sign)),
        _ => "which is out of balance".into(),
    };
    if trial.is_last_of_its_kind() {
        format!(
            "it needs one more {digit}, and putting that in {place} would leave {result}, {end}"
        )
    } else {
        format!("a {digit} in {place} would lead by the local rules to {result}, {end}")
    }
}

fn reserve_text(reserve: &Reserve, line: LineId) -> String {
    let across = line.axis().other();
    let span = |[first, _, last]: &[Cell; 3]| {
        format!("{} to {}", first.line(across), last.line(across).index() + 1)
    };
    let stretches: Vec<String> = reserve.stretches().iter().map(span).collect();
    let digit = reserve.digit();
    format!(
        "{} each need a {digit}, which uses up the {digit}s that it lacks",
        joined(&stretches, "and")
    )
}

fn completions_text(completions: &[Completion]) -> String {
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    for completion in completions {
        let text: String = completion.digits().iter().map(Digit::to_string).collect();
        match completion.copies() {
            Some(copied) => dropped.push(format!("{text} would copy {copied}")),
            None => kept.push(text),
        }
    }
    let choices = match &kept[..] {
        [first, ..] if first.len() > 14 && kept.len() > MOST_LISTED => {
            format!("all {} ways to finish it agree", kept.len())
        }
        _ => format!("it can only become {}", joined(&kept, "or")),
    };
    if dropped.is_empty() { choices } else { format!("{}, so {choices}", joined(&dropped, "and")) }
}

fn contradiction(contradiction: Contradiction, grid: &Grid) -> String {
    match contradiction {
        Contradiction::Broken(broken) => violation(broken),
        _ => {
            let line = contradiction.line();
            format!("{line} ({}) cannot be finished without breaking a rule", line_text(line, grid))
        }
    }
}

fn violation(violation: Violation) -> String {
    match violation {
        Violation::ThreeInARow(line, digit) => format!("{line} has three {digit}s in a row"),
        Violation::Balance(line, digit) => format!("{line} has too many {digit}s"),
        Violation::EqualLines(first, second) => format!("{first} equals {second}"),
        Violation::Sign(edge, sign) => format!("{} breaks {}", edge.line(), sign_at(edge, sign)),
        _ => format!("{} breaks a rule", violation.line()),
    }
}

fn sign_at(edge: Edge, sign: Sign) -> String {
    format!("the {sign} between {}", places(edge.line(), &edge.cells()))
}

fn tactic(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Pair => "Pair",
        Tactic::Gap => "Gap",
        Tactic::Count => "Count",
        Tactic::Sign => "Sign",
        Tactic::Linked => "Linked cells",
        Tactic::Duplicate => "Duplicate avoidance",
        Tactic::Enumeration => "Line enumeration",
        Tactic::Combined => "Line enumeration with duplicate avoidance",
        Tactic::Lookahead => "Lookahead",
        _ => tactic.name(),
    }
}

fn cell(cell: Cell) -> String {
    format!("{}, {}", cell.line(Axis::Row), cell.line(Axis::Column))
}

/// Where cells lie along a line: `columns 1 and 4`.
fn places(line: LineId, cells: &[Cell]) -> String {
    let (name, across) =
        if line.axis() == Axis::Row { ("column", Axis::Column) } else { ("row", Axis::Row) };
    let numbers = cells.iter().map(|cell| (cell.line(across).index() + 1).to_string());
    let plural = if cells.len() == 1 { "" } else { "s" };
    format!("{name}{plural} {}", joined(&numbers.collect::<Vec<_>>(), "and"))
}

fn line_text(line: LineId, grid: &Grid) -> String {
    let digit = |cell| grid.get(cell).map_or(".".into(), |digit| digit.to_string());
    let sign = |cell| grid.sign(Edge::after(cell, line.axis())).map(|sign| sign.to_string());
    let text = |cell| digit(cell) + &sign(cell).unwrap_or_default();
    line.cells(grid.size()).map(text).collect()
}

/// `a, b and c`.
pub fn joined(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn bad_entry(line: usize, error: &ReadError) -> String {
    match error.is_no_puzzle() {
        true => format!("line {line}: not a puzzle; start a comment with #"),
        false => format!("line {line}: {error}"),
    }
}

pub fn unclear_rules(line: usize) -> String {
    format!(
        "line {line}: it is not clear which puzzles allow equal lines; \
         write equal-lines on the line of each"
    )
}

pub fn swapped_entry(line: usize) -> String {
    format!("line {line}: {MAY_BE_SWAPPED}")
}

pub fn footer(line: usize) -> String {
    format!("line {line} holds no puzzle and was skipped")
}
