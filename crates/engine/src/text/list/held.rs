//! Reads a list's lines: each by itself, and those that are held back together.

use std::mem;

use super::ListReader;
use crate::text::comments::without_comment;
use crate::text::normalize::{read_dashes, without_bold};
use crate::text::reading::{Reading, is_full};
use crate::text::signs::labelled;
use crate::text::table::{self, Placed};
use crate::text::{MAX_TEXT_BYTES, ReadErrorKind, line, read_link};

/// The most line ends that may fall inside a code, or between cells and their signs.
const MOST_WRAPS: usize = 7;

impl ListReader {
    pub(super) fn read_line(&self, line: &str) -> Option<Reading> {
        if line.len() > MAX_TEXT_BYTES {
            return Some(Err(ReadErrorKind::TooLong));
        }
        let read = |line: &str| line::read(line, self.stated);
        match read_dashes(&without_bold(line), read, |it| matches!(it, Some(Ok(_)))) {
            (_, true) => Some(Err(ReadErrorKind::TwoReadings)),
            (reading, false) => reading,
        }
    }

    /// The puzzle of a code that `line` completes, and how many held lines it takes.
    pub(super) fn wrapped_code(&self, line: &str) -> Option<(usize, Reading)> {
        let mut text = String::from(without_comment(line));
        (1..=MOST_WRAPS).zip(self.held.iter().rev()).find_map(|(wraps, earlier)| {
            text = [without_comment(earlier), &text].join("\n");
            let may_start = earlier.to_ascii_uppercase().contains("NL");
            let grid = may_start.then(|| read_link(&text).ok())??;
            Some((wraps, Ok(grid.into())))
        })
    }

    /// The puzzle whose signs `line` completes, and how many held lines it takes.
    pub(super) fn wrapped_signs(&mut self, line: &str) -> Option<(usize, Reading)> {
        if !labelled::starts(line) {
            return None;
        }
        self.hold_entry_again();
        let is_cells = |line: &String| !line.trim().is_empty() && !labelled::starts(line);
        let wraps = 1 + self.held.iter().rev().take(MOST_WRAPS).position(is_cells)?;
        let lines = self.held[self.held.len() - wraps..].iter().map(|it| without_comment(it));
        let text = Vec::from_iter(lines.chain([line])).join(" ");
        labelled::split(&text).1.has_both().then(|| Some((wraps, self.read_line(&text)?)))?
    }

    /// Takes back the entry that waits, if nothing but empty lines has followed it.
    fn hold_entry_again(&mut self) {
        let end = self.lines_read - 1 - self.held.len();
        let is_last = self.is_waiting && self.held.iter().all(|line| line.trim().is_empty());
        let is_entry = |it: &mut Placed| is_last && it.lines.len() == 1 && it.lines.end == end;
        if let Some(entry) = self.previous.take_if(is_entry) {
            self.held.insert(0, mem::take(&mut self.entry));
            self.alone.push(entry);
        }
    }

    /// The grids among the held lines, and the damaged entries. The first line has number `first`.
    pub(super) fn read_held(&mut self, lines: &[String], first: usize) -> Vec<Placed> {
        let is_sound =
            |grids: &Vec<Placed>| grids.iter().all(|it| it.reading.is_ok()) && !grids.is_empty();
        let count = self.alone.partition_point(|it| it.lines.start < first + lines.len());
        let mut bad = Vec::from_iter(self.alone.drain(..count));
        let text = without_bold(&lines.join("\n"));
        let (mut grids, is_ambiguous) = read_dashes(&text, |it| table::read(it, None), is_sound);
        grids.iter_mut().for_each(|it| it.lines = it.lines.start + first..it.lines.end + first);
        if is_ambiguous {
            grids.iter_mut().for_each(|it| it.reading = Err(ReadErrorKind::TwoReadings));
        }
        // Damaged one-line entries may pass for rows, but not for as many as a large grid has.
        grids.retain(|grid| {
            let is_large = matches!(grid.reading, Err(ReadErrorKind::TooLarge { width, height }) if height * 2 > width);
            let is_bad = |line: usize| bad.iter().any(|it| it.lines.start == line);
            is_large || grid.reading.is_ok() && grid.lines.len() > 1 || !is_bad(grid.lines.start)
        });
        let has_grid = grids.iter().any(|it| it.reading.is_ok() && !is_full(&it.reading));
        bad.retain(|it| {
            let is_word = has_grid && it.reading.as_ref().is_err_and(ReadErrorKind::is_of_a_word);
            !is_word && !grids.iter().any(|grid| grid.lines.contains(&it.lines.start))
        });
        grids.append(&mut bad);
        grids.sort_by_key(|it| it.lines.start);
        grids
    }
}
