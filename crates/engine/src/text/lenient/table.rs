//! Reads a grid that is written out cell by cell: chooses its lines, and how to cut them.

use super::block;
use super::line::{Line, is_label};
use super::split::Split;
use crate::Size;
use crate::text::notation::{is_blank_word, is_gap};
use crate::text::reading::{Reading, agreed};

/// The most lines that may stand between a grid and its answer.
const LONGEST_HEADING: usize = 6;

/// As [`read_rows`], with second tries for an answer below the grid and for words before it.
pub(super) fn read(lines: &[Line]) -> Reading {
    read_above_answer(lines).or_else(|cause| {
        let lines = with_first_row_apart(lines);
        lines.and_then(|lines| read_above_answer(&lines).ok()).ok_or(cause)
    })
}

/// The grid of all the lines, or the one that the last rows are the answer to.
fn read_above_answer(lines: &[Line]) -> Reading {
    read_rows(lines).or_else(|cause| {
        let rows: Vec<usize> = (0..lines.len()).filter(|&it| lines[it].is_clue_row()).collect();
        let mut heights = Size::PLAYED.iter().map(|size| size.side()).chain([1]);
        let (start, answer) = heights
            .find_map(|height| {
                let start = rows[rows.len().checked_sub(height)?];
                Some((start, read_rows(&lines[start..]).ok().filter(|it| it.is_full())?))
            })
            .ok_or(cause.clone())?;
        // Only lines without clues can be the answer's heading, beside its size.
        let is_heading = |line: &&Line| !line.is_clue_row() || block::stated_size(line).is_some();
        let heading = lines[..start].iter().rev().take(LONGEST_HEADING).take_while(is_heading);
        let ends = (start - heading.count()..=start).rev();
        match agreed(ends.map(|end| read_rows(&lines[..end]))) {
            Ok(puzzle) if !puzzle.is_part_of(&answer) => Err(cause),
            puzzle => puzzle,
        }
    })
}

/// The lines, with the words taken off the start of the first row.
fn with_first_row_apart(lines: &[Line]) -> Option<Vec<Line>> {
    let first_row = lines.iter().position(Line::is_clue_row)?;
    let has_words =
        |line: &Line| line.is_prose() || line.text.split(' ').next().is_some_and(is_label);
    let index = lines[..=first_row].iter().rposition(has_words)?;
    let Line { text, alphabet, .. } = &lines[index];
    let is_word = |word: &&str| {
        let mut parts = word.split(is_gap).filter(|part| !is_blank_word(part));
        word.ends_with(':')
            || is_label(word)
            || parts.any(|part| part.contains(|c| alphabet.is_foreign(c)))
    };
    let words = text.split_inclusive([' ', ':']).rev();
    let length: usize = words.take_while(|it| !is_word(it)).map(str::len).sum();
    let row = Line::new(&text[text.len() - length..], *alphabet);
    (length > 0).then(|| [&[row], &lines[index + 1..]].concat())
}

/// The grid of lines that hold nothing else but titles, borders and footers.
pub(super) fn read_rows(lines: &[Line]) -> Reading {
    let rows = || lines.iter().filter(|line| line.is_clue_row());
    let has_blank_marks = rows().any(|row| {
        let is_digit = |c: char| row.alphabet.digits.contains(&c.to_ascii_lowercase());
        !Split::Marks.cells(&row.text).iter().all(|cell| cell.chars().all(is_digit))
    });
    let fields = separator(lines).map(Split::Fields);
    let by_fields = fields.map(|split| block::read(lines, split));
    if let (Some(split), Some(reading)) = (fields, &by_fields) {
        let has_inner_blank = |row: &Line| matches!(&split.cells(&row.text)[..], [_, inner @ .., _] if inner.contains(&""));
        // Without marks the empty fields are the empty cells, so no reading may skip them.
        if reading.is_ok() || (!has_blank_marks && rows().any(has_inner_blank)) {
            return reading.clone();
        }
    }
    let mut splits = [Split::Marks, Split::Spaces, Split::WideSpaces(0), Split::WideSpaces(1)];
    if !has_blank_marks && rows().any(|row| row.text.trim_ascii().contains("  ")) {
        splits.swap(0, 1);
    }
    agreed(by_fields.into_iter().chain(splits.map(|split| block::read(lines, split))))
}

/// The character that most often stands between single cells, if any does.
fn separator(lines: &[Line]) -> Option<char> {
    let cells_between = |separator: char| -> usize {
        let rows = lines.iter().filter(|line| !line.is_prose() && line.text.contains(separator));
        let cells = rows.map(|Line { text, alphabet, .. }| {
            let is_cell =
                |it: &&str| alphabet.is_blank(it) || it.starts_with(|c| alphabet.is_clue(c));
            Split::Fields(separator).cells(text).into_iter().filter(is_cell).count()
        });
        cells.filter(|&cells| cells >= 4).sum()
    };
    let counted = [':', '|', ';', ',', '\t'].map(|it| (it, cells_between(it)));
    counted
        .into_iter()
        .filter(|&(_, cells)| cells > 0)
        .max_by_key(|&(_, cells)| cells)
        .map(|it| it.0)
}
