//! What the editor says of a set of clues. Only the worker calls this: it has no small bound.

use nuleen_engine::{
    Grid, Level, NotUnique, Puzzle, count_solutions, open_cells, solvable_with_equal_lines,
};
use serde::{Deserialize, Serialize};

/// Solutions are counted exactly up to here.
pub const COUNT_LIMIT: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    NoSolution,
    /// There is a solution only without the unique-lines rule.
    NeedsEqualLines,
    /// How many (one past the limit means more), and the cells in which they differ, by index.
    Several(u32, Vec<u32>),
    /// The solution and the estimate.
    Unique(Grid, Level),
}

impl Verdict {
    pub fn of(clues: &Grid) -> Self {
        match Puzzle::new(*clues) {
            Ok(puzzle) => Self::Unique(*puzzle.solution(), puzzle.rating().level()),
            Err(NotUnique::NoSolution) if solvable_with_equal_lines(clues) => Self::NeedsEqualLines,
            Err(NotUnique::NoSolution) => Self::NoSolution,
            Err(NotUnique::Several) => Self::Several(
                count_solutions(clues, u64::from(COUNT_LIMIT) + 1) as u32,
                open_cells(clues).into_iter().map(|cell| clues.size().index(cell) as u32).collect(),
            ),
        }
    }
}

/// For each cell, the estimate without its clue, if the solution would still be unique.
pub fn removals(clues: &Grid) -> Vec<Option<Level>> {
    let without = |cell| {
        let mut fewer = *clues;
        fewer.set(cell, None);
        clues.get(cell).and_then(|_| Puzzle::new(fewer).ok()).map(|puzzle| puzzle.rating().level())
    };
    clues.size().cells().map(without).collect()
}

#[cfg(test)]
mod tests {
    use nuleen_engine::Size;

    use super::*;
    use crate::game::testing::{game, six};

    #[test]
    fn tells_the_kinds_of_clues_apart() {
        assert_eq!(Verdict::of(&six("00.0.0")), Verdict::NoSolution);
        assert_eq!(Verdict::of(&six("010110......010110")), Verdict::NeedsEqualLines);
        assert_eq!(Verdict::of(&six("")), Verdict::Several(1_001, (0..36).collect()));
        let facts = game(Size::SIX, Level::THREE, 1).facts().clone();
        assert_eq!(Verdict::of(&facts.puzzle.clues), Verdict::Unique(facts.solution, Level::THREE));
    }

    #[test]
    fn a_removal_gives_the_estimate_that_it_promised() {
        let clues = game(Size::EIGHT, Level::ONE, 1).facts().puzzle.clues;
        let promised = removals(&clues);
        assert!(promised.iter().any(Option::is_some));
        for (cell, promise) in clues.size().cells().zip(promised) {
            let mut fewer = clues;
            fewer.set(cell, None);
            match Verdict::of(&fewer) {
                Verdict::Unique(_, level) if fewer != clues => assert_eq!(promise, Some(level)),
                _ => assert_eq!(promise, None),
            }
        }
    }
}
