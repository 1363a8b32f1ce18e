//! The engine's searches, each with the bound that the command line sets.

use nuleen_engine::{Budget, GaveUp, Grid, NotUnique, Puzzle, count_solutions_within};

/// A few seconds of work at most.
const SEARCH_POSITIONS: u64 = 2_000_000;
/// Each of these is remembered, and takes longer than a position of a search.
const STALL_POSITIONS: u64 = 300_000;

pub fn solve(clues: Grid) -> Result<Result<Puzzle, NotUnique>, GaveUp> {
    Puzzle::within(clues, &mut Budget::of(SEARCH_POSITIONS))
}

pub fn count_solutions(clues: &Grid, limit: u64) -> Result<u64, GaveUp> {
    count_solutions_within(clues, limit, &mut Budget::of(SEARCH_POSITIONS))
}

pub fn stalls(puzzle: &Puzzle) -> Result<Option<usize>, GaveUp> {
    puzzle.stalls_within(&mut Budget::of(STALL_POSITIONS))
}
