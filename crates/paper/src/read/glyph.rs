//! The figure in the middle of one cell.

use std::ops::Range;

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use super::ink::{Ink, Strokes};
use super::patch::{Colour, Patch, Place, SIDE, inside};
use crate::point::Point;
use crate::statistics::{mean, quantile};

/// The pixels at the edge that belong to the grid's lines.
const EDGE: usize = 3;
/// A stroke is part of the figure if it comes this many pixels in from the edge.
const MIDDLE: usize = 10;
/// A figure's strength is the ink that this share of the pixels this far in stays below.
const STRENGTH_SHARE: f32 = 0.975;
const STRENGTH_MARGIN: usize = 8;
/// A stroke ends where its ink falls to a share of the strength: the lower, the less noise.
const OUTLINE: Range<f32> = 0.3..0.55;
/// The outline stays this many times above the noise, if it can.
const OUTLINE_OVER_NOISE: f32 = 3.0;
/// Where the ink is this strong, it shows its own colour.
const CORE: f32 = 0.85;
/// A stroke below this share of the tallest one's height is a speck or a cursor.
const SPECK: f32 = 0.5;

pub struct Glyph {
    /// The cell's ink, with 1 for the figure's strength.
    pub ink: Ink,
    /// The places of its strokes, row by row.
    pub pixels: Vec<Place>,
    /// How much its strokes stand out from the ground, from 0 to 1.
    pub strength: f32,
    /// How much the ground varies, on the same scale.
    pub noise: f32,
    pub centre: Point,
    pub colour: Colour,
}

impl Glyph {
    /// The strongest figure in the middle of a cell, though that may be only noise.
    pub fn of(patch: &Patch, Strokes { ink, noise }: Strokes) -> Self {
        let middle = inside(STRENGTH_MARGIN).map(|(x, y)| ink[y][x]);
        let strength = quantile(middle, STRENGTH_SHARE).max(f32::EPSILON);
        let ink = ink.map(|row| row.map(|ink| (ink / strength).min(1.0)));
        let outline = (OUTLINE_OVER_NOISE * noise / strength).clamp(OUTLINE.start, OUTLINE.end);
        let pixels = central_strokes(&ink, outline);
        let centre = Point::new(
            mean(pixels.iter().map(|&(x, _)| x as f32)),
            mean(pixels.iter().map(|&(_, y)| y as f32)),
        );
        let core: Vec<_> = pixels.iter().copied().filter(|&(x, y)| ink[y][x] > CORE).collect();
        Self { ink, colour: patch.median_colour(&core), pixels, strength, noise, centre }
    }

    /// The rows from its top to its bottom.
    pub fn rows(&self) -> Range<usize> {
        match (self.pixels.first(), self.pixels.last()) {
            (Some(&(_, top)), Some(&(_, bottom))) => top..bottom + 1,
            _ => 0..0,
        }
    }

    pub fn width(&self) -> usize {
        let columns = || self.pixels.iter().map(|&(x, _)| x);
        columns().min().zip(columns().max()).map_or(0, |(left, right)| right + 1 - left)
    }

    /// Its ink in all.
    pub fn weight(&self) -> f32 {
        self.strength * self.pixels.iter().map(|&(x, y)| self.ink[y][x]).sum::<f32>()
    }
}

fn central_strokes(ink: &Ink, outline: f32) -> Vec<Place> {
    let mut pixels: Vec<Place> = inside(EDGE).filter(|&(x, y)| ink[y][x] > outline).collect();
    let mut mask = GrayImage::new(SIDE as u32, SIDE as u32);
    for &(x, y) in &pixels {
        mask.put_pixel(x as u32, y as u32, Luma([1]));
    }
    let labels = connected_components(&mask, Connectivity::Eight, Luma([0])).into_raw();
    let stroke_at = |(x, y): Place| labels[y * SIDE + x] as usize;

    let mut strokes = vec![Stroke::default(); pixels.len() + 1];
    let middle = MIDDLE..SIDE - MIDDLE;
    for &(x, y) in &pixels {
        let stroke = &mut strokes[stroke_at((x, y))];
        stroke.height = y + 1 - *stroke.top.get_or_insert(y);
        stroke.is_central |= middle.contains(&x) && middle.contains(&y);
    }
    let heights = strokes.iter().filter(|stroke| stroke.is_central).map(|stroke| stroke.height);
    let lowest = SPECK * heights.max().unwrap_or(0) as f32;
    pixels.retain(|&place| {
        let stroke = &strokes[stroke_at(place)];
        stroke.is_central && stroke.height as f32 >= lowest
    });
    pixels
}

#[derive(Clone, Default)]
struct Stroke {
    top: Option<usize>,
    height: usize,
    is_central: bool,
}
