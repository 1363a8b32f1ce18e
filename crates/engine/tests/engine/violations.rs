//! The three rules: which is broken, and where.

use nuleen_engine::{Cell, Digit, Grid, Transform, Violation};

use crate::fixtures::{column, grid, rated_puzzles, row};

#[test]
fn three_in_a_row_marks_only_the_run() {
    let grid = grid(&["1..111.."]);
    let violation = Violation::ThreeInARow(row(0), Digit::One);
    assert_eq!(grid.violations(), [violation]);
    assert_eq!(violation.cells(&grid), [3, 4, 5].map(|column| Cell::new(0, column)));
}

#[test]
fn balance_breaks_before_the_line_is_full() {
    let grid = Transform::MIRROR_DIAGONAL.grid(&grid(&["......", "00.0.0"]));
    let violation = Violation::Balance(column(1), Digit::Zero);
    assert_eq!(grid.violations(), [violation]);
    assert_eq!(violation.cells(&grid), [0, 1, 3, 5].map(|row| Cell::new(row, 1)));
}

#[test]
fn equal_lines_mark_both() {
    let rows = grid(&["011010", "......", "011010"]);
    let columns = Transform::MIRROR_DIAGONAL.grid(&rows);
    for (grid, first, second) in [(rows, row(0), row(2)), (columns, column(0), column(2))] {
        let violation = Violation::EqualLines(first, second);
        assert_eq!(grid.violations(), [violation]);
        let both: Vec<Cell> = first.cells(grid.size()).chain(second.cells(grid.size())).collect();
        assert_eq!(violation.cells(&grid), both);
    }
}

#[test]
fn unfinished_lines_may_look_alike() {
    assert_eq!(grid(&["01101.", "01101."]).violations(), []);
}

#[test]
fn a_row_may_equal_a_column() {
    let grid = grid(&["011010", "1.....", "1.....", "0.....", "1.....", "0....."]);
    assert_eq!(grid.violations(), []);
}

#[test]
fn a_line_can_break_two_rules() {
    assert_eq!(
        grid(&["1111.."]).violations(),
        [Violation::ThreeInARow(row(0), Digit::One), Violation::Balance(row(0), Digit::One)]
    );
}

#[test]
fn changing_any_cell_spoils_a_solution() {
    for puzzle in rated_puzzles() {
        let solution: Grid = *puzzle.solution();
        assert!(solution.is_solution(), "{solution}");
        for cell in solution.size().cells() {
            for content in [None, solution.get(cell).map(Digit::other)] {
                let mut changed = solution;
                changed.set(cell, content);
                assert!(!changed.is_solution(), "{changed}");
            }
        }
    }
}
