//! `nuleen rate`.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use nuleen_engine::{ListEntry, ListReader};

use crate::args::Source;
use crate::failure::{Failure, report};
use crate::input::Input;
use crate::progress::Progress;
use crate::rating::{self, Record};
use crate::words;

/// How long a puzzle waits for a line below it that states its rules. Whoever pauses for longer
/// is waiting for the rating.
const PAUSE: Duration = Duration::from_millis(100);

/// A line, and the [`Lines::position`] after it.
type Arrival = Result<(String, Option<(u64, u64)>), Failure>;

pub fn run(source: &Source, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let lines = in_background(Input::open(source.file.as_deref())?);
    let mut list = ListReader::default();
    let mut rater =
        Rater { source, out, json, progress: Progress::new("Rating"), rated: 0, bad: 0 };
    loop {
        let arrival = match lines.recv_timeout(PAUSE) {
            Ok(arrival) => arrival,
            Err(RecvTimeoutError::Timeout) => {
                rater.take(list.flush())?;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        };
        if arrival.is_err() {
            rater.take(list.flush())?;
        }
        let (line, position) = arrival?;
        rater.take(list.push(&line))?;
        match position {
            Some((done, total)) => rater.progress.show(done, Some(total)),
            // Until then, someone may be typing rows.
            None if rater.rated > 1 => rater.progress.show(rater.rated, None),
            None => {}
        }
    }
    rater.take(list.finish()?)?;
    if rater.bad > 0 { Err(Failure::BadEntries(rater.bad)) } else { Ok(()) }
}

/// Reads on a thread of its own, since a read cannot be given a time limit.
fn in_background(mut input: Input) -> Receiver<Arrival> {
    const LINES_AHEAD: usize = 64;
    let (sender, receiver) = mpsc::sync_channel(LINES_AHEAD);
    thread::spawn(move || {
        while let Some(line) = input.next_line().transpose()
            && sender.send(line.map(|line| (line, input.position()))).is_ok()
        {}
    });
    receiver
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
                ListEntry::Puzzle(written) => {
                    let clues = self.source.with_rules(written);
                    let line = if self.json {
                        serde_json::to_string(&Record::of(clues, &written))?
                    } else {
                        rating::in_words(clues)
                    };
                    self.progress.print(|| writeln!(self.out, "{line}"))?;
                    self.rated += 1;
                }
                ListEntry::Bad(line, error) => self.refuse(&words::bad_entry(line, &error)),
                ListEntry::UnclearRules(_) if self.source.equal_lines => {}
                ListEntry::UnclearRules(line) => {
                    self.refuse(&(words::unclear_rules(line) + ", or pass --equal-lines for all"));
                }
                ListEntry::MayBeSwapped(line) => self.note(&words::swapped_entry(line)),
                ListEntry::Footer(line) => self.note(&words::footer(line)),
            }
        }
        Ok(())
    }

    fn note(&mut self, message: &str) {
        self.progress.interrupt(|| report(&message));
    }

    fn refuse(&mut self, message: &str) {
        self.note(message);
        self.bad += 1;
    }
}
