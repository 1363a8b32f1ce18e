//! The words by which a text says that equal lines are allowed.

use std::ops::Range;

use super::comments::without_comment;
use super::link;
use super::normalize::with_hyphens;
use super::scan::{is_gap, pieces};
use crate::{Grid, Rules, Size};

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

/// The rules that a text states for its puzzle.
pub(super) fn rules_of(text: &str) -> Rules {
    // A puzzle that is commented out keeps its statement to itself.
    let is_stated = |line: &str| {
        find(&with_hyphens(line)).is_some() && (!without_comment(line).is_empty() || is_free(line))
    };
    if text.lines().any(is_stated) { Rules::EQUAL_LINES } else { Rules::CLASSIC }
}

/// The grid, with equal lines allowed if the text says so.
pub(super) fn applied(grid: Grid, text: &str) -> Grid {
    if rules_of(text).allows_equal_lines() { grid.with_rules(Rules::EQUAL_LINES) } else { grid }
}

/// Whether a line allows equal lines, and has no puzzle of its own.
pub(super) fn is_free(line: &str) -> bool {
    let is_puzzle = |word: &str| word.len() > Size::MAX_SIDE && word.contains(['0', '1']);
    find(&with_hyphens(line)).is_some()
        && !line.split(is_gap).any(is_puzzle)
        && link::find(line).is_empty()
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
    let is_coloured = before
        .rsplit_once('\x1b')
        .is_some_and(|(_, code)| code.matches(char::is_alphabetic).count() == 1);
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
