//! A trial: in `0....0`, a 0 in the second cell leaves `001110`, so that cell is 1.

use std::collections::VecDeque;

use crate::board::Board;
use crate::line::{Line, Span, positions};
use crate::rules::broken_within;
use crate::sign::LineSigns;
use crate::technique::{copied_line, local};
use crate::{Digit, LineId, Placement, Size, Step, Tactic, Transform, Violation};

/// Putting the other digit in a cell, and following the local rules in that line until one breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    supposed: Placement,
    steps: Vec<Step>,
    end: Violation,
}

impl Trial {
    /// The digit that cannot be, in the step's cell.
    pub const fn supposed(&self) -> Placement {
        self.supposed
    }

    /// What follows from it: signs, pairs and gaps of one cell each, and perhaps a count at the end.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The rule that is then broken.
    pub const fn end(&self) -> Violation {
        self.end
    }

    /// Whether the line lacks just one of the supposed digit, so that a count fills all the rest.
    pub fn is_last_of_its_kind(&self) -> bool {
        self.steps.first().is_some_and(|step| step.tactic == Tactic::Count)
    }

    /// The easiest trial for one of the `forced` digits of a line, with the digit that it proves.
    pub(super) fn shortest(
        board: &Board,
        id: LineId,
        tactic: Tactic,
        forced: Line,
    ) -> Option<(Self, Line)> {
        let trials = positions(forced.filled()).filter_map(|position| {
            let proven = forced.within(1 << position);
            let tried = board.line(id) | proven.switched();
            let (steps, end) = follow(board, id, tried, tactic == Tactic::Combined)?;
            let supposed = (id.cell(position), tried.get(position)?);
            Some((Self { supposed, steps, end }, proven))
        });
        trials.min_by_key(|(trial, _)| (!trial.is_last_of_its_kind(), trial.steps.len()))
    }

    pub(super) fn transformed(&self, by: Transform, size: Size) -> Self {
        Self {
            supposed: by.placement(self.supposed, size),
            steps: self.steps.iter().map(|step| step.transformed(by, size)).collect(),
            end: self.end.transformed(by, size),
        }
    }
}

/// The fewest local steps by which line `id`, if it held `start`, would break a rule.
pub(super) fn follow(
    board: &Board,
    id: LineId,
    start: Line,
    minds_copies: bool,
) -> Option<(Vec<Step>, Violation)> {
    let (span, signs) = (board.span(id), board.signs(id));
    let copy = |line: Line| {
        let other = copied_line(board, id, line).filter(|_| line.is_full(span))?;
        minds_copies.then(|| Violation::EqualLines(id.min(other), id.max(other)))
    };
    let mut seen = vec![start];
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((line, steps)) = queue.pop_front() {
        if let Some(end) = broken_within(line, signs, id, span).next().or_else(|| copy(line)) {
            return Some((steps, end));
        }
        for (tactic, digits) in next_moves(line, signs, span) {
            if !seen.contains(&(line | digits)) {
                seen.push(line | digits);
                let step = local::step(tactic, line, signs, id, digits);
                queue.push_back((line | digits, [&steps[..], &[step]].concat()));
            }
        }
    }
    None
}

/// A count if there is one, as nobody looks further then; otherwise each cell of another rule.
fn next_moves(line: Line, signs: LineSigns, span: Span) -> Vec<(Tactic, Line)> {
    let rest = local::count(line, span);
    if !rest.is_empty() {
        return vec![(Tactic::Count, rest)];
    }
    let mut moves = Vec::new();
    for (tactic, forced) in [
        (Tactic::Sign, local::sign(line, signs)),
        (Tactic::Pair, local::pair(line, span)),
        (Tactic::Gap, local::gap(line, span)),
    ] {
        for digit in Digit::BOTH {
            let cells = positions(forced.holding(digit));
            moves.extend(cells.map(|position| (tactic, Line::of(digit, 1 << position))));
        }
    }
    moves
}
