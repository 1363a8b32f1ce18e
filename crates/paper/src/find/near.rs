//! Finding the cells of a grid whose corners are roughly known.

use image::GrayImage;
use imageproc::geometric_transformations::Border;
use nuleen_engine::Size;

use super::lattice::{self, Site};
use super::{blobs, masks, view};
use crate::mesh::{Anchor, Mesh};
use crate::point::Point;
use crate::quad::Quad;
use crate::statistics::mean;

/// The pixels to a cell in the straightened view that is searched.
const CELL: f32 = 36.0;
/// The cells of margin round the corners.
const MARGIN: f32 = 1.0;
/// How far a cell may be from where the corners put it, in cells.
const MAX_SHIFT: f32 = 0.9;
/// The least share of the cells that must be seen for them to overrule the corners.
const MIN_SUPPORT: f32 = 0.4;

/// The mesh of the cells that are seen near `quad`, if there are enough.
pub fn grid_near(gray: &GrayImage, quad: &Quad, size: Size) -> Option<Mesh> {
    let cells = Point::new(size.columns() as f32, size.rows() as f32);
    let place = |on_grid: Point| quad.at(on_grid.x / cells.x, on_grid.y / cells.y);
    let sides = [cells.x, cells.y].map(|cells| ((cells + 2.0 * MARGIN) * CELL) as u32);
    let view = view::of(gray, sides, Border::Replicate, |point| place(view_to_grid(point)));
    let blobs: Vec<_> =
        masks::all(&view).iter().flat_map(|mask| blobs::in_mask(mask, 1.0)).collect();
    let lattices = lattice::all(&blobs);
    let best = lattices.iter().map(|sites| anchors(sites, cells, place)).max_by_key(Vec::len);
    best.filter(|anchors| anchors.len() as f32 >= MIN_SUPPORT * cells.x * cells.y)
        .map(|anchors| Mesh::through(size.columns(), size.rows(), &anchors))
}

fn view_to_grid(point: Point) -> Point {
    point * CELL.recip() - Point::new(MARGIN, MARGIN)
}

/// Numbers the sites so that on the whole they move least, and keeps those that are on the grid.
fn anchors(sites: &[Site], cells: Point, place: impl Fn(Point) -> Point) -> Vec<Anchor> {
    let numbered = |site: &Site| Point::new(site.column as f32 + 0.5, site.row as f32 + 0.5);
    let shifts = || sites.iter().map(|site| view_to_grid(site.centre) - numbered(site));
    let shift =
        Point::new(mean(shifts().map(|s| s.x)).round(), mean(shifts().map(|s| s.y)).round());
    let anchor = |site: &Site| {
        let (on_grid, seen) = (numbered(site) + shift, view_to_grid(site.centre));
        let is_inside = (0.0..cells.x).contains(&on_grid.x) && (0.0..cells.y).contains(&on_grid.y);
        (is_inside && (seen - on_grid).length() < MAX_SHIFT)
            .then(|| Anchor { on_grid, in_picture: place(seen) })
    };
    sites.iter().filter_map(anchor).collect()
}
