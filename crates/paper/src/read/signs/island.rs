//! Lifting a mark off the middle of an edge.
//!
//! Lines, tiles, discs and the figures in the cells all run out of a small window there. A sign
//! does not: it is an island, whatever it stands on.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::point::Point;
use crate::statistics::peak;

/// The side of the window, in pixels and in cells.
pub const SIDE: usize = 32;
pub const WINDOW: f32 = 0.56;
/// Each stroke of a sign comes this near to the middle, in cells. The rim of its plate does not.
const MIDDLE: f32 = 0.12;
/// A stroke ends where it falls to this share of the island's height.
const SHORE: f32 = 0.3;
/// Fewer grey levels than this are grain.
const VISIBLE: f32 = 12.0;

pub struct Island {
    /// From 0 to 1 for each pixel of the window, row by row.
    ink: Vec<f32>,
    /// How many grey levels it stands above every way out of the window.
    pub height: f32,
    /// The range of grey levels in the middle of the window.
    pub contrast: f32,
}

impl Island {
    /// The light strokes in the middle of `window`, if there are any.
    pub fn of(window: &GrayImage) -> Option<Self> {
        let heights: Vec<u8> = window.iter().zip(sea(window)).map(|(own, sea)| own - sea).collect();
        let middle = || (0..heights.len()).filter(|&index| place(index).length() < MIDDLE);
        let height = peak(middle().map(|index| heights[index].into()));
        if height < VISIBLE {
            return None;
        }
        let ink = |index: usize| (f32::from(heights[index]) / height).min(1.0);
        let land = GrayImage::from_fn(SIDE as u32, SIDE as u32, |x, y| {
            Luma([u8::from(ink(y as usize * SIDE + x as usize) > SHORE)])
        });
        let labels = connected_components(&land, Connectivity::Eight, Luma([0])).into_raw();
        let strokes: Vec<u32> = middle().map(|at| labels[at]).filter(|&label| label > 0).collect();
        // A thin stroke that falls between two rows of pixels has much of its ink in its fringe.
        let is_own = |index: usize| {
            let around = [index, index - 1, index + 1, index - SIDE, index + SIDE];
            around.iter().any(|&at| labels[at] > 0 && strokes.contains(&labels[at]))
        };
        let own_ink = |index| if heights[index] > 0 && is_own(index) { ink(index) } else { 0.0 };
        let levels = || middle().map(|index| window.as_raw()[index]);
        let contrast = f32::from(levels().max()? - levels().min()?);
        Some(Self { ink: (0..heights.len()).map(own_ink).collect(), height, contrast })
    }

    /// Each place of the window, in cells from its middle, with its ink.
    pub fn pixels(&self) -> impl Iterator<Item = (Point, f32)> {
        self.ink.iter().enumerate().map(|(index, &ink)| (place(index), ink))
    }

    pub fn centre(&self) -> Point {
        self.average(|place| place)
    }

    /// The standard deviation of its ink, across and down.
    pub fn spread(&self) -> Point {
        let centre = self.centre();
        let squared = |Point { x, y }| Point::new(x * x, y * y);
        let variance = self.average(|place| squared(place - centre));
        Point::new(variance.x.sqrt(), variance.y.sqrt())
    }

    /// Its centre, corrected for skew: halfway between two bars, even if one came out heavier.
    pub fn midpoint(&self) -> Point {
        let (centre, spread) = (self.centre(), self.spread());
        let lean =
            |offset: f32, spread: f32| offset.powi(3) / (2.0 * spread * spread).max(f32::EPSILON);
        let shift = |Point { x, y }| Point::new(lean(x, spread.x), lean(y, spread.y));
        centre + self.average(|place| shift(place - centre))
    }

    fn average(&self, value: impl Fn(Point) -> Point) -> Point {
        let sum = self.pixels().fold(Point::default(), |sum, (at, ink)| sum + value(at) * ink);
        sum * self.ink.iter().sum::<f32>().recip()
    }
}

fn place(index: usize) -> Point {
    let offset = |pixel: usize| ((pixel as f32 + 0.5) / SIDE as f32 - 0.5) * WINDOW;
    Point::new(offset(index % SIDE), offset(index / SIDE))
}

/// For each pixel, the lightest level that a way from it to the border can keep.
fn sea(levels: &[u8]) -> Vec<u8> {
    let row = |y: usize| y * SIDE + 1..(y + 1) * SIDE - 1;
    let inner = (1..SIDE - 1).flat_map(row);
    let mut sea = levels.to_vec();
    inner.clone().for_each(|index| sea[index] = 0);
    let mut is_rising = true;
    while std::mem::take(&mut is_rising) {
        for index in inner.clone().chain(inner.clone().rev()) {
            let beside = sea[index - 1].max(sea[index + 1]);
            let level = beside.max(sea[index - SIDE]).max(sea[index + SIDE]).min(levels[index]);
            is_rising |= level > sea[index];
            sea[index] = sea[index].max(level);
        }
    }
    sea
}
