//! Small tools for taking a text apart.

/// Splits a text after its first characters that pass a test.
pub(super) fn split_while(text: &str, test: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

/// The number of up to three digits that a text starts with, and the rest.
pub(super) fn leading_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = split_while(text, |c| c.is_ascii_digit());
    Some((digits.parse().ok().filter(|_| digits.len() <= 3)?, rest))
}

/// The non-empty pieces between the characters that pass a test.
pub(super) fn pieces(text: &str, is_gap: fn(char) -> bool) -> Vec<&str> {
    text.split(is_gap).filter(|piece| !piece.is_empty()).collect()
}

pub(super) fn count(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.chars().filter(|&c| test(c)).count()
}

/// Each value, in order of appearance, with how often it comes.
pub(super) fn tally<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    // No grid has nearly as many kinds of anything, and the limit keeps other texts quick.
    const MOST_KINDS: usize = 32;
    let mut tallies: Vec<(T, usize)> = Vec::new();
    for value in values {
        match tallies.iter().position(|(kind, _)| *kind == value) {
            Some(index) => tallies[index].1 += 1,
            None if tallies.len() < MOST_KINDS => tallies.push((value, 1)),
            None => {}
        }
    }
    tallies
}

/// The value that comes most often; of several, the first.
pub(super) fn most_common<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    tally(values).into_iter().rev().max_by_key(|&(_, times)| times).map(|(value, _)| value)
}
