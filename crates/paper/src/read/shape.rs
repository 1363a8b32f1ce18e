//! Telling a 0 or an O from a 1 or an X.
//!
//! In any typeface or hand, the first two are wide at the waist and hollow, and the others are
//! narrow there and solid.

use super::glyph::Glyph;
use super::patch::SIDE;
use crate::statistics::{mean, peak};

/// The waist, as a share of the height, that is halfway between the two kinds.
const MIDDLING_WAIST: f32 = 0.4;
/// How far from that a waist is plainly of one kind.
const PLAIN_WAIST: f32 = 0.2;
/// The same for the depth of the hollow, as a share of the ink beside it.
const MIDDLING_HOLLOW: f32 = 0.15;
const PLAIN_HOLLOW: f32 = 0.25;

/// About 1 for a plain 0 or O, and about -1 for a plain 1 or X.
pub fn roundness(glyph: &Glyph) -> f32 {
    let rows = glyph.rows();
    let height = rows.len();
    let middle = rows.start + height * 3 / 10..rows.end - height * 3 / 10;
    let spans: Vec<&[f32]> = middle.map(|y| span(glyph, y)).collect();
    let waist = crate::statistics::quantile(spans.iter().map(|span| span.len() as f32), 0.2)
        / height.max(1) as f32;
    let hollow = crate::statistics::quantile(spans.iter().map(|span| dip(span)), 0.4);
    mean([
        ((waist - MIDDLING_WAIST) / PLAIN_WAIST).clamp(-1.5, 1.5),
        ((hollow - MIDDLING_HOLLOW) / PLAIN_HOLLOW).clamp(-1.5, 1.5),
    ])
}

/// The ink of a row, from the figure's first pixel in it to its last.
fn span(glyph: &Glyph, row: usize) -> &[f32] {
    let columns = || glyph.pixels.iter().filter(|&&(_, y)| y == row).map(|&(x, _)| x);
    let (first, last) = (columns().min().unwrap_or(SIDE), columns().max().unwrap_or(0));
    glyph.ink[row].get(first..=last).unwrap_or_default()
}

/// How far the ink falls between two strokes, as a share of the fainter.
fn dip(span: &[f32]) -> f32 {
    peak((0..span.len()).map(|x| {
        let rim = peak(span[..=x].iter().copied()).min(peak(span[x..].iter().copied()));
        1.0 - span[x] / rim
    }))
}
