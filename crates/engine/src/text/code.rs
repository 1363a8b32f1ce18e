//! The share code: `NL1-`, then a size symbol, the cells and three check symbols, in base 32.
//!
//! A grid with other rules than the classic ones has `NL2-`, and a rules symbol after its size.
//! One of another shape than the five usual sizes has `NL3-`, both its sides and a rules symbol.

use super::reading::{grid_of, playable};
use super::scan::split_while;
use super::{CompactForm, ReadErrorKind};
use crate::{Digit, Grid, Rules, Size};

const PREFIX_LENGTH: usize = "NL1-".len();
/// The bit of the rules symbol that allows equal lines. The other four are reserved.
const EQUAL_LINES: usize = 1;
/// Without 0, 1, I and O, which are taken for each other.
const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
/// The symbol for a side is its digit or, from 10 on, a letter, and `6` is the alphabet's symbol number 4.
const SIDE_OFFSET: usize = 2;
const SYMBOL_BITS: usize = 5;
const CHECK_SYMBOLS: usize = 3;
/// The largest prime that fits the check symbols. A code, as a number, is a multiple of it. One
/// changed symbol or two swapped neighbours add a product of smaller primes, which is not.
const MODULUS: usize = 32_749;
/// No code is shorter, so a shorter word that starts like one needs the whole prefix to count.
const SHORTEST: usize = 16;
/// That of a full 20×20.
const LONGEST: usize = 170;

/// A short code for a grid and its rules, which [`read_grid`](crate::read_grid) reads in either letter case.
///
/// ```
/// use nuleen_engine::{Grid, Rules, read_grid, share_code};
///
/// let grid: Grid = "...1.1.....1..0...1.......0..111.1..".parse()?;
/// assert!(share_code(&grid).starts_with("NL1-6"));
/// assert_eq!(read_grid(&share_code(&grid))?, grid);
/// assert!(share_code(&grid.with_rules(Rules::EQUAL_LINES)).starts_with("NL2-6"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn share_code(grid: &Grid) -> String {
    let mut bits = Vec::new();
    for cell in grid.size().cells() {
        let digit = grid.get(cell);
        bits.push(digit.is_some());
        bits.extend(digit.map(|digit| digit == Digit::One));
    }
    bits.resize(bits.len().next_multiple_of(SYMBOL_BITS), false);

    let [columns, rows] = [grid.size().columns(), grid.size().rows()].map(|it| it - SIDE_OFFSET);
    let rules = if grid.rules().allows_equal_lines() { EQUAL_LINES } else { 0 };
    let (version, mut symbols) = match (Size::PLAYED.contains(&grid.size()), rules) {
        (true, 0) => (1, vec![columns]),
        (true, _) => (2, vec![columns, rules]),
        (false, _) => (3, vec![columns, rows, rules]),
    };
    for group in bits.chunks(SYMBOL_BITS) {
        symbols.push(group.iter().fold(0, |symbol, &bit| symbol << 1 | usize::from(bit)));
    }
    let check = MODULUS - (remainder(version, &symbols) << (CHECK_SYMBOLS * SYMBOL_BITS)) % MODULUS;
    for place in (0..CHECK_SYMBOLS).rev() {
        symbols.push((check >> (place * SYMBOL_BITS)) % ALPHABET.len());
    }

    let mut code = format!("NL{version}-");
    code.extend(symbols.iter().map(|&symbol| char::from(ALPHABET[symbol])));
    code
}

/// Whether a word is meant as a code, of any version.
pub(super) fn is_code(word: &str) -> bool {
    match word.as_bytes() {
        [b'N' | b'n', b'L' | b'l', b'0'..=b'9', next, ..] => {
            *next == b'-' || word.len() >= SHORTEST
        }
        _ => false,
    }
}

/// The text with the spaces, line ends and spare hyphens taken out of its codes.
pub(super) fn closed_up(text: &str) -> String {
    let (mut closed, mut taken) = (String::new(), 0);
    for (start, _) in text.match_indices(['N', 'n']) {
        if start >= taken
            && !text[..start].ends_with(|c: char| c.is_ascii_alphanumeric())
            && let Some((code, rest)) = leading_code(&text[start..])
        {
            closed.extend([&text[taken..start], &code]);
            taken = text.len() - rest.len();
        }
    }
    closed + &text[taken..]
}

/// Joins groups until the check holds, which tells a code from the words after it.
fn leading_code(text: &str) -> Option<(String, &str)> {
    let is_gap = |c: char| c.is_ascii_whitespace() || c == '-';
    let group = |text| split_while(text, |c| c.is_ascii_alphanumeric());
    let (prefix, body) = text.split_at_checked(PREFIX_LENGTH - 1)?;
    if !["NL1", "NL2", "NL3"].iter().any(|it| it.eq_ignore_ascii_case(prefix))
        || !body.starts_with(is_gap)
    {
        return None;
    }
    let (mut code, mut rest) = (format!("{prefix}-"), body);
    while code.len() < LONGEST
        && let (symbols, after) = group(rest.trim_start_matches(is_gap))
        && !symbols.is_empty()
    {
        code.push_str(symbols);
        rest = after;
        if read(&code).is_ok() {
            return Some((code, rest));
        }
    }
    // A damaged code gets its hyphen, to be refused as one. Words have no digits among them.
    let is_meant = code.get(PREFIX_LENGTH..SHORTEST)?.contains(|c: char| c.is_ascii_digit());
    is_meant.then(|| (format!("{prefix}-"), body.trim_start_matches(is_gap)))
}

/// Reads a word that passes [`is_code`].
pub(super) fn read(word: &str) -> Result<Grid, ReadErrorKind> {
    let (version, body) = match word.as_bytes() {
        [_, _, b'1', b'-', body @ ..] => (1, body),
        [_, _, b'2', b'-', body @ ..] => (2, body),
        [_, _, b'3', b'-', body @ ..] => (3, body),
        [_, _, b'4'..=b'9', b'-', ..] => return Err(ReadErrorKind::NewerCode),
        _ => return Err(ReadErrorKind::DamagedCode),
    };
    let mut symbols = Vec::new();
    for (index, byte) in body.iter().enumerate() {
        let symbol = ALPHABET.iter().position(|&letter| letter == byte.to_ascii_uppercase());
        let position = PREFIX_LENGTH + index + 1;
        symbols.push(symbol.ok_or(ReadErrorKind::Character { form: CompactForm::Code, position })?);
    }
    if symbols.len() <= CHECK_SYMBOLS || remainder(version, &symbols) != 0 {
        return Err(ReadErrorKind::DamagedCode);
    }

    let (columns, rows, rules, cell_symbols) = match (version, &symbols[..]) {
        (1, &[side, ref cells @ ..]) => (side, side, 0, cells),
        (2, &[side, rules, ref cells @ ..]) => (side, side, rules, cells),
        (_, &[columns, rows, rules, ref cells @ ..]) => (columns, rows, rules, cells),
        _ => return Err(ReadErrorKind::DamagedCode),
    };
    let rules = *[Rules::CLASSIC, Rules::EQUAL_LINES].get(rules).ok_or(ReadErrorKind::NewerCode)?;
    let size = playable((columns + SIDE_OFFSET, rows + SIDE_OFFSET))?;
    let mut bits = cell_symbols
        .iter()
        .flat_map(|symbol| (0..SYMBOL_BITS).rev().map(move |place| symbol >> place & 1));
    let cells = std::iter::from_fn(|| {
        let is_clue = bits.next()? == 1;
        Some(is_clue.then(|| Digit::BOTH[bits.next().unwrap_or(0)]))
    });
    let grid = grid_of(size, cells).with_rules(rules);
    // A grid has one code, so this refuses missing and spare bits, and a rules symbol of 0.
    share_code(&grid).eq_ignore_ascii_case(word).then_some(grid).ok_or(ReadErrorKind::DamagedCode)
}

/// The version, followed by the symbols, as a number in base 32, modulo [`MODULUS`].
fn remainder(version: usize, symbols: &[usize]) -> usize {
    symbols.iter().fold(version, |rest, symbol| (rest << SYMBOL_BITS | symbol) % MODULUS)
}
