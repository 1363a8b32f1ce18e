//! A deduction as data. Whoever shows it chooses the words.

use crate::{
    Axis, Cell, Digit, Edge, Grid, LineId, Placement, Reason, Size, Tactic, Transform, Violation,
};

/// One tactic applied to one line, with the cells that it forces and the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) tactic: Tactic,
    pub(crate) line: LineId,
    pub(crate) forced: Vec<Placement>,
    pub(crate) evidence: Evidence,
    pub(crate) reason: Option<Reason>,
}

/// Why a step's cells are forced.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// The digits that make a pair, enclose a gap, complete a count, stand across a sign or
    /// decide linked cells.
    Cells(Vec<Cell>),
    /// The complete line that the other filling would copy.
    CopiedLine(LineId),
    /// Every valid completion of the line.
    Completions(Vec<Completion>),
    /// Trying the other digit in the forced cell leads through these steps to a contradiction.
    Chain(Vec<Step>, Contradiction),
}

/// One valid way to finish a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub(crate) digits: Vec<Digit>,
    pub(crate) copies: Option<LineId>,
}

/// Where a trial digit ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contradiction {
    /// A rule is broken.
    Broken(Violation),
    /// The line cannot be finished without breaking a rule.
    NoCompletion(LineId),
}

impl Step {
    /// The tactic applied.
    pub const fn tactic(&self) -> Tactic {
        self.tactic
    }

    /// The line that it is applied to; for lookahead, the row of the forced cell.
    pub const fn line(&self) -> LineId {
        self.line
    }

    /// The cells that it fills; never none.
    pub fn forced(&self) -> &[Placement] {
        &self.forced
    }

    /// Why they are forced.
    pub const fn evidence(&self) -> &Evidence {
        &self.evidence
    }

    /// The signs of `grid` that it follows, or whose linked cells it uses.
    pub fn signs_used(&self, grid: &Grid) -> Vec<Edge> {
        match (&self.reason, &self.evidence) {
            (Some(Reason::Linked(linked)), _) => linked.pairs().to_vec(),
            (_, Evidence::Cells(causes)) if self.tactic == Tactic::Sign => {
                let edges = self.forced.iter().flat_map(|&(cell, _)| {
                    causes.iter().filter_map(move |&cause| Edge::between(cell, cause))
                });
                edges.filter(|&edge| grid.sign(edge).is_some()).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Fills the forced cells in.
    pub fn apply(&self, grid: &mut Grid) {
        for &(cell, digit) in &self.forced {
            grid.set(cell, Some(digit));
        }
    }

    /// The same reasoning on the transformed grid.
    #[must_use]
    pub fn transformed(&self, by: Transform, size: Size) -> Self {
        let line = by.line(self.line, size);
        let backwards = by.cell(self.line.cell(0), size) != line.cell(0);
        let mut step = self.clone();
        step.line = line;
        step.reason = self.reason.as_ref().map(|reason| reason.transformed(by, size));
        for placement in &mut step.forced {
            *placement = by.placement(*placement, size);
        }
        match &mut step.evidence {
            Evidence::Cells(cells) => {
                cells.iter_mut().for_each(|cell| *cell = by.cell(*cell, size))
            }
            Evidence::CopiedLine(copied) => *copied = by.line(*copied, size),
            Evidence::Completions(completions) => {
                for Completion { digits, copies } in completions {
                    digits.iter_mut().for_each(|digit| *digit = by.digit(*digit));
                    if backwards {
                        digits.reverse();
                    }
                    *copies = copies.map(|copied| by.line(copied, size));
                }
            }
            Evidence::Chain(chain, contradiction) => {
                chain.iter_mut().for_each(|link| *link = link.transformed(by, size));
                *contradiction = contradiction.transformed(by, size);
                step.line = step.forced[0].0.line(Axis::Row);
            }
        }
        step
    }
}

impl Completion {
    /// The whole line, in order.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// The complete line that it equals, if the step drops it for that.
    pub const fn copies(&self) -> Option<LineId> {
        self.copies
    }
}

impl Contradiction {
    /// The line in which it shows.
    pub fn line(self) -> LineId {
        match self {
            Self::Broken(violation) => violation.line(),
            Self::NoCompletion(line) => line,
        }
    }

    fn transformed(self, by: Transform, size: Size) -> Self {
        match self {
            Self::NoCompletion(line) => Self::NoCompletion(by.line(line, size)),
            Self::Broken(violation) => Self::Broken(violation.transformed(by, size)),
        }
    }
}
