//! Telling a 0 or an O from a 1 or an X.
//!
//! In any typeface or hand, the first two are wide and hollow at the waist and go round their
//! centre, and the others do not. Each of those traits can fail, as in a slashed or an open 0, so
//! they vote.

use super::glyph::Glyph;
use super::patch::SIDE;
use super::vote::Measure;
use crate::point::Point;
use crate::statistics::{mean, median, peak, quantile};

/// The width of the waist, as a share of the height.
const WAIST: Measure = Measure { middling: 0.38, plain: 0.2 };
/// The depth of the hollow at the waist, as a share of the ink beside it.
const HOLLOW: Measure = Measure { middling: 0.15, plain: 0.2 };
/// The share of the directions from the centre in which there is more ink than at the centre.
const ENCLOSURE: Measure = Measure { middling: 0.5, plain: 0.45 };
/// The share of the middle rows that may be narrower or fuller than the waist is taken to be.
const ODD_ROWS: f32 = 0.15;
/// How much more ink than at the centre makes a wall.
const WALL: f32 = 0.12;
const DIRECTIONS: [(f32, f32); 8] = [
    (1.0, 0.0),
    (0.7, 0.7),
    (0.0, 1.0),
    (-0.7, 0.7),
    (-1.0, 0.0),
    (-0.7, -0.7),
    (0.0, -1.0),
    (0.7, -0.7),
];

/// From -1 for a plain 1 or X to 1 for a plain 0 or O.
pub fn roundness(glyph: &Glyph) -> f32 {
    let rows = glyph.rows();
    let height = rows.len();
    let middle = rows.start + height * 3 / 10..rows.end - height * 3 / 10;
    let spans: Vec<&[f32]> = middle.map(|y| span(glyph, y)).collect();
    let waist = quantile(spans.iter().map(|span| width(span)), ODD_ROWS) / height.max(1) as f32;
    let hollow = quantile(spans.iter().map(|span| dip(span)), ODD_ROWS);
    mean([WAIST.vote(waist), HOLLOW.vote(hollow), ENCLOSURE.vote(enclosure(glyph))])
}

/// How hollow a figure is at its foot: near 1 for the legs of an X, and near 0 for a 1.
pub fn fork(glyph: &Glyph) -> f32 {
    let rows = glyph.rows();
    median((rows.end - rows.len() / 4..rows.end).map(|y| dip(span(glyph, y))))
}

/// The ink of a row, from the figure's first pixel in it to its last.
fn span(glyph: &Glyph, row: usize) -> &[f32] {
    let columns = || glyph.pixels.iter().filter(|&&(_, y)| y == row).map(|&(x, _)| x);
    let (first, last) = (columns().min().unwrap_or(SIDE), columns().max().unwrap_or(0));
    glyph.ink[row].get(first..=last).unwrap_or_default()
}

/// The length of a span without the fringe that blur adds.
fn width(span: &[f32]) -> f32 {
    let half = peak(span.iter().copied()) / 2.0;
    let fringe = |ink: &&f32| **ink < half;
    let fringes = span.iter().take_while(fringe).chain(span.iter().rev().take_while(fringe));
    (span.len() - fringes.count()) as f32
}

/// How far the ink falls between two strokes, as a share of the fainter.
fn dip(span: &[f32]) -> f32 {
    peak((0..span.len()).map(|x| {
        let rim = peak(span[..=x].iter().copied()).min(peak(span[x..].iter().copied()));
        1.0 - span[x] / rim
    }))
}

fn enclosure(glyph: &Glyph) -> f32 {
    let ink_at = |point: Point| {
        let row = glyph.ink.get(point.y.round() as usize)?;
        row.get(point.x.round() as usize).copied()
    };
    let floor = ink_at(glyph.centre).unwrap_or(0.0);
    let reach = glyph.rows().len() * 2 / 3;
    mean(DIRECTIONS.map(|(x, y)| {
        let ray = (1..=reach).map(|step| glyph.centre + Point::new(x, y) * step as f32);
        f32::from(peak(ray.filter_map(ink_at)) > floor + WALL)
    }))
}
