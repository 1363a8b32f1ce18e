//! What the editor says of a set of clues. Only the worker calls this: it has no small bound.

use nuleen_engine::{
    Digit, Grid, Level, NotUnique, Placement, Puzzle, Random, Size, count_solutions, open_cells,
    solvable_with_equal_lines,
};
use serde::{Deserialize, Serialize};

/// Solutions are counted exactly up to here.
pub const COUNT_LIMIT: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    NoSolution,
    /// There is a solution only without the unique-lines rule.
    NeedsEqualLines,
    Several {
        /// One past the limit means more.
        count: u32,
        /// The cells in which the solutions differ, by index.
        open: Vec<usize>,
    },
    Unique {
        solution: Grid,
        estimate: Level,
    },
}

impl Verdict {
    pub fn of(clues: &Grid) -> Self {
        match Puzzle::new(*clues) {
            Ok(puzzle) => {
                Self::Unique { solution: *puzzle.solution(), estimate: puzzle.rating().level() }
            }
            Err(NotUnique::NoSolution) if solvable_with_equal_lines(clues) => Self::NeedsEqualLines,
            Err(NotUnique::NoSolution) => Self::NoSolution,
            Err(NotUnique::Several) => Self::Several {
                count: count_solutions(clues, u64::from(COUNT_LIMIT) + 1) as u32,
                open: open_cells(clues).into_iter().map(|cell| clues.size().index(cell)).collect(),
            },
        }
    }

    /// A further clue that rules some solutions out. Either digit in an open cell leaves others.
    pub fn narrowing_clue(&self, size: Size, random: &mut Random) -> Option<Placement> {
        let Self::Several { open, .. } = self else { return None };
        Some((size.cell(*random.pick(open)?), *random.pick(&Digit::BOTH)?))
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
    use super::*;
    use crate::game::testing::{game, six};

    #[test]
    fn tells_the_kinds_of_clues_apart() {
        assert_eq!(Verdict::of(&six("00.0.0")), Verdict::NoSolution);
        assert_eq!(Verdict::of(&six("010110......010110")), Verdict::NeedsEqualLines);
        assert_eq!(
            Verdict::of(&six("")),
            Verdict::Several { count: 1_001, open: (0..36).collect() }
        );
        let data = game(Size::SIX, Level::THREE, 1).data().clone();
        assert_eq!(
            Verdict::of(&data.puzzle.clues),
            Verdict::Unique { solution: data.solution, estimate: Level::THREE }
        );
    }

    #[test]
    fn narrowing_down_ends_at_one_solution() {
        for seed in 0..20 {
            let (mut clues, mut random) = (six(""), Random::from_seed(seed));
            while let Some((cell, digit)) =
                Verdict::of(&clues).narrowing_clue(Size::SIX, &mut random)
            {
                clues.set(cell, Some(digit));
            }
            assert!(matches!(Verdict::of(&clues), Verdict::Unique { .. }), "seed {seed}");
        }
    }

    #[test]
    fn a_removal_gives_the_estimate_that_it_promised() {
        let clues = game(Size::EIGHT, Level::ONE, 1).data().puzzle.clues;
        let promised = removals(&clues);
        assert!(promised.iter().any(Option::is_some));
        for (cell, promise) in clues.size().cells().zip(promised) {
            let mut fewer = clues;
            fewer.set(cell, None);
            match Verdict::of(&fewer) {
                Verdict::Unique { estimate, .. } if fewer != clues => {
                    assert_eq!(promise, Some(estimate))
                }
                _ => assert_eq!(promise, None),
            }
        }
    }
}
