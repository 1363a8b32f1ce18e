//! `nuleen rate`.

use std::fmt::Display;
use std::io::{self, Write};

use nuleen_engine::{Grid, NotUnique, Puzzle};
use serde::Serialize;

use crate::failure::{Failure, report};
use crate::input::Input;
use crate::list::{Entry, List};
use crate::progress::Progress;
use crate::words;

pub fn run(input: Input, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut lines = input.lines()?;
    let mut list = List::default();
    let mut rater = Rater { out, json, progress: Progress::new("Rating"), rated: 0, bad: 0 };
    while let Some(line) = lines.next()? {
        rater.take(list.push(&line))?;
        match lines.position() {
            Some((done, total)) => rater.progress.show(done, Some(total)),
            // Until then, someone may be typing rows.
            None if rater.rated > 1 => rater.progress.show(rater.rated, None),
            None => {}
        }
    }
    rater.take(list.finish()?)?;
    if rater.bad > 0 { Err(Failure::BadEntries(rater.bad)) } else { Ok(()) }
}

struct Rater<'a, W> {
    out: &'a mut W,
    json: bool,
    progress: Progress,
    rated: u64,
    bad: usize,
}

impl<W: Write> Rater<'_, W> {
    fn take(&mut self, entries: Vec<Entry>) -> io::Result<()> {
        for entry in entries {
            match entry {
                Entry::Puzzle(clues) => {
                    let line = if self.json {
                        serde_json::to_string(&Record::of(clues))?
                    } else {
                        format!("{clues}  {}", verdict(clues))
                    };
                    self.progress.print(|| writeln!(self.out, "{line}"))?;
                    self.rated += 1;
                }
                Entry::Bad(line, error) => {
                    let cause: &dyn Display = if error.is_no_puzzle() {
                        &"not a puzzle; start a comment with #"
                    } else {
                        &error
                    };
                    self.progress.interrupt(|| report(&format_args!("line {line}: {cause}")));
                    self.bad += 1;
                }
                Entry::Footer(line) => {
                    let note = format_args!("line {line} holds no puzzle and was skipped");
                    self.progress.interrupt(|| report(&note));
                }
            }
        }
        Ok(())
    }
}

fn verdict(clues: Grid) -> String {
    match Puzzle::new(clues) {
        Ok(puzzle) => {
            format!("{}, family of {}", words::rating(&puzzle), puzzle.family().members().len())
        }
        Err(NotUnique::NoSolution) => format!("no solution: {}", words::why_unsolvable(&clues)),
        Err(NotUnique::Several) => "several solutions".into(),
    }
}

/// One line of `rate --json`.
#[derive(Default, Serialize)]
struct Record {
    puzzle: String,
    /// 2 stands for two or more.
    solutions: u8,
    level: Option<usize>,
    technique: Option<&'static str>,
    stalls: Option<usize>,
    solution: Option<String>,
    family_size: Option<usize>,
    family: Option<String>,
}

impl Record {
    fn of(clues: Grid) -> Self {
        let unrated = |solutions| Self { puzzle: clues.to_string(), solutions, ..Self::default() };
        let puzzle = match Puzzle::new(clues) {
            Ok(puzzle) => puzzle,
            Err(NotUnique::NoSolution) => return unrated(0),
            Err(NotUnique::Several) => return unrated(2),
        };
        let (rating, family) = (puzzle.rating(), puzzle.family());
        Self {
            level: Some(rating.level().number()),
            technique: Some(rating.technique().name()),
            stalls: puzzle.stalls(),
            solution: Some(puzzle.solution().to_string()),
            family_size: Some(family.members().len()),
            family: Some(family.name().to_string()),
            ..unrated(1)
        }
    }
}
