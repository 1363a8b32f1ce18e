//! Finds the puzzles in a stream of lines: one on each line, or one that spans many.

mod between;
mod held;

use std::mem;

use super::normalize::plain;
use super::reading::Sides;
use super::scan::named_size;
use super::table::{self, Placed};
use super::{MAX_TEXT_BYTES, ReadError, read_link, statement};
use crate::Grid;

/// What a [`ListReader`] has found. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEntry {
    /// A puzzle.
    Puzzle(Grid),
    /// The last puzzle, from this line on, is odd, and its marks do not tell which is the 1.
    MayBeSwapped(usize),
    /// A line that should hold or start a puzzle, and why it does not.
    Bad(usize, ReadError),
    /// A line of text right below the last puzzle: a footer, or an entry beyond recognition.
    Footer(usize),
    /// A line that allows equal lines, but leaves open for which puzzles.
    UnclearRules(usize),
}

impl ListEntry {
    /// The puzzle that it is, sound or damaged.
    pub(super) fn into_puzzle(self) -> Option<Result<Grid, ReadError>> {
        match self {
            Self::Puzzle(grid) => Some(Ok(grid)),
            Self::Bad(_, error) if !error.is_no_puzzle() => Some(Err(error)),
            _ => None,
        }
    }
}

/// Reads a list of any length, line by line, in bounded memory.
///
/// A line that reads by itself is an entry. The lines between entries are read together, for
/// grids in rows. A puzzle is given once the next entry shows that no more is said about it.
///
/// ```
/// use nuleen_engine::{ListEntry, ListReader, read_grid};
///
/// let code = "NL1-65E5682AZQ2MCH";
/// let mut list = ListReader::default();
/// assert_eq!(list.push("Monday"), []);
/// assert_eq!(list.push(code), []);
/// assert_eq!(list.push("Good luck!"), []);
/// assert_eq!(list.finish()?, [ListEntry::Puzzle(read_grid(code)?), ListEntry::Footer(3)]);
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct ListReader {
    lines_read: usize,
    /// The lines since the last entry: titles, bad entries or rows.
    held: Vec<String>,
    held_bytes: usize,
    /// What those lines read as by themselves.
    alone: Vec<Placed>,
    /// The latest line that was an entry, whose signs may follow it.
    entry: String,
    /// The size that was named last, for as long as the entries have it.
    stated: Option<Sides>,
    previous: Option<Placed>,
    /// Whether `previous` is yet to be given.
    is_waiting: bool,
    /// Whether anything came before `previous`.
    has_several: bool,
    /// A statement above `previous` that may be meant for the following puzzles too.
    heading: Option<(usize, bool)>,
    /// The letters of the latest title, by which `Puzzle 2` is known after `Puzzle 1`.
    title: Option<String>,
}

impl ListReader {
    /// Takes the next line, without its end, and gives the entries that it completes.
    pub fn push(&mut self, line: &str) -> Vec<ListEntry> {
        let (line, number) = (plain(line), self.lines_read);
        self.lines_read += 1;
        let alone = self.read_line(&line);
        let entry = match &alone {
            Some(Ok(found)) => Some((0, Ok(*found))),
            Some(Err(_)) => self.wrapped_code(&line),
            None => self.wrapped_code(&line).or_else(|| self.wrapped_signs(&line)),
        };
        if let Some((wraps, reading)) = entry {
            self.held.truncate(self.held.len() - wraps);
            self.alone.retain(|it| it.lines.start < number - wraps);
            let area = reading.as_ref().map(|it| it.grid.size().area());
            let stated = self.stated.filter(|(width, height)| Ok(width * height) == area);
            let entries = self.release(
                number - wraps,
                Some(Placed { lines: number - wraps..number + 1, reading }),
            );
            (self.stated, self.entry) = (stated, line);
            return entries;
        }
        self.stated = named_size(&line).or(self.stated);
        self.held_bytes += line.len() + 1;
        self.held.push(line);
        self.alone.extend(alone.map(|reading| Placed { lines: number..number + 1, reading }));
        if self.held_bytes > 2 * MAX_TEXT_BYTES { self.release_part() } else { Vec::new() }
    }

    /// Gives the puzzle that waits for the lines below it, for a caller whose input has paused.
    pub fn flush(&mut self) -> Vec<ListEntry> {
        let waiting = self.previous.clone().filter(|_| mem::take(&mut self.is_waiting));
        let Some(Placed { lines, reading }) = waiting else { return Vec::new() };
        match reading {
            Ok(found) => [ListEntry::Puzzle(found.grid)]
                .into_iter()
                .chain(found.may_be_swapped.then_some(ListEntry::MayBeSwapped(lines.start + 1)))
                .collect(),
            Err(cause) => vec![ListEntry::Bad(lines.start + 1, ReadError(cause))],
        }
    }

    /// Gives the last entries.
    ///
    /// # Errors
    /// If the text is neither a list nor a grid.
    pub fn finish(mut self) -> Result<Vec<ListEntry>, ReadError> {
        let text = self.held.join("\n");
        let is_list = self.previous.is_some();
        let mut entries = self.release(self.lines_read, None);
        entries.extend(self.flush());
        let is_read = entries.iter().any(|it| matches!(it, ListEntry::Puzzle(_)));
        if is_list || is_read {
            return Ok(entries);
        }
        // A code in a comment counts only when nothing else reads.
        let mut causes = entries.iter().cloned().filter_map(ListEntry::into_puzzle);
        match (read_link(&text), causes.next(), causes.next()) {
            (Ok(grid), ..) => Ok(vec![ListEntry::Puzzle(grid)]),
            (_, _, Some(_)) => Ok(entries),
            (Err(error), cause, _) => Err(cause.and_then(Result::err).unwrap_or(error)),
        }
    }

    /// Many grids in rows are given up in parts. The last one is kept, since it may go on.
    fn release_part(&mut self) -> Vec<ListEntry> {
        let grids = table::read(&self.held.join("\n"), None);
        let end = grids.iter().rev().nth(1).map(|it| it.lines.end);
        let kept = self
            .held
            .split_off(end.filter(|end| end * 2 > self.held.len()).unwrap_or(self.held.len()));
        let entries = self.release(self.lines_read - kept.len(), None);
        self.held_bytes = kept.iter().map(|line| line.len() + 1).sum();
        self.held = kept;
        entries
    }

    /// Decides what the held lines were. They end before line `end`, where `next` starts.
    fn release(&mut self, end: usize, next: Option<Placed>) -> Vec<ListEntry> {
        let held = mem::take(&mut self.held);
        let (first, mut entries) = (end - held.len(), Vec::new());
        self.held_bytes = 0;
        let mut start = first;
        let found = self.read_held(&held, first).into_iter().chain(next);
        for mut placed in found {
            let between = &held[start.min(placed.lines.start) - first..placed.lines.start - first];
            let inside = placed.lines.start - first..(placed.lines.end - first).min(held.len());
            if let Ok(found) = &mut placed.reading {
                found.grid = statement::applied(found.grid, &held[inside].join("\n"));
            }
            let number = mem::replace(&mut start, placed.lines.end);
            entries.extend(self.advance(between, number, Some(placed)));
        }
        if start < end {
            entries.extend(self.advance(&held[start - first..], start, None));
        }
        entries
    }
}
