//! Making a puzzle: pick a solution, dig clues out of it, check the level.

use std::iter;

use crate::board::Board;
use crate::puzzle::is_within;
use crate::stalls::StallCounter;
use crate::{
    Axis, Cell, Grid, Level, Puzzle, Random, RareFamilies, Rules, Size, Technique, Transform,
};

/// Digs on one solution before another is picked. Some solutions cannot give some levels.
const DIGS_PER_SOLUTION: usize = 12;
/// Digs for each level where the solution is the player's choice and cannot be replaced.
const DIGS_PER_CHOSEN_SOLUTION: usize = 400;
/// Digs for each puzzle after the first that is to be compared. A barren solution gives fewer.
const DIGS_PER_RIVAL: usize = 5;

/// A level, and how many puzzles of it to choose from. A [`Level`] alone is the best of one.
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
}

impl Goal {
    /// The best of up to `count` puzzles of `level`.
    pub fn best_of(count: usize, level: Level) -> Self {
        Self { level: level.min(Level::FIVE), rivals: count.saturating_sub(1) }
    }

    /// The best of 16, as the app makes them.
    pub fn paced(level: Level) -> Self {
        Self::best_of(16, level)
    }
}

impl From<Level> for Goal {
    fn from(level: Level) -> Self {
        Self::best_of(1, level)
    }
}

/// A puzzle with a random solution that rates exactly as the level of `goal`.
///
/// Lookahead is never generated: asking for it gives five stars.
pub fn generate(size: Size, goal: impl Into<Goal>, random: &mut Random) -> Puzzle {
    first_that_fits(goal.into(), random, |random| random_solution(size, random))
}

/// As [`generate`], with a solution from a family of 2 or of 4 members, at even odds.
pub fn generate_rare(
    families: &RareFamilies,
    goal: impl Into<Goal>,
    random: &mut Random,
) -> Puzzle {
    let members = [2, 4][random.below(2)];
    first_that_fits(goal.into(), random, |random| {
        let family = families.pick(members, random);
        random_image(family.name(), random)
    })
}

/// New clues for a random member of the family of `solution`; `None` if that is no solution
/// under the classic rules.
///
/// The puzzle has the level asked for or, where the family does not give it, the next lower one
/// that it does.
pub fn dig_solution(solution: &Grid, goal: impl Into<Goal>, random: &mut Random) -> Option<Puzzle> {
    let (classic, goal) = (solution.with_rules(Rules::CLASSIC), goal.into());
    let member = classic.is_solution().then(|| random_image(&classic, random))?;
    let mut levels = Level::GENERATED.iter().rev().filter(|&&lower| lower <= goal.level);
    levels.find_map(|&level| {
        dig_best(&member, Goal { level, ..goal }, DIGS_PER_CHOSEN_SOLUTION, random)
    })
}

fn first_that_fits(
    goal: Goal,
    random: &mut Random,
    mut pick_solution: impl FnMut(&mut Random) -> Grid,
) -> Puzzle {
    loop {
        let solution = pick_solution(random);
        if let Some(puzzle) = dig_best(&solution, goal, DIGS_PER_SOLUTION, random) {
            return puzzle;
        }
    }
}

/// Fills the rows with random completions, and starts again on a dead end.
fn random_solution(size: Size, random: &mut Random) -> Grid {
    let empty = Board::new(&Grid::empty(size));
    loop {
        let mut board = empty;
        for row in size.lines().take(size.side()) {
            let choices = board.unused_completions(row);
            if !choices.is_empty() && board.dead_line.is_none() {
                let choice = random.below(choices.len());
                board.fill(row, board.catalog.lines_in(choices).nth(choice).unwrap_or_default());
                board.settle(Technique::Combined);
            }
        }
        if board.is_full() && board.dead_line.is_none() {
            // Filling from the top treats the rows unevenly; this hides it.
            return random_image(&board.grid(), random);
        }
    }
}

fn random_image(grid: &Grid, random: &mut Random) -> Grid {
    Transform::all().nth(random.below(16)).unwrap_or_default().grid(grid)
}

/// `None` if `digs` give no first puzzle. Its rivals have no say in that, so choosing among them
/// leaves the odds of a solution as they are.
fn dig_best(solution: &Grid, goal: Goal, digs: usize, random: &mut Random) -> Option<Puzzle> {
    let (full, mut stalls) = (Board::new(solution), StallCounter::default());
    let mut tries = iter::repeat_with(|| {
        let clues = dig(full, goal.level, &mut stalls, random);
        let fits = !is_easier(clues, goal.level, &mut stalls);
        fits.then(|| Puzzle { clues: clues.grid(), solution: *solution })
    });
    let first = tries.by_ref().take(digs).flatten().next()?;
    // One star is all opening.
    let wanted = if goal.level == Level::ONE { 0 } else { goal.rivals };
    let rivals = tries.take(wanted.saturating_mul(DIGS_PER_RIVAL)).flatten().take(wanted);
    iter::once(first).chain(rivals).min_by(|one, other| one.opening().total_cmp(&other.opening()))
}

/// Digging keeps a puzzle within its level, so only the levels below need to be ruled out.
fn is_easier(clues: Board, level: Level, stalls: &mut StallCounter) -> bool {
    let below: &[Level] = match level {
        Level::ONE => &[],
        Level::TWO => &[Level::ONE],
        Level::THREE => &[Level::TWO],
        // Duplicate avoidance alone can stall four times too.
        Level::FOUR => &[Level::TWO, Level::THREE],
        _ => &[Level::FOUR],
    };
    below.iter().any(|&lower| is_within(clues, lower, stalls))
}

/// Removes clues in random order while the level's techniques still solve the puzzle.
fn dig(mut clues: Board, level: Level, stalls: &mut StallCounter, random: &mut Random) -> Board {
    let mut cells: Vec<Cell> = clues.size.cells().collect();
    random.shuffle(&mut cells);
    let mut removable = clues.size.area() - level.clue_floor(clues.size);
    for cell in cells {
        let Some(digit) = clues.clear(cell) else { continue };
        if !still_solves(&clues, cell, level, stalls) {
            clues.place((cell, digit));
            continue;
        }
        removable -= 1;
        if removable == 0 {
            break;
        }
    }
    clues
}

/// The puzzle could be solved with `removed`, so finding that digit again is as good as solving.
fn still_solves(board: &Board, removed: Cell, level: Level, stalls: &mut StallCounter) -> bool {
    let forced_at_once = |axis, position: usize| {
        board.catalog.forced_locally(board.line(removed.line(axis))).get(position).is_some()
    };
    if forced_at_once(Axis::Row, removed.column()) || forced_at_once(Axis::Column, removed.row()) {
        return true;
    }
    let mut board = *board;
    let found = |board: &Board| board.is_filled(removed);
    match level.stall_limit() {
        None => {
            board.settle_until(level.technique(), found);
            found(&board)
        }
        // If the local rules find it, they run out at the same position as before.
        Some(limit) => {
            board.settle_until(Technique::Local, found);
            found(&board) || stalls.is_within(&board, limit)
        }
    }
}
