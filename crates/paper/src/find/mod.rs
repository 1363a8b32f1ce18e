//! Finding a grid: as many patches of one size that stand in rows and columns.
//!
//! The picture is cut into patches in several ways ([`masks`]). Those that could be cells
//! ([`blobs`]) are linked to their neighbours ([`lattice`]), and a lattice that fills a square is
//! a grid ([`square`]).

mod blobs;
mod lattice;
mod masks;
mod near;
mod open_edge;
mod square;

use image::GrayImage;

use crate::mesh::Mesh;
use crate::statistics::peak;
use blobs::Blob;
pub use near::grid_near;
use square::Square;

/// The search starts with the picture halved until its longest side is below this.
const COARSEST_SIDE: u32 = 540;
/// It always goes on past this side, as thin lines may vanish and leave only the thick ones.
const THOROUGH_SIDE: u32 = 450;
/// A grid that covers this share of the picture leaves no room for a larger one of tiny cells.
const DOMINANT_AREA: f32 = 0.1;
/// Finds whose areas are at least this alike may be the same grid, and the better seen wins.
const RIVAL_AREA: f32 = 0.6;

/// Searches from coarse, where noise and blur fade, to fine, which small cells need.
pub fn largest_grid(gray: GrayImage) -> Option<Mesh> {
    let dominant = DOMINANT_AREA * gray.len() as f32;
    let mut squares = Vec::new();
    let mut pooled = Vec::new();
    let levels = pyramid(gray);
    for (halvings, level) in levels.iter().enumerate().rev() {
        for mask in masks::all(level) {
            let blobs = blobs::in_mask(&mask, (1 << halvings) as f32);
            squares.extend(squares_of(&blobs));
            pooled.extend(blobs);
        }
        // Under uneven light, each mask may show only a part of the grid.
        squares.extend(squares_of(&pooled));
        let is_plain = |square: &Square| square.is_well_seen() && square.mesh.area() > dominant;
        if longest_side(level) > THOROUGH_SIDE && squares.iter().any(is_plain) {
            break;
        }
    }
    best(squares).map(|square| open_edge::complete(square.mesh, &levels[0]))
}

/// The picture, and then each level at half the size of the one before.
fn pyramid(gray: GrayImage) -> Vec<GrayImage> {
    let next = |level: &GrayImage| {
        let can_halve = level.width().min(level.height()) > 1;
        (can_halve && longest_side(level) >= COARSEST_SIDE).then(|| halve(level))
    };
    std::iter::successors(Some(gray), next).collect()
}

/// `imageops::thumbnail` does this too, but took a third of a whole scan in wasm.
fn halve(gray: &GrayImage) -> GrayImage {
    let mut half = GrayImage::new(gray.width() / 2, gray.height() / 2);
    let width = gray.width() as usize;
    for (row, pair) in half.chunks_exact_mut(width / 2).zip(gray.chunks_exact(2 * width)) {
        for (x, level) in row.iter_mut().enumerate() {
            let sum_at = |start: usize| u16::from(pair[start]) + u16::from(pair[start + 1]);
            *level = ((sum_at(2 * x) + sum_at(width + 2 * x)) / 4) as u8;
        }
    }
    half
}

fn longest_side(gray: &GrayImage) -> u32 {
    gray.width().max(gray.height())
}

fn squares_of(blobs: &[Blob]) -> Vec<Square> {
    lattice::all(blobs).into_iter().filter_map(Square::of).collect()
}

fn best(mut squares: Vec<Square>) -> Option<Square> {
    let largest = peak(squares.iter().map(|square| square.mesh.area()));
    squares.retain(|square| square.mesh.area() >= RIVAL_AREA * largest);
    squares.into_iter().max_by(|a, b| a.merit().total_cmp(&b.merit()))
}
