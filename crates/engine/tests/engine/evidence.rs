//! Checks a step against its evidence, as a sceptical player would.

use std::collections::BTreeSet;

use nuleen_engine::{
    Axis, Cell, Contradiction, Digit, Evidence, Grid, LineId, Placement, Step, Tactic, Violation,
};

use crate::brute_force::completions;
use crate::fixtures::{digits_text, line_text};
use crate::plain_reasons;

/// Asserts that the evidence is true of `grid` and proves the forced cells.
pub fn assert_justified(step: &Step, grid: &Grid) {
    assert!(is_justified(step, grid), "on {grid}: {step:?}");
}

/// Whether `grid` shows the contradiction.
pub fn shows(grid: &Grid, contradiction: Contradiction) -> bool {
    match contradiction {
        Contradiction::Broken(violation) => grid.violations().contains(&violation),
        Contradiction::NoCompletion(id) => {
            completions(&line_text(grid, id)).iter().all(|line| copied(grid, id, line).is_some())
        }
        _ => false,
    }
}

fn is_justified(step: &Step, grid: &Grid) -> bool {
    let id = step.line();
    let is_vacancy = |&(cell, _): &Placement| {
        grid.has(cell) && grid.get(cell).is_none() && cell.line(id.axis()) == id
    };
    if step.forced().is_empty() || !step.forced().iter().all(is_vacancy) {
        return false;
    }
    match (step.tactic(), step.evidence()) {
        (Tactic::Pair | Tactic::Gap | Tactic::Count, Evidence::Cells(cells)) => {
            is_local(step, cells, grid)
        }
        (Tactic::Duplicate, &Evidence::CopiedLine(other)) => {
            let mut copy = *grid;
            step.forced().iter().for_each(|&(cell, digit)| copy.set(cell, Some(digit.other())));
            let equal = Violation::EqualLines(id.min(other), id.max(other));
            matches!(step.forced(), [(_, first), (_, second)] if first != second)
                && copy.violations().contains(&equal)
        }
        (Tactic::Enumeration | Tactic::Combined, Evidence::Completions(listed)) => {
            let mut listed: Vec<_> =
                listed.iter().map(|line| (digits_text(line.digits()), line.copies())).collect();
            listed.sort();
            is_enumeration(step, &listed, grid)
        }
        (Tactic::Lookahead, Evidence::Chain(chain, contradiction)) => {
            let &[(cell, digit)] = step.forced() else { return false };
            let mut tried = *grid;
            tried.set(cell, Some(digit.other()));
            let links_hold = chain.iter().all(|link| {
                let holds = link.tactic() != Tactic::Lookahead && is_justified(link, &tried);
                link.apply(&mut tried);
                holds
            });
            id.axis() == Axis::Row && links_hold && shows(&tried, *contradiction)
        }
        _ => false,
    }
}

/// Each forced cell has its cause among `cells`, and `cells` holds nothing else.
fn is_local(step: &Step, cells: &[Cell], grid: &Grid) -> bool {
    let line: Vec<Cell> = step.line().cells(grid.size()).collect();
    let mut used = BTreeSet::new();
    for &(target, digit) in step.forced() {
        let is_cause = |cell: &Cell| grid.get(*cell) == Some(digit.other());
        let mut causes: Vec<Cell> = Vec::new();
        if step.tactic() == Tactic::Count {
            causes.extend(line.iter().copied().filter(is_cause));
            if causes.len() != grid.size().quota(step.line().axis(), digit.other()) {
                return false;
            }
        } else {
            for run in line.windows(3).filter(|run| run.contains(&target)) {
                let others = run.iter().copied().filter(is_cause);
                let is_gap = run[1] == target;
                if others.clone().count() == 2 && is_gap == (step.tactic() == Tactic::Gap) {
                    causes.extend(others);
                }
            }
        }
        if causes.is_empty() {
            return false;
        }
        used.extend(causes);
    }
    used == cells.iter().copied().collect()
}

/// `listed` is every completion, and the step forces all that the remaining ones agree on, or
/// as much of it as its reason proves.
fn is_enumeration(step: &Step, listed: &[(String, Option<LineId>)], grid: &Grid) -> bool {
    let id = step.line();
    let drops_copies = step.tactic() == Tactic::Combined;
    let expected: Vec<_> = completions(&line_text(grid, id))
        .into_iter()
        .map(|line| (line.clone(), copied(grid, id, &line).filter(|_| drops_copies)))
        .collect();
    let kept = || expected.iter().filter(|(_, copies)| copies.is_none());
    let mut agreed = BTreeSet::new();
    for (position, cell) in id.cells(grid.size()).enumerate() {
        for (digit, mark) in [(Digit::Zero, b'0'), (Digit::One, b'1')] {
            let all_agree = kept().all(|(line, _)| line.as_bytes()[position] == mark);
            if all_agree && grid.get(cell).is_none() {
                agreed.insert((cell, digit));
            }
        }
    }
    let forced: BTreeSet<Placement> = step.forced().iter().copied().collect();
    listed == expected
        && match step.reason() {
            Some(reason) => forced.is_subset(&agreed) && plain_reasons::proves(reason, step, grid),
            None => forced == agreed,
        }
}

fn copied(grid: &Grid, id: LineId, line: &str) -> Option<LineId> {
    let mut parallel = grid.size().lines().filter(|&other| other.axis() == id.axis());
    let copy = parallel.find(|&other| other != id && line_text(grid, other) == line);
    copy.filter(|_| !grid.rules().allows_equal_lines())
}
