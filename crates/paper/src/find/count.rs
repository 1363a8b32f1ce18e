//! Counting the cells between marked corners, whatever size they were said to be.

use image::{GrayImage, Luma};
use imageproc::geometric_transformations::Border;
use nuleen_engine::Size;

use super::block::Block;
use super::extent::Extent;
use super::{blocks, rivals, view};
use crate::point::Point;
use crate::quad::Quad;
use crate::statistics::median;

/// The pixels between the corners in the straightened view that is searched, and round them.
const SPAN: f32 = 540.0;
const MARGIN: f32 = 90.0;
const MIN_CELL: f32 = 36.0;
/// Lines that run off the picture must not be drawn on, so past its edge the view is plain.
const BEYOND_PICTURE: Border<Luma<u8>> = Border::Constant(Luma([128]));
/// The least share of the marked area that a grid's cells cover, if it is the one that was meant.
const MIN_COVER: f32 = 0.3;

/// The grid that was marked.
pub struct Count {
    pub grid: Extent,
    /// Its columns and rows that lie between the corners.
    pub marked: (usize, usize),
}

pub fn between(gray: &GrayImage, quad: &Quad, size: Size) -> Option<Count> {
    // The cells of an oblong stay square, and those of a large grid stay visible.
    let cell = (SPAN / size.longest() as f32).max(MIN_CELL);
    let [width, height] = [size.columns(), size.rows()].map(|cells| cells as f32 * cell);
    let place = |point: Point| quad.at((point.x - MARGIN) / width, (point.y - MARGIN) / height);
    let sides = [width, height].map(|side| (side + 2.0 * MARGIN) as u32);
    let view = view::of(gray, sides, BEYOND_PICTURE, place);
    let in_picture = |Block { mesh, seen }| Block { mesh: mesh.moved(place), seen };
    let finds = blocks(view).into_iter().map(|block| Extent::of(in_picture(block), gray));
    let count = |grid: Extent| {
        let (columns, rows) = (grid.mesh.columns(), grid.mesh.rows());
        let is_marked = |column: usize, row: usize| {
            let share = quad.shares_of(grid.mesh.in_cell(row, column, 0.5, 0.5));
            (0.0..1.0).contains(&share.x) && (0.0..1.0).contains(&share.y)
        };
        let across = (0..rows).map(|row| (0..columns).filter(|&x| is_marked(x, row)).count());
        let down = (0..columns).map(|column| (0..rows).filter(|&y| is_marked(column, y)).count());
        Count { marked: (usual(across), usual(down)), grid }
    };
    let covers = |Count { grid, marked: (columns, rows) }: &Count| {
        let cell = grid.mesh.area() / grid.mesh.cells() as f32;
        (columns * rows) as f32 * cell >= MIN_COVER * quad.area()
    };
    rivals::distinct(finds.collect()).into_iter().map(count).find(covers)
}

/// The median of the counts that are not 0.
fn usual(counts: impl Iterator<Item = usize>) -> usize {
    median(counts.filter(|&count| count > 0).map(|count| count as f32)) as usize
}
