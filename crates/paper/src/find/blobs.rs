//! The patches of a mask that could be cells.

use image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};

use crate::point::Point;

/// The narrowest cell, in pixels of the mask.
const MIN_WIDTH: u32 = 7;
/// The most that one side of a cell exceeds the other by.
const MAX_ASPECT: f32 = 2.2;
/// The least share of its box that a cell fills, turned and with a digit cut out.
const MIN_FILL: f32 = 0.4;

/// The upright box round a patch.
#[derive(Clone, Copy)]
pub struct Blob {
    pub centre: Point,
    pub extent: Point,
    /// Whether it touches the edge of the picture.
    pub is_clipped: bool,
}

/// The blobs of `mask`, in the pixels of a picture that is `scale` times as wide.
pub fn in_mask(mask: &GrayImage, scale: f32) -> Vec<Blob> {
    if mask.width().min(mask.height()) < MIN_WIDTH {
        return Vec::new();
    }
    let labels = connected_components(mask, Connectivity::Four, Luma([0]));
    let mut patches: Vec<Patch> = Vec::new();
    for (y, row) in (0..).zip(labels.chunks_exact(mask.width() as usize)) {
        let mut left = 0;
        for run in row.chunk_by(u32::eq) {
            let (label, right) = (run[0] as usize, left + run.len() as u32);
            if label >= patches.len() {
                patches.resize(label + 1, Patch::EMPTY);
            }
            patches[label].add_run(left, right, y);
            left = right;
        }
    }

    let scaled = |x: u32, y: u32| Point::new(x as f32, y as f32) * scale;
    let blob = |patch: &Patch| {
        let (start, end) = (scaled(patch.left, patch.top), scaled(patch.right, patch.bottom));
        let is_clipped = patch.left.min(patch.top) == 0
            || patch.right == mask.width()
            || patch.bottom == mask.height();
        Blob { centre: start.towards(end, 0.5), extent: end - start, is_clipped }
    };
    // Label 0 is the cuts.
    patches.iter().skip(1).filter(|patch| patch.could_be_cell()).map(blob).collect()
}

#[derive(Clone)]
struct Patch {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
    area: u32,
}

impl Patch {
    const EMPTY: Self = Self { left: u32::MAX, top: u32::MAX, right: 0, bottom: 0, area: 0 };

    fn add_run(&mut self, left: u32, right: u32, y: u32) {
        self.left = self.left.min(left);
        self.right = self.right.max(right);
        self.top = self.top.min(y);
        self.bottom = y + 1;
        self.area += right - left;
    }

    fn could_be_cell(&self) -> bool {
        let width = self.right.saturating_sub(self.left);
        let height = self.bottom.saturating_sub(self.top);
        width.min(height) >= MIN_WIDTH
            && width.max(height) as f32 <= MAX_ASPECT * width.min(height) as f32
            && self.area as f32 >= MIN_FILL * (width * height) as f32
    }
}
