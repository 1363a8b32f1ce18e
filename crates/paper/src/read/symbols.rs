//! Choosing how to read the cells: as [`glyphs`], as [`fills`] or as [`icons`].

use nuleen_engine::{Digit, Grid, Size};

use super::mark::{Mark, breaches, clarity, plausibility};
use super::patch::Patch;
use super::{fills, glyphs, icons, shading};
use crate::statistics::mean;

/// Below this [`agreement`], the figures on two colours say that their digits must be swapped.
const CONTRADICTION: f32 = -0.5;
/// Beyond this, either way, nearly every cell of both colours bears its digit.
const NAMED: f32 = 1.5;

pub struct Symbols {
    pub marks: Vec<Mark>,
    /// Whether they are of more kinds than a binary puzzle has.
    pub are_varied: bool,
    /// Whether they show 0 and 1, which cannot be meant the other way round.
    pub are_digits: bool,
}

/// The reading that looks most like a binary puzzle. `blank` has the signs.
pub fn read(blank: &Grid, patches: &[Patch]) -> Symbols {
    let size = blank.size();
    let mut figures = glyphs::read(patches);
    let are_clear = !figures.are_varied && figures.marks.iter().all(|mark| mark.doubt.is_none());
    let is_shaded_print = are_clear && shading::tell_clues(blank, &mut figures.marks, patches);
    // Read by fill, the shaded clues alone would outdo a position that breaks a rule.
    let digits = |it: &Symbols| it.marks.iter().filter(|mark| mark.digit.is_some()).count();
    let keeps_entries = |it: &Symbols| !is_shaded_print || digits(it) >= digits(&figures);
    let usual = better_by_fill(blank, patches, &figures).filter(keeps_entries).unwrap_or(figures);
    match blank.has_signs().then(|| better_among_signs(size, patches, &usual.marks)).flatten() {
        Some(marks) => Symbols { marks, are_varied: false, are_digits: false },
        None => usual,
    }
}

/// The reading by fill, if it looks more like a puzzle than the one by glyph.
fn better_by_fill(blank: &Grid, patches: &[Patch], figures: &Symbols) -> Option<Symbols> {
    let size = blank.size();
    let mut marks = fills::read(patches, size);
    let merit = if blank.has_signs() { clarity } else { plausibility };
    // The plates of signs reach into their cells, where they can pass for figures.
    let are_believed = !(blank.has_signs() && figures.are_varied);
    let by_glyph = if are_believed { merit(size, &figures.marks) } else { 0 };
    if is_chequered(size, &marks) || merit(size, &marks) <= by_glyph.max(0) {
        return None;
    }
    let agreement = agreement(&marks, &figures.marks);
    if agreement < CONTRADICTION {
        marks.iter_mut().for_each(Mark::swap_digits);
    }
    let are_digits = figures.are_digits && agreement.abs() > NAMED;
    Some(Symbols { marks, are_varied: false, are_digits })
}

/// A reading that only signs make likely, as they leave a puzzle few digits, or all of one kind.
fn better_among_signs(size: Size, patches: &[Patch], usual: &[Mark]) -> Option<Vec<Mark>> {
    let clear = |marks: &[Mark]| marks.iter().filter(|mark| mark.is_clear_digit()).count();
    let by_icon = icons::read(patches).filter(|marks| clarity(size, marks) >= clarity(size, usual));
    by_icon.or_else(|| {
        fills::of_one_kind(patches).filter(|marks| clear(usual) == 0 && breaches(size, marks) == 0)
    })
}

/// Whether half of the rows repeat an earlier one. A chequered ground keeps the other rules.
fn is_chequered(size: Size, marks: &[Mark]) -> bool {
    let digits: Vec<_> = marks.iter().map(|mark| mark.digit).collect();
    let rows: Vec<_> = digits.chunks(size.columns()).collect();
    let repeats = |&row: &usize| !rows[row].contains(&None) && rows[..row].contains(&rows[row]);
    (0..rows.len()).filter(repeats).count() >= size.rows() / 2
}

/// From 2 if every colour bears the figure of its digit to -2 if each bears the other.
fn agreement(by_fill: &[Mark], by_glyph: &[Mark]) -> f32 {
    let of_colour = |digit: Digit| {
        let pairs = by_fill.iter().zip(by_glyph).filter(|(fill, _)| fill.digit == Some(digit));
        mean(pairs.map(|(_, glyph)| match glyph.digit {
            Some(read) if read == digit => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        }))
    };
    of_colour(Digit::Zero) + of_colour(Digit::One)
}
