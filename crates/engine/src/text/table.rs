//! Reads a grid that is written out cell by cell: chooses how to cut its lines.

use super::marks::{Look, is_blank, is_clue, is_clue_row, is_gap, look};
use super::split::{self, Split};
use super::{ReadErrorKind, Reading, Readings, count, pieces, same_puzzle, square};
use crate::Grid;

/// A word this long is no row: it is a whole puzzle, perhaps with cells missing.
const SHORTEST_ONE_LINE: usize = 30;

pub(super) fn read(lines: &[String]) -> Reading {
    if let Some(puzzle) = find_one_line(lines) {
        return puzzle;
    }
    let rows: Vec<&str> = lines.iter().map(String::as_str).filter(|l| is_clue_row(l)).collect();
    let is_clue_text = |cell: &&str| matches!(*cell, "0" | "1");
    let has_marks = rows.iter().any(|row| !split::words(row).iter().all(is_clue_text));

    let mut readings = Readings::default();
    if let Some(separator) = separator(lines) {
        let split = Split::Fields(separator);
        let fields = square::read(lines, split);
        let has_inner_blank = |row: &&str| match &split.cells(row)[..] {
            [_, inner @ .., _] => inner.contains(&""),
            _ => false,
        };
        // Without marks the empty fields are the empty cells, so no reading may skip them.
        if fields.is_ok() || (!has_marks && rows.iter().any(has_inner_blank)) {
            return fields;
        }
        readings.add(fields);
    }
    let mut splits = [Split::Marks, Split::Spaces, Split::WideSpaces(0), Split::WideSpaces(1)];
    if !has_marks && rows.iter().any(|row| row.trim_ascii().contains("  ")) {
        splits.swap(0, 1);
    }
    for split in splits {
        readings.add(square::read(lines, split));
    }
    readings.agreed()
}

pub(super) fn read_one_line(word: &str) -> Reading {
    square::read(&[word.into()], Split::Marks)
}

/// A one-line puzzle among other words, in a text without rows.
fn find_one_line(lines: &[String]) -> Option<Reading> {
    let is_empty_grid = |word: &str| word.parse::<Grid>().is_ok();
    let is_puzzle =
        |word: &&str| word.len() >= SHORTEST_ONE_LINE && (is_clue_row(word) || is_empty_grid(word));
    let mut found = None;
    for line in lines {
        let mut puzzles = pieces(line, is_gap);
        puzzles.retain(is_puzzle);
        if puzzles.is_empty() && is_clue_row(line) && split::words(line).len() > 5 {
            return None;
        }
        for (index, word) in puzzles.into_iter().enumerate() {
            // Collections put the solution beside the puzzle.
            if index == 0 || count(word, |c| !matches!(c, '0' | '1')) > 0 {
                found = same_puzzle(found, read_one_line(word));
            }
        }
    }
    found.filter(|found| *found != Err(ReadErrorKind::NoPuzzle))
}

/// The character that most often stands between single cells, if any does.
fn separator(lines: &[String]) -> Option<char> {
    let is_cell = |cell: &&str| is_blank(cell) || cell.starts_with(is_clue);
    let mut best = (0, None);
    for separator in ['\t', ',', ';', '|', ':'] {
        let mut total = 0;
        for line in lines.iter().filter(|line| look(line) != Look::Prose) {
            let cells = Split::Fields(separator).cells(line).into_iter().filter(is_cell).count();
            total += if cells >= 4 { cells } else { 0 };
        }
        if total > best.0 {
            best = (total, Some(separator));
        }
    }
    best.1
}
