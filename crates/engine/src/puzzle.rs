//! Clues with exactly one solution, and their rating.

use std::ops::ControlFlow;

use crate::board::Board;
use crate::search::Search;
use crate::stalls::StallCounter;
use crate::{
    Budget, Family, GaveUp, Grid, Level, Step, Technique, lookahead_steps, simplest_steps,
};

/// Clues that have exactly one solution.
///
/// ```
/// use nuleen_engine::{Budget, Level, NotUnique, Puzzle, Technique};
///
/// let budget = &mut Budget::of(1_000);
/// let puzzle = Puzzle::within(".......0.1..0...10.0.0.0........0.11".parse()?, budget)??;
/// assert_eq!(puzzle.rating().level(), Level::ONE);
/// assert_eq!(puzzle.rating().technique(), Technique::Local);
/// assert_eq!(Puzzle::within(".".repeat(36).parse()?, budget)?, Err(NotUnique::Several));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) clues: Grid,
    pub(crate) solution: Grid,
}

/// Why clues are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotUnique {
    /// They have no solution.
    #[error("the clues have no solution")]
    NoSolution,
    /// They have two or more.
    #[error("the clues have several solutions")]
    Several,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    level: Level,
    technique: Technique,
}

impl Rating {
    /// Its stars. Clue floors do not count here.
    pub const fn level(self) -> Level {
        self.level
    }

    /// The first technique that, with those before it, solves the puzzle.
    pub const fn technique(self) -> Technique {
        self.technique
    }
}

impl Puzzle {
    /// Solves the clues, and tells whether they are a puzzle.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn within(clues: Grid, budget: &mut Budget) -> Result<Result<Self, NotUnique>, GaveUp> {
        let mut found = None;
        let outcome = Search::new(budget).run(Board::new(&clues), &mut |solution| {
            let is_second = found.replace(solution.grid()).is_some();
            if is_second { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        Ok(match found {
            None => Err(NotUnique::NoSolution),
            Some(_) if outcome.is_break() => Err(NotUnique::Several),
            Some(solution) => Ok(Self { clues, solution }),
        })
    }

    /// The given digits and signs.
    pub const fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The one solution, with the signs of the clues.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The family of its solution.
    pub fn family(&self) -> Family {
        Family::of(&self.solution)
    }

    /// Its level and hardest technique.
    pub fn rating(&self) -> Rating {
        let (clues, mut stalls) = (Board::new(&self.clues), StallCounter::default());
        let has_signs = self.clues.has_signs();
        let mut levels = Level::GENERATED.iter().copied();
        let level = levels.find(|&level| is_within(clues, level, has_signs, &mut stalls));
        let level = level.unwrap_or(Level::LOOKAHEAD);
        Rating { level, technique: level.technique(has_signs) }
    }

    /// The share of its empty cells, from 0 to 1, that the local rules fill before they run out.
    pub fn opening(&self) -> f64 {
        let mut board = Board::new(&self.clues);
        board.settle(Technique::Local);
        let (clues, area) = (self.clues.filled(), self.clues.size().area());
        (board.grid().filled() - clues) as f64 / (area - clues).max(1) as f64
    }

    /// How often the local rules run out at worst, if its hardest technique is enumeration.
    ///
    /// # Errors
    /// If the budget runs out. The [rating](Puzzle::rating) does not need the count.
    pub fn stalls_within(&self, budget: &mut Budget) -> Result<Option<usize>, GaveUp> {
        if self.rating().technique() != Technique::Enumeration {
            return Ok(None);
        }
        let stalls = StallCounter::default().count(Board::new(&self.clues), u8::MAX, budget)?;
        Ok(stalls.map(usize::from))
    }

    /// A way through the puzzle, always by the simplest technique that works.
    ///
    /// The steps stop short of the solution if the puzzle is beyond one-step lookahead.
    pub fn steps(&self) -> impl Iterator<Item = Step> + use<> {
        let mut grid = self.clues;
        std::iter::from_fn(move || {
            let simplest = simplest_steps(&grid).into_iter().next();
            let step = simplest.or_else(|| lookahead_steps(&grid).into_iter().next())?;
            step.apply(&mut grid);
            Some(step)
        })
    }
}

/// Whether the techniques of `level` solve clues that are known to have one solution.
pub(crate) fn is_within(
    mut clues: Board,
    level: Level,
    has_signs: bool,
    stalls: &mut StallCounter,
) -> bool {
    match level.stall_limit(has_signs) {
        Some(limit) => stalls.is_within(&clues, limit),
        None => {
            clues.settle(level.technique(has_signs));
            clues.is_full()
        }
    }
}
