//! Lookahead steps and their chains.

use nuleen_engine::{
    Cell, Contradiction, Digit, Evidence, Grid, Puzzle, Step, Tactic, Violation, forced_by,
    lookahead_steps, refute, simplest_steps, steps_by,
};

use crate::evidence::{assert_justified, shows};
use crate::fixtures::{
    cases_beyond_lookahead, cleared, grid, positions, rated_puzzles, row, solve,
};

fn chain(step: &Step) -> (&[Step], Contradiction) {
    let Evidence::Chain(chain, contradiction) = step.evidence() else { panic!("{step:?}") };
    (chain, *contradiction)
}

/// Positions in which no single line gives anything away, each with its solution.
fn stuck_positions() -> Vec<(Grid, Grid)> {
    let mut stuck = Vec::new();
    for puzzle in rated_puzzles() {
        let grids = positions(&puzzle).into_iter().filter(|grid| simplest_steps(grid).is_empty());
        stuck.extend(grids.map(|grid| (grid, *puzzle.solution())));
    }
    assert!(stuck.len() >= 12);
    stuck
}

fn after_all_steps(puzzle: &Puzzle) -> Grid {
    let mut grid = *puzzle.clues();
    puzzle.steps().for_each(|step| step.apply(&mut grid));
    grid
}

#[test]
fn every_chain_replays_to_its_contradiction() {
    for (grid, solution) in stuck_positions() {
        let mut forced = cleared(&grid);
        for step in steps_by(&grid, Tactic::Lookahead) {
            assert_justified(&step, &grid);
            step.apply(&mut forced);
        }
        assert!(forced.is_part_of(&solution), "{grid}");
        assert_eq!(forced, forced_by(&grid, Tactic::Lookahead), "{grid}");
    }
}

#[test]
fn every_link_is_needed() {
    for (grid, _) in stuck_positions() {
        for step in lookahead_steps(&grid) {
            let ((cell, digit), (links, contradiction)) = (step.forced()[0], chain(&step));
            for skipped in 0..links.len() {
                let mut tried = grid;
                tried.set(cell, Some(digit.other()));
                for link in links[..skipped].iter().chain(&links[skipped + 1..]) {
                    let steps = steps_by(&tried, link.tactic());
                    let in_line = steps.iter().filter(|step| step.line() == link.line());
                    in_line.for_each(|step| step.apply(&mut tried));
                }
                assert!(!shows(&tried, contradiction), "link {skipped} on {grid}: {step:?}");
            }
        }
    }
}

#[test]
fn a_hint_has_the_shortest_chain() {
    let lengths = |steps: Vec<Step>| steps.into_iter().map(|step| chain(&step).0.len());
    for (grid, _) in stuck_positions() {
        let shortest = lengths(steps_by(&grid, Tactic::Lookahead)).min();
        assert_eq!(lengths(lookahead_steps(&grid)).max(), shortest, "{grid}");
    }
}

#[test]
fn a_digit_that_fails_at_once_needs_no_chain() {
    let trial = (Cell::new(0, 1), Digit::Zero);
    let three = Contradiction::Broken(Violation::ThreeInARow(row(0), Digit::Zero));
    for (line, expected) in [("0.0...", three), ("0....0", Contradiction::NoCompletion(row(0)))] {
        let step = refute(&grid(&[line]), trial).unwrap();
        assert_eq!(step.forced(), [(trial.0, Digit::One)]);
        assert_eq!(chain(&step), (&[][..], expected));
    }
}

#[test]
fn only_a_wrong_digit_in_an_empty_cell_is_refuted() {
    for (grid, solution) in stuck_positions() {
        assert_eq!(refute(&grid, (Cell::new(14, 0), Digit::One)), None);
        for cell in grid.size().cells() {
            let digit = grid.get(cell).map(Digit::other).or(solution.get(cell)).unwrap();
            assert_eq!(refute(&grid, (cell, digit)), None, "{cell:?} of {grid}");
        }
    }
}

#[test]
fn the_steps_finish_every_rated_puzzle() {
    for puzzle in rated_puzzles() {
        assert_eq!(&after_all_steps(&puzzle), puzzle.solution(), "{}", puzzle.clues());
    }
}

#[test]
fn the_steps_stop_short_beyond_lookahead() {
    for case in cases_beyond_lookahead() {
        let puzzle = solve(case.clues).unwrap();
        let reached = after_all_steps(&puzzle);
        assert!(!reached.is_full() && reached.is_part_of(puzzle.solution()), "{}", case.clues);
    }
}
