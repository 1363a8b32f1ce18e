//! Making a puzzle: pick a solution, dig clues out of it, check the level.

mod digits;
mod signs;

use std::iter;

use crate::board::Board;
use crate::stalls::StallCounter;
use crate::{Axis, Grid, Level, Puzzle, Random, RareFamilies, Rules, Size, Technique, Transform};

/// Digs on one solution before another is picked. Some solutions cannot give some levels.
const DIGS_PER_SOLUTION: usize = 12;
/// Solutions that are tried before a level is given up, far more than any shape has needed.
const SOLUTIONS_PER_LEVEL: usize = 1_000;
/// Digs for each level where the solution is the player's choice and cannot be replaced.
const DIGS_PER_CHOSEN_SOLUTION: usize = 400;

/// A level, how many puzzles of it to choose from, and whether they have signs. A [`Level`] alone
/// is the best of one, without signs.
///
/// A plain dig leaves the thinking to the end. So from two stars up, one solution is dug several
/// times, and the puzzle with the smallest [opening](Puzzle::opening) is handed out.
///
/// ```
/// use nuleen_engine::{Goal, Level, Random, Size, generate};
///
/// let plain = generate(Size::EIGHT, Level::FOUR, &mut Random::from_seed(1));
/// let paced = generate(Size::EIGHT, Goal::paced(Level::FOUR), &mut Random::from_seed(1));
/// assert_eq!(paced.solution(), plain.solution());
/// assert!(paced.opening() < plain.opening());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    level: Level,
    rivals: usize,
    has_signs: bool,
}

impl Goal {
    /// The best of up to `count` puzzles of `level`.
    pub fn best_of(count: usize, level: Level) -> Self {
        Self { level: level.min(Level::FIVE), rivals: count.saturating_sub(1), has_signs: false }
    }

    /// The best of 16, as the app makes them.
    pub fn paced(level: Level) -> Self {
        Self::best_of(16, level)
    }

    /// The same with signs, in [the sizes that are made with them](Size::with_signs).
    #[must_use]
    pub const fn with_signs(self) -> Self {
        Self { has_signs: true, ..self }
    }

    /// This goal, and then the same at each lower level, as far as the size has them.
    fn and_lower(self, size: Size) -> impl Iterator<Item = Self> {
        let levels = Level::of(size).iter().rev().filter(move |&&level| level <= self.level);
        let has_signs = self.has_signs && size.is_made_with_signs();
        levels.map(move |&level| Self { level, has_signs, ..self })
    }

    /// The rules that its puzzles are played by.
    fn rules(self, size: Size) -> Rules {
        let is_classic = !self.has_signs && size.has_room_for_unique_lines();
        if is_classic { Rules::CLASSIC } else { Rules::EQUAL_LINES }
    }
}

impl From<Level> for Goal {
    fn from(level: Level) -> Self {
        Self::best_of(1, level)
    }
}

/// A puzzle with a random solution that rates exactly as the level of `goal`.
///
/// Lookahead is never generated: asking for it gives five stars. A shape that does not
/// [have](Level::of) the level gives the next lower one that it has. One without
/// [room for unique lines](Size::has_room_for_unique_lines) allows equal ones.
pub fn generate(size: Size, goal: impl Into<Goal>, random: &mut Random) -> Puzzle {
    first_that_fits(size, goal.into(), random, |rules, random| random_solution(size, rules, random))
}

/// As [`generate`], with a solution from a family of 2 or of 4 members, at even odds.
pub fn generate_rare(
    families: &RareFamilies,
    goal: impl Into<Goal>,
    random: &mut Random,
) -> Puzzle {
    let members = [2, 4][random.below(2)];
    first_that_fits(families.size(), goal.into(), random, |_, random| {
        let family = families.pick(members, random);
        random_image(family.name(), random)
    })
}

/// New clues for a random member of the family of `solution`; `None` if that is no solution
/// under the classic rules or, for a goal with signs, with equal lines allowed.
///
/// The puzzle has the level asked for or, where the family does not give it, the next lower one
/// that it does.
pub fn dig_solution(solution: &Grid, goal: impl Into<Goal>, random: &mut Random) -> Option<Puzzle> {
    let (goal, size) = (goal.into(), solution.size());
    let has_signs = goal.has_signs && size.is_made_with_signs();
    let rules = if has_signs { Rules::EQUAL_LINES } else { Rules::CLASSIC };
    let digits = solution.without_signs().with_rules(rules);
    let member = digits.is_solution().then(|| random_image(&digits, random))?;
    goal.and_lower(size).find_map(|goal| dig_best(&member, goal, DIGS_PER_CHOSEN_SOLUTION, random))
}

fn first_that_fits(
    size: Size,
    goal: Goal,
    random: &mut Random,
    mut pick_solution: impl FnMut(Rules, &mut Random) -> Grid,
) -> Puzzle {
    let mut tries = goal.and_lower(size).flat_map(|goal| iter::repeat_n(goal, SOLUTIONS_PER_LEVEL));
    tries
        .find_map(|goal| {
            dig_best(&pick_solution(goal.rules(size), random), goal, DIGS_PER_SOLUTION, random)
        })
        .expect("every dig gives one star")
}

/// Fills the rows with random completions, and starts again on a dead end.
fn random_solution(size: Size, rules: Rules, random: &mut Random) -> Grid {
    if size.columns() > size.rows() {
        // The short lines are the ones that run out, so they are the ones to choose.
        return Transform::TURN.grid(&random_solution(size.transposed(), rules, random));
    }
    let empty = Board::new(&Grid::empty(size).with_rules(rules));
    loop {
        let mut board = empty;
        for row in size.lines_along(Axis::Row) {
            let choices = board.unused_completions(row);
            if let count @ 1.. = choices.count()
                && board.dead_line.is_none()
            {
                board.fill(row, choices.nth(random.below(count)));
                board.settle(Technique::Combined);
            }
        }
        if board.is_full() && board.dead_line.is_none() {
            // Filling from the top treats the rows unevenly; this hides it.
            return random_image(&board.grid(), random);
        }
    }
}

/// A member of its family in the same shape.
fn random_image(grid: &Grid, random: &mut Random) -> Grid {
    let size = grid.size();
    let transforms: Vec<Transform> =
        Transform::of(size).filter(|it| it.size(size) == size).collect();
    random.pick(&transforms).map_or(*grid, |transform| transform.grid(grid))
}

/// `None` if `digs` give no first puzzle. Its rivals have no say in that, so choosing among them
/// leaves the odds of a solution as they are.
fn dig_best(solution: &Grid, goal: Goal, digs: usize, random: &mut Random) -> Option<Puzzle> {
    let (full, mut stalls) = (Board::new(solution), StallCounter::default());
    let mut tries = iter::repeat_with(|| {
        let clues = if goal.has_signs {
            signs::clues(solution, goal.level, random)?
        } else {
            digits::clues(full, goal.level, &mut stalls, random)?
        };
        Some(Puzzle { clues, solution: solution.with_signs_of(&clues) })
    });
    let first = tries.by_ref().take(digs).flatten().next()?;
    // One star is all opening.
    if goal.level == Level::ONE || goal.rivals == 0 {
        return Some(first);
    }
    let further_digs = goal.rivals.saturating_mul(digs_per_rival(solution.size()));
    let rivals = tries.take(further_digs).flatten().take(goal.rivals);
    let openings = iter::once(first).chain(rivals).map(|puzzle| (puzzle.opening(), puzzle));
    openings.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, puzzle)| puzzle)
}

/// Digs for each puzzle after the first that is to be compared. So a barren solution gives the best
/// of fewer, and so does a large grid, whose digs take long.
fn digs_per_rival(size: Size) -> usize {
    match size.area() {
        ..=196 => 5,
        197..=256 => 3,
        _ => 1,
    }
}
