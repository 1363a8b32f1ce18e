//! The figure in the middle of one cell.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::ink::Ink;
use super::patch::{Colour, Patch, SIDE, inside};
use crate::point::Point;
use crate::statistics::{mean, quantile};

/// The pixels at the edge that belong to the grid's lines.
const EDGE: usize = 3;
/// A stroke is part of the figure if it comes this many pixels in from the edge.
const MIDDLE: usize = 10;
/// A figure's strength is the ink that this share of the middle stays below.
const STRENGTH_SHARE: f32 = 0.975;
/// A stroke ends where its ink falls to this share of the strength.
const OUTLINE: f32 = 0.42;
/// A stroke with less than this share of the largest one's pixels is a speck.
const SPECK: f32 = 0.2;

pub struct Glyph {
    /// The cell's ink, with 1 for the figure's strength.
    pub ink: Ink,
    /// The columns and rows of its strokes, row by row.
    pub pixels: Vec<(usize, usize)>,
    /// How much its strokes stand out from the ground, from 0 to 1.
    pub strength: f32,
    pub centre: Point,
    pub colour: Colour,
}

impl Glyph {
    /// The strongest figure in the middle of a cell, though that may be only noise.
    pub fn of(patch: &Patch, ink: &Ink) -> Self {
        let strength = quantile(inside(MIDDLE - 2).map(|(x, y)| ink[y][x]), STRENGTH_SHARE);
        let ink = ink.map(|row| row.map(|ink| (ink / strength.max(f32::EPSILON)).min(1.0)));
        let pixels = central_strokes(&ink);
        let centre = Point::new(
            mean(pixels.iter().map(|&(x, _)| x as f32)),
            mean(pixels.iter().map(|&(_, y)| y as f32)),
        );
        let core: Vec<_> =
            pixels.iter().copied().filter(|&(x, y)| ink[y][x] > 2.0 * OUTLINE).collect();
        Self { ink, colour: patch.median_colour(&core), pixels, strength, centre }
    }

    /// The rows from its top to its bottom.
    pub fn rows(&self) -> std::ops::Range<usize> {
        match (self.pixels.first(), self.pixels.last()) {
            (Some(&(_, top)), Some(&(_, bottom))) => top..bottom + 1,
            _ => 0..0,
        }
    }

    /// Its ink in all.
    pub fn weight(&self) -> f32 {
        self.strength * self.pixels.iter().map(|&(x, y)| self.ink[y][x]).sum::<f32>()
    }

    /// Its ink with its centre moved to the middle of the cell, at half the resolution.
    pub fn stamp(&self) -> Stamp {
        let mut stamp = vec![0.0; STAMP_SIDE * STAMP_SIDE];
        for &(x, y) in &self.pixels {
            let offset = (Point::new(x as f32, y as f32) - self.centre) * 0.5;
            // Sharing a pixel among four keeps the stamp the same wherever the centre falls.
            let shares = |offset: f32| {
                let place = (offset + STAMP_SIDE as f32 / 2.0).clamp(0.0, STAMP_SIDE as f32 - 2.0);
                [(place as usize, 1.0 - place.fract()), (place as usize + 1, place.fract())]
            };
            for (row, row_share) in shares(offset.y) {
                for (column, share) in shares(offset.x) {
                    stamp[row * STAMP_SIDE + column] += self.ink[y][x] * row_share * share;
                }
            }
        }
        let length = stamp.iter().map(|ink| ink * ink).sum::<f32>().sqrt().max(f32::EPSILON);
        Stamp(stamp.into_iter().map(|ink| ink / length).collect())
    }
}

const STAMP_SIDE: usize = SIDE / 2;

/// A figure in a form that can be compared with another.
pub struct Stamp(Vec<f32>);

impl Stamp {
    /// From 0 for figures that do not overlap to 1 for equal ones.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(a, b)| a * b).sum()
    }
}

fn central_strokes(ink: &Ink) -> Vec<(usize, usize)> {
    let mut mask = GrayImage::new(SIDE as u32, SIDE as u32);
    for (x, y) in inside(EDGE).filter(|&(x, y)| ink[y][x] > OUTLINE) {
        mask.put_pixel(x as u32, y as u32, Luma([1]));
    }
    let labels = connected_components(&mask, Connectivity::Eight, Luma([0])).into_raw();
    let stroke_at = |(x, y): (usize, usize)| labels[y * SIDE + x] as usize;
    let inked = |margin| inside(margin).filter(|&place| stroke_at(place) != 0);

    let mut areas = vec![0_u32; labels.len()];
    for place in inked(EDGE) {
        areas[stroke_at(place)] += 1;
    }
    let largest = inked(MIDDLE).map(|place| areas[stroke_at(place)]).max().unwrap_or(0);
    let mut kept = vec![false; labels.len()];
    for stroke in inked(MIDDLE).map(stroke_at) {
        kept[stroke] = areas[stroke] as f32 >= SPECK * largest as f32;
    }
    inked(EDGE).filter(|&place| kept[stroke_at(place)]).collect()
}
