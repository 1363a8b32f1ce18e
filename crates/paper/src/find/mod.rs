//! Finding a grid: as many patches of one size that stand in rows and columns.
//!
//! The picture is cut into patches in several ways ([`masks`]). Those that could be cells
//! ([`blobs`]) are linked to their neighbours ([`lattice`]). A lattice that fills a [`block`] is
//! followed to where its lines end ([`extent`]), and of the finds in one place the best is kept
//! ([`rivals`]).

mod blobs;
mod block;
mod count;
mod edge;
mod extent;
mod lattice;
mod masks;
mod near;
mod rivals;
mod view;

use blobs::Blob;
use block::Block;
pub use count::{Count, between};
pub use extent::Extent;
use image::GrayImage;
pub use near::grid_near;

/// The search starts with the picture halved until its longest side is below this.
const COARSEST_SIDE: u32 = 540;
/// It always goes on past this side, as thin lines may vanish and leave only the thick ones.
const THOROUGH_SIDE: u32 = 450;
/// A grid that covers this share of the picture leaves no room for a larger one of tiny cells.
const DOMINANT_AREA: f32 = 0.1;

/// Cells of fewer pixels than this merge here and there, so a block of them may be a mere part.
const PLAIN_CELL: f32 = 16.0;

/// The grids in a picture, whole or not, the largest first.
pub fn grids(gray: &GrayImage) -> Vec<Extent> {
    rivals::distinct(
        blocks(gray.clone()).into_iter().map(|block| Extent::of(block, gray)).collect(),
    )
}

/// Searches from coarse, where noise and blur fade, to fine, which small cells need.
fn blocks(gray: GrayImage) -> Vec<Block> {
    let dominant = DOMINANT_AREA * gray.len() as f32;
    let mut blocks = Vec::new();
    let mut pooled = Vec::new();
    for (halvings, level) in pyramid(gray).iter().enumerate().rev() {
        let masks = masks::all(level);
        // The gaps at signs are narrowest at the coarsest level, and cheapest to bridge.
        let bridged = (longest_side(level) < COARSEST_SIDE).then(|| masks::bridged(&masks));
        for mask in masks.iter().chain(bridged.iter().flatten()) {
            let blobs = blobs::in_mask(mask, (1 << halvings) as f32);
            blocks.extend(blocks_of(&blobs));
            pooled.extend(blobs);
        }
        // Under uneven light, each mask may show only a part of the grid.
        blocks.extend(blocks_of(&pooled));
        let is_plain = |block: &Block| {
            let cell =
                (block.mesh.area() / block.mesh.cells() as f32).sqrt() / (1 << halvings) as f32;
            block.mesh.side().is_some()
                && block.is_well_seen()
                && block.mesh.area() > dominant
                && cell > PLAIN_CELL
        };
        if longest_side(level) > THOROUGH_SIDE && blocks.iter().any(is_plain) {
            break;
        }
    }
    blocks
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

fn blocks_of(blobs: &[Blob]) -> Vec<Block> {
    lattice::all(blobs).into_iter().filter_map(Block::of).collect()
}
