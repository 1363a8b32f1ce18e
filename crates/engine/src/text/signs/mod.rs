//! Signs: [`labelled`] on one line, [`drawn`] between cells, or listed in a form that is refused.

pub(super) mod drawn;
pub(super) mod labelled;
mod strip;

use super::scan::{is_gap, pieces};
use crate::{Sign, Size};

/// What may stand for a sign, the surest first. Each group but the first may also be cells.
const GROUPS: [&str; 4] = ["=‖≠✕⨯", "x", "X✖❌", "*"];
/// The words that name a sign in a list, or as a key in JSON.
const NAMES: [&str; 9] =
    ["=", "≠", "x", "equal", "equals", "same", "opposite", "different", "cross"];
const KEYS: [&str; 7] = ["=", "sign", "signs", "equal", "opposite", "across", "constraints"];

fn sign_of(mark: char) -> Option<Sign> {
    let sign = if "=‖".contains(mark) { Sign::Equal } else { Sign::Cross };
    GROUPS.iter().any(|group| group.contains(mark)).then_some(sign)
}

/// Whether a line names signs, as `r3c4 = r3c5`, `15=16` and `"signs": […]` do.
pub(super) fn are_listed(line: &str) -> bool {
    let line = line.to_lowercase();
    let has_key = KEYS.iter().any(|key| line.contains(&format!("\"{key}\"")));
    (has_key && !line.contains("[]"))
        || line.contains("across=")
        || !labelled::split(&line).1.is_empty()
        || line.match_indices(['=', '≠', 'x']).any(|(at, sign)| joins_places(&line, at, sign))
        || names_neighbours(&line)
}

fn joins_places(line: &str, at: usize, sign: &str) -> bool {
    let is_number = |c: char| c.is_ascii_digit();
    let (left, right) = (line[..at].trim_end(), line[at + sign.len()..].trim_start());
    let is_named =
        right.strip_prefix(char::is_alphabetic).is_some_and(|it| it.starts_with(is_number));
    // Between two numbers, an `x` gives a size, and among letters it is one of them.
    let is_plain = sign != "x";
    let is_apart = is_plain || line[..at].ends_with(' ');
    (left.ends_with([')', ']']) && right.starts_with(['(', '[']))
        || (left.ends_with(is_number)
            && (is_named && is_apart || is_plain && right.starts_with(is_number)))
}

/// Whether a line has a sign's name, and the rows and columns of two cells side by side.
fn names_neighbours(line: &str) -> bool {
    // Longer words are cells, codes or addresses.
    let mut words = pieces(line, is_gap);
    words.retain(|word| word.len() <= "r10c10-r10c11".len());
    let numbers = words.iter().flat_map(|word| pieces(word, |c| !c.is_ascii_digit()));
    let numbers: Vec<usize> = numbers.flat_map(str::parse).collect();
    let are_neighbours = |it: &[usize]| {
        it.iter().all(|&number| number <= Size::MAX_SIDE)
            && it[0].abs_diff(it[2]) + it[1].abs_diff(it[3]) == 1
    };
    // Zeros and ones alone are cells.
    words.iter().any(|word| NAMES.contains(word))
        && numbers.windows(4).any(|it| it.iter().any(|&number| number > 1) && are_neighbours(it))
}
