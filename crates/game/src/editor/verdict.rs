//! What the editor says of a set of clues. Only the worker calls this: it can take a while.

use nuleen_engine::{
    Budget, Cell, Digit, Edge, GaveUp, Grid, Level, NotUnique, Puzzle, Random, Rules, Sign,
    count_solutions_within, open_cells_within,
};
use serde::{Deserialize, Serialize};

use crate::editor::place::{Clue, Place};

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
        /// The clues without any one of which there would be a solution, by the index of their [`Place`].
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

    /// The clues that may be slips, by the index of their [`Place`].
    pub fn suspects(&self) -> &[usize] {
        match self {
            Self::NoSolution { suspects, .. } | Self::Several { suspects, .. } => suspects,
            Self::Unique { .. } | Self::GaveUp => &[],
        }
    }

    fn unsolvable(clues: &Grid, budget: &mut Budget) -> Self {
        let relaxed = clues.with_rules(Rules::EQUAL_LINES);
        let is_unique_with_equal_lines =
            relaxed != *clues && count_solutions_within(&relaxed, 2, budget) == Ok(1);
        let suspects = indices(clues, |place| {
            place.emptied(clues).is_some_and(|it| count_solutions_within(&it, 1, budget) == Ok(1))
        });
        Self::NoSolution { suspects, is_unique_with_equal_lines }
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
        indices(clues, |place| {
            place.changed(clues).is_some_and(|it| count_solutions_within(&it, 2, budget) == Ok(1))
        })
    }

    /// A further clue that rules some solutions out, and leaves others: either digit in an open
    /// cell or, among signs, either sign between an open cell and an empty one that is decided.
    pub fn narrowing_clue(&self, clues: &Grid, random: &mut Random) -> Option<Clue> {
        let Self::Several { open, has_all_open, .. } = self else { return None };
        let open: Vec<Cell> = open.iter().map(|&index| clues.size().cell(index)).collect();
        let narrows = |edge: &Edge| {
            let [one, other] = edge.cells();
            open.contains(&one) != open.contains(&other)
                && clues.get(one).or(clues.get(other)).is_none()
        };
        let mut places: Vec<Place> = open.iter().copied().map(Place::Cell).collect();
        if clues.has_signs() && *has_all_open {
            places.extend(clues.size().edges().filter(narrows).map(Place::Edge));
        }
        Some(match *random.pick(&places)? {
            Place::Cell(cell) => Clue::Digit(cell, *random.pick(&Digit::BOTH)?),
            Place::Edge(edge) => Clue::Sign(edge, *random.pick(&Sign::BOTH)?),
        })
    }
}

fn indices(clues: &Grid, mut is_wanted: impl FnMut(Place) -> bool) -> Vec<usize> {
    let places = Place::all(clues.size()).enumerate();
    places.filter_map(|(index, place)| is_wanted(place).then_some(index)).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removals {
    /// For each [`Place`], the estimate without its clue, if the solution would still be unique.
    Found(Vec<Option<Level>>),
    GaveUp,
}

impl Removals {
    pub fn of(clues: &Grid) -> Self {
        let budget = &mut Budget::of(POSITIONS_FOR_REMOVALS);
        let without = |place: Place| {
            let Some(fewer) = place.emptied(clues) else { return Ok(None) };
            Ok(Puzzle::within(fewer, budget)?.ok().map(|puzzle| puzzle.rating().level()))
        };
        let levels: Result<_, GaveUp> = Place::all(clues.size()).map(without).collect();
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
    use nuleen_engine::{Axis, Size};

    use super::*;
    use crate::testing::{NEEDS_EQUAL_LINES, game, game_with_signs, six};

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
            while let Some(Clue::Digit(cell, digit)) =
                Verdict::of(&clues).narrowing_clue(&clues, &mut random)
            {
                clues.set(cell, Some(digit));
            }
            assert!(matches!(Verdict::of(&clues), Verdict::Unique { .. }), "seed {seed}");
        }
    }

    #[test]
    fn added_signs_narrow_a_puzzle_too() {
        let mut added = 0;
        for seed in 0..20 {
            let (mut clues, mut random) = (six(""), Random::from_seed(seed));
            clues.set_sign(Edge::after(Cell::new(2, 2), Axis::Row), Some(Sign::Cross));
            while let Some(clue) = Verdict::of(&clues).narrowing_clue(&clues, &mut random) {
                match clue {
                    Clue::Digit(cell, digit) => clues.set(cell, Some(digit)),
                    Clue::Sign(edge, sign) => clues.set_sign(edge, Some(sign)),
                }
            }
            assert!(matches!(Verdict::of(&clues), Verdict::Unique { .. }), "seed {seed}");
            added += clues.signs().count() - 1;
        }
        assert!(added > 0);
    }

    #[test]
    fn a_miscopied_sign_is_a_suspect_and_a_spare_one_can_be_removed() {
        let puzzle = game_with_signs(Size::EIGHT, Level::TWO, 1).data().clone();
        let (clues, mut slips) = (puzzle.puzzle.clues, 0);
        for (index, place) in Place::all(Size::EIGHT).enumerate().skip(Size::EIGHT.area()) {
            if let Some(Verdict::NoSolution { suspects, .. } | Verdict::Several { suspects, .. }) =
                place.changed(&clues).map(|slipped| Verdict::of(&slipped))
            {
                assert!(suspects.contains(&index), "{place:?}");
                slips += 1;
            }
        }
        assert!(slips > 0);

        let spare = Size::EIGHT.edges().find(|&edge| clues.sign(edge).is_none()).unwrap();
        let ([one, other], mut more) =
            (spare.cells().map(|it| puzzle.solution.get(it).unwrap()), clues);
        more.set_sign(spare, Some(Sign::between(one, other)));
        let index = Place::all(Size::EIGHT).position(|it| it == Place::Edge(spare)).unwrap();
        assert_eq!(Removals::of(&more).levels()[index], Some(Level::TWO));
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
