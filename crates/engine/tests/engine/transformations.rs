//! The 16 transformations change how a puzzle looks and nothing else.

use std::collections::HashSet;

use nuleen_engine::{
    Grid, Puzzle, Random, Tactic, Transform, forced_by, generate, simplest_steps, steps_by,
};

use crate::evidence::assert_justified;
use crate::fixtures::{grid, positions, rated_puzzles, sizes_and_levels, solve, stalls};

fn lopsided() -> Grid {
    grid(&["01....", "1.....", "0....."])
}

#[test]
fn the_named_transformations_do_what_they_say() {
    let blank = "......";
    for (transform, expected) in [
        (Transform::MIRROR_LEFT_RIGHT, grid(&["....10", ".....1", ".....0"])),
        (Transform::MIRROR_TOP_BOTTOM, grid(&[blank, blank, blank, "0.....", "1.....", "01...."])),
        (Transform::MIRROR_DIAGONAL, grid(&["010...", "1....."])),
        (Transform::TURN, grid(&["...010", ".....1"])),
        (Transform::SWITCH, grid(&["10....", "0.....", "1....."])),
    ] {
        assert_eq!(transform.grid(&lopsided()), expected, "{transform:?}");
    }
}

#[test]
fn they_form_a_group_of_sixteen() {
    let grid = lopsided();
    assert_eq!(Transform::all().map(|by| by.grid(&grid)).collect::<HashSet<_>>().len(), 16);
    for first in Transform::all() {
        let image = first.grid(&grid);
        assert_eq!(first.inverse().grid(&image), grid, "{first:?}");
        for next in Transform::all() {
            assert_eq!(first.then(next).grid(&grid), next.grid(&image), "{first:?}, {next:?}");
        }
    }
}

#[test]
fn rating_stalls_and_family_stay_the_same() {
    let generated = sizes_and_levels().flat_map(|(size, level)| {
        (0..10).map(move |seed| generate(size, level, &mut Random::from_seed(seed)))
    });
    let facts = |puzzle: &Puzzle| (puzzle.rating(), stalls(puzzle), puzzle.family());
    for puzzle in generated.chain(rated_puzzles()) {
        let clues = puzzle.clues();
        for by in Transform::of(clues.size()) {
            let image = solve(by.grid(clues)).unwrap();
            assert_eq!(*image.solution(), by.grid(puzzle.solution()), "{by:?} of {clues}");
            assert_eq!(facts(&image), facts(&puzzle), "{by:?} of {clues}");
        }
    }
}

#[test]
fn the_same_cells_are_forced() {
    for puzzle in rated_puzzles() {
        let grid = puzzle.clues();
        for &tactic in Tactic::ALL {
            for by in Transform::of(grid.size()) {
                let expected = by.grid(&forced_by(grid, tactic));
                assert_eq!(forced_by(&by.grid(grid), tactic), expected, "{by:?} of {grid}");
            }
        }
    }
}

#[test]
fn a_transformed_step_holds_on_the_transformed_grid() {
    let mut tactics_met = HashSet::new();
    for grid in rated_puzzles().iter().flat_map(positions) {
        let mut steps = simplest_steps(&grid);
        if steps.is_empty() {
            steps = steps_by(&grid, Tactic::Lookahead);
        }
        for step in steps.iter().take(4) {
            tactics_met.insert(step.tactic());
            for by in Transform::of(grid.size()) {
                assert_justified(&step.transformed(by, grid.size()), &by.grid(&grid));
            }
        }
    }
    assert_eq!(tactics_met.len(), Tactic::ALL.iter().filter(|it| !it.needs_signs()).count());
}
