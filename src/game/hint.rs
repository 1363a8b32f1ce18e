//! Choosing a hint, and the stages in which it is shown.

use nuleen_engine::{
    Cell, Evidence, Grid, Placement, Size, Step, Tactic, Transform, lookahead_steps, refute,
    simplest_steps,
};

use super::play::Game;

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
            nearest(simplest_steps(&game.position().ink), game.last_move()).map(Self::Step)
        } else {
            Some(Self::Mistakes(mistakes))
        }
    }

    /// The advice for the cell that [`lookahead_cell`] chose.
    pub fn for_cell(board: &Grid, solution: &Grid, cell: Cell) -> Option<Self> {
        let digit = solution.get(cell)?;
        Some(refute(board, (cell, digit.other())).map_or(Self::Reveal((cell, digit)), Self::Step))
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

    pub fn follow(&self, game: &mut Game) {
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
    let by_lookahead = nearest(lookahead_steps(board), near);
    let empty = board.size().cells().filter(|&cell| board.get(cell).is_none());
    let to_reveal = || empty.min_by_key(|&cell| distance(cell, near));
    by_lookahead.and_then(|step| Some(step.forced().first()?.0)).or_else(to_reveal)
}

/// The step closest to `near`; among equals the first, which is the simplest to see.
pub fn nearest(steps: Vec<Step>, near: Option<Cell>) -> Option<Step> {
    let completions = |step: &Step| match step.evidence() {
        Evidence::Completions(completions) => completions.len(),
        _ => 0,
    };
    let closeness = |step: &Step| step.forced().iter().map(|&(cell, _)| distance(cell, near)).min();
    steps.into_iter().min_by_key(|step| (closeness(step), completions(step)))
}

fn distance(cell: Cell, near: Option<Cell>) -> usize {
    near.map_or(0, |near| cell.row().abs_diff(near.row()) + cell.column().abs_diff(near.column()))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The technique's name and the line to look at.
    Where,
    /// The reasoning. Lookahead has several pages: the trial, each link, the contradiction.
    Why(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub advice: Advice,
    pub stage: Stage,
}

impl Hint {
    pub fn opening(advice: Advice) -> Self {
        Self { advice, stage: Stage::Where }
    }

    pub fn explaining(advice: Advice) -> Self {
        Self { advice, stage: Stage::Why(0) }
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

    /// The step whose evidence this stage shows.
    pub fn step_on_show(&self) -> Option<&Step> {
        let (Advice::Step(step), Stage::Why(page)) = (&self.advice, self.stage) else {
            return None;
        };
        match step.evidence() {
            Evidence::Chain(chain, _) => chain.get(page.checked_sub(1)?),
            _ => Some(step),
        }
    }

    /// Whether the next press acts on the board. A revealed cell has no reasoning to show first.
    pub fn is_at_last_stage(&self) -> bool {
        self.stage != Stage::Where || matches!(self.advice, Advice::Reveal(_))
    }

    #[must_use]
    pub fn transformed(&self, by: Transform, size: Size) -> Self {
        Self { advice: self.advice.transformed(by, size), stage: self.stage }
    }
}

#[cfg(test)]
mod tests;
