//! Comparing the figures of two cells.

use super::glyph::Glyph;
use super::patch::{Colour, SIDE, distance, tint};
use crate::point::Point;

/// Shapes are compared at half the resolution, which forgives a little blur.
const STAMP_SIDE: usize = SIDE / 2;

// How much two prints of one figure commonly differ.
/// In shape, as one less the correlation.
const SHAPE: f32 = 0.015;
/// In their place within the cell, in pixels.
const PLACE: f32 = 1.8;
/// In strength and in weight, as shares of their mean.
const STRENGTH: f32 = 0.2;
const WEIGHT: f32 = 0.14;
/// In colour, with the brightness taken out.
const TINT: f32 = 12.0;

/// What stays the same when a figure is printed twice.
pub struct Stamp {
    /// The ink with its centre moved to the middle, scaled to a length of 1.
    shape: Vec<f32>,
    place: Point,
    strength: f32,
    weight: f32,
    tint: Colour,
}

impl Stamp {
    pub fn of(glyph: &Glyph) -> Self {
        // Sharing a pixel among four keeps the shape the same wherever the centre falls.
        let shares = |offset: f32| {
            let place = ((offset + STAMP_SIDE as f32) / 2.0).clamp(0.0, STAMP_SIDE as f32 - 2.0);
            [(place as usize, 1.0 - place.fract()), (place as usize + 1, place.fract())]
        };
        let mut shape = vec![0.0; STAMP_SIDE * STAMP_SIDE];
        for &(x, y) in &glyph.pixels {
            for (row, row_share) in shares(y as f32 - glyph.centre.y) {
                for (column, share) in shares(x as f32 - glyph.centre.x) {
                    shape[row * STAMP_SIDE + column] += glyph.ink[y][x] * row_share * share;
                }
            }
        }
        let length = dot(&shape, &shape).sqrt().max(f32::EPSILON);
        Self {
            shape: shape.into_iter().map(|ink| ink / length).collect(),
            place: glyph.centre,
            strength: glyph.strength,
            weight: glyph.weight(),
            tint: tint(glyph.colour),
        }
    }

    /// The correlation of the shapes alone: 1 for equal ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        dot(&self.shape, &other.shape)
    }

    /// 0 for equal figures, about 1 for two prints of one, and far more for two written by hand.
    pub fn difference(&self, other: &Self) -> f32 {
        let relative = |a: f32, b: f32| 2.0 * (a - b) / (a + b);
        (1.0 - self.likeness(other)) / SHAPE
            + ((self.place - other.place).length() / PLACE).powi(2)
            + (relative(self.strength, other.strength) / STRENGTH).powi(2)
            + (relative(self.weight, other.weight) / WEIGHT).powi(2)
            + (distance(self.tint, other.tint) / TINT).powi(2)
    }
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
