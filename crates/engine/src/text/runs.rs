//! The two forms that count empty cells with letters: Unruly IDs and letter runs.

use super::marks::{is_clue, is_clue_row, is_gap};
use super::{
    CompactForm, ReadErrorKind, Reading, count, grid_of, leading_number, pieces, playable,
    same_puzzle, split_while,
};
use crate::{Digit, Grid};

/// The puzzle of an ID such as `8x8u:BEBAb…`, from Simon Tatham's Unruly.
pub(super) fn find_unruly_id(lines: &[String]) -> Option<Reading> {
    let mut found = None;
    for line in lines {
        for word in pieces(line, |c| !c.is_ascii_alphanumeric() && c != ':') {
            if let Some(id) = read_unruly_id(word) {
                found = same_puzzle(found, id);
            }
        }
    }
    found
}

fn read_unruly_id(word: &str) -> Option<Reading> {
    let (width, rest) = leading_number(word)?;
    let (height, rest) = leading_number(rest.strip_prefix(['x', 'X'])?)?;
    let (_options, rest) = split_while(rest, |c| c.is_ascii_alphabetic());
    let letters = rest.strip_prefix(':')?;
    // With digits, it is a size in front of another form.
    let is_id = !letters.is_empty() && count(letters, |c| matches!(c, '0' | '1')) == 0;
    is_id.then(|| unruly_grid(width, height, letters, word.len() - letters.len()))
}

fn unruly_grid(width: usize, height: usize, letters: &str, offset: usize) -> Reading {
    let size = playable(width, height)?;
    let mut grid = Grid::empty(size);
    let mut position = 0;
    for (index, letter) in letters.bytes().enumerate() {
        if !letter.is_ascii_alphabetic() {
            return Err(ReadErrorKind::Character {
                form: CompactForm::UnrulyId,
                position: offset + index + 1,
            });
        }
        position += usize::from(letter.to_ascii_lowercase() - b'a');
        if !letter.eq_ignore_ascii_case(&b'z') {
            if position < size.area() {
                let digit = if letter.is_ascii_uppercase() { Digit::One } else { Digit::Zero };
                grid.set(size.cell(position), Some(digit));
            }
            position += 1;
        }
    }
    // The last letter lands one past the end.
    let (found, expected) = (position.saturating_sub(1), size.area());
    if found == expected { Ok(grid) } else { Err(ReadErrorKind::UnrulyLength { found, expected }) }
}

/// The puzzle of a word such as `c1c01a1…`, in a text without rows.
pub(super) fn find_letter_runs(lines: &[String]) -> Option<Reading> {
    let mut found = None;
    for line in lines {
        let mut words = pieces(line, |c| is_gap(c) || c == '=');
        words.retain(|word| is_letter_runs(word));
        if words.is_empty() && is_clue_row(line) && count(line, |c| !is_gap(c)) > 5 {
            return None;
        }
        for word in words {
            found = same_puzzle(found, read_letter_runs(word));
        }
    }
    found
}

/// Any word is a run of letters, so this asks for what words lack: digits between the letters.
fn is_letter_runs(word: &str) -> bool {
    let is_split_run = |pair: &&[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&b'z')
    };
    let split_runs = word.as_bytes().windows(2).filter(is_split_run).count();
    let clues = count(word, |c| matches!(c, '0' | '1'));
    let run_letters = count(word, |c| c.is_ascii_alphabetic() && !is_clue(c));
    let foreign = count(word, |c| !c.is_ascii_alphabetic()) - clues;
    let is_exact = foreign == 0 && split_runs == 0 && read_letter_runs(word).is_ok();
    let is_likely = word.len() >= 12 && run_letters > 1 && (split_runs + foreign) * 2 <= clues;
    run_letters > 0 && (is_exact || is_likely)
}

fn read_letter_runs(word: &str) -> Reading {
    let mut cells = Vec::new();
    for (index, c) in word.chars().enumerate() {
        match c.to_ascii_lowercase() {
            '0' => cells.push(Some(Digit::Zero)),
            '1' => cells.push(Some(Digit::One)),
            run @ 'a'..='z' => cells.resize(cells.len() + usize::from(run as u8 - b'a') + 1, None),
            _ => {
                return Err(ReadErrorKind::Character {
                    form: CompactForm::LetterRuns,
                    position: index + 1,
                });
            }
        }
    }
    grid_of(&cells)
}
