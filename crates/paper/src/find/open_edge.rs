//! Grids with no line round the outside, whose outer cells are no closed patches.

use image::GrayImage;

use super::square::SIDES;
use crate::mesh::Mesh;
use crate::point::Point;
use crate::statistics::{median, peak};

/// How far to each side of its expected place a line is sought, in cells, and in how many steps.
const REACH: f32 = 0.12;
const STEPS: i32 = 8;
/// A line goes on if it keeps this share of its contrast.
const GOES_ON: f32 = 0.6;
/// With fewer grey levels of contrast than this, there are no lines to follow.
const VISIBLE: f32 = 10.0;
/// How far out the lines are tried, in cells: most of the way along an outer cell.
const OUTSIDE: f32 = 0.7;

/// Adds a ring of cells to a grid whose lines go on past all four of its edges.
pub fn complete(mesh: Mesh, gray: &GrayImage) -> Mesh {
    let side = mesh.side();
    let goes_on = |place: fn(f32, f32) -> Point| {
        let contrast = |along: f32| {
            let lines = (1..side).map(|line| line as f32);
            median(lines.map(|line| contrast(gray, |aside| mesh.at(place(line + aside, along)))))
        };
        let inner = contrast(0.5);
        let outer = contrast(-OUTSIDE).min(contrast(side as f32 + OUTSIDE));
        inner > VISIBLE && outer > GOES_ON * inner
    };
    if SIDES.contains(&(side as i32 + 2)) && goes_on(Point::new) && goes_on(|y, x| Point::new(x, y))
    {
        Mesh::new(side + 2, |crossing| mesh.at(crossing - Point::new(1.0, 1.0)))
    } else {
        mesh
    }
}

/// The range of grey levels on a short way across a line; 0 off the picture.
fn contrast(gray: &GrayImage, across: impl Fn(f32) -> Point) -> f32 {
    let points = (-STEPS..=STEPS).map(|step| across(REACH * step as f32 / STEPS as f32));
    let pixels = points
        .filter(|point| point.x.min(point.y) >= 0.0)
        .filter_map(|point| gray.get_pixel_checked(point.x as u32, point.y as u32));
    let levels: Vec<f32> = pixels.map(|pixel| f32::from(pixel[0])).collect();
    let lightest = peak(levels.iter().copied());
    peak(levels.iter().map(|level| lightest - level))
}
