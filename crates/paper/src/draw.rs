//! A position as a picture, for a chat or a newsletter, that [`scan`](crate::scan) reads back.
//!
//! Clues are heavy and black on a shaded cell, and entries light and blue. All is drawn in strokes,
//! so it needs no font. Lengths are in cells.

use std::f32::consts::TAU;

use image::{Pixel, Rgba, RgbaImage};
use nuleen_engine::{Cell, Digit, Grid, Sign};

use crate::point::Point;

type Colour = [u8; 3];

const PAPER: Colour = [255, 255, 255];
const SHADE: Colour = [226, 228, 232];
const RULE: Colour = [84, 90, 104];
const PRINT: Colour = [18, 21, 28];
const PEN: Colour = [37, 87, 199];
const MARGIN: f32 = 0.4;
/// About the pixels along the grid's longer side.
const GRID_PIXELS: usize = 960;

/// A picture of `position`, which tells its `clues` from the rest.
pub fn draw(clues: &Grid, position: &Grid) -> RgbaImage {
    let size = clues.size();
    let scale = (GRID_PIXELS / size.longest()).min(128) as f32;
    let [columns, rows] = [size.columns(), size.rows()].map(|cells| cells as f32);
    let [width, height] = [columns, rows].map(|cells| ((cells + 2.0 * MARGIN) * scale) as u32);
    let mut pen = Pen { image: RgbaImage::from_pixel(width, height, Rgba([255; 4])), scale };

    for cell in size.cells().filter(|&cell| clues.get(cell).is_some()) {
        pen.paint(middle(cell), Point::new(0.5, 0.5), SHADE, |to| to.x.abs().max(to.y.abs()) - 0.5);
    }
    for at in (0..=size.columns()).map(|at| at as f32) {
        pen.stroke(Point::new(at, 0.0), &[[0.0, 0.0], [0.0, rows]], 0.03, RULE);
    }
    for at in (0..=size.rows()).map(|at| at as f32) {
        pen.stroke(Point::new(0.0, at), &[[0.0, 0.0], [columns, 0.0]], 0.03, RULE);
    }
    for cell in size.cells() {
        match (clues.get(cell), position.get(cell)) {
            (Some(clue), _) => pen.stroke(middle(cell), &figure(clue), 0.1, PRINT),
            (None, Some(entry)) => pen.stroke(middle(cell), &figure(entry), 0.055, PEN),
            (None, None) => {}
        }
    }
    for (edge, sign) in clues.signs() {
        let [one, other] = edge.cells().map(middle);
        let at = one.towards(other, 0.5);
        pen.paint(at, Point::new(0.2, 0.2), PAPER, |to| to.length() - 0.19);
        strokes(sign).iter().for_each(|path| pen.stroke(at, path, 0.04, PRINT));
    }
    pen.image
}

fn middle(cell: Cell) -> Point {
    Point::new(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5)
}

fn figure(digit: Digit) -> Vec<[f32; 2]> {
    let angles = (0..=32).map(|step| step as f32 * TAU / 32.0);
    match digit {
        Digit::Zero => angles.map(|angle| [0.15 * angle.cos(), 0.23 * angle.sin()]).collect(),
        Digit::One => vec![[-0.1, -0.13], [0.03, -0.23], [0.03, 0.23]],
    }
}

const fn strokes(sign: Sign) -> [[[f32; 2]; 2]; 2] {
    match sign {
        Sign::Equal => [[[-0.1, -0.05], [0.1, -0.05]], [[-0.1, 0.05], [0.1, 0.05]]],
        Sign::Cross => [[[-0.08, -0.08], [0.08, 0.08]], [[0.08, -0.08], [-0.08, 0.08]]],
    }
}

struct Pen {
    image: RgbaImage,
    /// Pixels to a cell.
    scale: f32,
}

impl Pen {
    /// A line with round ends, through points that are given from `origin`.
    fn stroke(&mut self, origin: Point, path: &[[f32; 2]], width: f32, colour: Colour) {
        for &[from, to] in path.array_windows() {
            let [from, to] = [from, to].map(|[x, y]| origin + Point::new(x, y));
            let half = (to - from) * 0.5;
            let reach = Point::new(half.x.abs() + width, half.y.abs() + width);
            self.paint(from + half, reach, colour, |point| {
                let along = (point.dot(half) / half.dot(half)).clamp(-1.0, 1.0);
                (point - half * along).length() - width / 2.0
            });
        }
    }

    /// `outside` tells how far a point, given from `centre`, lies outside the shape.
    fn paint(
        &mut self,
        centre: Point,
        reach: Point,
        colour: Colour,
        outside: impl Fn(Point) -> f32,
    ) {
        let centre = (centre + Point::new(MARGIN, MARGIN)) * self.scale;
        let (start, end) = (centre - reach * self.scale, centre + reach * self.scale);
        for y in start.y as u32..=end.y as u32 {
            for x in start.x as u32..=end.x as u32 {
                let to = (Point::new(x as f32 + 0.5, y as f32 + 0.5) - centre) * self.scale.recip();
                let cover = (0.5 - outside(to) * self.scale).clamp(0.0, 1.0);
                let [red, green, blue] = colour;
                if let Some(pixel) = self.image.get_pixel_mut_checked(x, y) {
                    pixel.blend(&Rgba([red, green, blue, (cover * 255.0) as u8]));
                }
            }
        }
    }
}
