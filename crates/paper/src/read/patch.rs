//! One cell, cut out and made square.

use std::ops::Range;

use image::{GrayImage, RgbaImage, imageops};
use nuleen_engine::Cell;

use crate::mesh::Mesh;
use crate::picture::{Picture, gray};
use crate::statistics::median;

/// The side of a patch, in pixels.
pub const SIDE: usize = 40;

/// The ground shows between these many pixels from both edges at a corner.
const CORNER: Range<usize> = 5..10;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// The brightness halfway between black and white.
pub const MID_GREY: f32 = 128.0;

/// The column and the row of a pixel in a patch.
pub type Place = (usize, usize);

pub struct Patch {
    pixels: RgbaImage,
    pub gray: GrayImage,
}

impl Patch {
    pub fn cut(picture: &Picture, mesh: &Mesh, cell: Cell) -> Self {
        let source = |across, down| mesh.in_cell(cell.row(), cell.column(), across, down);
        let pixels = picture.square(SIDE as u32, source);
        Self { gray: gray(&pixels), pixels }
    }

    /// The patch after a quarter turn.
    pub fn turned(&self) -> Self {
        Self { pixels: imageops::rotate90(&self.pixels), gray: imageops::rotate90(&self.gray) }
    }

    pub fn colour(&self, (x, y): Place) -> Colour {
        let [red, green, blue, _] = self.pixels.get_pixel(x as u32, y as u32).0;
        [red, green, blue].map(f32::from)
    }

    /// The colour towards its corners, where no figure, sign or line is.
    pub fn ground(&self) -> Colour {
        let is_outer = |index: usize| !(CORNER.end..SIDE - CORNER.end).contains(&index);
        let corners = inside(CORNER.start).filter(|&(x, y)| is_outer(x) && is_outer(y));
        self.median_colour(&Vec::from_iter(corners))
    }

    pub fn median_colour(&self, places: &[Place]) -> Colour {
        [0, 1, 2].map(|channel| median(places.iter().map(|&place| self.colour(place)[channel])))
    }
}

/// The places that are at least `margin` pixels from the edge, row by row.
pub fn inside(margin: usize) -> impl Iterator<Item = Place> + Clone {
    (margin..SIDE - margin).flat_map(move |y| (margin..SIDE - margin).map(move |x| (x, y)))
}

pub fn distance(a: Colour, b: Colour) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

/// How far a colour is from grey.
pub fn chroma(colour: Colour) -> f32 {
    distance(colour, [brightness(colour); 3])
}

/// A colour with its brightness taken out.
pub fn tint(colour: Colour) -> Colour {
    colour.map(|level| level - brightness(colour))
}

pub fn brightness(colour: Colour) -> f32 {
    colour.iter().sum::<f32>() / 3.0
}
