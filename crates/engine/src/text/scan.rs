//! Small tools for taking a text apart.

use std::cmp::Reverse;

use super::reading::Sides;
use crate::Size;

/// Whether a character only wraps or pads a cell.
pub(super) fn is_padding(c: char) -> bool {
    " \t\"'`[](){}".contains(c)
}

/// Whether a character can stand between cells, and is never a cell itself.
pub(super) fn is_gap(c: char) -> bool {
    is_padding(c) || ",;|/:".contains(c)
}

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
pub(super) fn pieces(text: &str, is_gap: impl Fn(char) -> bool) -> Vec<&str> {
    text.split(is_gap).filter(|piece| !piece.is_empty()).collect()
}

pub(super) fn is_one_character(text: &str) -> bool {
    text.chars().count() == 1
}

/// Each value with how often it comes, the commonest first. Equals keep their order.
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
    tallies.sort_by_key(|&(_, times)| Reverse(times));
    tallies
}

pub(super) fn most_common<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    tally(values).into_iter().next().map(|(value, _)| value)
}

/// The size on a line that holds nothing else: `10`, `10 14` or `10x14`.
pub(super) fn size_line(line: &str) -> Option<Sides> {
    match pieces(line, |c| " \t,;:\"xX".contains(c))[..] {
        [only] if !line.contains(['x', 'X']) => side(only).zip(side(only)),
        [width, height] if line.matches(['x', 'X']).count() < 2 => side(width).zip(side(height)),
        _ => None,
    }
}

/// The size that a line is, or that it names as in `Monday, 10x14`.
pub(super) fn named_size(line: &str) -> Option<Sides> {
    let words = pieces(line, |c| !c.is_ascii_alphanumeric());
    size_line(line).or_else(|| words.into_iter().filter(|it| it.len() > 2).find_map(size_line))
}

fn side(text: &str) -> Option<usize> {
    let is_plain = text.len() <= 2 && !text.starts_with(['0', '+']);
    text.parse().ok().filter(|side| is_plain && (Size::MIN_SIDE..=50).contains(side))
}
