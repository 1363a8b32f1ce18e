//! `nuleen rate`.

use std::fmt::Display;
use std::io::{self, Write};

use nuleen_engine::{ListEntry, ListReader};

use crate::args::Source;
use crate::failure::{Failure, report};
use crate::input::Input;
use crate::progress::Progress;
use crate::rating::{self, Record};

pub fn run(source: &Source, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let mut lines = Input::open(source.file.as_deref())?.lines()?;
    let mut list = ListReader::default();
    let mut rater =
        Rater { source, out, json, progress: Progress::new("Rating"), rated: 0, bad: 0 };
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
    source: &'a Source,
    out: &'a mut W,
    json: bool,
    progress: Progress,
    rated: u64,
    bad: usize,
}

impl<W: Write> Rater<'_, W> {
    fn take(&mut self, entries: Vec<ListEntry>) -> io::Result<()> {
        for entry in entries {
            match entry {
                ListEntry::Puzzle(clues) => {
                    let clues = self.source.with_rules(clues);
                    let line = if self.json {
                        serde_json::to_string(&Record::of(clues))?
                    } else {
                        rating::in_words(clues)
                    };
                    self.progress.print(|| writeln!(self.out, "{line}"))?;
                    self.rated += 1;
                }
                ListEntry::Bad(line, error) => {
                    let cause: &dyn Display = if error.is_no_puzzle() {
                        &"not a puzzle; start a comment with #"
                    } else {
                        &error
                    };
                    self.progress.interrupt(|| report(&format_args!("line {line}: {cause}")));
                    self.bad += 1;
                }
                ListEntry::Footer(line) => {
                    let note = format_args!("line {line} holds no puzzle and was skipped");
                    self.progress.interrupt(|| report(&note));
                }
            }
        }
        Ok(())
    }
}
