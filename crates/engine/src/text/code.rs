//! The share code: `NL1-`, then a size symbol, the cells and three check symbols, in base 32.
//!
//! A grid with other rules than the classic ones has `NL2-`, and a rules symbol after its size.
//! One with signs, or of another shape than the five usual sizes, has `NL3-`, both its sides and a
//! rules symbol. Its signs follow its cells. So has a position, whose entries come last.

use std::iter::{from_fn, repeat_n};

use super::reading::{grid_of, playable};
use super::scan::split_while;
use super::{CompactForm, ReadErrorKind};
use crate::{Cell, Digit, Grid, Rules, Sign, Size};

const PREFIX_LENGTH: usize = "NL1-".len();
/// The bit of the rules symbol that allows equal lines.
const EQUAL_LINES: usize = 1;
/// The bits that announce signs and entries, in version 3. The other two are reserved.
const SIGNS: usize = 2;
const ENTRIES: usize = 4;
/// A sign is one symbol: twice the number of bare edges before it, plus one for a cross. That
/// leaves two symbols over. This one passes [`SKIPPED_EDGES`] bare edges.
const SKIP: usize = 2 * SKIPPED_EDGES;
/// It follows the last sign, so that no code is the start of another.
const END: usize = SKIP + 1;
const SKIPPED_EDGES: usize = 15;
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
/// That of a full 20×20 with over 100 signs. A longer code reads only if it is not in groups.
const LONGEST: usize = 300;

/// A short code for a grid, its signs and its rules, which [`read_grid`](crate::read_grid) reads in either letter case.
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
    position_code(grid, grid)
}

/// As [`share_code`], with the further digits of `position`, which
/// [`read_position`](crate::read_position) gives back.
pub fn position_code(clues: &Grid, position: &Grid) -> String {
    let size = clues.size();
    let entries: Vec<_> = empty_cells(clues).map(|cell| position.get(cell)).collect();
    let bit_if = |is_set: bool, bit| if is_set { bit } else { 0 };
    let rules = bit_if(clues.rules().allows_equal_lines(), EQUAL_LINES)
        | bit_if(clues.has_signs(), SIGNS)
        | bit_if(entries.iter().any(Option::is_some), ENTRIES);
    let [columns, rows] = [size.columns(), size.rows()].map(|it| it - SIDE_OFFSET);
    let (version, mut symbols) = match (Size::PLAYED.contains(&size), rules) {
        (true, 0) => (1, vec![columns]),
        (true, EQUAL_LINES) => (2, vec![columns, rules]),
        _ => (3, vec![columns, rows, rules]),
    };
    symbols.extend(cell_symbols(size.cells().map(|cell| clues.get(cell))));
    if rules & SIGNS != 0 {
        symbols.extend(sign_symbols(clues));
    }
    if rules & ENTRIES != 0 {
        symbols.extend(cell_symbols(entries));
    }
    let check = MODULUS - (remainder(version, &symbols) << (CHECK_SYMBOLS * SYMBOL_BITS)) % MODULUS;
    for place in (0..CHECK_SYMBOLS).rev() {
        symbols.push((check >> (place * SYMBOL_BITS)) % ALPHABET.len());
    }

    let mut code = format!("NL{version}-");
    code.extend(symbols.iter().map(|&symbol| char::from(ALPHABET[symbol])));
    code
}

fn empty_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.size().cells().filter(|&cell| grid.get(cell).is_none())
}

/// An empty cell is the bit 0, and a digit is 1 and that digit.
fn cell_symbols(cells: impl IntoIterator<Item = Option<Digit>>) -> Vec<usize> {
    let mut bits = Vec::new();
    for digit in cells {
        bits.push(digit.is_some());
        bits.extend(digit.map(|digit| digit == Digit::One));
    }
    bits.resize(bits.len().next_multiple_of(SYMBOL_BITS), false);
    let symbol = |bits: &[bool]| bits.iter().fold(0, |symbol, &bit| symbol << 1 | usize::from(bit));
    bits.chunks(SYMBOL_BITS).map(symbol).collect()
}

fn cells_in(symbols: &[usize]) -> impl Iterator<Item = Option<Digit>> {
    let places = || (0..SYMBOL_BITS).rev();
    let mut bits = symbols.iter().flat_map(move |symbol| places().map(move |at| symbol >> at & 1));
    from_fn(move || {
        let is_filled = bits.next()? == 1;
        Some(is_filled.then(|| Digit::BOTH[bits.next().unwrap_or(0)]))
    })
}

fn sign_symbols(grid: &Grid) -> Vec<usize> {
    let (mut symbols, mut gap) = (Vec::new(), 0);
    for edge in grid.size().edges() {
        let Some(sign) = grid.sign(edge) else {
            gap += 1;
            continue;
        };
        symbols.extend(repeat_n(SKIP, gap / SKIPPED_EDGES));
        symbols.push(2 * (gap % SKIPPED_EDGES) + usize::from(sign == Sign::Cross));
        gap = 0;
    }
    symbols.push(END);
    symbols
}

fn set_signs(grid: &mut Grid, symbols: &[usize]) {
    let mut edges = grid.size().edges();
    for &symbol in symbols.iter().take_while(|&&symbol| symbol != END) {
        if symbol == SKIP {
            edges.nth(SKIPPED_EDGES - 1);
        } else if let Some(edge) = edges.nth(symbol / 2) {
            grid.set_sign(edge, Some(Sign::BOTH[symbol % 2]));
        }
    }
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
    let version =
        1 + ["NL1", "NL2", "NL3"].iter().position(|it| it.eq_ignore_ascii_case(prefix))?;
    if !body.starts_with(is_gap) {
        return None;
    }
    // The check is carried along, so that a text full of prefixes is not read over and over.
    let (mut code, mut rest, mut check) = (format!("{prefix}-"), body, Some(version));
    while code.len() < LONGEST
        && let (letters, after) = group(rest.trim_start_matches(is_gap))
        && !letters.is_empty()
    {
        code.push_str(letters);
        rest = after;
        check = letters.bytes().fold(check, |check, it| Some(remainder(check?, &[symbol_of(it)?])));
        if check == Some(0) && read(&code).is_ok() {
            return Some((code, rest));
        }
    }
    // A damaged code gets its hyphen, to be refused as one. Words have no digits among them.
    let is_meant = code.get(PREFIX_LENGTH..SHORTEST)?.contains(|c: char| c.is_ascii_digit());
    is_meant.then(|| (format!("{prefix}-"), body.trim_start_matches(is_gap)))
}

/// The clues of a word that passes [`is_code`].
pub(super) fn read(word: &str) -> Result<Grid, ReadErrorKind> {
    read_with_position(word).map(|[clues, _]| clues)
}

pub(super) fn read_with_position(word: &str) -> Result<[Grid; 2], ReadErrorKind> {
    let (version, body) = match word.as_bytes() {
        [_, _, b'1', b'-', body @ ..] => (1, body),
        [_, _, b'2', b'-', body @ ..] => (2, body),
        [_, _, b'3', b'-', body @ ..] => (3, body),
        [_, _, b'4'..=b'9', b'-', ..] => return Err(ReadErrorKind::NewerCode),
        _ => return Err(ReadErrorKind::DamagedCode),
    };
    let mut symbols = Vec::new();
    for (index, &letter) in body.iter().enumerate() {
        let (symbol, position) = (symbol_of(letter), PREFIX_LENGTH + index + 1);
        symbols.push(symbol.ok_or(ReadErrorKind::Character { form: CompactForm::Code, position })?);
    }
    if symbols.len() <= CHECK_SYMBOLS || remainder(version, &symbols) != 0 {
        return Err(ReadErrorKind::DamagedCode);
    }

    let (columns, rows, rules, body) = match (version, &symbols[..]) {
        (1, &[side, ref cells @ ..]) => (side, side, 0, cells),
        (2, &[side, rules, ref cells @ ..]) => (side, side, rules, cells),
        (_, &[columns, rows, rules, ref cells @ ..]) => (columns, rows, rules, cells),
        _ => return Err(ReadErrorKind::DamagedCode),
    };
    let known = if version == 3 { EQUAL_LINES | SIGNS | ENTRIES } else { EQUAL_LINES };
    if rules > known {
        return Err(ReadErrorKind::NewerCode);
    }
    let size = playable((columns + SIDE_OFFSET, rows + SIDE_OFFSET))?;
    let mut clues = grid_of(size, cells_in(body));
    if rules & EQUAL_LINES != 0 {
        clues = clues.with_rules(Rules::EQUAL_LINES);
    }
    let taken = (size.area() + clues.filled()).div_ceil(SYMBOL_BITS);
    let mut rest = body.get(taken..).unwrap_or_default();
    if rules & SIGNS != 0 {
        set_signs(&mut clues, rest);
        rest = rest.get(sign_symbols(&clues).len()..).unwrap_or_default();
    }
    let mut position = clues;
    if rules & ENTRIES != 0 {
        empty_cells(&clues).zip(cells_in(rest)).for_each(|(cell, digit)| position.set(cell, digit));
    }
    // A grid has one code, so this refuses missing and spare bits, and a rules symbol of 0.
    let is_whole = position_code(&clues, &position).eq_ignore_ascii_case(word);
    is_whole.then_some([clues, position]).ok_or(ReadErrorKind::DamagedCode)
}

fn symbol_of(letter: u8) -> Option<usize> {
    ALPHABET.iter().position(|&it| it == letter.to_ascii_uppercase())
}

/// The version, followed by the symbols, as a number in base 32, modulo [`MODULUS`].
fn remainder(version: usize, symbols: &[usize]) -> usize {
    symbols.iter().fold(version, |rest, symbol| (rest << SYMBOL_BITS | symbol) % MODULUS)
}
