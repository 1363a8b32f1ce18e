//! Finding a grid: as many patches of one size that stand in rows and columns.
//!
//! The picture is cut into patches in several ways ([`masks`]). Those that could be cells
//! ([`blobs`]) are linked to their neighbours ([`lattice`]), and a lattice that fills a square is
//! a grid ([`square`]).

mod blobs;
mod lattice;
mod masks;
mod near;
mod square;

use image::{GrayImage, imageops};

use crate::mesh::Mesh;
use crate::picture::fit;
use blobs::Blob;
pub use near::grid_near;
use square::Square;

/// The longest sides to search at: noise and blur fade at the first, small cells need the last.
const SEARCH_SIDES: [u32; 3] = [400, 800, 1600];
/// A grid that covers this share of the picture leaves no room for a larger one of tiny cells.
const DOMINANT_AREA: f32 = 0.1;
/// Finds whose areas are at least this alike may be the same grid, and the better seen wins.
const RIVAL_AREA: f32 = 0.6;

pub fn largest_grid(gray: &GrayImage) -> Option<Mesh> {
    let longest = gray.width().max(gray.height());
    let dominant = DOMINANT_AREA * gray.len() as f32;
    let mut squares = Vec::new();
    let mut pooled = Vec::new();
    for side in SEARCH_SIDES {
        let is_last_resort = side == crate::WORKING_SIDE;
        if is_last_resort && squares.iter().any(|square: &Square| square.mesh.area() > dominant) {
            break;
        }
        for blobs in blobs_at(gray, side.min(longest)) {
            squares.extend(squares_of(&blobs));
            pooled.extend(blobs);
        }
        // Under uneven light, each mask may show only a part of the grid.
        squares.extend(squares_of(&pooled));
        if side >= longest {
            break;
        }
    }
    best(squares).map(|square| square.mesh)
}

/// The blobs of each mask of the picture scaled to `side`, in the pixels of `gray`.
fn blobs_at(gray: &GrayImage, side: u32) -> Vec<Vec<Blob>> {
    let (width, height) = fit(gray.dimensions(), side);
    let scaled = imageops::thumbnail(gray, width, height);
    masks::all(&scaled).iter().map(|mask| blobs::in_mask(mask, gray.dimensions())).collect()
}

fn squares_of(blobs: &[Blob]) -> Vec<Square> {
    lattice::all(blobs).into_iter().filter_map(Square::of).collect()
}

fn best(mut squares: Vec<Square>) -> Option<Square> {
    let largest = crate::statistics::peak(squares.iter().map(|square| square.mesh.area()));
    squares.retain(|square| square.mesh.area() >= RIVAL_AREA * largest);
    let merit = |square: &Square| square.support * square.mesh.area();
    squares.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b)))
}
