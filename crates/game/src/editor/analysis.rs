//! What the editor knows of the draft, which the worker tells it a moment later.

use nuleen_engine::{Grid, Violation};

use crate::editor::verdict::{Removals, Verdict};
use crate::puzzles::deal::Deal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Pending,
    /// The worker gave no answer.
    Failed,
    Broken(Violation),
    Found(Verdict),
}

/// What the worker last said, and of which clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub clues: Grid,
    /// `None` if the worker failed.
    pub verdict: Option<Verdict>,
    /// `None` unless asked for.
    pub removals: Option<Removals>,
}

impl Analysis {
    /// The puzzle and its solution, if there is exactly one.
    pub fn puzzle(&self) -> Option<(Deal, Grid)> {
        match self.verdict {
            Some(Verdict::Unique { solution, estimate }) => {
                Some((Deal::estimated(self.clues, estimate), solution))
            }
            _ => None,
        }
    }
}

impl Finding {
    /// `settled` is the draft without a cell that is still being cycled.
    pub fn of(settled: &Grid, analysis: Option<&Analysis>) -> Self {
        match (settled.violations().first(), analysis) {
            // Equal lines may be meant, so the way out counts for more than the fault.
            (
                _,
                Some(Analysis {
                    verdict:
                        Some(
                            verdict @ Verdict::NoSolution {
                                is_unique_with_equal_lines: true, ..
                            },
                        ),
                    ..
                }),
            ) => Self::Found(verdict.clone()),
            (Some(&violation), _) => Self::Broken(violation),
            (None, Some(analysis)) => analysis.verdict.clone().map_or(Self::Failed, Self::Found),
            (None, None) => Self::Pending,
        }
    }
}
