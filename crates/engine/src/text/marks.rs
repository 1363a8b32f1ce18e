//! The marks that stand in cells, and the one rule by which they become digits and blanks.

use super::ReadErrorKind;
use super::error::excerpt;
use super::reading::{Found, Reading, grid_of, has_one_solution};
use super::scan::{is_gap, is_one_character, pieces, tally};
use crate::{Digit, Grid, Rules, Size, Transform};

/// Words that stand for one empty cell.
const BLANK_WORDS: [&str; 7] = ["-1", "null", "none", "nil", "nan", "na", "-1.0"];
/// Marks that stand for an empty cell often enough that one of them is no slip of the finger.
const COMMON_BLANKS: [&str; 6] = ["x", "b", "2", "□", "☐", "⬜"];

/// The marks of a line: one for each character, but one for `null`, or for a `-1` that stands apart.
pub(super) fn cut(line: &str) -> Vec<&str> {
    let words: Vec<&str> = pieces(line, is_gap).into_iter().map(bare).collect();
    // Among fewer words, `_1_` is three cells.
    let is_spaced = words.len() >= Size::MIN_SIDE && words.iter().all(|word| is_mark(word));
    if is_spaced || words.iter().any(|word| word.len() > 2 && is_blank_word(word)) {
        return words;
    }
    line.split_inclusive(|_| true).filter(|mark| !mark.starts_with(is_gap)).collect()
}

/// The mark in Markdown's `**1**` or `_1_`, or in a data frame's `1.0`; any other cell as it is.
pub(super) fn bare(cell: &str) -> &str {
    let is_wrapped = cell.chars().eq(cell.chars().rev());
    let inner = if is_wrapped { cell.trim_matches(['*', '_']) } else { cell };
    match cell {
        "0.0" | "1.0" | "2.0" => &cell[..1],
        _ if is_one_character(inner) => inner,
        _ => cell,
    }
}

/// Whether a cell's text can be a digit or a blank at all.
pub(super) fn is_mark(cell: &str) -> bool {
    cell.is_empty()
        || is_blank_word(cell)
        || (is_one_character(cell) && !["=", "≠"].contains(&cell))
}

/// Whether a mark is a blank by its nature: punctuation, a word for nothing, or nothing.
pub(super) fn is_blank(mark: &str) -> bool {
    let is_punctuation = |c: char| c.is_ascii_punctuation() || "·•∙⋅".contains(c);
    is_mark(mark) && (is_blank_word(mark) || mark.chars().all(is_punctuation))
}

/// Whether there are enough cells for a row, and nearly all have one of three marks.
pub(super) fn is_row_like(cells: &[&str]) -> bool {
    let common: usize = commonest(cells).iter().take(3).map(|&(_, times)| times).sum();
    cells.len() >= Size::MIN_SIDE && common * 4 >= cells.len() * 3
}

/// The marks among some cells, in lower case and the commonest first.
pub(super) fn commonest(cells: &[&str]) -> Vec<(String, usize)> {
    tally(cells.iter().filter(|cell| is_mark(cell)).map(|cell| cell.to_lowercase()))
}

fn is_blank_word(word: &str) -> bool {
    BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
}

/// The up to three marks that a grid uses, sorted. Whatever else it holds is a slip.
pub(super) struct Marks(Vec<String>);

impl Marks {
    pub(super) fn of(cells: &[&str]) -> Self {
        let is_digit = |mark: &str| ["0", "1"].contains(&mark);
        let mut marks = commonest(cells);
        let has_both = marks.iter().filter(|(mark, _)| is_digit(mark)).count() == 2;
        marks.sort_by_key(|(mark, _)| !(has_both && is_digit(mark)));
        marks.truncate(3);
        // Among ordinary marks, a strange one that comes once is a slip, and so is a second blank.
        let is_ordinary = |mark: &str| is_digit(mark) || is_blank(mark);
        let ordinary = marks.iter().filter(|(mark, _)| is_ordinary(mark)).count();
        let has_blank = |kept: &[String]| kept.iter().any(|mark| is_blank(mark));
        let mut kept: Vec<String> = Vec::new();
        for (mark, times) in &marks {
            let may_be_blank = is_blank(mark) || COMMON_BLANKS.contains(&mark.as_str());
            let is_slip = *times == 1
                && !is_digit(mark)
                && ordinary + 1 >= marks.len()
                && (has_blank(&kept) || !may_be_blank);
            kept.extend((!is_slip).then(|| mark.clone()));
        }
        kept.sort_unstable();
        Self(kept)
    }

    /// Names the first cell of a row, counted from 1, that has none of these marks.
    pub(super) fn check_row(&self, row: usize, cells: &[&str]) -> Result<(), ReadErrorKind> {
        let is_foreign = |(_, cell): &(usize, &&str)| !self.0.contains(&cell.to_lowercase());
        let Some((column, cell)) = (1..).zip(cells).find(is_foreign) else { return Ok(()) };
        let mark = excerpt(cell);
        Err(match self.0.iter().find(|usual| is_blank(usual) && is_blank(cell)) {
            Some(usual) => ReadErrorKind::SecondBlank { mark, row, column, usual: excerpt(usual) },
            None => ReadErrorKind::Stray { mark, row, column },
        })
    }

    /// The marks that may be the blank.
    fn blanks(&self) -> Vec<&str> {
        let marks = || self.0.iter().map(String::as_str);
        let has = |mark| marks().any(|it| it == mark);
        let natural: Vec<&str> = marks().filter(|&mark| is_blank(mark) && mark != "#").collect();
        match natural.is_empty() {
            true if has("0") && has("1") && !has("2") => {
                marks().filter(|mark| !["0", "1"].contains(mark)).collect()
            }
            true if self.0 == ["o", "x"] || self.0 == ["0"] || self.0 == ["1"] => Vec::new(),
            true => marks().collect(),
            false => natural,
        }
    }

    /// The grid without one mark, and whether its digits are written as digits.
    fn grid(&self, cells: &[&str], size: Size, blank: Option<&str>) -> (Grid, bool) {
        let digits: Vec<&str> =
            self.0.iter().map(String::as_str).filter(|&mark| Some(mark) != blank).collect();
        let digit = |cell: &&str| match digits[..] {
            [only @ ("1" | "x")] if cell.eq_ignore_ascii_case(only) => Some(Digit::One),
            _ => digits
                .iter()
                .zip(Digit::BOTH)
                .find(|(it, _)| **it == cell.to_lowercase())
                .map(|it| it.1),
        };
        (grid_of(size, cells.iter().map(digit)), digits.iter().all(|it| ["0", "1"].contains(it)))
    }
}

/// The grid with these cells, row by row, and the size and signs of `frame`.
///
/// Punctuation is the blank. Failing that, it is the mark whose reading has exactly one solution,
/// then the one that breaks no rule, then the commonest.
pub(super) fn read(cells: &[&str], frame: &Grid, rules: Rules) -> Reading {
    let (mut marks, size) = (Marks::of(cells), frame.size());
    // Beside signs, one sun may be the only digit, and no slip.
    if frame.has_signs()
        && let [_, (only, 1)] = &commonest(cells)[..]
        && marks.0.len() == 1
        && !is_blank(only)
    {
        marks.0.push(only.clone());
    }
    (1..).zip(cells.chunks(size.columns())).try_for_each(|(row, it)| marks.check_row(row, it))?;
    let reading = |blank| {
        let (grid, is_in_digits) = marks.grid(cells, size, blank);
        let grid = grid.with_signs_of(frame);
        if size.is_odd() && !is_in_digits { way_round(grid, rules) } else { grid.into() }
    };
    // Equal lines do not count, since a later line may allow them.
    let is_broken = |it: &Found| !it.grid.with_rules(Rules::EQUAL_LINES).violations().is_empty();
    let blanks = marks.blanks();
    if marks.0.len() <= 2 && !blanks.iter().any(|mark| is_blank(mark)) {
        let full = reading(None);
        if blanks.is_empty() || !is_broken(&full) {
            return Ok(full);
        }
    }
    if let [only] = blanks[..] {
        return Ok(reading(Some(only)));
    }
    let rank = |it: Found| {
        ((!has_one_solution(&it.grid.with_rules(rules)), is_broken(&it), it.grid.filled()), it)
    };
    let mut ranked: Vec<_> = blanks.into_iter().map(Some).map(reading).map(rank).collect();
    ranked.sort_by_key(|it| it.0);
    match &ranked[..] {
        [best, second, ..] if best.0 == second.0 => Err(ReadErrorKind::TwoReadings),
        _ => ranked.first().map(|it| it.1).ok_or(ReadErrorKind::NoPuzzle),
    }
}

/// An odd grid in colours or letters is the way round that has exactly one solution.
fn way_round(grid: Grid, rules: Rules) -> Found {
    let swapped = Transform::SWITCH.grid(&grid);
    match [grid, swapped].map(|it| has_one_solution(&it.with_rules(rules))) {
        [true, false] => grid.into(),
        [false, true] => swapped.into(),
        _ => Found { grid, may_be_swapped: true },
    }
}
