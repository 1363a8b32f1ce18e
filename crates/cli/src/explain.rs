//! `nuleen explain`.

use std::io::{self, Write};

use nuleen_engine::{GaveUp, Grid, NotUnique, Puzzle};

use crate::{bounded, words};

/// Solutions are counted exactly up to here.
const MOST_COUNTED: u64 = 1000;

pub fn run(clues: Grid, out: &mut impl Write) -> io::Result<()> {
    let count = match clues.signs().count() {
        0 => words::counted(clues.filled(), "clue"),
        signs => format!(
            "{} and {}",
            words::counted(clues.filled(), "digit"),
            words::counted(signs, "sign")
        ),
    };
    writeln!(out, "{}, {count}{}:", clues.size(), words::rules(&clues))?;
    write_grid(&clues, out)?;
    match bounded::solve(clues) {
        Ok(Ok(puzzle)) => write_solving(&puzzle, out),
        Ok(Err(NotUnique::NoSolution)) => {
            writeln!(out, "This puzzle has no solution: {}.", words::why_unsolvable(&clues))
        }
        Ok(Err(NotUnique::Several)) => {
            let count = match bounded::count_solutions(&clues, MOST_COUNTED + 1) {
                Ok(count @ ..=MOST_COUNTED) => count.to_string(),
                Ok(_) => format!("more than {MOST_COUNTED}"),
                Err(GaveUp) => "counting them reached its limit".into(),
            };
            writeln!(out, "This puzzle has several solutions ({count}), so it needs more clues.")
        }
        Err(GaveUp) => writeln!(out, "Nuleen gave up: {}.", words::GAVE_UP),
    }
}

fn write_solving(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Rating: {}\n", words::rating(puzzle))?;
    let mut grid = *puzzle.clues();
    for (number, step) in (1..).zip(puzzle.steps()) {
        writeln!(out, "{number:>3}. {}", words::step_with_chain(&step, &grid))?;
        step.apply(&mut grid);
    }
    if grid.is_full() {
        writeln!(out, "\nSolved:")?;
    } else {
        writeln!(
            out,
            "\nThis puzzle is beyond one-step lookahead: no technique goes on from here."
        )?;
        write_grid(&grid, out)?;
        writeln!(out, "A search finds its one solution:")?;
    }
    write_grid(puzzle.solution(), out)
}

fn write_grid(grid: &Grid, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    for row in format!("{grid:#}").lines() {
        writeln!(out, "    {row}")?;
    }
    writeln!(out)
}
