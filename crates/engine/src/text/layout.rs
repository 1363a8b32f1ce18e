//! Puts each row on a line of its own, without comments, brackets and row labels.

use super::marks::{Look, is_clue, is_clue_row, is_gap, is_padding, is_rule, look};
use super::{count, leading_number, pieces, split, split_while, trim};

/// The fewest rows, and the fewest cells in a row, that are taken for part of a grid.
const SMALLEST_SIDE: usize = 6;

pub(super) fn lines(text: &str) -> Vec<String> {
    let text = without_comments(text);
    let text = unfolded_arrays(&text).unwrap_or(text);
    let mut lines = Vec::new();
    for line in text.lines() {
        for row in rows_on_one_line(line).unwrap_or_else(|| vec![line]) {
            lines.push(row.into());
        }
    }
    remove_row_labels(&mut lines);
    lines
}

fn without_comments(text: &str) -> String {
    let has_hash_blanks = |line: &&str| {
        let others = count(line, |c| !is_gap(c) && !matches!(c, '#' | '0' | '1'));
        others == 0 && count(line, |c| c == '#') >= 2 && count(line, is_clue) > 0
    };
    let hash_is_blank = text.lines().filter(has_hash_blanks).map(str::len).sum::<usize>() >= 18;
    let mut kept = String::new();
    for line in text.lines() {
        let starts_comment = |&index: &usize| {
            let (before, after) = line.as_bytes().split_at(index);
            let is_marker = match after {
                [b'#', rest @ ..] => !hash_is_blank && !is_cell_among_others(before, rest),
                _ => after.starts_with(b"//"),
            };
            is_marker && before.last().is_none_or(u8::is_ascii_whitespace)
        };
        let content = trim(line, is_padding);
        let is_remark = content.starts_with(['#', ';', '%', '-']) && look(line) == Look::Prose;
        let row = match (0..line.len()).find(starts_comment) {
            Some(start) => Some(line[..start].trim_ascii_end()).filter(|row| !row.is_empty()),
            // A list item is kept for the puzzle that it may hold.
            None => Some(line).filter(|_| !is_remark || content.starts_with("- ")),
        };
        if let Some(row) = row {
            kept.push_str(row);
            kept.push('\n');
        }
    }
    kept
}

/// Whether a `#` is a slip inside a spaced row, which should be reported as such.
fn is_cell_among_others(before: &[u8], after: &[u8]) -> bool {
    let is_spaced_cell = |pair: &[u8]| matches!(pair, [b' ', b'0' | b'1' | b'.' | b'-' | b'_']);
    !before.is_empty() && after.len() > 2 && after.chunks(2).all(is_spaced_cell)
}

/// Gives each innermost `[…]` a line, however it was wrapped. `None` if none of them holds cells.
fn unfolded_arrays(text: &str) -> Option<String> {
    let mut unfolded = String::new();
    let mut has_array = false;
    let mut rest = text;
    let mut searched = 0;
    while let Some(close) = rest[searched..].find(']').map(|index| searched + index) {
        let open = rest[searched..close].rfind('[').map(|index| searched + index);
        searched = close + 1;
        let Some(open) = open else { continue };
        let array = rest[open + 1..close].replace('\n', " ");
        let has_items = count(&array, |c| c == ',') + 1 >= SMALLEST_SIDE;
        if has_items || (array.len() >= SMALLEST_SIDE && look(&array) != Look::Prose) {
            has_array = true;
            push_surroundings(&mut unfolded, &rest[..open]);
            unfolded.push_str(&array);
            unfolded.push('\n');
            (rest, searched) = (&rest[close + 1..], 0);
        }
    }
    push_surroundings(&mut unfolded, rest);
    has_array.then_some(unfolded)
}

fn push_surroundings(unfolded: &mut String, text: &str) {
    for line in text.lines().filter(|line| count(line, |c| !is_rule(c)) > 0) {
        unfolded.push_str(line);
        unfolded.push('\n');
    }
}

/// Splits `0.1..1/..0..1/…` and the like, so that each row's length is checked.
fn rows_on_one_line(line: &str) -> Option<Vec<&str>> {
    let is_row = |part: &&str| {
        let spaced = split::framed(part).map_or(0, str::len);
        spaced.max(split::words(part).len()) >= SMALLEST_SIDE - 1
    };
    let separators: [fn(char) -> bool; 6] =
        [|c| c == ';', |c| c == '/', |c| c == '|', |c| c == ',', |c| c == '\t', |c| c == ' '];
    if !is_clue_row(line) {
        return None;
    }
    separators.into_iter().find_map(|separator| {
        let mut parts = pieces(line, separator);
        parts.retain(|part| !part.trim_ascii().is_empty());
        let rows = parts.iter().copied().filter(is_row).count();
        (rows >= SMALLEST_SIDE - 1 && rows + 1 >= parts.len()).then_some(parts)
    })
}

/// Removes `1:`, `Row 1`, `A` and the like, where they count up through a whole grid.
fn remove_row_labels(lines: &mut [String]) {
    let mut labelled: Vec<(usize, usize)> = Vec::new();
    let mut expected = 0;
    for (index, line) in lines.iter().enumerate() {
        let Some((number, rest)) = label(line) else { continue };
        if number != expected || labelled.is_empty() {
            if labelled.len() >= SMALLEST_SIDE {
                break;
            }
            labelled.clear();
            if number > 1 {
                continue;
            }
        }
        labelled.push((index, line.len() - rest.len()));
        expected = number + 1;
    }
    if labelled.len() >= SMALLEST_SIDE {
        for (index, length) in labelled {
            lines[index] = lines[index][length..].into();
        }
    }
}

/// The number of a line's label, with `A` as 1, and the row that follows it.
fn label(line: &str) -> Option<(usize, &str)> {
    let (_, start) = split_while(line, |c| matches!(c, ' ' | '|' | '"'));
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
    (look(row) != Look::Prose).then_some((number, row))
}
