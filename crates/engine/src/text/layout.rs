//! Puts each row on a line of its own, without comments, brackets and labels.

use super::comments::without_comment;
use super::scan::{is_gap, leading_number, most_common, pieces, split_while};
use super::{marks, statement};
use crate::Size;

/// A line, with its place among the lines of the text.
pub(super) type Line = (usize, String);

pub(super) fn lines(text: &str) -> Vec<Line> {
    let bare = text.lines().enumerate().filter_map(|(number, line)| {
        let bare = statement::without_statement(without_comment(line));
        (bare == line || !bare.chars().all(is_gap)).then_some((number, bare))
    });
    let mut lines: Vec<Line> = Vec::new();
    for (number, line) in unfolded_arrays(bare.collect()) {
        let rows = rows_on_one_line(&line).unwrap_or(vec![&line]);
        lines.extend(rows.into_iter().map(|row| (number, row.into())));
    }
    remove_row_labels(&mut lines);
    lines
}

/// Gives each innermost `[…]` of cells a line, however it was wrapped.
fn unfolded_arrays(lines: Vec<Line>) -> Vec<Line> {
    let text = Vec::from_iter(lines.iter().map(|(_, line)| line.as_str())).join("\n");
    let (mut unfolded, mut taken, mut line_ends) = (Vec::new(), 0, 0);
    let mut take = |end: usize, is_array: bool| {
        let part = &text[std::mem::replace(&mut taken, end)..end];
        if is_array {
            unfolded.push((lines[line_ends].0, part[1..part.len() - 1].replace('\n', " ")));
        }
        for (index, line) in part.split('\n').enumerate() {
            line_ends += usize::from(index > 0);
            // A further closing bracket ends a grid, as an empty line does.
            if !is_array && (line.contains(']') || !line.chars().all(is_gap)) {
                unfolded.push((lines[line_ends].0, line.trim_matches(is_gap).into()));
            }
        }
    };
    let brackets: Vec<(usize, &str)> = text.match_indices(['[', ']']).collect();
    let mut has_arrays = false;
    for pair in brackets.windows(2) {
        if let &[(start, "["), (end, "]")] = pair
            && (text[start..end].matches(',').count() >= Size::MIN_SIDE - 1
                || marks::is_row_like(&marks::cut(&text[start..end])))
        {
            take(start, false);
            take(end + 1, true);
            has_arrays = true;
        }
    }
    if !has_arrays {
        return lines;
    }
    take(text.len(), false);
    unfolded
}

/// Splits `0.1..1/..0..1/…` and the like, so that each row's length is checked.
fn rows_on_one_line(line: &str) -> Option<Vec<&str>> {
    let separators = [" \t,;/|", ";", "/", "|", ",", "\t", " "];
    let cuts = separators.into_iter().filter_map(|separators| {
        let mut rows = pieces(line, |c| separators.contains(c));
        rows.retain(|row| !row.trim_ascii().is_empty());
        let width = |row: &&str| {
            framed(row).map_or_else(|| marks::cut(marks::bare(row.trim())).len(), str::len)
        };
        let side = most_common(rows.iter().map(width)).filter(|&side| side >= Size::MIN_SIDE)?;
        let uneven = rows.iter().filter(|row| width(row) != side).count();
        // Sixteen cells in groups of four are one row of a larger grid.
        let is_grid = rows.len() >= Size::MIN_SIDE
            && uneven * 2 < rows.len()
            && (rows.len() * side > Size::MAX_SIDE || line.contains(['/', '"', ';']));
        is_grid.then_some((uneven, rows))
    });
    cuts.min_by_key(|&(uneven, _)| uneven).map(|(_, rows)| rows)
}

/// What stands between the bars or the quotes at the two ends of a line.
pub(super) fn framed(line: &str) -> Option<&str> {
    let line = line.trim_matches([' ', '\t', ',']);
    match line.as_bytes() {
        [first @ (b'|' | b'"' | b'\''), .., last] if first == last => line.get(1..line.len() - 1),
        _ => None,
    }
}

/// The lines with spaces for the labels of their rows, so that all else keeps its column.
pub(super) fn without_row_labels<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Vec<String> {
    let mut rows: Vec<Line> = lines.clone().map(String::from).enumerate().collect();
    remove_row_labels(&mut rows);
    let padded = |(line, (_, row)): (&str, Line)| {
        line[..line.len() - row.len()].replace(|c| !is_gap(c), " ") + &row
    };
    lines.zip(rows).map(padded).collect()
}

/// Removes `1:`, `Row 1`, `A` and the like, where they count up through a whole grid.
fn remove_row_labels(lines: &mut [Line]) {
    let mut labelled: Vec<_> =
        lines.iter_mut().filter_map(|(_, line)| Some((label(line)?, line))).collect();
    for run in labelled.chunk_by_mut(|((number, _), _), ((next, _), _)| number + 1 == *next) {
        if run.len() >= Size::MIN_SIDE && matches!(run[0], ((0 | 1, _), _)) {
            run.iter_mut().for_each(|((_, row), line)| std::mem::swap(row, line));
        }
    }
}

/// The number of a line's label, with `A` as 1, and the row that follows it.
fn label(line: &str) -> Option<(usize, String)> {
    let start = line.trim_start_matches([' ', '|', '"']);
    let (letters, after_letters) = split_while(start, |c| c.is_ascii_alphabetic());
    let (number, rest) = match letters.to_ascii_lowercase().as_bytes() {
        [] => leading_number(start)?,
        b"row" | b"r" if let Some(number) = leading_number(after_letters.trim_start()) => number,
        [letter @ b'a'..=b't'] => (usize::from(letter - b'a') + 1, after_letters),
        _ => return None,
    };
    let row = match rest.as_bytes() {
        [b'"', b',' | b';' | b'\t', ..] | [b'.' | b':' | b')', b' ', ..] => &rest[2..],
        [b':' | b')' | b',' | b';' | b'\t' | b' ', ..] => &rest[1..],
        [b'|', ..] => rest,
        _ => return None,
    };
    Some((number, row.into()))
}
