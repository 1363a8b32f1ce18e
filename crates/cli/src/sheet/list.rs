//! The puzzles of `nuleen sheet FILE`.

use std::fmt::Display;
use std::path::Path;

use nuleen_engine::{GaveUp, Grid, ListEntry, ListReader, NotUnique, Puzzle, read_grid};
use nuleen_paper::sheet::MOST_PUZZLES;

use crate::failure::{Failure, report};
use crate::input::Input;
use crate::{bounded, words};

/// Every fault is reported, and with any there are no puzzles: the sheet would be misnumbered.
pub fn read(file: Option<&Path>) -> Result<Vec<Puzzle>, Failure> {
    let (mut input, mut reader) = (Input::open(file)?, ListReader::default());
    let mut list = List::default();
    let mut number = 0;
    while let Some(line) = input.next_line()? {
        number += 1;
        list.lines.extend(read_grid(&line).ok().map(|grid| (number, grid)));
        list.take(reader.push(&line))?;
    }
    list.take(reader.finish()?)?;
    if list.faults > 0 { Err(Failure::UnfitEntries(list.faults)) } else { Ok(list.puzzles) }
}

#[derive(Default)]
struct List {
    puzzles: Vec<Puzzle>,
    /// The lines that are a puzzle by themselves and have not been taken yet, with their numbers.
    lines: Vec<(usize, Grid)>,
    taken: usize,
    faults: usize,
}

impl List {
    fn take(&mut self, entries: Vec<ListEntry>) -> Result<(), Failure> {
        for entry in entries {
            match entry {
                ListEntry::Puzzle(_) if self.taken == MOST_PUZZLES => {
                    return Err(Failure::TooManyPuzzles);
                }
                ListEntry::Puzzle(clues) => self.solve(clues),
                ListEntry::Bad(line, error) => self.refuse(words::bad_entry(line, &error)),
                ListEntry::UnclearRules(line) => self.refuse(words::unclear_rules(line)),
                ListEntry::MayBeSwapped(line) => report(&words::swapped_entry(line)),
                ListEntry::Footer(line) => report(&words::footer(line)),
            }
        }
        Ok(())
    }

    fn solve(&mut self, clues: Grid) {
        self.taken += 1;
        let place = self.place_of(&clues);
        let cause = match bounded::solve(clues) {
            Ok(Ok(puzzle)) => return self.puzzles.push(puzzle),
            Ok(Err(NotUnique::Several)) => "several solutions".into(),
            Ok(Err(NotUnique::NoSolution)) => {
                format!("no solution: {}", words::why_unsolvable(&clues))
            }
            Err(GaveUp) => words::GAVE_UP.into(),
        };
        self.refuse(format!("{place}: {cause}"));
    }

    /// Its line or, for a grid in rows, its number in the list.
    fn place_of(&mut self, clues: &Grid) -> String {
        match self.lines.iter().position(|(_, grid)| grid.cells_text() == clues.cells_text()) {
            Some(index) => format!("line {}", self.lines.remove(index).0),
            None => format!("puzzle {}", self.taken),
        }
    }

    fn refuse(&mut self, message: impl Display) {
        report(&message);
        self.faults += 1;
    }
}
