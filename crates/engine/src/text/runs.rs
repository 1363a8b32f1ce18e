//! The two forms that count empty cells with letters: Unruly IDs and letter runs.

use super::reading::{Sides, grid_of, playable, size_of};
use super::scan::{leading_number, split_while, tally};
use super::{CompactForm, ReadErrorKind};
use crate::{Digit, Grid, Rules, Size};

type Reading = Result<Grid, ReadErrorKind>;

/// The puzzle of an ID such as `8x8u:BEBAb…`, from Simon Tatham's Unruly; `None` for other words.
pub(super) fn read_unruly_id(word: &str) -> Option<Reading> {
    let (width, rest) = leading_number(word)?;
    let (height, rest) = leading_number(rest.strip_prefix(['x', 'X'])?)?;
    let (options, rest) = split_while(rest, |c| c.is_ascii_alphabetic());
    // With digits, it is a size in front of another form.
    let letters = rest.strip_prefix(':').filter(|it| !it.is_empty() && !it.contains(['0', '1']))?;
    let rules = if options.contains(['u', 'U']) { Rules::CLASSIC } else { Rules::EQUAL_LINES };
    let grid = unruly_grid(width, height, letters, word.len() - letters.len());
    Some(grid.map(|grid| grid.with_rules(rules)))
}

fn unruly_grid(width: usize, height: usize, letters: &str, offset: usize) -> Reading {
    let size = playable((width, height))?;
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

/// The puzzle of a word such as `c1c01a1…`; `None` for other words.
///
/// Any word is a run of letters, so this asks for what words lack: digits between the letters.
pub(super) fn read_letter_runs(word: &str, stated: Option<Sides>) -> Option<Reading> {
    let is_split_run = |pair: &&[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&b'z')
    };
    let clues = word.matches(['0', '1']).count();
    let letters = tally(word.chars().filter(char::is_ascii_alphabetic));
    let foreign = word.matches(|c: char| !c.is_ascii_alphabetic()).count() - clues;
    let flaws = foreign + word.as_bytes().windows(2).filter(is_split_run).count();
    // With fewer letters, it may be a row whose empty cells have one of them.
    let is_varied = letters.len() >= 3 && clues >= 3;
    let is_likely = is_varied && word.len() >= 12 && flaws * 2 <= clues;
    let is_long =
        word.len() > Size::MAX_SIDE && letters.iter().any(|(it, _)| !"xXoObB".contains(*it));
    let may_be_exact = flaws == 0 && (is_varied || is_long);
    let reading = (is_likely || may_be_exact).then(|| letter_run_grid(word, stated));
    reading.filter(|it| is_likely || it.is_ok())
}

fn letter_run_grid(word: &str, stated: Option<Sides>) -> Reading {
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
    Ok(grid_of(size_of(cells.len(), stated)?, cells))
}
