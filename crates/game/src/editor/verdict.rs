//! What the editor says of a set of clues. Only the worker calls this: it can take a while.

use nuleen_engine::{
    Budget, Cell, Digit, GaveUp, Grid, Level, NotUnique, Placement, Puzzle, Random, Rules, Size,
    count_solutions_within, open_cells_within,
};
use serde::{Deserialize, Serialize};

/// Solutions are counted exactly up to here.
pub const COUNT_LIMIT: u32 = 1_000;
/// The work that one verdict may take. Random grids of any size need a tenth of it or less.
const POSITIONS_PER_VERDICT: u64 = 50_000;
/// The further work for changing each clue in turn, where there are several solutions.
const POSITIONS_FOR_SLIPS: u64 = 25_000;
/// The work for trying all the clues of a puzzle, one at a time.
const POSITIONS_FOR_REMOVALS: u64 = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    NoSolution {
        /// The clues without any one of which there would be a solution, by index.
        suspects: Vec<usize>,
        is_unique_with_equal_lines: bool,
    },
    Several {
        /// One past the limit means more; `None` if counting them was too much work.
        count: Option<u32>,
        /// Cells in which the solutions differ, by index.
        open: Vec<usize>,
        /// Whether no other cells are open.
        has_all_open: bool,
        /// The clues of which changing any one leaves exactly one solution, by index.
        suspects: Vec<usize>,
    },
    Unique {
        solution: Grid,
        estimate: Level,
    },
    /// The search reached its bound.
    GaveUp,
}

impl Verdict {
    pub fn of(clues: &Grid) -> Self {
        let budget = &mut Budget::of(POSITIONS_PER_VERDICT);
        match Puzzle::within(*clues, budget) {
            Ok(Ok(puzzle)) => {
                Self::Unique { solution: *puzzle.solution(), estimate: puzzle.rating().level() }
            }
            Ok(Err(NotUnique::NoSolution)) => Self::unsolvable(clues, budget),
            Ok(Err(NotUnique::Several)) => Self::several(clues, budget),
            Err(GaveUp) => Self::GaveUp,
        }
    }

    fn unsolvable(clues: &Grid, budget: &mut Budget) -> Self {
        let relaxed = clues.with_rules(Rules::EQUAL_LINES);
        let is_unique_with_equal_lines =
            relaxed != *clues && count_solutions_within(&relaxed, 2, budget) == Ok(1);
        let is_suspect = |&cell: &Cell| {
            let mut fewer = *clues;
            fewer.set(cell, None);
            fewer != *clues && count_solutions_within(&fewer, 1, budget) == Ok(1)
        };
        let suspects = clues.size().cells().filter(is_suspect).map(|it| clues.size().index(it));
        Self::NoSolution { suspects: suspects.collect(), is_unique_with_equal_lines }
    }

    fn several(clues: &Grid, budget: &mut Budget) -> Self {
        let half = Budget::of(budget.left() / 2);
        let count = count_solutions_within(clues, u64::from(COUNT_LIMIT) + 1, &mut half.clone());
        let open = open_cells_within(clues, &mut half.clone());
        Self::Several {
            count: count.ok().map(|count| count as u32),
            open: open.cells.into_iter().map(|cell| clues.size().index(cell)).collect(),
            has_all_open: open.are_all,
            suspects: Self::slips(clues),
        }
    }

    fn slips(clues: &Grid) -> Vec<usize> {
        let budget = &mut Budget::of(POSITIONS_FOR_SLIPS);
        let is_slip = |&cell: &Cell| {
            let mut changed = *clues;
            changed.set(cell, clues.get(cell).map(Digit::other));
            changed != *clues && count_solutions_within(&changed, 2, budget) == Ok(1)
        };
        clues.size().cells().filter(is_slip).map(|cell| clues.size().index(cell)).collect()
    }

    /// A further clue that rules some solutions out. Either digit in an open cell leaves others.
    pub fn narrowing_clue(&self, size: Size, random: &mut Random) -> Option<Placement> {
        let Self::Several { open, .. } = self else { return None };
        Some((size.cell(*random.pick(open)?), *random.pick(&Digit::BOTH)?))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removals {
    /// For each cell, the estimate without its clue, if the solution would still be unique.
    Found(Vec<Option<Level>>),
    GaveUp,
}

impl Removals {
    pub fn of(clues: &Grid) -> Self {
        let budget = &mut Budget::of(POSITIONS_FOR_REMOVALS);
        let without = |cell| {
            let mut fewer = *clues;
            fewer.set(cell, None);
            let puzzle = if fewer == *clues { None } else { Puzzle::within(fewer, budget)?.ok() };
            Ok(puzzle.map(|puzzle| puzzle.rating().level()))
        };
        let levels: Result<_, GaveUp> = clues.size().cells().map(without).collect();
        levels.map_or(Self::GaveUp, Self::Found)
    }

    pub fn levels(&self) -> &[Option<Level>] {
        match self {
            Self::Found(levels) => levels,
            Self::GaveUp => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{NEEDS_EQUAL_LINES, game, six};

    /// Found by hill climbing on the work of the search.
    const HOSTILE: &str = "0....1.10.....00.....1...1.1..0..0.0.........................1..1.......0..0...............100101111011....1............1.......01..1.......1011.....0.0.1...0...00..1.0........1.....0.....1.......";

    #[test]
    fn tells_the_kinds_of_clues_apart() {
        assert_eq!(
            Verdict::of(&six("00...0")),
            Verdict::NoSolution { suspects: vec![0, 1, 5], is_unique_with_equal_lines: false }
        );
        let relaxed: Grid = NEEDS_EQUAL_LINES.parse().unwrap();
        assert!(matches!(
            Verdict::of(&relaxed),
            Verdict::NoSolution { is_unique_with_equal_lines: true, .. }
        ));
        assert!(matches!(
            Verdict::of(&relaxed.with_rules(Rules::EQUAL_LINES)),
            Verdict::Unique { .. }
        ));
        assert_eq!(Verdict::of(&HOSTILE.parse().unwrap()), Verdict::GaveUp);
        assert_eq!(
            Verdict::of(&six("")),
            Verdict::Several {
                count: Some(1_001),
                open: (0..36).collect(),
                has_all_open: true,
                suspects: Vec::new()
            }
        );
        let data = game(Size::SIX, Level::THREE, 1).data().clone();
        assert_eq!(
            Verdict::of(&data.puzzle.clues),
            Verdict::Unique { solution: data.solution, estimate: Level::THREE }
        );
    }

    #[test]
    fn a_slip_that_leaves_no_solution_or_several_is_among_the_suspects() {
        let (mut slips, mut with_several) = (0, 0);
        for (&size, seed) in Size::PLAYED.iter().zip(1..) {
            let clues = game(size, Level::THREE, seed).data().puzzle.clues;
            for cell in size.cells().step_by(3) {
                let mut copy = clues;
                copy.set(cell, Some(clues.get(cell).map_or(Digit::One, Digit::other)));
                let verdict = Verdict::of(&copy);
                with_several += usize::from(matches!(verdict, Verdict::Several { .. }));
                if let Verdict::NoSolution { suspects, .. } | Verdict::Several { suspects, .. } =
                    verdict
                {
                    assert!(suspects.contains(&size.index(cell)), "{cell:?} of {copy}");
                    slips += 1;
                }
            }
        }
        assert!(slips > 50 && with_several > 10, "{slips}, {with_several}");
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
        let promised = Removals::of(&clues).levels().to_vec();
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
