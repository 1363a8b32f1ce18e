//! Telling a figure from an empty cell, which has grain and may show the back of the page.

use std::ops::Range;

use super::glyph::Glyph;
use super::patch::SIDE;
use crate::statistics::{median, quantile};

/// The cell that outdoes this share of the cells holds print, even in a sparse puzzle.
pub const BELOW_PRINT: f32 = 0.93;
/// The faintest figure's strength is within these shares of the print's.
const FAINTEST: Range<f32> = 0.08..0.2;
/// It is this many times the strength of the blank cells.
const OVER_BLANKS: f32 = 2.5;
/// Some weak cells may hold pencil, so a blank is taken to be above only this share of them.
const BELOW_BLANK: f32 = 0.3;
/// A figure is this many times as strong as its own cell's noise, and no weaker than this.
const OVER_NOISE: f32 = 3.3;
const VISIBLE: f32 = 0.04;
/// A figure that is lower than this many pixels is a dot or a dash, which mark empty cells.
const LOWEST: f32 = SIDE as f32 * 0.18;
/// Within this ratio of those limits, it is doubtful whether there is a figure.
const DOUBTFUL: f32 = 1.35;
/// A figure below this share of the print's strength is in pencil.
const PENCIL: f32 = 0.6;
/// From this many clear figures in pencil, one of this share of their strength is believed.
const MANY_IN_PENCIL: usize = 5;
const FAINTEST_PENCIL: f32 = 0.5;

/// For each cell, above 1 if it clearly holds a figure, and below -1 if it clearly does not.
pub fn of(glyphs: &[Glyph]) -> Vec<f32> {
    let strengths = || glyphs.iter().map(|glyph| glyph.strength);
    let print = quantile(strengths(), BELOW_PRINT);
    let (lowest, highest) = (FAINTEST.start * print, FAINTEST.end * print);
    let blank = quantile(strengths().filter(|&strength| strength < highest), BELOW_BLANK);
    let faintest = (OVER_BLANKS * blank).clamp(lowest, highest);

    let is_pencil =
        |glyph: &&Glyph| glyph.strength < PENCIL * print && presence(glyph, faintest) > 1.0;
    let pencil: Vec<f32> = glyphs.iter().filter(is_pencil).map(|glyph| glyph.strength).collect();
    // A faint mark is likely a figure beside others like it, and likely a smudge on its own.
    let (faintest, suspicion) = match pencil.len() {
        0 => (faintest, 1.0),
        1..MANY_IN_PENCIL => (faintest, 0.0),
        _ => ((FAINTEST_PENCIL * median(pencil)).clamp(lowest, faintest), 0.0),
    };
    let judge = |glyph: &Glyph| {
        presence(glyph, faintest) - if glyph.strength < PENCIL * print { suspicion } else { 0.0 }
    };
    glyphs.iter().map(judge).collect()
}

fn presence(glyph: &Glyph, faintest: f32) -> f32 {
    let strength = glyph.strength / faintest.max(OVER_NOISE * glyph.noise).max(VISIBLE);
    let height = glyph.rows().len() as f32 / LOWEST;
    strength.min(height).log(DOUBTFUL)
}
