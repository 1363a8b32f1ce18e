//! `nuleen hint`.

use std::io::{self, Write};

use nuleen_engine::{Digit, Grid, Reason, Step, Tactic, hint, lookahead_hint};
use serde::Serialize;

use crate::failure::{Failure, report};
use crate::{bounded, words};

pub fn run(mut grid: Grid, all: bool, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    // Whatever follows from a wrong digit is worthless.
    if bounded::count_solutions(&grid, 1) == Ok(0) {
        return Err(Failure::NoSolution(words::why_unsolvable(&grid)));
    }
    if grid.is_full() {
        report(&"the grid is already solved");
    }
    while !grid.is_full() {
        let Some(step) = hint(&grid, None).or_else(|| lookahead_hint(&grid, None)) else {
            report(&why_stuck(&grid));
            break;
        };
        if json {
            writeln!(
                out,
                "{}",
                serde_json::to_string(&Record::of(&step)).map_err(io::Error::from)?
            )?;
        } else {
            writeln!(out, "{}", words::step_with_chain(&step, &grid))?;
        }
        step.apply(&mut grid);
        if !all {
            break;
        }
    }
    Ok(())
}

fn why_stuck(grid: &Grid) -> &'static str {
    match bounded::count_solutions(grid, 2) {
        Ok(2) => "no cell is forced from here: there are several solutions",
        _ => "no technique goes on from here: it is beyond one-step lookahead",
    }
}

/// One line of `hint --json`.
#[derive(Serialize)]
struct Record {
    technique: &'static str,
    reason: Option<&'static str>,
    line: String,
    /// Row, column and digit; rows and columns count from 1.
    cells: Vec<[usize; 3]>,
}

impl Record {
    fn of(step: &Step) -> Self {
        let cells = step.forced().iter().map(|&(cell, digit)| {
            [cell.row() + 1, cell.column() + 1, usize::from(digit == Digit::One)]
        });
        Self {
            technique: step.tactic().name(),
            reason: step.reason().filter(|_| step.tactic() != Tactic::Linked).map(Reason::name),
            line: step.line().to_string(),
            cells: cells.collect(),
        }
    }
}
