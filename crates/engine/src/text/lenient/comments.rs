//! Tells a comment from the cells that start like one.

use super::layout::SMALLEST_SIDE;
use super::line::{Line, is_error_value};
use crate::text::notation::{Alphabet, is_gap, is_padding};
use crate::text::scan::count;

/// The text without what follows `#` or `//`.
pub(in crate::text) fn without_comments(text: &str) -> String {
    let has_hash_blanks = |line: &&str| {
        line.chars().all(|c| is_gap(c) || matches!(c, '#' | '0' | '1'))
            && count(line, |c| c == '#') >= 2
            && line.contains(['0', '1'])
    };
    let hash_is_blank = text.lines().filter(has_hash_blanks).map(str::len).sum::<usize>() >= 18;
    let mut kept = String::new();
    for line in text.lines() {
        let starts_comment = |&index: &usize| {
            let (before, after) = line.split_at(index);
            (before.is_empty() || before.ends_with([' ', '\t']))
                && (after.starts_with("//")
                    || (after.starts_with('#') && !hash_is_blank && !is_content(before, after)))
        };
        let comment = line.match_indices(['#', '/']).map(|(index, _)| index).find(starts_comment);
        let row = match comment {
            Some(start) => Some(line[..start].trim_ascii_end()).filter(|row| !row.is_empty()),
            None => Some(line),
        };
        if let Some(row) = row {
            kept.push_str(row);
            kept.push('\n');
        }
    }
    kept
}

/// Whether a `#` starts a link, a spreadsheet's error or a slip inside a spaced row.
fn is_content(before: &str, from_hash: &str) -> bool {
    if from_hash.starts_with("#/p/") {
        return true;
    }
    let rest = &from_hash.as_bytes()[1..];
    let is_spaced_cell = |pair: &[u8]| matches!(pair, [b' ', b'0' | b'1' | b'.' | b'-' | b'_']);
    let field = from_hash.split(['\t', ',', ';', '|']).next().unwrap_or_default();
    let is_field = field.len() < from_hash.len() || before.contains(['\t', ',', ';', '|']);
    (is_field && is_error_value(field.trim_ascii()))
        || (!before.is_empty() && rest.len() > 2 && rest.chunks(2).all(is_spaced_cell))
}

/// The text without lines of words after `;`, `%` or `--`, which may also start a row.
pub(in crate::text) fn without_remarks(text: &str, alphabet: Alphabet) -> String {
    let is_remark = |line: &str| {
        let content = line.trim_matches(is_padding);
        let has_letters_after = |marker: &str| {
            let words = line.strip_prefix(marker).filter(|it| !it.contains([';', '%']));
            words.is_some_and(|it| it.contains(char::is_alphabetic) && it.len() < SMALLEST_SIDE)
        };
        // A list item stays, for the puzzle that it may hold.
        content.starts_with(['#', ';', '%', '-'])
            && !["- ", "#/p/"].iter().any(|start| content.starts_with(start))
            && (Line::new(line, alphabet).is_prose()
                || has_letters_after("; ")
                || has_letters_after("% "))
    };
    text.split_inclusive('\n').filter(|line| !is_remark(line.trim_end_matches('\n'))).collect()
}
