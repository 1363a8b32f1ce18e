//! Lookahead: try a digit, follow the simpler techniques, and reach a contradiction.

use super::enumeration;
use crate::board::Board;
use crate::{
    Axis, Contradiction, Digit, Evidence, Grid, LineId, Placement, Step, Tactic, Technique,
};

/// A step of a chain, before its evidence is worked out.
type Link = (Tactic, LineId);

/// The lookahead steps with the shortest chain; none if the grid is beyond one-step lookahead.
pub fn lookahead_steps(grid: &Grid) -> Vec<Step> {
    let length = |step: &Step| match step.evidence() {
        Evidence::Chain(chain, _) => chain.len(),
        _ => 0,
    };
    let mut steps = every_step(grid);
    let shortest = steps.iter().map(length).min();
    steps.retain(|step| Some(length(step)) == shortest);
    steps
}

/// The step that rules a trial digit out, if following it ends in a contradiction.
///
/// Every link of its chain is needed: leaving one out loses the contradiction.
pub fn refute(grid: &Grid, trial: Placement) -> Option<Step> {
    let (cell, digit) = trial;
    if !grid.has(cell) || grid.get(cell).is_some() {
        return None;
    }
    let mut board = Board::new(grid);
    board.place(trial);
    let links = without_detours(&board, explore(board)?);
    let mut chain = Vec::new();
    for (tactic, id) in links {
        chain.extend(tactic.step(&board, id));
        board.fill(id, tactic.forced(&board, id));
    }
    Some(Step {
        tactic: Tactic::Lookahead,
        line: cell.line(Axis::Row),
        forced: vec![(cell, digit.other())],
        evidence: Evidence::Chain(chain, contradiction(&board)?),
        reason: None,
    })
}

pub(super) fn every_step(grid: &Grid) -> Vec<Step> {
    failing_trials(&Board::new(grid)).filter_map(|trial| refute(grid, trial)).collect()
}

/// The digits whose consequences contradict each other.
pub(crate) fn failing_trials(board: &Board) -> impl Iterator<Item = Placement> {
    let empty = board.size.cells().filter(|&cell| !board.is_filled(cell));
    empty.flat_map(|cell| Digit::BOTH.map(|digit| (cell, digit))).filter(|&trial| {
        let mut tried = *board;
        tried.place(trial);
        tried.settle(Technique::Combined);
        tried.dead_line.is_some()
    })
}

pub(crate) fn contradiction(board: &Board) -> Option<Contradiction> {
    let broken = board.grid().violations().first().copied().map(Contradiction::Broken);
    broken.or_else(|| dead_line(board).map(Contradiction::NoCompletion))
}

pub(crate) fn dead_line(board: &Board) -> Option<LineId> {
    let is_dead = |&id: &LineId| board.unused_completions(id).agreement().is_none();
    board.dead_line.or_else(|| board.unfinished_lines().find(is_dead))
}

/// Spreads out from the trial in waves, so that the nearest contradiction is met first.
fn explore(mut board: Board) -> Option<Vec<Link>> {
    let mut links = Vec::new();
    while dead_line(&board).is_none() {
        let has_step = |&id: &LineId| !enumeration::forced_without_copies(&board, id).is_empty();
        let wave: Vec<LineId> = board.size.lines().filter(has_step).collect();
        if wave.is_empty() {
            return None;
        }
        for id in wave {
            let simplest = Tactic::ALL.iter().find(|tactic| !tactic.forced(&board, id).is_empty());
            if let Some(&tactic) = simplest.filter(|_| dead_line(&board).is_none()) {
                board.fill(id, tactic.forced(&board, id));
                links.push((tactic, id));
            }
        }
    }
    Some(links)
}

/// Drops every link that the contradiction does not depend on.
fn without_detours(start: &Board, mut links: Vec<Link>) -> Vec<Link> {
    let mut index = links.len();
    while index > 0 {
        index -= 1;
        let mut board = *start;
        for &(tactic, id) in links[..index].iter().chain(&links[index + 1..]) {
            board.fill(id, tactic.forced(&board, id));
        }
        if dead_line(&board).is_some() {
            links.remove(index);
        }
    }
    links
}
