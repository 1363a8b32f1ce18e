//! Counting solutions, against brute force.

use std::collections::HashSet;

use nuleen_engine::{Cell, Digit, Grid, Level, Random, Rules, Size, generate};

use crate::brute_force;
use crate::fixtures::{count_solutions, grid, open_cells, solvable_with_equal_lines};

/// A puzzle as it might stand in the editor: some clues gone, some stray digits added.
fn edited_puzzle(size: Size, seed: u64) -> Grid {
    let mut random = Random::from_seed(seed);
    let level = if seed % 4 < 2 { Level::ONE } else { Level::TWO };
    let mut clues = *generate(size, level, &mut random).clues();
    for _ in 0..seed % 3 {
        let filled: Vec<Cell> = size.cells().filter(|&cell| clues.get(cell).is_some()).collect();
        clues.set(*random.pick(&filled).unwrap(), None);
    }
    let cells: Vec<Cell> = size.cells().collect();
    for _ in 0..seed % 2 {
        clues.set(*random.pick(&cells).unwrap(), random.pick(&Digit::BOTH).copied());
    }
    clues
}

#[test]
fn the_answers_agree_with_brute_force() {
    let shapes = [("4", 100), ("5", 100), ("7", 60), ("6x10", 30), ("10x6", 36), ("8x16", 6)];
    let mut met = HashSet::new();
    let shapes = shapes.map(|(shape, seeds)| (shape.parse().unwrap(), seeds));
    for (size, seeds) in Size::PLAYED.iter().copied().zip([600, 120, 18, 12, 12]).chain(shapes) {
        for rules in [Rules::CLASSIC, Rules::EQUAL_LINES] {
            let counts = (0..seeds)
                .map(|seed| agreed_count(&edited_puzzle(size, seed).with_rules(rules)).min(2));
            let outcomes: HashSet<usize> = counts.collect();
            assert!(outcomes.len() >= 2, "{size} should meet several kinds of answer");
            met.extend(outcomes);
        }
    }
    assert_eq!(met.len(), 3, "no, one and several solutions");
}

/// The number of solutions, after checking the engine's answers about them.
fn agreed_count(clues: &Grid) -> usize {
    const LIMIT: usize = 200;
    let (size, text) = (clues.size(), clues.to_string());
    let solutions = brute_force::solutions(&text, LIMIT);
    assert_eq!(count_solutions(clues, LIMIT as u64), solutions.len() as u64, "{clues:?}");

    let is_open = |&cell: &Cell| {
        let digit = |solution: &String| solution.as_bytes()[size.index(cell)];
        solutions.iter().any(|solution| digit(solution) != digit(&solutions[0]))
    };
    let (seen_open, open) = (size.cells().filter(is_open).collect::<Vec<_>>(), open_cells(clues));
    if solutions.len() < LIMIT {
        assert_eq!(open, seen_open, "{clues:?}");
    } else {
        assert!(seen_open.iter().all(|cell| open.contains(cell)), "{clues:?}");
    }

    let with_equal_lines =
        !brute_force::solutions(&clues.with_rules(Rules::EQUAL_LINES).to_string(), 1).is_empty();
    assert_eq!(solvable_with_equal_lines(clues), with_equal_lines, "{clues:?}");
    solutions.len()
}

#[test]
fn brute_force_finds_the_known_total() {
    assert_eq!(brute_force::solutions(&".".repeat(36), usize::MAX).len(), 4_140);
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 1_001] {
        assert_eq!(count_solutions(&Grid::empty(Size::TEN), limit), limit);
    }
}

#[test]
fn equal_lines_can_be_the_only_obstacle() {
    let three_rows_for_two_completions = grid(&["0110..", "0110..", "......", "0110.."]);
    assert_eq!(count_solutions(&three_rows_for_two_completions, 1), 0);
    assert!(solvable_with_equal_lines(&three_rows_for_two_completions));
}

#[test]
fn a_broken_rule_leaves_no_solution() {
    for line in ["000.......", "11.11.11..", "1101101100"] {
        let clues = grid(&[line]);
        assert_eq!(count_solutions(&clues, 1), 0, "{line}");
        assert_eq!(open_cells(&clues), [], "{line}");
        assert!(!solvable_with_equal_lines(&clues), "{line}");
    }
}

#[test]
fn the_slow_grids_are_of_the_kinds_that_their_file_names() {
    let (several, unsolvable) =
        include_str!("../../benches/slow-grids.txt").split_once("# Unsolvable").unwrap();
    for (part, solutions) in [(several, 2), (unsolvable, 0)] {
        let grids: Vec<Grid> = part.lines().filter_map(|line| line.parse().ok()).take(10).collect();
        assert_eq!(grids.len(), 10);
        for clues in grids {
            assert_eq!(clues.violations(), [], "{clues}");
            assert_eq!(count_solutions(&clues, 2), solutions, "{clues}");
        }
    }
}
