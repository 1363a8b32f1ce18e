//! The two forms that count empty cells with letters: Unruly IDs and letter runs.

use crate::text::notation::Alphabet;
use crate::text::reading::{Reading, grid_of, playable};
use crate::text::scan::{count, leading_number, split_while};
use crate::text::{CompactForm, ReadErrorKind};
use crate::{Digit, Grid, Rules};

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

/// The puzzle of a word such as `c1c01a1…`; `None` for other words.
///
/// Any word is a run of letters, so this asks for what words lack: digits between the letters.
pub(super) fn read_letter_runs(word: &str) -> Option<Reading> {
    let is_split_run = |pair: &&[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&b'z')
    };
    let clues = count(word, |c| matches!(c, '0' | '1'));
    let run_letters = count(word, |c| c.is_ascii_alphabetic() && !Alphabet::USUAL.is_clue(c));
    let foreign = count(word, |c| !c.is_ascii_alphabetic()) - clues;
    let flaws = foreign + word.as_bytes().windows(2).filter(is_split_run).count();
    let is_likely = word.len() >= 12 && run_letters > 1 && flaws * 2 <= clues;
    let may_be_exact = run_letters > 0 && flaws == 0;
    (is_likely || may_be_exact).then(|| letter_run_grid(word)).filter(|it| is_likely || it.is_ok())
}

fn letter_run_grid(word: &str) -> Reading {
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
