//! The techniques that look at one line.

use nuleen_engine::{
    Cell, Evidence, Grid, LineId, Random, Rules, Step, Tactic, generate, simplest_steps, steps_by,
};

use crate::brute_force::completions;
use crate::evidence::assert_justified;
use crate::fixtures::{digits_text, grid, line_text, positions, row, sizes_and_levels};

fn step_in_top_row(grid: &Grid, tactic: Tactic) -> Option<Step> {
    steps_by(grid, tactic).into_iter().find(|step| step.line() == row(0))
}

/// The top row after its step, and the evidence.
fn worked(rows: &[&str], tactic: Tactic) -> (String, Evidence) {
    let mut grid = grid(rows);
    let step = step_in_top_row(&grid, tactic).unwrap();
    assert_eq!(step.tactic(), tactic);
    assert_justified(&step, &grid);
    step.apply(&mut grid);
    (line_text(&grid, row(0)), step.evidence().clone())
}

fn cells(columns: &[usize]) -> Evidence {
    Evidence::Cells(columns.iter().map(|&column| Cell::new(0, column)).collect())
}

fn listed(evidence: &Evidence) -> Vec<(String, Option<LineId>)> {
    let Evidence::Completions(completions) = evidence else { panic!("{evidence:?}") };
    completions.iter().map(|line| (digits_text(line.digits()), line.copies())).collect()
}

#[test]
fn a_pair_forces_both_its_neighbours() {
    assert_eq!(worked(&[".00..."], Tactic::Pair), ("1001..".into(), cells(&[1, 2])));
}

#[test]
fn a_pair_that_forces_nothing_is_no_evidence() {
    assert_eq!(worked(&["001.11.0"], Tactic::Pair), ("00101100".into(), cells(&[4, 5])));
}

#[test]
fn a_cell_between_opposite_pairs_gets_one_digit_and_one_reason() {
    assert_eq!(worked(&["00.110"], Tactic::Pair), ("000110".into(), cells(&[3, 4])));
}

#[test]
fn a_gap_takes_the_other_digit() {
    assert_eq!(worked(&["1.1..."], Tactic::Gap), ("101...".into(), cells(&[0, 2])));
}

#[test]
fn a_full_count_finishes_the_line() {
    assert_eq!(worked(&["101.1."], Tactic::Count), ("101010".into(), cells(&[0, 2, 4])));
}

#[test]
fn duplicate_avoidance_takes_the_filling_that_is_no_copy() {
    let expected = ("011001".into(), Evidence::CopiedLine(row(1)));
    assert_eq!(worked(&["0110..", "011010"], Tactic::Duplicate), expected);
}

#[test]
fn duplicate_avoidance_needs_two_empty_cells_and_just_one_copy() {
    for rows in [
        ["0110..", "101010", "......"],
        ["0110..", "01101.", "......"],
        ["011...", "011010", "......"],
        ["0110..", "011010", "011001"],
    ] {
        assert_eq!(step_in_top_row(&grid(&rows), Tactic::Duplicate), None, "{rows:?}");
    }
}

#[test]
fn enumeration_fills_what_all_completions_share() {
    let (line, evidence) = worked(&["0....0"], Tactic::Enumeration);
    assert_eq!(line, "01..10");
    assert_eq!(listed(&evidence), [("010110".into(), None), ("011010".into(), None)]);
}

#[test]
fn combined_drops_the_copies_first() {
    let rows = ["..1..0", "011010"];
    let (line, evidence) = worked(&rows, Tactic::Combined);
    assert_eq!(line, "101..0");
    assert_eq!(
        listed(&evidence),
        [("011010".into(), Some(row(1))), ("101010".into(), None), ("101100".into(), None)]
    );
    assert_eq!(step_in_top_row(&grid(&rows), Tactic::Enumeration), None);
}

#[test]
fn enumeration_misses_nothing_in_any_line_of_eight() {
    for number in 0..3_usize.pow(8) {
        let line: String = (0..8).map(|at| ['0', '1', '.'][number / 3_usize.pow(at) % 3]).collect();
        let (grid, completions) = (grid(&[&line]), completions(&line));
        let is_forced = |(at, _)| {
            let differ = |pair: &[String]| pair[0].as_bytes()[at] != pair[1].as_bytes()[at];
            !completions.is_empty() && !completions.windows(2).any(differ)
        };
        match step_in_top_row(&grid, Tactic::Enumeration) {
            Some(step) => assert_justified(&step, &grid),
            None => assert!(!line.match_indices('.').any(is_forced), "{line}"),
        }
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    let on_one_line = || Tactic::ALL.iter().filter(|&&tactic| tactic != Tactic::Lookahead);
    for (size, level) in sizes_and_levels() {
        for seed in 0..5 {
            let puzzle = generate(size, level, &mut Random::from_seed(seed));
            for grid in positions(&puzzle) {
                for step in on_one_line().flat_map(|&tactic| steps_by(&grid, tactic)) {
                    assert_justified(&step, &grid);
                    let mut after = grid;
                    step.apply(&mut after);
                    assert!(after.is_part_of(puzzle.solution()), "seed {seed}, {grid}: {step:?}");
                }
            }
        }
    }
}

#[test]
fn the_simplest_steps_hold_all_three_local_rules_and_nothing_harder() {
    let grid = grid(&[".00...", "......", "......", "1.1.1.", "......", ".0...0"]);
    let tactics: Vec<Tactic> = simplest_steps(&grid).iter().map(Step::tactic).collect();
    assert_eq!(tactics, [Tactic::Pair, Tactic::Gap, Tactic::Count]);
    assert!(!steps_by(&grid, Tactic::Enumeration).is_empty());
}

#[test]
fn with_equal_lines_nothing_is_a_copy() {
    for (rows, tactic) in
        [(["0110..", "011010"], Tactic::Duplicate), (["..1..0", "011010"], Tactic::Combined)]
    {
        assert_eq!(steps_by(&grid(&rows).with_rules(Rules::EQUAL_LINES), tactic), [], "{rows:?}");
    }
    assert_eq!(steps_by(&grid(&["0....0"]).with_rules(Rules::EQUAL_LINES), Tactic::Combined), []);
}
