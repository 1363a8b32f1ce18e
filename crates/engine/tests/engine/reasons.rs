//! Every reason holds, and is the easiest that there is.

use std::collections::HashSet;

use nuleen_engine::{
    Cell, Contradiction, Evidence, Grid, Level, Puzzle, Random, Reason, Size, Step, Tactic,
    Transform, generate, hint, simplest_steps, steps_by,
};

use crate::brute_force::{completions, quota};
use crate::evidence::assert_justified;
use crate::fixtures::{cleared, grid, hints, line_text, rated_puzzles, row, sizes_and_levels};
use crate::plain_reasons::{count, is_reserved_elsewhere, mark, trial_fails};

fn name(step: &Step) -> Option<&'static str> {
    step.reason().map(Reason::name)
}

/// The easiest reason for each cell of a step that has not been explained, by the plain checker.
fn expected_reasons(step: &Step, grid: &Grid) -> Vec<(Cell, &'static str)> {
    let (id, size) = (step.line(), grid.size());
    let line = line_text(grid, id).into_bytes();
    let parallel = size.lines().filter(|other| other.axis() == id.axis());
    let mut copies: Vec<String> = parallel.map(|other| line_text(grid, other)).collect();
    copies.retain(|copy| step.tactic() == Tactic::Combined && !copy.contains('.'));
    let reason = |&(cell, digit): &(Cell, _)| {
        let (at, other) = (id.cells(size).position(|it| it == cell).unwrap(), mark(digit) ^ 1);
        match (trial_fails(&line, at, other, &copies), is_reserved_elsewhere(&line, at, other)) {
            (true, _) => (cell, "trial"),
            (_, true) => (cell, "reserve"),
            _ => (cell, "list"),
        }
    };
    step.forced().iter().map(reason).collect()
}

/// 0 for a line that lacks just one of a digit, then trial, reserve and list.
fn expected_difficulty(step: &Step, grid: &Grid) -> usize {
    let line = line_text(grid, step.line()).into_bytes();
    if [b'0', b'1'].iter().any(|&digit| count(&line, digit) + 1 == quota(&line, digit)) {
        return 0;
    }
    expected_reasons(step, grid).into_iter().map(|(_, name)| rank(name)).min().unwrap()
}

fn rank(name: &str) -> usize {
    1 + ["trial", "reserve", "list"].iter().position(|&known| known == name).unwrap()
}

fn assert_explained(step: &Step, grid: &Grid) -> &'static str {
    let expected = expected_reasons(step, grid);
    for &(cell, reason) in &expected {
        let explained = step.clone().explained_at(grid, cell).unwrap();
        assert_justified(&explained, grid);
        assert_eq!(name(&explained), Some(reason), "{cell:?} of {grid:?}");
        assert!(explained.forced().iter().any(|placement| placement.0 == cell), "{grid:?}");
    }
    let easiest = expected.into_iter().map(|(_, name)| name).min_by_key(|name| rank(name)).unwrap();
    assert_eq!(name(&step.clone().explained(grid)), Some(easiest), "{grid:?}");
    easiest
}

fn step_in_top_row(grid: &Grid, tactic: Tactic) -> Option<Step> {
    steps_by(grid, tactic).into_iter().find(|step| step.line() == row(0))
}

#[test]
fn every_partial_line_up_to_ten_cells_gets_its_easiest_reason() {
    let mut met = HashSet::new();
    for side in [6, 8, 10] {
        for number in 0..3_usize.pow(side) {
            let line: String =
                (0..side).map(|at| ['0', '1', '.'][number / 3_usize.pow(at) % 3]).collect();
            let alone = grid(&[&line]);
            met.extend(
                step_in_top_row(&alone, Tactic::Enumeration)
                    .map(|it| assert_explained(&it, &alone)),
            );
            // Each line also meets one of its completions as a complete line.
            let ways = completions(&line);
            if let Some(copy) = ways.get(number % ways.len().max(1)) {
                let beside = grid(&[&line, copy]);
                met.extend(
                    step_in_top_row(&beside, Tactic::Combined)
                        .map(|it| assert_explained(&it, &beside)),
                );
            }
        }
    }
    assert_eq!(met.len(), 3);
}

#[test]
fn the_worked_lines_have_their_reasons() {
    for (rows, reason, after) in [
        (&["0....0"][..], "trial", "01...0"),
        (&[".1...1...1"], "reserve", "01...1...1"),
        (&["..1..0", "011010"], "trial", ".01..0"),
    ] {
        let mut grid = grid(rows);
        let tactic = if rows.len() == 1 { Tactic::Enumeration } else { Tactic::Combined };
        let step = step_in_top_row(&grid, tactic).unwrap().explained(&grid);
        step.apply(&mut grid);
        assert_eq!((name(&step), &*line_text(&grid, row(0))), (Some(reason), after));
    }
}

fn seeded_and_rated_puzzles() -> impl Iterator<Item = Puzzle> {
    let seeded = sizes_and_levels().flat_map(|(size, level)| {
        (0..2).map(move |seed| generate(size, level, &mut Random::from_seed(seed)))
    });
    seeded.chain(rated_puzzles())
}

#[test]
fn every_hint_holds_in_every_view_and_is_the_easiest() {
    for (grid, step) in seeded_and_rated_puzzles().flat_map(|puzzle| hints(&puzzle)) {
        assert_justified(&step, &grid);
        if step.tactic() <= Tactic::Duplicate {
            continue;
        }
        for by in Transform::of(grid.size()) {
            assert_justified(&step.transformed(by, grid.size()), &by.grid(&grid));
        }
        if let Some(reason) = step.reason() {
            let steps = simplest_steps(&grid);
            let given = match reason {
                Reason::Trial(trial) if trial.is_last_of_its_kind() => 0,
                _ => rank(reason.name()),
            };
            assert_eq!(steps.iter().map(|it| expected_difficulty(it, &grid)).min(), Some(given));
        }
    }
}

#[test]
fn a_chain_gives_a_reason_for_each_enumeration_and_mostly_ends_in_a_broken_rule() {
    let (mut reasons, mut ends) = (0, [0, 0]);
    for (grid, step) in rated_puzzles().iter().flat_map(hints) {
        let Evidence::Chain(chain, end) = step.evidence() else { continue };
        for link in chain.iter().filter(|link| link.tactic() > Tactic::Duplicate) {
            assert!(link.reason().is_some(), "{grid:?}");
            reasons += 1;
        }
        ends[usize::from(matches!(end, Contradiction::Broken(_)))] += 1;
    }
    assert!(reasons > 0 && ends[1] > 4 * ends[0], "{reasons} reasons, ends {ends:?}");
}

#[test]
fn among_equally_easy_steps_a_hint_is_the_nearest_and_then_the_first() {
    let gaps = grid(&["......", "..1.1.", "......", "......", "0.0...", "......"]);
    assert_eq!(hint(&gaps, None).unwrap().line(), row(1));
    assert_eq!(hint(&gaps, Some(Cell::new(5, 0))).unwrap().line(), row(4));
    assert_eq!(hint(&cleared(&gaps), None), None);
}

#[test]
fn at_most_three_in_a_hundred_hints_fall_back_to_a_list() {
    for &size in Size::PLAYED {
        let puzzles = [Level::FOUR, Level::FIVE].into_iter().flat_map(|level| {
            (0..40).map(move |seed| generate(size, level, &mut Random::from_seed(seed)))
        });
        let reasons: Vec<&str> =
            puzzles.flat_map(|it| hints(&it)).filter_map(|(_, step)| name(&step)).collect();
        let lists = reasons.iter().filter(|&&reason| reason == "list").count();
        println!("{size}: {lists} of {}", reasons.len());
        assert!(lists * 100 <= reasons.len() * 3, "{size}: {lists} of {}", reasons.len());
    }
}
