//! Finds the puzzles beside a statement of rules that has a line to itself.

use std::ops::Range;

use super::{is_free_statement, read_cells};
use crate::Grid;
use crate::text::read_grid;
use crate::text::reading::same_clues;

/// A puzzle at or among the lines between two entries.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Previous,
    Rows,
    Next,
    Damaged,
}

/// A statement, with the puzzle on each side that no empty line parts from it.
pub(super) struct Statement {
    pub(super) index: usize,
    pub(super) above: Option<Owner>,
    pub(super) below: Option<Owner>,
}

/// The statements among `lines`, which may hold the grid `rows`, and lie between these two ends.
pub(super) fn statements(
    lines: &[&str],
    rows: Option<Grid>,
    (top, bottom): (Option<Owner>, Option<Owner>),
) -> Vec<Statement> {
    let found: Vec<usize> = (0..lines.len()).filter(|&it| is_free_statement(lines[it])).collect();
    if found.is_empty() {
        return Vec::new();
    }
    let span = rows.map_or(0..0, |grid| span_of(&grid, lines));
    // The lines at which a look upwards or downwards ends, and what it finds there.
    let stop = |(index, line): (usize, &&str)| match read_grid(line) {
        _ if span.contains(&index) => Some(Some(Owner::Rows)),
        _ if line.trim().is_empty() => Some(None),
        Err(error) if error.is_no_puzzle() => None,
        _ => Some(Some(Owner::Damaged)),
    };
    let stops: Vec<Option<Option<Owner>>> = lines.iter().enumerate().map(stop).collect();
    let statement = |index: usize| {
        let above = stops[..index].iter().rev().find_map(|&it| it).unwrap_or(top);
        let below = stops[index + 1..].iter().find_map(|&it| it).unwrap_or(bottom);
        let (above, below) = match index {
            _ if span.contains(&index) => (Some(Owner::Rows), None),
            _ if below.is_some() && lines[index].trim_end().ends_with(':') => (None, below),
            // Right below the rows is where the app writes it.
            _ if rows.is_some() && index == span.end => (above, None),
            _ => (above, below),
        };
        Statement { index, above, below }
    };
    found.into_iter().map(statement).collect()
}

/// The lines that a grid cannot do without.
fn span_of(grid: &Grid, lines: &[&str]) -> Range<usize> {
    let reads =
        |lines: &[&str]| read_cells(&lines.join("\n")).is_ok_and(|it| same_clues(&it, grid));
    let cuts: Vec<usize> = (0..lines.len()).collect();
    let end = cuts.partition_point(|&end| !reads(&lines[..end]));
    cuts[..end].partition_point(|&start| reads(&lines[start..end])).saturating_sub(1)..end
}
