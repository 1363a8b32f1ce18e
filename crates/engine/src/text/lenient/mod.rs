//! The forms that people and other programs write, whose layout and marks must be worked out.
//!
//! [`layout`] turns a text into [`line`]s. A puzzle is then one of their [`words`], or the
//! [`table`] that they make, in one of the text's [`alphabets`].

mod alphabets;
mod block;
mod comments;
mod layout;
mod line;
mod margins;
mod runs;
mod split;
mod table;
mod words;

pub(super) use comments::{without_comments, without_remarks};
use line::{Line, SIGNS};
pub(super) use words::SHORTEST_ONE_LINE;
use words::{Form, Words};

use super::ReadErrorKind;
use super::notation::Alphabet;
use super::reading::Reading;
use super::scan::{count, pieces};
use crate::Grid;

/// A longer text gets no second tries, which multiply the work. A drawn 14×14 and its answer
/// have about 3,500 characters.
const LONGEST_RETRIED: usize = 6000;

/// Reads a plain text without comments.
pub(super) fn read(text: &str) -> Reading {
    if text.chars().count() > LONGEST_RETRIED {
        return read_in(text, Alphabet::USUAL, table::read_rows);
    }
    let read = |text: &str| alphabets::read(text, |it| read_in(text, it, table::read));
    let without_bold = || text.contains("**").then(|| read(&text.replace("**", "")).ok())?;
    read(text).or_else(|cause| without_bold().ok_or(cause)).map_err(|cause| {
        match oblong_size(text, &cause) {
            Some(size) => size,
            None if has_signs(text, read) => ReadErrorKind::Signs,
            None => cause,
        }
    })
}

/// Whether a text reads once its signs are bars. In any layout, they stand where a bar could.
fn has_signs(text: &str, read: impl Fn(&str) -> Reading) -> bool {
    // Where `x` is the blank, there is one for each empty cell.
    let crosses = count(text, |c| matches!(c, 'x' | 'X'));
    let is_puzzle = |grid: Grid| grid.filled() > 0 && grid.filled() + crosses < grid.size().area();
    // A lone `x` is a title.
    let has_sign = text.lines().any(|line| line.len() > 1 && line.contains(SIGNS));
    has_sign && read(&text.replace(SIGNS, "|")).is_ok_and(is_puzzle)
}

/// Whether a text has the makings of a grid in rows, sound or damaged.
pub(super) fn has_rows(text: &str) -> bool {
    layout::lines(text, Alphabet::USUAL).iter().filter(|line| !line.is_prose()).count() >= 3
}

/// The first form that reads, or else the cause that the most telling form gives.
fn read_in(text: &str, alphabet: Alphabet, read_table: fn(&[Line]) -> Reading) -> Reading {
    let lines = layout::lines(text, alphabet);
    let words = Words::of(&lines);
    let table = || read_table(&lines).map(|grid| words.answered_by(&grid).unwrap_or(grid));
    let grid = words.read(Form::Cells).unwrap_or_else(table);
    match (words.read(Form::UnrulyId), grid, words.read(Form::LetterRuns)) {
        (Some(Ok(id)), ..) => Ok(id),
        (_, Ok(full), Some(Ok(runs))) if full.is_full() && full != runs => {
            Err(ReadErrorKind::SeveralPuzzles)
        }
        (_, Ok(grid), _) => Ok(grid),
        (id, failure, runs) => id.or(runs).unwrap_or(failure),
    }
}

/// A size in the text, such as `6x10`, that explains why its cells make no square.
fn oblong_size(text: &str, cause: &ReadErrorKind) -> Option<ReadErrorKind> {
    let &ReadErrorKind::CellCount { cells } = cause else { return None };
    pieces(text, |c| !c.is_ascii_digit()).windows(2).find_map(|pair| {
        let (width, height) = (block::stated_side(pair[0])?, block::stated_side(pair[1])?);
        (width * height == cells).then_some(ReadErrorKind::Size { width, height })
    })
}
