//! Reads a grid of any two marks and a blank.

use std::cmp::Reverse;

use super::layout::SMALLEST_SIDE;
use super::line::is_border;
use super::split::Split;
use super::words::SHORTEST_ONE_LINE;
use crate::text::ReadErrorKind;
use crate::text::notation::{Alphabet, is_punctuation, only_character};
use crate::text::reading::{Reading, agreed, is_answer};
use crate::text::scan::tally;
use crate::{Digit, Grid, Rules};

const ZERO_IS_BLANK: Alphabet = Alphabet { digits: ['1', '2'], blank: Some('0') };

/// Reads a text in the usual alphabet or, failing that, in its own.
pub(super) fn read(text: &str, read_in: impl Fn(Alphabet) -> Reading) -> Reading {
    let usual = read_in(Alphabet::USUAL);
    if usual.as_ref().is_ok_and(|grid| !grid.is_full() && !breaks_a_rule(grid)) {
        return usual;
    }
    let marks = own_marks(text);
    let own_readings = alphabets_of(&marks).into_iter().map(&read_in);
    let readings = own_readings.filter(|it| it.as_ref().map_or(true, has_both_digits));
    let cause = match usual {
        // To the usual alphabet, a puzzle with an unusual blank is words above its answer.
        Ok(full) if full.is_full() => {
            let puzzle = readings.flatten().find(|it| is_answer(&full, it));
            return Ok(puzzle.unwrap_or(full));
        }
        Ok(broken) if marks == ['0', '1', '2'] => {
            let sound = read_in(ZERO_IS_BLANK).ok().filter(|it| !breaks_a_rule(it));
            return Ok(sound.unwrap_or(broken));
        }
        Ok(broken) => return Ok(broken),
        Err(cause) => cause,
    };
    let readings: Vec<Reading> = readings.collect();

    // The blank is the mark whose reading breaks no rule, then the commonest.
    let rank = |grid: &Grid| (breaks_a_rule(grid), grid.filled());
    if let Some(best) = readings.iter().flatten().map(rank).min() {
        return agreed(readings.into_iter().filter(|it| it.as_ref().map(rank) == Ok(best)));
    }
    let has_digits = |alphabet: Alphabet| alphabet.digits.iter().all(|it| marks.contains(it));
    match agreed(readings) {
        Err(ReadErrorKind::NoPuzzle) => Err(cause),
        _ if has_digits(Alphabet::USUAL) || has_digits(Alphabet::LETTERS) => Err(cause),
        own_failure => own_failure,
    }
}

fn has_both_digits(grid: &Grid) -> bool {
    Digit::BOTH.iter().all(|&digit| grid.size().cells().any(|cell| grid.get(cell) == Some(digit)))
}

/// Equal lines do not count, since the puzzle may allow them.
fn breaks_a_rule(grid: &Grid) -> bool {
    !grid.with_rules(Rules::EQUAL_LINES).violations().is_empty()
}

/// Each way to take one mark as the blank. If some are punctuation, it is one of those.
fn alphabets_of(marks: &[char]) -> Vec<Alphabet> {
    let has_punctuation = marks.iter().copied().any(is_punctuation);
    match *marks {
        [zero, one] if !has_punctuation => vec![Alphabet { digits: [zero, one], blank: None }],
        [a, b, c] => [([a, b], c), ([a, c], b), ([b, c], a)]
            .into_iter()
            .filter(|&(_, blank)| is_punctuation(blank) == has_punctuation)
            .map(|(digits, blank)| Alphabet { digits, blank: Some(blank) })
            .filter(|it| it.digits != Alphabet::USUAL.digits || !has_punctuation)
            .collect(),
        _ => Vec::new(),
    }
}

/// The three commonest marks of the lines that hold little else, sorted.
fn own_marks(text: &str) -> Vec<char> {
    let (mut marks, mut length) = (Vec::new(), 0);
    for line in text.lines().filter(|line| line.len() >= SMALLEST_SIDE) {
        let cells = Split::Marks.cells(line).into_iter().filter_map(only_character);
        let cells: Vec<char> = cells.map(|c| c.to_ascii_lowercase()).collect();
        let common: usize = commonest(&cells).iter().map(|&(_, times)| times).sum();
        if common * 4 >= cells.len() * 3 {
            marks.extend(cells.into_iter().filter(|_| !is_border(line)));
            length += line.chars().count();
        }
    }
    let mut marks = commonest(&marks);
    // Beside ordinary clues, a mark that comes once is a slip of the finger.
    let has_clues = marks.iter().any(|&(mark, _)| Alphabet::USUAL.is_clue(mark));
    marks.retain(|&(_, times)| length >= SHORTEST_ONE_LINE && (times > 1 || !has_clues));
    marks.sort_unstable();
    marks.into_iter().map(|(mark, _)| mark).collect()
}

fn commonest(marks: &[char]) -> Vec<(char, usize)> {
    let mut tallies = tally(marks.iter().copied());
    tallies.sort_unstable_by_key(|&(mark, times)| (Reverse(times), mark));
    tallies.truncate(3);
    tallies
}
