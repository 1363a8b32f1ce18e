//! Positions on which to practise one tactic.

use crate::board::Board;
use crate::technique::lookahead::failing_trials;
use crate::{
    Budget, Cell, Goal, Grid, Level, Puzzle, Random, Size, Tactic, Technique, forced_by, generate,
    simplest_steps,
};

/// A local drill asks for a search, so it has few cells to find.
const MOST_LOCAL_ANSWERS: usize = 4;
/// Puzzles that are searched for a position.
const MOST_PUZZLES: usize = 1_000;
/// A clue stays if it takes longer than this to show that the puzzle can do without it.
const POSITIONS_PER_REMOVAL: u64 = 2_000;

/// A position in which `tactic` forces a cell and no simpler technique does.
///
/// The local rules count as equals. The position is the returned puzzle's clues. `None` if
/// none turns up, as in a shape that is too small for the tactic.
///
/// ```
/// use nuleen_engine::{Random, Size, Tactic, drill, simplest_steps};
///
/// let position = drill(Size::EIGHT, Tactic::Duplicate, &mut Random::from_seed(1)).expect("a drill");
/// assert_eq!(simplest_steps(position.clues())[0].tactic(), Tactic::Duplicate);
/// ```
pub fn drill(size: Size, tactic: Tactic, random: &mut Random) -> Option<Puzzle> {
    let goal = Goal::from(Level::first_with(tactic));
    let goal = if tactic.needs_signs() { goal.with_signs() } else { goal };
    (0..MOST_PUZZLES).find_map(|_| {
        let puzzle = generate(size, goal, random);
        let position = match tactic {
            Tactic::Lookahead => position_beyond_lines(&puzzle, random),
            _ => position_on_the_way(&puzzle, tactic, random),
        };
        position.map(|clues| Puzzle { clues, ..puzzle })
    })
}

/// Solves the puzzle in a random order and picks one of the positions that call for `tactic`.
fn position_on_the_way(puzzle: &Puzzle, tactic: Tactic, random: &mut Random) -> Option<Grid> {
    let mut grid = *puzzle.clues();
    let mut fitting = Vec::new();
    loop {
        let steps = simplest_steps(&grid);
        let Some(step) = random.pick(&steps) else { break };
        // With few empty cells, or many that will do, there is nothing to search for.
        let is_a_search = || {
            grid.size().area() - grid.filled() > grid.size().longest()
                && (tactic.technique() != Technique::Local
                    || forced_by(&grid, tactic).filled() <= MOST_LOCAL_ANSWERS)
        };
        if steps.iter().any(|step| step.tactic() == tactic) && is_a_search() {
            fitting.push(grid);
        }
        step.apply(&mut grid);
    }
    random.pick(&fitting).copied()
}

/// Digs past what one line at a time can solve, for as long as the solution stays unique.
fn position_beyond_lines(puzzle: &Puzzle, random: &mut Random) -> Option<Grid> {
    let mut clues = *puzzle.clues();
    let mut cells: Vec<Cell> = clues.size().cells().filter(|&at| clues.get(at).is_some()).collect();
    random.shuffle(&mut cells);
    for cell in cells {
        let mut fewer = clues;
        fewer.set(cell, None);
        if let Ok(Ok(_)) = Puzzle::within(fewer, &mut Budget::of(POSITIONS_PER_REMOVAL)) {
            clues = fewer;
            let mut board = Board::new(&clues);
            board.settle(Technique::Combined);
            if failing_trials(&board).next().is_some() {
                return Some(board.grid());
            }
        }
    }
    None
}
