//! What a hint showed, as the log keeps it.

use nuleen_engine::{Axis, Cell, Grid, Step, Tactic, steps_by};
use serde::{Deserialize, Serialize};

use super::hint::Advice;

/// A row and a column, from 0.
type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    kind: Kind,
    /// The cells that it would fill, or that it called wrong.
    cells: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    Row(Tactic),
    Column(Tactic),
    Mistakes,
    Reveal,
}

impl Shown {
    pub fn of(advice: &Advice) -> Self {
        let kind = match advice {
            Advice::Step(step) if step.line().axis() == Axis::Row => Kind::Row(step.tactic()),
            Advice::Step(step) => Kind::Column(step.tactic()),
            Advice::Mistakes(_) => Kind::Mistakes,
            Advice::Reveal(_) => Kind::Reveal,
        };
        Self { kind, cells: advice.cells().iter().map(|at| (at.row(), at.column())).collect() }
    }

    pub fn technique(&self) -> Option<Tactic> {
        match self.kind {
            Kind::Row(tactic) | Kind::Column(tactic) => Some(tactic),
            Kind::Mistakes | Kind::Reveal => None,
        }
    }

    /// How many wrong entries it pointed out.
    pub fn mistakes(&self) -> usize {
        if self.kind == Kind::Mistakes { self.cells.len() } else { 0 }
    }

    pub fn fits(&self, side: usize) -> bool {
        self.cells.iter().all(|&(row, column)| row.max(column) < side)
    }

    /// The same advice, with its evidence on the board that it was given for.
    pub fn advice(&self, board: &Grid, solution: &Grid) -> Option<Advice> {
        let cells: Vec<Cell> = self.cells.iter().map(|&(row, at)| Cell::new(row, at)).collect();
        let first = *cells.first()?;
        let (tactic, line) = match self.kind {
            Kind::Mistakes => return Some(Advice::Mistakes(cells)),
            Kind::Reveal => return Some(Advice::Reveal((first, solution.get(first)?))),
            Kind::Row(Tactic::Lookahead) | Kind::Column(Tactic::Lookahead) => {
                return Advice::for_cell(board, solution, first);
            }
            Kind::Row(tactic) => (tactic, first.line(Axis::Row)),
            Kind::Column(tactic) => (tactic, first.line(Axis::Column)),
        };
        let step = steps_by(board, tactic).into_iter().find(|step| step.line() == line)?;
        // A later release may find another reason easiest, and must still show the same cell.
        let is_same = |step: &Step| step.forced().iter().map(|it| it.0).eq(cells.iter().copied());
        let easiest = Some(step.clone().explained(board)).filter(is_same);
        easiest.or_else(|| step.explained_at(board, first)).map(Advice::Step)
    }
}
