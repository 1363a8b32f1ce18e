//! The words by which a text says that its puzzle allows equal lines.

use std::ops::Range;

use super::ReadErrorKind;
use super::normalize::{PHONE_DASHES, plain, read_as_plain};
use super::reading::Reading;
use super::scan::{count, pieces};
use crate::Rules;

/// In lower case: the word, the line that the app has shared in each language, and `rate --json`.
const STATEMENTS: [&str; 7] = [
    Rules::EQUAL_LINES_WORD,
    "equal lines allowed",
    "gleiche reihen erlaubt",
    "doublons permis",
    "gelijke lijnen mogen",
    "equal_lines\":true",
    "equal_lines\": true",
];

const DENIALS: &str = "no not never without isn aren false off forbidden disallowed \
    nein nicht kein keine ohne non pas sans aucun nee niet geen zonder";

pub(super) fn allows_equal_lines(line: &str) -> bool {
    find(&plain(line, PHONE_DASHES)).is_some()
}

/// As [`read_as_plain`], with a second try for a statement that shares a line with the cells.
pub(super) fn read_around(text: &str, read: &dyn Fn(&str) -> Reading) -> Reading {
    read_as_plain(text, &|text| {
        read(text).or_else(|cause| {
            let bare: String = text.split_inclusive('\n').map(without_statement).collect();
            match (bare != text).then(|| read(&bare)) {
                None | Some(Err(ReadErrorKind::NoPuzzle)) => Err(cause),
                Some(reading) => reading,
            }
        })
    })
}

pub(super) fn without_statement(line: &str) -> String {
    let Some(found) = find(line) else { return line.into() };
    let before = &line[..found.start];
    // In a link, a plus is a space.
    [before.strip_suffix('+').unwrap_or(before), &line[found.end..]].concat()
}

fn find(line: &str) -> Option<Range<usize>> {
    let line = line.to_ascii_lowercase();
    STATEMENTS.iter().find_map(|words| {
        let (before, after) = line.split_once(words)?;
        let is_stated = !is_part_of_name(before, after) && !is_denied(before, after);
        is_stated.then(|| before.len()..before.len() + words.len())
    })
}

/// Such as `ratings-equal-lines`, or a folder in an address.
fn is_part_of_name(before: &str, after: &str) -> bool {
    // A terminal's colour code, as `grep` puts before a match, ends in its only letter.
    let is_coloured =
        before.rsplit_once('\x1b').is_some_and(|(_, code)| count(code, char::is_alphabetic) == 1);
    (before.trim_end_matches('-').ends_with(char::is_alphabetic) && !is_coloured)
        || after.trim_start_matches(['-', '.']).starts_with(char::is_alphabetic)
        || after.starts_with('/')
}

/// Whether the same clause has a denial, or the line is a setting such as `equal-lines,0`.
fn is_denied(before: &str, after: &str) -> bool {
    let is_denial = |word: &str| DENIALS.split(' ').any(|denial| denial == word);
    let has_denial = |text| pieces(text, |c| !c.is_alphabetic()).into_iter().any(is_denial);
    let is_in_clause = |c: char| c.is_alphabetic() || " '\"`*_".contains(c);
    let lead = before.rsplit(|c| !is_in_clause(c)).next();
    let tail = after.split(|c| !is_in_clause(c) && !":=?".contains(c)).next();
    let value = after.trim_matches(|c: char| c.is_whitespace() || "\":=,;|".contains(c));
    let is_setting = !before.contains(char::is_alphanumeric);
    lead.into_iter().chain(tail).any(has_denial)
        || (is_setting && (value == "0" || is_denial(value)))
}
