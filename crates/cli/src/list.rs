//! Finds the puzzles in a stream of lines: one on each line, or one that spans many.

use std::mem;

use nuleen_engine::{Grid, MAX_TEXT_BYTES, ReadError, read_grid};

/// No row has a word this long, so it is a one-line puzzle, however damaged.
const LONG_WORD: usize = 30;

pub enum Entry {
    Puzzle(Grid),
    /// A line that should hold a puzzle, by its number from 1.
    Bad(usize, ReadError),
    /// Text right below the last puzzle: a footer, unless it is an entry beyond recognition.
    Footer(usize),
}

#[derive(Default)]
pub struct List {
    lines_read: usize,
    /// The lines since the last entry: titles, bad entries or the rows of a grid.
    held: String,
    held_lines: usize,
    is_list: bool,
    has_entries: bool,
    previous: Option<Grid>,
    /// The letters of the latest title, by which `Puzzle 2` is known after `Puzzle 1`.
    title: Option<String>,
}

impl List {
    /// Takes the next line, and gives the entries that it completes.
    pub fn push(&mut self, line: &str) -> Vec<Entry> {
        // A link in a comment is no entry; but without letters, `#` may be an empty cell.
        let is_remark = is_comment(line) && line.contains(char::is_alphabetic);
        let line = if is_remark { "//" } else { line };
        let entry = match read_grid(line) {
            Ok(grid) => Some(Entry::Puzzle(grid)),
            Err(error) if !error.is_no_puzzle() && has_long_word(line) => {
                Some(Entry::Bad(self.lines_read + 1, error))
            }
            Err(_) => None,
        };
        let mut entries = Vec::new();
        if entry.is_some() || self.held.len() > MAX_TEXT_BYTES {
            self.is_list = true;
            entries = self.release(entry.as_ref());
        }
        self.lines_read += 1;
        match entry {
            Some(entry) => {
                self.has_entries = true;
                self.previous = entry.grid();
                entries.push(entry);
            }
            None => {
                self.held.push_str(line);
                self.held.push('\n');
                self.held_lines += 1;
            }
        }
        entries
    }

    /// Gives the last entries, or says why the input is neither a list nor a grid.
    pub fn finish(mut self) -> Result<Vec<Entry>, ReadError> {
        if !self.is_list {
            return read_grid(&self.held).map(|grid| vec![Entry::Puzzle(grid)]);
        }
        let entries = self.release(None);
        if self.has_entries { Ok(entries) } else { read_grid("").map(|_| entries) }
    }

    /// Decides what the held lines were, now that `next` follows them.
    fn release(&mut self, next: Option<&Entry>) -> Vec<Entry> {
        let held = mem::take(&mut self.held);
        let first = self.lines_read + 1 - mem::take(&mut self.held_lines);
        if let Ok(grid) = read_grid(&held) {
            self.has_entries = true;
            // A message may show one puzzle both as rows and as a link.
            let is_repeat = [self.previous, next.and_then(Entry::grid)].contains(&Some(grid));
            return if is_repeat { Vec::new() } else { vec![Entry::Puzzle(grid)] };
        }

        let is_set_apart = !self.has_entries || held.lines().any(|line| line.trim().is_empty());
        let mut entries = Vec::new();
        for (number, line) in (first..).zip(held.lines()) {
            let Err(error) = read_grid(line) else { continue };
            let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
            if !error.is_no_puzzle() {
                entries.push(Entry::Bad(number, error));
            } else if is_comment(line) || !line.contains(char::is_alphanumeric) {
                continue;
            } else if is_set_apart
                || line.trim_end().ends_with(':')
                || self.title.as_ref() == Some(&letters)
            {
                self.title = Some(letters);
            } else if next.is_some() {
                entries.push(Entry::Bad(number, error));
            } else {
                entries.push(Entry::Footer(number));
            }
        }
        self.has_entries |= !entries.is_empty();
        entries
    }
}

impl Entry {
    fn grid(&self) -> Option<Grid> {
        match self {
            Self::Puzzle(grid) => Some(*grid),
            _ => None,
        }
    }
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    ["#", "//", "; ", "% "].iter().any(|marker| line.starts_with(marker)) && !line.starts_with("#/")
}

fn has_long_word(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ';', '|']);
    words.any(|word| word.chars().count() >= LONG_WORD && word.contains(['0', '1']))
}
