//! Finds the puzzles that are written as one word.

use super::layout::SMALLEST_SIDE;
use super::line::Line;
use super::runs;
use crate::Grid;
use crate::text::notation::{is_gap, marks, read_one_line};
use crate::text::reading::{Reading, is_answer, one_puzzle};
use crate::text::scan::pieces;

/// A word this long is no row: it is a whole puzzle, perhaps with cells missing.
pub(in crate::text) const SHORTEST_ONE_LINE: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    UnrulyId,
    Cells,
    LetterRuns,
}

/// The one-word puzzles of a text.
pub(super) struct Words {
    found: Vec<(Form, Reading)>,
    /// How many marks each row has. A row is a line with clues that holds no such word.
    row_lengths: Vec<usize>,
    /// One of them is long enough for a row, and is no row of an answer.
    has_open_row: bool,
}

impl Words {
    pub(super) fn of(lines: &[Line]) -> Self {
        let mut words = Self { found: Vec::new(), row_lengths: Vec::new(), has_open_row: false };
        for line in lines {
            let mut found = puzzles_in(line);
            if found.is_empty() && line.is_clue_row() {
                let marks = marks(&line.text).len();
                words.row_lengths.push(marks);
                let is_open =
                    line.text.contains(|c| !is_gap(c) && !line.alphabet.digits.contains(&c));
                words.has_open_row |= is_open && marks >= SMALLEST_SIDE;
            }
            // Collections put the answer beside the puzzle.
            if found.iter().all(|(_, word)| is_full(word)) {
                found.truncate(1);
            } else {
                found.retain(|(_, word)| !is_full(word));
            }
            words.found.extend(found);
        }
        words
    }

    /// The puzzle that the words of one form share; `None` if there are none, or rows come first.
    pub(super) fn read(&self, form: Form) -> Option<Reading> {
        let words = self.found.iter().filter(|(it, _)| *it == form);
        let puzzle = one_puzzle(words.map(|(_, word)| word.clone()))?;
        let is_doubtful = puzzle.is_err() || is_full(&puzzle);
        let has_rows =
            self.row_lengths.len() >= 3 || self.row_lengths.iter().any(|&it| it >= SMALLEST_SIDE);
        let rows_come_first = self.has_open_row || (has_rows && is_doubtful);
        (form == Form::UnrulyId || !rows_come_first).then_some(puzzle)
    }

    /// The puzzle to which a grid is the answer.
    pub(super) fn answered_by(&self, answer: &Grid) -> Option<Grid> {
        self.found.iter().flat_map(|(_, word)| word).find(|it| is_answer(answer, it)).copied()
    }
}

fn is_full(word: &Reading) -> bool {
    word.as_ref().is_ok_and(Grid::is_full)
}

fn puzzles_in(line: &Line) -> Vec<(Form, Reading)> {
    let mut found = Vec::new();
    for word in pieces(&line.text, |c| !c.is_ascii_alphanumeric() && c != ':') {
        found.extend(runs::read_unruly_id(word).map(|id| (Form::UnrulyId, id)));
    }
    for word in pieces(&line.text, is_gap) {
        if word.chars().count() >= SHORTEST_ONE_LINE
            && (Line::new(word, line.alphabet).is_clue_row() || word.parse::<Grid>().is_ok())
        {
            found.push((Form::Cells, read_one_line(word, line.alphabet)));
        }
    }
    for word in pieces(&line.text, |c| is_gap(c) || c == '=') {
        found.extend(runs::read_letter_runs(word).map(|runs| (Form::LetterRuns, runs)));
    }
    found
}
