//! How much a line looks like a row of cells.

use crate::text::normalize::BOX_RULE;
use crate::text::notation::{Alphabet, is_blank_word, is_gap};
use crate::text::scan::{count, pieces, split_while};

/// What says that two neighbours are equal, or that they differ.
pub(super) const SIGNS: [char; 4] = ['=', 'x', 'X', '≠'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Nothing in it is foreign to a grid.
    Clean,
    /// It is mostly cells, so it must not be dropped lightly.
    Damaged,
    /// A title or the like.
    Prose,
}

/// A line, as it looks in one alphabet.
#[derive(Clone)]
pub(super) struct Line {
    pub(super) text: String,
    pub(super) alphabet: Alphabet,
    pub(super) look: Look,
}

impl Line {
    pub(super) fn new(text: &str, alphabet: Alphabet) -> Self {
        Self { text: text.into(), alphabet, look: look(text, alphabet) }
    }

    pub(super) fn is_prose(&self) -> bool {
        self.look == Look::Prose
    }

    /// Whether it is a row, sound or damaged, with a clue in it.
    pub(super) fn is_clue_row(&self) -> bool {
        !self.is_prose() && self.text.contains(|c| self.alphabet.is_clue(c))
    }
}

/// Whether a line could be a border, an underline or an empty line.
pub(super) fn is_border(line: &str) -> bool {
    let is_rule = |c| is_gap(c) || matches!(c, '-' | '=' | '+' | '_' | '*' | '~' | '#');
    line.chars().all(is_rule) || line.contains(BOX_RULE)
}

/// Whether a cell is a spreadsheet's `#DIV/0!`, `#NAME?`, `#N/A` or the like, in any language.
pub(super) fn is_error_value(cell: &str) -> bool {
    let name = cell.strip_prefix('#').unwrap_or_default();
    name.starts_with(|c: char| c.is_uppercase() || matches!(c, '¡' | '¿'))
        && !name.contains(|c: char| c.is_lowercase() || c == ' ')
        && (name.ends_with(['!', '?']) || name.contains('/') || name == "NV")
}

fn look(line: &str, alphabet: Alphabet) -> Look {
    let is_foreign = |c| alphabet.is_foreign(c) && c != BOX_RULE;
    // More than cells and one slip of the finger, or as short as `No` and `Box`.
    let is_word = |letters: &str| {
        let has_vowel = letters.contains(['o', 'O']) && !alphabet.digits.contains(&'o');
        count(letters, is_foreign) >= 2
            || (letters.len() <= 3 && has_vowel && letters.contains(|c| !alphabet.is_clue(c)))
    };
    let words = pieces(line, is_gap);
    let (mut cells, mut foreign, mut has_word) = (0, 0, false);
    for word in &words {
        if is_blank_word(word) {
            cells += 1;
        } else {
            cells += word.chars().count();
            foreign += count(word, is_foreign);
            has_word |= word.split(|c: char| !c.is_ascii_alphabetic()).any(is_word);
        }
    }
    let is_one_line = words.len() == 1 && cells >= 30 && count(line, |c| alphabet.is_clue(c)) > 3;
    let has_fields = count(line, is_gap) >= 5;
    let is_json_member = line.contains("\":");
    if has_fields && line.split(['\t', ',', ';', '|']).any(|it| is_error_value(it.trim_ascii())) {
        Look::Damaged
    } else if is_json_member || is_number(line) || is_date(line) || (has_word && !is_one_line) {
        Look::Prose
    } else if foreign == 0 {
        Look::Clean
    } else if foreign * 3 <= cells || (foreign <= 2 && has_fields) {
        Look::Damaged
    } else {
        Look::Prose
    }
}

/// Whether a word numbers a puzzle, as `12.`, `B)` and `(1)` do with marks that may be cells.
pub(super) fn is_label(word: &str) -> bool {
    let start = word.trim_ascii().trim_start_matches('(');
    let (name, end) = split_while(start, |c| c.is_ascii_alphanumeric());
    (1..=3).contains(&name.len()) && matches!(end, "." | ")" | ":")
}

/// A short line with nothing but a year, or a puzzle's or a page's number.
fn is_number(line: &str) -> bool {
    let [word] = pieces(line, is_gap)[..] else { return false };
    let is_indented_row = line.starts_with([' ', '\t']) && !word.contains(|c| c > '1');
    let is_numeral = word.bytes().all(|byte| byte.is_ascii_digit()) && line.len() < 6;
    is_label(line) || (is_numeral && !is_indented_row && (word.len() < 4 || is_year(word)))
}

fn is_date(line: &str) -> bool {
    let [first, month, last] = pieces(line, |c| !c.is_ascii_digit())[..] else { return false };
    let has_year = (is_year(first) && last.len() <= 2) || (first.len() <= 2 && is_year(last));
    has_year && month.len() <= 2 && count(line, |c| !is_gap(c)) <= 10
}

fn is_year(number: &str) -> bool {
    number.len() == 4 && (number.starts_with("19") || number.starts_with("20"))
}
