//! Seeded games and short ways to write values, for tests.

#![allow(clippy::unwrap_used, reason = "a test should fail on a bad sample")]

use nuleen_engine::{Budget, Cell, Goal, Grid, Level, Puzzle, Random, Size, generate};

use crate::day::Day;
use crate::play::game::Game;
use crate::puzzles::deal::{Deal, Origin};
use crate::scores::records::Record;

pub const NEEDS_LOOKAHEAD: &str = "1.........1..........0....1....0.0.0";
/// It has one solution, with equal lines.
pub const NEEDS_EQUAL_LINES: &str = "...11.0......1..1...0...00.0..0.....";
pub const BEYOND_LOOKAHEAD: &str = "........001......0.....1.11......1......0....0.............1..0.0....11..10...............10.1...0.0";

/// A 6×6 grid that begins with `start`.
pub fn six(start: &str) -> Grid {
    format!("{start:.<36}").parse().unwrap()
}

pub fn day(text: &str) -> Day {
    serde_json::from_value(text.into()).unwrap()
}

pub fn game(size: Size, level: Level, seed: u64) -> Game {
    generated(generate(size, level, &mut Random::from_seed(seed)), level, seed)
}

pub fn game_with_signs(size: Size, level: Level, seed: u64) -> Game {
    generated(
        generate(size, Goal::from(level).with_signs(), &mut Random::from_seed(seed)),
        level,
        seed,
    )
}

fn generated(puzzle: Puzzle, level: Level, seed: u64) -> Game {
    let deal = Deal { clues: *puzzle.clues(), level, outline: false, rare: false };
    Game::new(format!("game-{seed}"), deal, *puzzle.solution(), Origin::Generated)
}

pub fn entered(clues: &str) -> Game {
    let puzzle = Puzzle::within(clues.parse().unwrap(), &mut Budget::of(1_000_000))
        .expect("an answer")
        .unwrap();
    let deal = Deal::estimated(*puzzle.clues(), puzzle.rating().level());
    Game::new("entered".into(), deal, *puzzle.solution(), Origin::Entered)
}

pub fn empty_cells(game: &Game) -> Vec<Cell> {
    game.size().cells().filter(|&cell| game.position().all.get(cell).is_none()).collect()
}

pub fn solve(game: &mut Game) {
    let solution = game.data().solution;
    for cell in empty_cells(game) {
        game.fill(&[(cell, solution.get(cell).unwrap())]);
    }
}

pub fn record(size: Size, level: Level, seed: u64, ms: u32) -> Record {
    let mut game = game(size, level, seed);
    game.set_time(ms, seed);
    game.set_order(seed);
    solve(&mut game);
    game.record().unwrap()
}
