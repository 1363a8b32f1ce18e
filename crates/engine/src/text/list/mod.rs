//! Finds the puzzles in a stream of lines: one on each line, or one that spans many.

mod owner;

use std::mem;

use owner::{Owner, Statement};

use super::lenient::SHORTEST_ONE_LINE;
use super::reading::{Reading, is_answer, same_clues};
use super::{
    MAX_TEXT_BYTES, ReadError, ReadErrorKind, read_grid, read_link, read_outside_comments,
    statement, strict, with_stated_rules,
};
use crate::{Grid, Rules};

/// The most line ends that may fall inside a code.
const MOST_WRAPS: usize = 3;

type Entry = Result<Grid, ReadError>;

/// What a [`ListReader`] has found. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListEntry {
    /// A puzzle.
    Puzzle(Grid),
    /// A line that should hold a puzzle, and why it does not.
    Bad(usize, ReadError),
    /// A line of text right below the last puzzle: a footer, or an entry beyond recognition.
    Footer(usize),
    /// A line that allows equal lines, but leaves open for which puzzles.
    UnclearRules(usize),
}

/// Reads a list of any length, line by line, in bounded memory.
///
/// A line that reads by itself is an entry. The lines between entries are read together, so a text
/// without such lines gives what [`read_grid`] gives. A puzzle is given once the next entry shows
/// that no more is said about its rules.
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
    /// The lines since the last entry: titles, bad entries or the rows of a grid.
    held: String,
    is_list: bool,
    has_entries: bool,
    /// Whether anything came before `previous`.
    has_several: bool,
    previous: Option<Grid>,
    /// Whether `previous` is yet to be given.
    is_waiting: bool,
    heading: Option<Heading>,
    /// The letters of the latest title, by which `Puzzle 2` is known after `Puzzle 1`.
    title: Option<String>,
}

/// A statement above the previous puzzle, which may be meant for the following ones too.
#[derive(Debug)]
struct Heading {
    line: usize,
    is_set_apart: bool,
}

impl ListReader {
    /// Takes the next line, without its end, and gives the entries that it completes.
    pub fn push(&mut self, line: &str) -> Vec<ListEntry> {
        let mut alone = read_alone(line);
        let mut wraps = 0;
        if alone.is_none()
            && let Some((start, grid)) = wrapped_code(&self.held, line)
        {
            wraps = self.held.split_off(start).lines().count();
            alone = Some(Ok(grid));
        }
        let mut entries = Vec::new();
        if alone.is_some() || self.held.len() > MAX_TEXT_BYTES {
            self.is_list = true;
            entries = self.release(self.lines_read - wraps, &mut alone);
        }
        self.lines_read += 1;
        let Some(alone) = alone else {
            self.held.push_str(line);
            self.held.push('\n');
            return entries;
        };
        self.has_entries = true;
        self.previous = alone.map_err(|it| entries.push(ListEntry::Bad(self.lines_read, it))).ok();
        self.is_waiting = true;
        entries
    }

    /// Gives the puzzle that waits for the lines below it, for a caller whose input has paused.
    pub fn flush(&mut self) -> Vec<ListEntry> {
        let waiting = self.previous.filter(|_| mem::take(&mut self.is_waiting));
        waiting.map(ListEntry::Puzzle).into_iter().collect()
    }

    /// Gives the last entries.
    ///
    /// # Errors
    /// If the text is neither a list nor a grid.
    pub fn finish(mut self) -> Result<Vec<ListEntry>, ReadError> {
        if !self.is_list {
            return read_grid(&self.held).map(|grid| vec![ListEntry::Puzzle(grid)]);
        }
        let entries = self.release(self.lines_read, &mut None);
        if self.has_entries { Ok(entries) } else { Err(ReadError(ReadErrorKind::NoPuzzle)) }
    }

    /// Decides what the held lines were, now that `next` follows the last of them.
    fn release(&mut self, last: usize, next: &mut Option<Entry>) -> Vec<ListEntry> {
        let held = mem::take(&mut self.held);
        let first = last + 1 - held.lines().count();
        let mut rows = read_cells(&held).ok();
        let unclear = self.give_rules(&held, first, &mut rows, next);
        let mut entries = self.flush();
        entries.extend(unclear.into_iter().map(ListEntry::UnclearRules));

        let Some(rows) = rows else {
            entries.extend(self.read_each(&held, first, next.is_some()));
            return entries;
        };
        self.has_entries = true;
        // A message may show one puzzle both as rows and as a link.
        let is_repeat = |it: &Grid| *it == rows || it.with_rules(Rules::CLASSIC) == rows;
        match next {
            _ if self.previous.iter().chain(next.iter().flatten()).any(is_repeat) => {}
            // The rows take the place of their answer.
            Some(Ok(answer)) if is_answer(answer, &rows) => {
                *answer = if is_classic(&rows) { rows.with_rules(answer.rules()) } else { rows };
            }
            _ => entries.push(ListEntry::Puzzle(rows)),
        }
        entries
    }

    /// Applies the statements among the held lines, and gives the numbers of the unclear ones.
    fn give_rules(
        &mut self,
        held: &str,
        first: usize,
        rows: &mut Option<Grid>,
        next: &mut Option<Entry>,
    ) -> Vec<usize> {
        let top = self.previous.map(|_| Owner::Previous).or((first > 1).then_some(Owner::Damaged));
        let bottom = next.as_ref().map(|it| if it.is_ok() { Owner::Next } else { Owner::Damaged });
        let mut next = next.as_mut().and_then(|it| it.as_mut().ok());
        let is_other =
            |it: &Grid| rows.is_some_and(|rows| !same_clues(it, &rows) && !is_answer(it, &rows));
        self.has_several |= (top.is_some() && bottom.is_some())
            || self.previous.iter().chain(next.as_deref()).any(is_other);
        let is_alone = !self.has_several && ![top, bottom].contains(&Some(Owner::Damaged));

        let heading = self.heading.take().filter(|it| it.is_set_apart || held.is_empty());
        let (lines, mut unclear) = (Vec::from_iter(held.lines()), Vec::new());
        for Statement { index, above, below } in owner::statements(&lines, *rows, (top, bottom)) {
            let owners = match (above, below) {
                (Some(Owner::Damaged), _) | (_, Some(Owner::Damaged)) => &[][..],
                _ if is_alone => &[Owner::Previous, Owner::Rows, Owner::Next],
                (Some(owner), None) | (None, Some(owner)) => &[owner],
                _ => &[],
            };
            let is_late = self.previous.is_some_and(|it| !self.is_waiting && is_classic(&it));
            if owners.is_empty() || (is_late && owners.contains(&Owner::Previous)) {
                unclear.push(first + index);
                continue;
            }
            if above.is_none() && owners.contains(&Owner::Next) {
                self.heading = Some(Heading { line: first + index, is_set_apart: below.is_none() });
            }
            let grids = [self.previous.as_mut(), rows.as_mut(), next.as_deref_mut()];
            for (owner, grid) in [Owner::Previous, Owner::Rows, Owner::Next].iter().zip(grids) {
                if let Some(grid) = grid.filter(|_| owners.contains(owner)) {
                    *grid = grid.with_rules(Rules::EQUAL_LINES);
                }
            }
        }
        if self.has_several && rows.iter().chain(next.as_deref()).any(is_classic) {
            unclear.extend(heading.map(|it| it.line));
        }
        unclear
    }

    /// What each of the held lines is, where they make no grid together.
    fn read_each(&mut self, held: &str, first: usize, has_next: bool) -> Vec<ListEntry> {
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
            let words = statement::without_statement(line);
            let letters: String = words.chars().filter(|c| c.is_alphabetic()).collect();
            if !error.is_no_puzzle() {
                entries.push(ListEntry::Bad(number, error));
            } else if is_comment(line) || !words.contains(char::is_alphanumeric) {
                continue;
            } else if is_set_apart
                || line.trim_end().ends_with(':')
                || self.title.as_ref() == Some(&letters)
            {
                self.title = Some(letters);
            } else if statement::allows_equal_lines(line) {
                continue;
            } else if has_next {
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
fn read_alone(line: &str) -> Option<Entry> {
    if is_remark(line) {
        return None;
    }
    match read_cells(line) {
        Ok(grid) => Some(Ok(with_stated_rules(grid, line))),
        // A number such as `#12` may put the rest of an entry in a comment.
        Err(ReadErrorKind::NoPuzzle) => read_grid(line).ok().map(Ok),
        // A damaged code gives way to a grid in rows.
        Err(_) if !strict::find(line).is_empty() => None,
        Err(_) => has_puzzle(line).then(|| read_grid(line)),
    }
}

/// The puzzle of a code that `line` completes, and where in `held` that entry starts.
fn wrapped_code(held: &str, line: &str) -> Option<(usize, Grid)> {
    let mut start = held.len();
    held.split_inclusive('\n').rev().take(MOST_WRAPS).find_map(|earlier| {
        start -= earlier.len();
        let entry = [&held[start..], line].concat();
        let grid = read_link(&entry).ok().filter(|_| read_cells(&entry).is_ok())?;
        Some((start, grid))
    })
}

/// Leaves statements aside. Among other entries, a code in a comment is none.
fn read_cells(text: &str) -> Reading {
    statement::read_around(text, &read_outside_comments)
}

/// Whether a line has a code, a link or a one-line puzzle, sound or damaged.
pub(super) fn has_puzzle(line: &str) -> bool {
    let is_one_line =
        |word: &str| word.chars().count() >= SHORTEST_ONE_LINE && word.contains(['0', '1']);
    line.split([' ', '\t', ',', ';', '|']).any(is_one_line) || !strict::find(line).is_empty()
}

fn is_free_statement(line: &str) -> bool {
    statement::allows_equal_lines(line) && !has_puzzle(line)
}

fn is_classic(grid: &Grid) -> bool {
    grid.rules() == Rules::CLASSIC
}

/// Without letters, `#` may be an empty cell.
fn is_remark(line: &str) -> bool {
    is_comment(line) && line.contains(char::is_alphabetic)
}

pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    ["#", "//", "; ", "% "].iter().any(|marker| line.starts_with(marker)) && !line.starts_with("#/")
}
