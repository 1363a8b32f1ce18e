//! A lookahead's chain, retold so that each link has one reason.

use super::trial;
use crate::board::Board;
use crate::line::positions;
use crate::technique::local;
use crate::technique::lookahead::{contradiction, dead_line};
use crate::{Contradiction, Evidence, LineId, Step, Tactic};

/// A link, and the positions of its line that it is to fill.
type Link = (Tactic, LineId, u32);

/// `board` holds the supposed digit.
pub(super) fn explain(mut board: Board, links: &[Step]) -> Option<Evidence> {
    let mut chain = Vec::new();
    for (tactic, id, needed) in needed_cells(&board, links) {
        while let Some(step) = next_part(&board, (tactic, id, needed)) {
            step.forced.iter().for_each(|&placement| board.place(placement));
            chain.push(step);
        }
    }
    let mut end = contradiction(&board)?;
    // A rule that is seen to break convinces more than a line that is said to have no way left.
    if let Contradiction::NoCompletion(id) = end
        && let Some((steps, broken)) =
            trial::follow(&board, id, board.line(id), !board.rules.allows_equal_lines())
    {
        chain.extend(steps);
        end = Contradiction::Broken(broken);
    }
    Some(Evidence::Chain(chain, end))
}

/// Drops each cell of an enumeration that the contradiction does without.
fn needed_cells(start: &Board, steps: &[Step]) -> Vec<Link> {
    let mut links: Vec<Link> = steps.iter().map(|step| (step.tactic, step.line, !0)).collect();
    let still_fails = |links: &[Link]| {
        let mut board = *start;
        for &(tactic, id, needed) in links {
            board.fill(id, tactic.forced(&board, id).within(needed));
        }
        dead_line(&board).is_some()
    };
    for index in (0..links.len()).rev().filter(|&index| steps[index].tactic > Tactic::Duplicate) {
        for position in positions(start.vacant(steps[index].line)) {
            links[index].2 ^= 1 << position;
            if !still_fails(&links) {
                links[index].2 ^= 1 << position;
            }
        }
    }
    links
}

/// The easiest step that fills some of what the link has still to fill.
fn next_part(board: &Board, (tactic, id, needed): Link) -> Option<Step> {
    let left = tactic.forced(board, id).unambiguous().within(needed);
    if tactic <= Tactic::Duplicate || left.is_empty() {
        return tactic.step(board, id).filter(|_| !left.is_empty());
    }
    let by_local_rule =
        [Tactic::Sign, Tactic::Pair, Tactic::Gap, Tactic::Count].into_iter().find_map(|rule| {
            let digits = rule.forced(board, id) & left;
            (!digits.is_empty())
                .then(|| local::step(rule, board.line(id), board.signs(id), id, digits))
        });
    by_local_rule.or_else(|| {
        let mut step = tactic.step(board, id)?.explained_within(board, needed);
        let needed = left.placements(id);
        step.forced.retain(|placement| needed.contains(placement));
        Some(step)
    })
}
