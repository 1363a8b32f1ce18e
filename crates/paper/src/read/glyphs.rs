//! Reading cells that hold figures: 0 and 1, or O and X, in print or by hand.

use nuleen_engine::Digit;

use super::glyph::{Glyph, Stamp};
use super::mark::{Doubt, Mark};
use super::patch::{Patch, SIDE, brightness, chroma, distance};
use super::{ink, shape};
use crate::statistics::{mean, median, quantile};

/// The least strength of a figure: in itself, and as a share of the boldest figures'.
const FAINTEST: f32 = 0.05;
const FAINTEST_BESIDE_PRINT: f32 = 0.15;
/// A figure that is lower than this many pixels is a dot or a dash, which mark empty cells.
const LOWEST: f32 = SIDE as f32 * 0.18;
/// Within this ratio of those limits, it is doubtful whether there is a figure.
const DOUBTFUL_PRESENCE: f32 = 1.35;
/// Within this of 0, a figure's roundness is doubtful.
const DOUBTFUL_ROUNDNESS: f32 = 0.35;
/// Two prints of one figure are at least this alike.
const TWIN_LIKENESS: f32 = 0.9;
/// They differ in strength by at most this ratio.
const TWIN_STRENGTH: f32 = 1.4;
/// Their colours, with the brightness taken out, are at most this far apart.
const TWIN_TINT: f32 = 30.0;

/// A cell that may hold a figure.
struct Candidate {
    glyph: Glyph,
    stamp: Stamp,
    /// Above 1 if the figure is strong and tall enough to be one.
    presence: f32,
    roundness: f32,
}

pub fn read(patches: &[Patch]) -> Vec<Mark> {
    let inks = ink::lift(patches);
    let glyphs: Vec<_> =
        patches.iter().zip(&inks).map(|(patch, ink)| Glyph::of(patch, ink)).collect();
    let boldest = quantile(glyphs.iter().map(|glyph| glyph.strength), 0.93);
    let faintest = FAINTEST.max(FAINTEST_BESIDE_PRINT * boldest);
    let candidates: Vec<_> =
        glyphs.into_iter().map(|glyph| Candidate::new(glyph, faintest)).collect();

    let twins: Vec<Vec<usize>> = candidates.iter().map(|one| one.twins(&candidates)).collect();
    let mut marks: Vec<Mark> = (candidates.iter().zip(&twins))
        .map(|(candidate, twins)| candidate.mark(twins.iter().map(|&twin| &candidates[twin])))
        .collect();
    for digit in Digit::BOTH {
        for index in printed(digit, &marks, &candidates, &twins) {
            marks[index].is_clue = true;
        }
    }
    marks
}

impl Candidate {
    fn new(glyph: Glyph, faintest: f32) -> Self {
        let presence = (glyph.strength / faintest).min(glyph.rows().len() as f32 / LOWEST);
        Self { stamp: glyph.stamp(), presence, roundness: shape::roundness(&glyph), glyph }
    }

    /// The cells with the same figure in the same ink, this one among them.
    fn twins(&self, all: &[Self]) -> Vec<usize> {
        let tint = |glyph: &Glyph| glyph.colour.map(|level| level - brightness(glyph.colour));
        let is_twin = |other: &Self| {
            let ratio = self.glyph.strength / other.glyph.strength;
            self.presence.min(other.presence) > 1.0
                && ratio.max(ratio.recip()) < TWIN_STRENGTH
                && distance(tint(&self.glyph), tint(&other.glyph)) < TWIN_TINT
                && self.stamp.likeness(&other.stamp) > TWIN_LIKENESS
        };
        (0..all.len()).filter(|&index| is_twin(&all[index])).collect()
    }

    fn mark<'a>(&self, twins: impl Iterator<Item = &'a Self>) -> Mark {
        let roundness = mean(twins.map(|twin| twin.roundness).chain([self.roundness]));
        let digit = if roundness > 0.0 { Digit::Zero } else { Digit::One };
        let presence = self.presence.ln() / DOUBTFUL_PRESENCE.ln();
        let doubt =
            |otherwise, confidence| (confidence < 1.0).then_some(Doubt { otherwise, confidence });
        if presence <= 0.0 {
            return Mark { digit: None, is_clue: false, doubt: doubt(Some(digit), -presence) };
        }
        let doubt = doubt(None, presence)
            .or(doubt(Some(digit.other()), roundness.abs() / DOUBTFUL_ROUNDNESS));
        Mark { digit: Some(digit), is_clue: false, doubt }
    }
}

/// The printed cells of a digit: the twins that are heavy, many and least coloured.
fn printed(digit: Digit, marks: &[Mark], all: &[Candidate], twins: &[Vec<usize>]) -> Vec<usize> {
    let holds_digit = |index: &usize| marks[*index].digit == Some(digit);
    let merit = |index: usize| {
        let glyphs = || twins[index].iter().map(|&twin| &all[twin].glyph);
        let colourfulness = 1.0 + chroma(all[index].glyph.colour) / TWIN_TINT;
        median(glyphs().map(Glyph::weight)) * (glyphs().count() as f32).powf(0.3) / colourfulness
    };
    let merits = (0..marks.len()).filter(holds_digit).map(|index| (index, merit(index)));
    let model = merits.max_by(|(_, a), (_, b)| a.total_cmp(b));
    model.map_or_else(Vec::new, |(model, _)| {
        twins[model].iter().copied().filter(holds_digit).collect()
    })
}
