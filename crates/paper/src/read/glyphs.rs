//! Reading cells that hold figures: 0 and 1, or O and X, in print or by hand.

use nuleen_engine::Digit;

use super::glyph::Glyph;
use super::mark::{Doubt, Mark};
use super::patch::Patch;
use super::symbols::Symbols;
use super::{ink, kinds, presence, print, shape};
use crate::statistics::{mean, median, quantile};

/// Within this of 0, a figure's roundness is doubtful.
const DOUBTFUL_ROUNDNESS: f32 = 0.4;
/// A printed 1 has more than this share of the ink of a 0, and a dash has less.
const HEAVY: f32 = 0.4;
/// Figures that are this many times as wide as tall lie on their side.
const SIDEWAYS: f32 = 1.15;
/// An X is at least this hollow between its legs, and a 1 is not.
const FORKED: f32 = 0.3;

pub fn read(patches: &[Patch]) -> Symbols {
    let mut glyphs = glyphs_of(patches);
    if lie_sideways(&glyphs) {
        glyphs = glyphs_of(&patches.iter().map(Patch::turned).collect::<Vec<_>>());
    }
    let presence = presence::of(&glyphs);
    let roundness: Vec<f32> = glyphs.iter().map(shape::roundness).collect();
    let mut marks: Vec<Mark> =
        presence.iter().zip(&roundness).map(|(&presence, &own)| mark(presence, own)).collect();

    let figures = print::compare(&glyphs, |cell| marks[cell].digit.is_some());
    // Twins are judged together, so that a flaw in one does not count.
    for figure in &figures {
        let shared = mean(figure.twins().map(|twin| roundness[twin]));
        marks[figure.cell] = mark(presence[figure.cell], shared);
    }
    for digit in Digit::BOTH {
        let alike: Vec<_> =
            figures.iter().filter(|figure| marks[figure.cell].digit == Some(digit)).collect();
        for cell in print::printed(&alike) {
            marks[cell].is_clue = true;
        }
    }
    let is_unclear = |cell: usize| roundness[cell].abs() < DOUBTFUL_ROUNDNESS;
    let are_varied = kinds::are_many(&figures, &glyphs, is_unclear);
    let straight = glyphs.iter().zip(&marks).filter(|(_, mark)| mark.digit == Some(Digit::One));
    let are_digits = median(straight.map(|(glyph, _)| shape::fork(glyph))) < FORKED;
    Symbols { marks, are_varied, are_digits }
}

fn glyphs_of(patches: &[Patch]) -> Vec<Glyph> {
    let lifted = patches.iter().zip(ink::lift(patches));
    lifted.map(|(patch, strokes)| Glyph::of(patch, strokes)).collect()
}

/// Whether the heaviest figures are wider than tall. A phone held flat often gets "up" wrong.
fn lie_sideways(glyphs: &[Glyph]) -> bool {
    let heavy = HEAVY * quantile(glyphs.iter().map(Glyph::weight), presence::BELOW_PRINT);
    let figures = glyphs.iter().filter(|glyph| glyph.weight() > heavy);
    let aspects = figures.map(|glyph| glyph.width() as f32 / glyph.rows().len() as f32);
    mean(aspects.map(f32::ln)) > SIDEWAYS.ln()
}

fn mark(presence: f32, roundness: f32) -> Mark {
    let digit = if roundness > 0.0 { Digit::Zero } else { Digit::One };
    let (digit, doubt) = if presence > 0.0 {
        let of_shape =
            Doubt::unless_clear(Some(digit.other()), roundness.abs() / DOUBTFUL_ROUNDNESS);
        (Some(digit), Doubt::unless_clear(None, presence).or(of_shape))
    } else {
        (None, Doubt::unless_clear(Some(digit), -presence))
    };
    Mark { digit, is_clue: false, doubt }
}
