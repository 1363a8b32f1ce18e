//! Comparing the figures of a grid with each other: print repeats itself, and a hand does not.

use super::glyph::Glyph;
use super::patch::chroma;
use super::stamp::Stamp;
use crate::statistics::{mean, sorted_by};

/// Figures whose stamps differ by less than this are prints of one.
const TWINS: f32 = 7.0;
/// If this share of a digit's figures are twins, the page is likely untouched, and flaws get room.
const UNTOUCHED: f32 = 0.75;
const FLAWED_TWINS: f32 = 25.0;
/// A figure this far from grey is half as likely to be a clue.
const COLOURED: f32 = 30.0;
/// More twins than this make print no likelier: in an app, the player's figures have many too.
const ENOUGH_TWINS: usize = 4;

/// A figure, compared with all of its grid.
pub struct Figure<'a> {
    /// The index of its cell.
    pub cell: usize,
    glyph: &'a Glyph,
    /// By cell; infinite for the empty ones.
    differences: Vec<f32>,
}

/// The figures of the cells that are `filled`.
pub fn compare(glyphs: &[Glyph], filled: impl Fn(usize) -> bool) -> Vec<Figure<'_>> {
    let cells = (0..glyphs.len()).filter(|&cell| filled(cell));
    let mut figures: Vec<Figure> = Vec::new();
    let mut stamps: Vec<Stamp> = Vec::new();
    for cell in cells {
        let stamp = Stamp::of(&glyphs[cell]);
        let mut differences = vec![f32::INFINITY; glyphs.len()];
        differences[cell] = 0.0;
        for (earlier, earlier_stamp) in figures.iter_mut().zip(&stamps) {
            let difference = stamp.difference(earlier_stamp);
            (differences[earlier.cell], earlier.differences[cell]) = (difference, difference);
        }
        figures.push(Figure { cell, glyph: &glyphs[cell], differences });
        stamps.push(stamp);
    }
    figures
}

/// The cells of the printed ones among figures that all show one digit.
pub fn printed(figures: &[&Figure]) -> Vec<usize> {
    let merits = figures.iter().map(|figure| (figure.merit(), figure));
    let Some((_, model)) = merits.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Vec::new() };
    let cells = || figures.iter().map(|figure| figure.cell);
    let twins = mean(cells().map(|cell| f32::from(model.differences[cell] < TWINS)));
    let limit = if twins >= UNTOUCHED { FLAWED_TWINS } else { TWINS };
    cells().filter(|&cell| model.differences[cell] < limit).collect()
}

impl Figure<'_> {
    /// The cells with a print of the same figure, its own among them.
    pub fn twins(&self) -> impl Iterator<Item = usize> {
        (0..self.differences.len()).filter(|&cell| self.differences[cell] < TWINS)
    }

    /// How good a model of the print it is: closely repeated, heavy, and not coloured.
    fn merit(&self) -> f32 {
        let nearest = sorted_by(&self.differences, |&difference| difference);
        // The nearest of all is the figure itself.
        let twins = nearest.iter().take(1 + ENOUGH_TWINS);
        let repetition = mean(twins.map(|difference| (1.0 + difference).recip()));
        repetition.powi(3) * self.glyph.weight() / (1.0 + chroma(self.glyph.colour) / COLOURED)
    }
}
