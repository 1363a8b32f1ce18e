//! Puts each row on a line of its own, without brackets and row labels.

use super::comments::without_remarks;
use super::line::{Line, is_border};
use super::split::{framed, without_emphasis};
use super::words::SHORTEST_ONE_LINE;
use crate::text::notation::{Alphabet, is_gap, marks};
use crate::text::scan::{count, leading_number, most_common, pieces, split_while};

/// The fewest rows, and the fewest cells in a row, that are taken for part of a grid.
pub(super) const SMALLEST_SIDE: usize = 6;

pub(super) fn lines(text: &str, alphabet: Alphabet) -> Vec<Line> {
    let text = without_remarks(text, alphabet);
    let text = unfolded_arrays(&text, alphabet).unwrap_or(text);
    let mut lines = Vec::new();
    for line in text.lines().flat_map(|text| with_last_word_apart(text, alphabet)) {
        match rows_on_one_line(&line) {
            Some(rows) => lines.extend(rows.into_iter().map(|row| Line::new(row, alphabet))),
            None => lines.push(line),
        }
    }
    remove_row_labels(&mut lines);
    lines
}

/// Gives a long word, such as an answer, its own line if it follows a grid of separated cells.
fn with_last_word_apart(text: &str, alphabet: Alphabet) -> Vec<Line> {
    let is_long = |word: &str| word.chars().count() >= SHORTEST_ONE_LINE / 2;
    if let Some((cells, word)) = text.trim_ascii_end().rsplit_once(is_gap)
        && is_long(word)
        && cells.len() >= SHORTEST_ONE_LINE
        && !cells.split(is_gap).any(is_long)
        && let cells = Line::new(cells, alphabet)
        && cells.is_clue_row()
    {
        return vec![cells, Line::new(word, alphabet)];
    }
    vec![Line::new(text, alphabet)]
}

/// Gives each innermost `[…]` a line, however it was wrapped. `None` if none of them holds cells.
fn unfolded_arrays(text: &str, alphabet: Alphabet) -> Option<String> {
    let surroundings = |text| str::lines(text).filter(|line| !is_border(line)).map(String::from);
    let mut lines = Vec::new();
    let (mut taken, mut open) = (0, None);
    for (index, bracket) in text.match_indices(['[', ']']) {
        let Some(start) = std::mem::replace(&mut open, (bracket == "[").then_some(index)) else {
            continue;
        };
        let array = text[start + 1..index].replace('\n', " ");
        let has_cells = count(&array, |c| c == ',') + 1 >= SMALLEST_SIDE
            || (array.len() >= SMALLEST_SIDE && !Line::new(&array, alphabet).is_prose());
        if bracket == "]" && has_cells {
            lines.extend(surroundings(&text[taken..start]).chain([array]));
            taken = index + 1;
        }
    }
    lines.extend(surroundings(&text[taken..]));
    (taken > 0).then(|| lines.join("\n"))
}

/// Splits `0.1..1/..0..1/…` and the like, so that each row's length is checked.
fn rows_on_one_line(line: &Line) -> Option<Vec<&str>> {
    let width = |part: &str| {
        framed(part)
            .map_or(0, |cells| cells.chars().count())
            .max(marks(without_emphasis(part.trim_ascii())).len())
    };
    let separators: [fn(char) -> bool; 7] = [
        is_gap,
        |c| c == ';',
        |c| c == '/',
        |c| c == '|',
        |c| c == ',',
        |c| c == '\t',
        |c| c == ' ',
    ];
    let cuts = separators.into_iter().filter(|_| line.is_clue_row()).filter_map(|separator| {
        let mut parts = pieces(&line.text, separator);
        parts.retain(|part| !part.trim_ascii().is_empty());
        let widths: Vec<usize> = parts.iter().map(|part| width(part)).collect();
        let side = most_common(&widths)?;
        let rows = widths.iter().filter(|&&width| width >= SMALLEST_SIDE - 1).count();
        let odd_rows = widths.iter().filter(|&width| width != side).count();
        // With their answer, rows are twice as many as their cells. More parts are parts of rows.
        let is_grid = rows >= SMALLEST_SIDE - 1
            && rows + 1 >= parts.len()
            && rows <= 2 * widths.iter().max()?;
        is_grid.then_some((odd_rows, parts))
    });
    cuts.min_by_key(|&(odd_rows, _)| odd_rows).map(|(_, parts)| parts)
}

/// Removes `1:`, `Row 1`, `A` and the like, where they count up through a whole grid.
fn remove_row_labels(lines: &mut [Line]) {
    let mut labelled: Vec<_> = lines.iter_mut().filter_map(|it| Some((label(it)?, it))).collect();
    for run in labelled.chunk_by_mut(|((number, _), _), ((next, _), _)| number + 1 == *next) {
        if run.len() >= SMALLEST_SIDE && matches!(run[0], ((0 | 1, _), _)) {
            for ((_, row), line) in run {
                std::mem::swap(row, line);
            }
        }
    }
}

/// The number of a line's label, with `A` as 1, and the row that follows it.
fn label(line: &Line) -> Option<(usize, Line)> {
    let start = line.text.trim_start_matches([' ', '|', '"']);
    let (letters, after_letters) = split_while(start, |c| c.is_ascii_alphabetic());
    let names_row = letters.eq_ignore_ascii_case("row") || letters.eq_ignore_ascii_case("r");
    let (number, rest) = match letters.as_bytes() {
        [] => leading_number(start)?,
        _ if names_row => leading_number(after_letters.trim_ascii_start())?,
        [letter] => (usize::from(letter.to_ascii_lowercase() - b'a') + 1, after_letters),
        _ => return None,
    };
    let row = match rest.as_bytes() {
        [b'"', b',' | b';' | b'\t', ..] | [b'.' | b':' | b')', b' ', ..] => &rest[2..],
        [b':' | b')' | b',' | b';' | b'\t' | b' ', ..] => &rest[1..],
        [b'|', ..] => rest,
        _ => return None,
    };
    let row = Line::new(row, line.alphabet);
    (!row.is_prose()).then_some((number, row))
}
