//! Telling print from the player's own figures: print repeats itself.

use super::glyph::Glyph;
use super::patch::chroma;
use super::stamp::Stamp;
use crate::statistics::mean;

/// A figure whose stamp differs from the model's by less than this is printed too.
const PRINT: f32 = 7.0;
/// If this share of the figures are, the page is likely untouched, and flaws get more room.
const UNTOUCHED: f32 = 0.75;
const FLAWED_PRINT: f32 = 25.0;
/// A figure this far from grey is half as likely to be a clue.
const COLOURED: f32 = 30.0;
/// More twins than this make print no likelier: in an app, the player's figures have many too.
const ENOUGH_TWINS: usize = 4;

/// Whether each of these figures, which all show one digit, is printed.
pub fn tell(glyphs: &[&Glyph]) -> Vec<bool> {
    let stamps: Vec<Stamp> = glyphs.iter().map(|glyph| Stamp::of(glyph)).collect();
    let compared = glyphs.iter().zip(&stamps).map(|(glyph, stamp)| {
        let differences: Vec<f32> = stamps.iter().map(|other| stamp.difference(other)).collect();
        (merit(glyph, &differences), differences)
    });
    let Some((_, from_model)) = compared.max_by(|a, b| a.0.total_cmp(&b.0)) else {
        return Vec::new();
    };
    let printed = mean(from_model.iter().map(|&difference| f32::from(difference < PRINT)));
    let limit = if printed >= UNTOUCHED { FLAWED_PRINT } else { PRINT };
    from_model.into_iter().map(|difference| difference < limit).collect()
}

/// How good a model of the print a figure is: closely repeated, heavy, and not coloured.
fn merit(glyph: &Glyph, differences: &[f32]) -> f32 {
    let mut nearest = differences.to_vec();
    nearest.sort_unstable_by(f32::total_cmp);
    // The nearest of all is the figure itself.
    let twins = nearest.iter().take(1 + ENOUGH_TWINS);
    let repetition = mean(twins.map(|difference| (1.0 + difference).recip()));
    repetition.powi(3) * glyph.weight() / (1.0 + chroma(glyph.colour) / COLOURED)
}
