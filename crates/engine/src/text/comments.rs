//! Tells a comment from cells that start like one.

use super::scan::{is_gap, pieces};
use crate::Size;

/// The line up to its `#` or `//`; nothing, for words after `;` or `%`.
pub(super) fn without_comment(line: &str) -> &str {
    let is_remark = |marker| {
        let words = line.trim_start().strip_prefix(marker);
        words.is_some_and(|it: &str| it.contains(char::is_alphabetic) && !it.contains([';', '%']))
    };
    if ["; ", "% ", "-- "].into_iter().any(is_remark) {
        return "";
    }
    let words = pieces(line, is_gap);
    let has_hash_cells =
        line.chars().all(|c| is_gap(c) || "#01".contains(c)) && !matches!(words[..], ["#", _]);
    let has_fields = line.matches(['\t', ',', ';', '|']).count() >= Size::MIN_SIDE - 1;
    let starts_comment = |&index: &usize| {
        let (before, after) = line.split_at(index);
        // A link, a puzzle's number, and a spreadsheet's `#DIV/0!` are none.
        let is_hash = after.strip_prefix('#').is_some_and(|rest| {
            let is_number = index > 0 && rest.starts_with(|c: char| c.is_ascii_digit());
            let is_error = has_fields && rest.starts_with(char::is_uppercase);
            !(has_hash_cells || rest.starts_with("/p/") || is_number || is_error)
        });
        (index == 0 || before.ends_with([' ', '\t'])) && (is_hash || after.starts_with("//"))
    };
    let start = line.match_indices(['#', '/']).map(|(index, _)| index).find(starts_comment);
    start.map_or(line, |start| line[..start].trim_ascii_end())
}
