//! Finds the puzzles in a stream of lines: one on each line, or one that spans many.

use std::mem;

use super::lenient::SHORTEST_ONE_LINE;
use super::normalize::read_as_plain;
use super::reading::{is_answer, same_clues};
use super::{MAX_TEXT_BYTES, ReadError, ReadErrorKind, read_grid, read_outside_comments, strict};
use crate::{Grid, Rules};

/// What a [`ListReader`] has found. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEntry {
    /// A puzzle.
    Puzzle(Grid),
    /// A line that should hold a puzzle, and why it does not.
    Bad(usize, ReadError),
    /// A line of text right below the last puzzle: a footer, or an entry beyond recognition.
    Footer(usize),
}

/// Reads a list of any length, line by line, in bounded memory.
///
/// A line that reads by itself is an entry. The lines between entries are read together, so a text
/// without such lines gives what [`read_grid`] gives.
///
/// ```
/// use nuleen_engine::{ListEntry, ListReader, read_grid};
///
/// let code = "NL1-65E5682AZQ2MCH";
/// let mut list = ListReader::default();
/// assert_eq!(list.push("Monday"), []);
/// assert_eq!(list.push(code), [ListEntry::Puzzle(read_grid(code)?)]);
/// assert_eq!(list.push("Good luck!"), []);
/// assert_eq!(list.finish()?, [ListEntry::Footer(3)]);
/// # Ok::<(), nuleen_engine::ReadError>(())
/// ```
#[derive(Debug, Default)]
pub struct ListReader {
    lines_read: usize,
    /// The lines since the last entry: titles, bad entries or the rows of a grid.
    held: String,
    is_list: bool,
    has_entries: bool,
    previous: Option<Grid>,
    /// The letters of the latest title, by which `Puzzle 2` is known after `Puzzle 1`.
    title: Option<String>,
}

impl ListReader {
    /// Takes the next line, without its end, and gives the entries that it completes.
    pub fn push(&mut self, line: &str) -> Vec<ListEntry> {
        let alone = read_alone(line);
        let mut entries = Vec::new();
        if alone.is_some() || self.held.len() > MAX_TEXT_BYTES {
            self.is_list = true;
            entries = self.release(alone.as_ref());
        }
        self.lines_read += 1;
        let Some(alone) = alone else {
            self.held.push_str(line);
            self.held.push('\n');
            return entries;
        };
        self.has_entries = true;
        self.previous = alone.as_ref().ok().copied();
        match (alone, &entries[..]) {
            (Ok(grid), [ListEntry::Puzzle(rows)]) if is_answer(&grid, rows) => {}
            (Ok(grid), _) => entries.push(ListEntry::Puzzle(grid)),
            (Err(error), _) => entries.push(ListEntry::Bad(self.lines_read, error)),
        }
        entries
    }

    /// Gives the last entries.
    ///
    /// # Errors
    /// If the text is neither a list nor a grid.
    pub fn finish(mut self) -> Result<Vec<ListEntry>, ReadError> {
        if !self.is_list {
            return read_grid(&self.held).map(|grid| vec![ListEntry::Puzzle(grid)]);
        }
        let entries = self.release(None);
        if self.has_entries { Ok(entries) } else { Err(ReadError(ReadErrorKind::NoPuzzle)) }
    }

    /// Decides what the held lines were, now that `next` follows them.
    fn release(&mut self, next: Option<&Result<Grid, ReadError>>) -> Vec<ListEntry> {
        let held = mem::take(&mut self.held);
        if let Ok(grid) = read_in_list(&held) {
            self.has_entries = true;
            // A message may show one puzzle both as rows and as a link.
            let mut neighbours = self.previous.iter().chain(next.into_iter().flatten());
            let is_repeat = neighbours.any(|neighbour| same_clues(neighbour, &grid));
            return if is_repeat { Vec::new() } else { vec![ListEntry::Puzzle(grid)] };
        }

        let first = self.lines_read + 1 - held.lines().count();
        let is_set_apart = !self.has_entries || held.lines().any(|line| line.trim().is_empty());
        let mut entries = Vec::new();
        for (number, line) in (first..).zip(held.lines()).filter(|(_, line)| !is_remark(line)) {
            let error = match read_grid(line) {
                Ok(grid) => {
                    entries.push(ListEntry::Puzzle(grid));
                    continue;
                }
                Err(error) => error,
            };
            let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
            if !error.is_no_puzzle() {
                entries.push(ListEntry::Bad(number, error));
            } else if is_comment(line) || !line.contains(char::is_alphanumeric) {
                continue;
            } else if is_set_apart
                || line.trim_end().ends_with(':')
                || self.title.as_ref() == Some(&letters)
            {
                self.title = Some(letters);
            } else if next.is_some() {
                entries.push(ListEntry::Bad(number, error));
            } else {
                entries.push(ListEntry::Footer(number));
            }
        }
        self.has_entries |= !entries.is_empty();
        entries
    }
}

/// The entry that a line is by itself; `None` if it may belong with the lines around it.
fn read_alone(line: &str) -> Option<Result<Grid, ReadError>> {
    if is_remark(line) {
        return None;
    }
    let is_one_line =
        |word: &str| word.chars().count() >= SHORTEST_ONE_LINE && word.contains(['0', '1']);
    match read_in_list(line) {
        Ok(grid) => Some(Ok(grid)),
        // A number such as `#12` may put the rest of an entry in a comment.
        Err(ReadErrorKind::NoPuzzle) => read_grid(line).ok().map(Ok),
        // A damaged code gives way to a grid in rows.
        Err(_) if !strict::find(line).is_empty() => None,
        Err(_) => line.split([' ', '\t', ',', ';', '|']).any(is_one_line).then(|| read_grid(line)),
    }
}

/// Among other entries, a code in a comment is none.
fn read_in_list(text: &str) -> Result<Grid, ReadErrorKind> {
    read_as_plain(text, &|text| read_outside_comments(text, Rules::CLASSIC))
}

/// Without letters, `#` may be an empty cell.
fn is_remark(line: &str) -> bool {
    is_comment(line) && line.contains(char::is_alphabetic)
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    ["#", "//", "; ", "% "].iter().any(|marker| line.starts_with(marker)) && !line.starts_with("#/")
}
