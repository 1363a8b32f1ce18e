//! Choosing a hint, and the stages in which it is shown.

use nuleen_engine::{
    Axis, Cell, Evidence, Grid, Placement, Size, Step, Tactic, Transform, easiest, hint,
    lookahead_hint, refute, simplest_steps, steps_by,
};

use crate::play::game::Game;
use crate::play::logged_hint::{Kind, LoggedHint};
use crate::play::position::Written;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    Step(Step),
    /// These entries are wrong.
    Mistakes(Vec<Cell>),
    /// No technique works here, so the solution's digit is offered.
    Reveal(Placement),
}

impl Advice {
    /// The advice for a game, unless that takes lookahead, which is the worker's job.
    pub fn at_once(game: &Game) -> Option<Self> {
        let mistakes = game.mistakes();
        if mistakes.is_empty() {
            hint(&game.position().ink, game.last_move()).map(Self::Step)
        } else {
            Some(Self::Mistakes(mistakes))
        }
    }

    /// What its line has still to give on `board`, once a step of enumeration is filled in: by
    /// `hardest` and the simpler tactics, or else by the very next hint.
    fn rest_of_line(&self, board: &Grid, hardest: Tactic) -> Option<Self> {
        let Self::Step(done) = self else { return None };
        let near = done.forced().last().map(|&(cell, _)| cell);
        let easiest_by = |tactic| {
            let steps = steps_by(board, tactic).into_iter();
            easiest(steps.filter(|step| step.line() == done.line()).collect(), board, near)
        };
        let next = simplest_steps(board).first().map_or(hardest, Step::tactic);
        let mut tactics = Tactic::ALL.iter().copied().filter(|&tactic| tactic <= hardest.max(next));
        tactics.find_map(easiest_by).map(Self::Step)
    }

    /// The advice for the cell that [`lookahead_cell`] chose.
    pub fn for_cell(board: &Grid, solution: &Grid, cell: Cell) -> Option<Self> {
        let digit = solution.get(cell)?;
        Some(
            lookahead_step_for(board, (cell, digit))
                .map_or(Self::Reveal((cell, digit)), Self::Step),
        )
    }

    pub fn tactic(&self) -> Option<Tactic> {
        match self {
            Self::Step(step) => Some(step.tactic()),
            _ => None,
        }
    }

    /// The cells that following it fills in.
    pub fn placements(&self) -> &[Placement] {
        match self {
            Self::Step(step) => step.forced(),
            Self::Reveal(placement) => std::slice::from_ref(placement),
            Self::Mistakes(_) => &[],
        }
    }

    /// For the log.
    pub fn shown(&self) -> LoggedHint {
        let kind = match self {
            Self::Step(step) if step.line().axis() == Axis::Row => Kind::Row(step.tactic()),
            Self::Step(step) => Kind::Column(step.tactic()),
            Self::Mistakes(cells) => return LoggedHint::new(Kind::Mistakes, cells),
            Self::Reveal(_) => Kind::Reveal,
        };
        LoggedHint::new(kind, &Vec::from_iter(self.placements().iter().map(|&(cell, _)| cell)))
    }

    /// The advice that was `shown`, with its evidence on the board that it was given for.
    pub fn from_log(shown: &LoggedHint, board: &Grid, solution: &Grid) -> Option<Self> {
        let first = *shown.cells().first()?;
        let (tactic, line) = match shown.kind {
            Kind::Mistakes => return Some(Self::Mistakes(shown.cells())),
            Kind::Reveal => return Some(Self::Reveal((first, solution.get(first)?))),
            Kind::Row(Tactic::Lookahead) => return Self::for_cell(board, solution, first),
            Kind::Row(tactic) => (tactic, first.line(Axis::Row)),
            Kind::Column(tactic) => (tactic, first.line(Axis::Column)),
        };
        let step = steps_by(board, tactic).into_iter().find(|step| step.line() == line)?;
        // A later release may find another reason easiest, and must still show the same cell.
        let as_today =
            Some(Self::Step(step.clone().explained(board))).filter(|it| it.shown() == *shown);
        as_today.or_else(|| step.explained_at(board, first).map(Self::Step))
    }

    pub fn follow(&self, game: &mut Game) -> Written {
        match self {
            Self::Mistakes(_) => game.go_back_before_mistake(),
            _ => game.fill(self.placements()),
        }
    }

    fn transformed(&self, by: Transform, size: Size) -> Self {
        match self {
            Self::Step(step) => Self::Step(step.transformed(by, size)),
            Self::Mistakes(cells) => {
                Self::Mistakes(cells.iter().map(|&at| by.cell(at, size)).collect())
            }
            Self::Reveal(placement) => Self::Reveal(by.placement(*placement, size)),
        }
    }
}

/// Where to look ahead on a board that has no simpler step; failing that, a cell to reveal.
pub fn lookahead_cell(board: &Grid, near: Option<Cell>) -> Option<Cell> {
    let by_lookahead = lookahead_hint(board, near);
    let empty = board.size().cells().filter(|&cell| board.get(cell).is_none());
    let to_reveal = || empty.min_by_key(|&cell| distance(cell, near));
    by_lookahead.and_then(|step| Some(step.forced().first()?.0)).or_else(to_reveal)
}

/// The simplest step that puts this digit in this cell, with its easiest reason.
pub fn step_for(board: &Grid, placement: Placement) -> Option<Step> {
    one_line_step_for(board, placement.0).or_else(|| lookahead_step_for(board, placement))
}

/// As [`step_for`], short of lookahead.
pub fn one_line_step_for(board: &Grid, cell: Cell) -> Option<Step> {
    Tactic::ALL
        .iter()
        .filter(|&&tactic| tactic < Tactic::Lookahead)
        .find_map(|&tactic| step_by(tactic, board, cell))
}

/// The step of a one-line tactic that fills `cell`.
pub fn step_by(tactic: Tactic, board: &Grid, cell: Cell) -> Option<Step> {
    let steps = steps_by(board, tactic).into_iter();
    steps.filter_map(|step| step.explained_at(board, cell)).min_by_key(Step::difficulty)
}

pub fn lookahead_step_for(board: &Grid, (cell, digit): Placement) -> Option<Step> {
    Some(refute(board, (cell, digit.other()))?.explained(board))
}

fn distance(cell: Cell, near: Option<Cell>) -> usize {
    near.map_or(0, |near| cell.row().abs_diff(near.row()) + cell.column().abs_diff(near.column()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    /// The technique's name and the line to look at.
    Where,
    /// The reasoning. Lookahead has several pages: the trial, each link, the contradiction.
    Why(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The clues and entries that it speaks of.
    pub board: Grid,
    pub advice: Advice,
    pub stage: HintStage,
    /// It goes on in the line of a hint by this tactic, which was filled in.
    pub continues: Option<Tactic>,
}

impl Hint {
    pub fn opening(board: Grid, advice: Advice) -> Self {
        Self { board, advice, stage: HintStage::Where, continues: None }
    }

    /// A reason proves only some of the cells that enumeration forces. This is the hint's next part
    /// on `board`, where it has been filled in.
    pub fn sequel(&self, board: Grid) -> Option<Self> {
        let is_enumeration = |it: &Tactic| matches!(it, Tactic::Enumeration | Tactic::Combined);
        let first = self.continues.or(self.advice.tactic()).filter(is_enumeration)?;
        let advice = self.advice.rest_of_line(&board, first)?;
        Some(Self { continues: Some(first), ..Self::opening(board, advice) })
    }

    /// How many pages its reasoning has.
    pub fn pages(&self) -> usize {
        match &self.advice {
            Advice::Step(step) => match step.evidence() {
                Evidence::Chain(chain, _) => chain.len() + 2,
                _ => 1,
            },
            _ => 1,
        }
    }

    /// The step whose evidence this stage shows, and the board that it is a step of.
    pub fn step_on_show(&self) -> Option<(Grid, &Step)> {
        let (Advice::Step(step), HintStage::Why(page)) = (&self.advice, self.stage) else {
            return None;
        };
        match step.evidence() {
            Evidence::Chain(chain, _) => {
                let link = page.checked_sub(1)?;
                Some((supposed_board(self.board, step, link), chain.get(link)?))
            }
            _ => Some((self.board, step)),
        }
    }

    /// `None` if the next press acts on the board. A revealed cell has no reasoning to show first.
    pub fn next_stage(&self) -> Option<HintStage> {
        match self.stage {
            _ if matches!(self.advice, Advice::Reveal(_)) => None,
            HintStage::Where => Some(HintStage::Why(0)),
            HintStage::Why(page) => (page + 1 < self.pages()).then_some(HintStage::Why(page + 1)),
        }
    }

    #[must_use]
    pub fn transformed(&self, by: Transform) -> Self {
        let advice = self.advice.transformed(by, self.board.size());
        Self { board: by.grid(&self.board), advice, ..*self }
    }
}

/// `board` with a lookahead's supposed digit, and what the first `links` of its chain make of it.
pub fn supposed_board(mut board: Grid, lookahead: &Step, links: usize) -> Grid {
    if let (Evidence::Chain(chain, _), &[(cell, digit)]) =
        (lookahead.evidence(), lookahead.forced())
    {
        board.set(cell, Some(digit.other()));
        chain.iter().take(links).for_each(|link| link.apply(&mut board));
    }
    board
}

#[cfg(test)]
mod tests;
