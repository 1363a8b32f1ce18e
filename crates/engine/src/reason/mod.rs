//! Why a step of enumeration or of linked cells holds, in the way that a person finds it.
//!
//! Reasons change neither ratings nor the generator.

mod chain;
mod linked;
mod reserve;
mod trial;

pub use self::linked::Linked;
pub use self::reserve::Reserve;
pub use self::trial::Trial;
use crate::board::Board;
use crate::line::Line;
use crate::{Cell, Evidence, Grid, Size, Step, Tactic, Transform};

/// Why the cells of a step are forced, where its tactic has several ways. The easiest comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// One pattern of linked cells. The other reasons are those of an enumeration.
    Linked(Linked),
    /// The other digit fails within the line.
    Trial(Trial),
    /// Some stretches of the line need all that it lacks of one digit.
    Reserve(Reserve),
    /// Every completion agrees. The step's evidence lists them.
    List,
}

impl Reason {
    /// Its name in data: `trial`, `reserve`, `list`, or that of the [pattern](Linked::name).
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Linked(linked) => linked.name(),
            Self::Trial(_) => "trial",
            Self::Reserve(_) => "reserve",
            Self::List => "list",
        }
    }

    pub(crate) fn transformed(&self, by: Transform, size: Size) -> Self {
        match self {
            Self::Linked(linked) => Self::Linked(linked.transformed(by, size)),
            Self::Trial(trial) => Self::Trial(trial.transformed(by, size)),
            Self::Reserve(reserve) => Self::Reserve(reserve.transformed(by, size)),
            Self::List => Self::List,
        }
    }
}

impl Step {
    /// Why its cells are forced, if it is a step of enumeration or of linked cells that has been
    /// [explained](Step::explained).
    pub const fn reason(&self) -> Option<&Reason> {
        self.reason.as_ref()
    }

    /// A key that sorts the steps of one technique by their reasons, the easiest first.
    pub fn difficulty(&self) -> impl Ord + use<> {
        self.reason.as_ref().map(|reason| match reason {
            Reason::Linked(linked) => linked.difficulty(),
            Reason::Trial(trial) if trial.is_last_of_its_kind() => 0,
            Reason::Trial(_) => 1,
            Reason::Reserve(_) => 2,
            Reason::List => 3,
        })
    }

    /// This step of `grid` as a hint gives it: with its easiest reason, and only the cells which
    /// that proves. A lookahead step gets a chain of such steps, and the others stay as they are.
    ///
    /// ```
    /// use nuleen_engine::{Cell, Digit, Grid, Reason, Tactic, steps_by};
    ///
    /// let grid: Grid = format!("{:.<36}", "0....0").parse()?;
    /// let step = steps_by(&grid, Tactic::Enumeration).remove(0).explained(&grid);
    /// let Some(Reason::Trial(trial)) = step.reason() else { panic!() };
    /// assert_eq!(trial.supposed(), (Cell::new(0, 1), Digit::Zero));
    /// assert_eq!(step.forced(), [(Cell::new(0, 1), Digit::One)]);
    /// # Ok::<(), nuleen_engine::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn explained(self, grid: &Grid) -> Self {
        self.explained_within(&Board::new(grid), !0)
    }

    /// As [`Step::explained`], with the easiest reason for one cell; `None` if that is not forced.
    pub fn explained_at(self, grid: &Grid, cell: Cell) -> Option<Self> {
        let position = cell.position(self.line.axis());
        let is_forced = self.forced.iter().any(|&(forced, _)| forced == cell);
        is_forced.then(|| self.explained_within(&Board::new(grid), 1 << position))
    }

    /// With the easiest reason for any of the positions in `wanted`.
    fn explained_within(mut self, board: &Board, wanted: u32) -> Self {
        if let (Evidence::Chain(links, _), &[(cell, digit)]) = (&self.evidence, &self.forced[..]) {
            let mut tried = *board;
            tried.place((cell, digit.other()));
            self.evidence = chain::explain(tried, links).unwrap_or(self.evidence);
        } else if matches!(self.tactic, Tactic::Enumeration | Tactic::Combined) {
            let (reason, proven) = easiest_reason(board, &self, wanted);
            (self.reason, self.forced) = (Some(reason), proven.placements(self.line));
        } else if self.tactic == Tactic::Linked
            && let wanted = self.tactic.forced(board, self.line).unambiguous().within(wanted)
            && let Some((linked, proven)) = Linked::easiest(board, self.line, wanted)
        {
            self.evidence = Evidence::Cells(linked.causes(board, self.line));
            (self.reason, self.forced) =
                (Some(Reason::Linked(linked)), proven.placements(self.line));
        }
        self
    }
}

fn easiest_reason(board: &Board, step: &Step, wanted: u32) -> (Reason, Line) {
    let forced = step.tactic.forced(board, step.line);
    let trial = Trial::shortest(board, step.line, step.tactic, forced.within(wanted));
    let reserve = || Reserve::widest(board, step.line, forced.within(wanted));
    (trial.map(|(trial, proven)| (Reason::Trial(trial), proven)))
        .or_else(|| reserve().map(|(reserve, proven)| (Reason::Reserve(reserve), proven)))
        .unwrap_or((Reason::List, forced))
}
