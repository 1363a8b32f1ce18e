//! What a character, a word or a line can mean in a grid.

use super::normalize::BOX_RULE;
use super::{count, pieces, split_while};

/// Words that stand for one empty cell.
const BLANK_WORDS: [&str; 7] = ["-1", "null", "none", "nil", "nan", "na", "-1.0"];

/// Whether a character only wraps or pads a cell.
pub(super) fn is_padding(c: char) -> bool {
    matches!(c, ' ' | '\t' | '"' | '\'' | '`' | '[' | ']' | '(' | ')' | '{' | '}')
}

/// Whether a character can stand between cells, and is never a cell itself.
pub(super) fn is_gap(c: char) -> bool {
    is_padding(c) || matches!(c, ',' | ';' | '|' | '/' | ':')
}

/// Whether a character is a clue in some notation.
pub(super) fn is_clue(c: char) -> bool {
    matches!(c, '0' | '1' | 'o' | 'O' | 'x' | 'X')
}

/// Whether a character can be part of a border or an underline.
pub(super) fn is_rule(c: char) -> bool {
    is_gap(c) || matches!(c, '-' | '=' | '+' | '_' | '*' | '~' | '#' | BOX_RULE)
}

fn is_blank_character(c: char) -> bool {
    (c.is_ascii_punctuation() && !is_gap(c))
        || matches!(c, 'x' | 'X' | 'b' | 'B' | '2' | '·' | '•' | '∙' | '⋅' | '□' | '☐' | '⬜')
}

pub(super) fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

/// Whether a cell's text can mean that it is empty.
pub(super) fn is_blank(cell: &str) -> bool {
    let mut characters = cell.chars();
    match (characters.next(), characters.next()) {
        (None, _) => true,
        (Some(only), None) => is_blank_character(only),
        _ => is_blank_word(cell),
    }
}

/// How much a line looks like a row of cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Nothing in it is foreign to a grid.
    Clean,
    /// It is mostly cells, so it must not be dropped lightly.
    Damaged,
    /// A title or the like.
    Prose,
}

pub(super) fn look(line: &str) -> Look {
    let is_foreign = |c| !is_clue(c) && !is_blank_character(c) && c != BOX_RULE;
    let words = pieces(line, is_gap);
    let (mut cells, mut foreign, mut has_word) = (0, 0, false);
    for word in &words {
        if is_blank_word(word) {
            cells += 1;
        } else {
            cells += count(word, |_| true);
            foreign += count(word, is_foreign);
            has_word |= pieces(word, |c| !c.is_ascii_alphabetic()).into_iter().any(is_word);
        }
    }
    let is_one_line_puzzle = words.len() == 1 && cells >= 30 && count(line, is_clue) > 3;
    let is_sparse_row = foreign <= 2 && count(line, is_gap) >= 5;
    let is_json_member = line.contains("\":");
    if is_json_member || is_number_or_date(&words, line) || (has_word && !is_one_line_puzzle) {
        Look::Prose
    } else if foreign == 0 {
        Look::Clean
    } else if foreign * 3 <= cells || is_sparse_row {
        Look::Damaged
    } else {
        Look::Prose
    }
}

/// Whether a line is a row, sound or damaged, with a clue in it.
pub(super) fn is_clue_row(line: &str) -> bool {
    look(line) != Look::Prose && count(line, is_clue) > 0
}

/// Whether a run of letters is more than cells and one slip of the finger.
fn is_word(letters: &str) -> bool {
    let is_foreign = |c| !is_clue(c) && !is_blank_character(c);
    let is_short_word = letters.len() <= 3
        && count(letters, |c| matches!(c, 'o' | 'O')) > 0
        && count(letters, |c| !is_clue(c)) > 0;
    count(letters, is_foreign) >= 2 || is_short_word
}

/// A page number, a year or a date: all of them can be written with 0, 1, 2 and dots.
fn is_number_or_date(words: &[&str], line: &str) -> bool {
    let numbers = pieces(line, |c| !c.is_ascii_digit());
    let is_year =
        |n: &&str| n.len() == 4 && matches!(n.as_bytes(), [b'2', b'0', ..] | [b'1', b'9', ..]);
    let is_short = |n: &&str| n.len() <= 2;
    match (&numbers[..], words) {
        ([number], [word]) => {
            let (_, rest) = split_while(word, |c| c.is_ascii_digit());
            let is_indented_row = line.starts_with([' ', '\t']) && word.chars().all(is_clue);
            line.len() < 6
                && !is_indented_row
                && rest.is_empty()
                && (number.len() < 4 || is_year(number))
        }
        ([first, month, last], _) => {
            let has_year = (is_year(first) && is_short(last)) || (is_short(first) && is_year(last));
            has_year && is_short(month) && count(line, |c| !is_gap(c)) <= 10
        }
        _ => false,
    }
}
