//! Finds and checks reasons on the text of a line, sharing no code with the engine.

use nuleen_engine::{Digit, Grid, Reason, Reserve, Step, Tactic, Trial, Violation};

use crate::brute_force::{keeps_the_line_rules, quota};
use crate::fixtures::{digits_text, line_text};

/// Whether the reason is true of `grid` and proves the step's cells.
pub fn proves(reason: &Reason, step: &Step, grid: &Grid) -> bool {
    match reason {
        Reason::Trial(trial) => trial_proves(trial, step, grid),
        Reason::Reserve(reserve) => reserve_proves(reserve, step, grid),
        Reason::List => true,
        _ => false,
    }
}

fn trial_proves(trial: &Trial, step: &Step, grid: &Grid) -> bool {
    let (id, (cell, digit)) = (step.line(), trial.supposed());
    let mut tried = *grid;
    tried.set(cell, Some(digit));
    for link in trial.steps() {
        let before = line_text(&tried, id).into_bytes();
        let follows = |(at, cell)| {
            let forced = link.forced().iter().find(|placement| placement.0 == cell);
            forced.is_none_or(|&(_, digit)| forces(&before, link.tactic(), at, mark(digit)))
        };
        let is_in_line = link.forced().iter().all(|(cell, _)| cell.line(id.axis()) == id);
        if !is_in_line || !id.cells(grid.size()).enumerate().all(follows) {
            return false;
        }
        link.apply(&mut tried);
    }
    let is_allowed_end = match trial.end() {
        Violation::EqualLines(one, other) => {
            step.tactic() == Tactic::Combined && [one, other].contains(&id)
        }
        broken => broken.line() == id,
    };
    step.forced() == [(cell, digit.other())]
        && is_allowed_end
        && tried.violations().contains(&trial.end())
}

fn reserve_proves(reserve: &Reserve, step: &Step, grid: &Grid) -> bool {
    let (id, digit) = (step.line(), reserve.digit());
    let (line, covered) = (Vec::from_iter(id.cells(grid.size())), reserve.stretches().concat());
    reserve.stretches().iter().all(|stretch| line.windows(3).any(|three| three == stretch))
        && covered.is_sorted_by(|one, next| one < next)
        && covered.iter().all(|&cell| grid.get(cell) != Some(digit))
        && reserve.stretches().len() + grid.count(id, digit) == grid.size().quota(id.axis(), digit)
        && step.forced().iter().all(|(cell, other)| *other != digit && !covered.contains(cell))
}

pub fn mark(digit: Digit) -> u8 {
    digits_text(&[digit]).as_bytes()[0]
}

/// Whether a local rule puts `digit` at the empty place `at`.
fn forces(line: &[u8], rule: Tactic, at: usize, digit: u8) -> bool {
    let other =
        |offset| at.checked_add_signed(offset).and_then(|at| line.get(at)) == Some(&(digit ^ 1));
    line[at] == b'.'
        && match rule {
            Tactic::Pair => (other(-2) && other(-1)) || (other(1) && other(2)),
            Tactic::Gap => other(-1) && other(1),
            Tactic::Count => count(line, digit ^ 1) == quota(line, digit ^ 1),
            _ => false,
        }
}

pub fn count(line: &[u8], digit: u8) -> usize {
    line.iter().filter(|&&cell| cell == digit).count()
}

/// Whether the local rules, from `digit` at `at`, break a rule or make one of the `copies`.
pub fn trial_fails(line: &[u8], at: usize, digit: u8, copies: &[String]) -> bool {
    let mut line = line.to_vec();
    line[at] = digit;
    loop {
        if !keeps_the_line_rules(&line) || copies.iter().any(|copy| copy.as_bytes() == line) {
            return true;
        }
        let mut moves = (0..line.len()).flat_map(|at| [(at, b'0'), (at, b'1')]);
        let rules = [Tactic::Pair, Tactic::Gap, Tactic::Count];
        match moves.find(|&(at, digit)| rules.iter().any(|&rule| forces(&line, rule, at, digit))) {
            Some((at, digit)) => line[at] = digit,
            None => return false,
        }
    }
}

/// Whether stretches that leave `at` out need all that the line lacks of `digit`.
pub fn is_reserved_elsewhere(line: &[u8], at: usize, digit: u8) -> bool {
    let mut line = line.to_vec();
    let lacking = quota(&line, digit) - count(&line, digit);
    line[at] = digit;
    line.split(|&cell| cell == digit).map(|run| run.len() / 3).sum::<usize>() == lacking
}
