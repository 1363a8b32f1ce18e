//! Reading cells that hold figures: 0 and 1, or O and X, in print or by hand.

use std::ops::Range;

use nuleen_engine::Digit;

use super::glyph::Glyph;
use super::mark::{Doubt, Mark};
use super::patch::{Patch, SIDE};
use super::{ink, print, shape};
use crate::statistics::{median, quantile};

/// The share of the cells that are weaker than the print; a puzzle has more clues than the rest.
const BELOW_PRINT: f32 = 0.93;
/// The faintest figure's strength is within these shares of the print's.
const FAINTEST: Range<f32> = 0.08..0.2;
/// It is this many times the strength of the blank cells, where the page's back may show through.
const OVER_BLANKS: f32 = 2.5;
/// It is this many times its own cell's noise, and no less than this in any case.
const OVER_NOISE: f32 = 3.3;
const VISIBLE: f32 = 0.04;
/// A figure that is lower than this many pixels is a dot or a dash, which mark empty cells.
const LOWEST: f32 = SIDE as f32 * 0.18;
/// Within this ratio of those limits, it is doubtful whether there is a figure.
const DOUBTFUL_PRESENCE: f32 = 1.35;
/// Within this of 0, a figure's roundness is doubtful.
const DOUBTFUL_ROUNDNESS: f32 = 0.4;

pub fn read(patches: &[Patch]) -> Vec<Mark> {
    let lifted = patches.iter().zip(ink::lift(patches));
    let glyphs: Vec<Glyph> = lifted.map(|(patch, strokes)| Glyph::of(patch, strokes)).collect();
    let faintest = faintest(&glyphs);
    let mut roundness: Vec<f32> = glyphs.iter().map(shape::roundness).collect();
    let presence: Vec<f32> = glyphs.iter().map(|glyph| presence(glyph, faintest)).collect();

    let mut is_clue = vec![false; glyphs.len()];
    for digit in Digit::BOTH {
        let shows_digit =
            |&cell: &usize| presence[cell] > 0.0 && digit_of(roundness[cell]) == digit;
        let cells: Vec<usize> = (0..glyphs.len()).filter(shows_digit).collect();
        let printed = print::tell(&cells.iter().map(|&cell| &glyphs[cell]).collect::<Vec<_>>());
        let clues = || cells.iter().zip(&printed).filter(|(_, printed)| **printed);
        // Prints of one figure are judged together, so that a flaw in one does not count.
        let shared = median(clues().map(|(&cell, _)| roundness[cell]));
        for (&cell, _) in clues() {
            (is_clue[cell], roundness[cell]) = (true, shared);
        }
    }
    (0..glyphs.len()).map(|cell| mark(presence[cell], roundness[cell], is_clue[cell])).collect()
}

/// The least strength of a figure in this grid.
fn faintest(glyphs: &[Glyph]) -> f32 {
    let strengths = || glyphs.iter().map(|glyph| glyph.strength);
    let print = quantile(strengths(), BELOW_PRINT);
    let (lowest, highest) = (FAINTEST.start * print, FAINTEST.end * print);
    // Some of the weak cells may hold pencil, so the blanks are taken from the weaker of them.
    let blank = quantile(strengths().filter(|&strength| strength < highest), 0.3);
    (OVER_BLANKS * blank).clamp(lowest, highest).max(VISIBLE)
}

/// Above 1 if a cell clearly holds a figure, and below -1 if it clearly does not.
fn presence(glyph: &Glyph, faintest: f32) -> f32 {
    let strength = glyph.strength / faintest.max(OVER_NOISE * glyph.noise);
    let height = glyph.rows().len() as f32 / LOWEST;
    strength.min(height).log(DOUBTFUL_PRESENCE)
}

fn digit_of(roundness: f32) -> Digit {
    if roundness > 0.0 { Digit::Zero } else { Digit::One }
}

fn mark(presence: f32, roundness: f32, is_clue: bool) -> Mark {
    let digit = digit_of(roundness);
    if presence <= 0.0 {
        return Mark { digit: None, is_clue, doubt: Doubt::unless_clear(Some(digit), -presence) };
    }
    let of_shape = Doubt::unless_clear(Some(digit.other()), roundness.abs() / DOUBTFUL_ROUNDNESS);
    Mark { digit: Some(digit), is_clue, doubt: Doubt::unless_clear(None, presence).or(of_shape) }
}
