//! Linking blobs of one size into rows and columns.

use super::blobs::Blob;
use crate::point::Point;
use crate::statistics::{quantile, sorted_by};

/// The most that neighbours differ in width or height, as a ratio.
const SIZE_RATIO: f32 = 1.3;
/// The step to a neighbour, in widths of the blob. A turned cell's box is wider than its step.
const STEPS: std::ops::Range<f32> = 0.65..1.8;
/// How far a blob may be from where it is expected, in steps.
const TOLERANCE: f32 = 0.17;
/// The cosine of the most that rows and columns lean towards each other.
const MAX_SHEAR: f32 = 0.4;
/// How much of each newly measured step and size is passed on to the next neighbour.
const ADAPTATION: f32 = 0.4;
/// Fewer blobs than this are in rows and columns by chance.
const MIN_BLOBS: usize = 10;
/// A lattice ends this many cells from its seed, which bounds the work on a tiled wall.
const REACH: i32 = 40;
/// Past this many blobs, the smaller are dropped: all of a size together, to leave no island.
const MAX_BLOBS: usize = 6000;
/// Columns and rows to the neighbours. Those at the corners lead round a cell that was missed.
const NEIGHBOURS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// A blob's centre, with its column and row counted from any cell of its lattice.
#[derive(Clone, Copy)]
pub struct Site {
    pub column: i32,
    pub row: i32,
    pub centre: Point,
    pub is_clipped: bool,
}

/// A site, and what the lattice is like round it.
#[derive(Clone, Copy)]
struct Node {
    site: Site,
    extent: Point,
    across: Point,
    down: Point,
}

pub fn all(blobs: &[Blob]) -> Vec<Vec<Site>> {
    let mut blobs = blobs.to_vec();
    if blobs.len() > MAX_BLOBS {
        let least = 1.0 - MAX_BLOBS as f32 / blobs.len() as f32;
        let least = quantile(blobs.iter().map(|blob| blob.extent.x), least);
        blobs.retain(|blob| blob.extent.x > SIZE_RATIO * least);
    }
    let blobs = sorted_by(&blobs, |blob| blob.centre.x);
    let mut linker = Linker { linked: vec![false; blobs.len()], blobs };
    (0..linker.blobs.len()).filter_map(|seed| linker.grow(seed)).collect()
}

struct Linker {
    /// From left to right.
    blobs: Vec<Blob>,
    /// Whether each blob is in a lattice already, and so need not seed another.
    linked: Vec<bool>,
}

impl Linker {
    fn grow(&mut self, seed: usize) -> Option<Vec<Site>> {
        if self.linked[seed] {
            return None;
        }
        let mut nodes = vec![self.first_node(self.blobs[seed])?];
        let mut taken = [[false; 2 * REACH as usize + 1]; 2 * REACH as usize + 1];
        taken[REACH as usize][REACH as usize] = true;
        let mut members = Vec::new();
        let mut visited = 0;
        while let Some(&node) = nodes.get(visited) {
            visited += 1;
            for (right, below) in NEIGHBOURS {
                let (column, row) = (node.site.column + right, node.site.row + below);
                if column.abs().max(row.abs()) > REACH {
                    continue;
                }
                let taken = &mut taken[(row + REACH) as usize][(column + REACH) as usize];
                if !*taken && let Some(next) = self.neighbour(node, right, below, &mut members) {
                    *taken = true;
                    nodes.push(next);
                }
            }
        }
        if nodes.len() < MIN_BLOBS {
            return None;
        }
        for member in members {
            self.linked[member] = true;
        }
        Some(nodes.iter().map(|node| node.site).collect())
    }

    /// A seed needs like blobs on all four sides, evenly spaced.
    fn first_node(&self, Blob { centre, extent, is_clipped }: Blob) -> Option<Node> {
        let step_along = |axis: Point| {
            let width = extent.dot(axis);
            let step = self
                .like_blobs(centre, STEPS.end * width, extent)
                .map(|index| self.blobs[index].centre - centre)
                .filter(|step| step.dot(axis) > step.cross(axis).abs())
                .filter(|step| STEPS.contains(&(step.length() / width)))
                .min_by(|a, b| a.length().total_cmp(&b.length()))?;
            let behind =
                self.like_blobs(centre - step, TOLERANCE * step.length(), extent).next()?;
            Some(step.towards(centre - self.blobs[behind].centre, 0.5))
        };
        let across = step_along(Point::new(1.0, 0.0))?;
        let down = step_along(Point::new(0.0, 1.0))?;
        let upright = across.dot(down).abs() < MAX_SHEAR * across.length() * down.length();
        // A blob between the two steps shows that they are the diagonals of the true lattice.
        let mut between =
            [across + down, across - down].into_iter().flat_map(|sum| [sum * 0.5, sum * -0.5]);
        let radius = TOLERANCE * across.length();
        let diagonal =
            between.any(|step| self.like_blobs(centre + step, radius, extent).next().is_some());
        (upright && !diagonal).then_some(Node {
            site: Site { column: 0, row: 0, centre, is_clipped },
            extent,
            across,
            down,
        })
    }

    /// The node beside `node`, if a blob is there. All blobs that would do are added to `members`.
    fn neighbour(
        &self,
        node: Node,
        right: i32,
        below: i32,
        members: &mut Vec<usize>,
    ) -> Option<Node> {
        let expected = node.site.centre + node.across * right as f32 + node.down * below as f32;
        let radius = TOLERANCE * node.across.length().min(node.down.length());
        let blob = self
            .like_blobs(expected, radius, node.extent)
            .inspect(|&index| members.push(index))
            .map(|index| self.blobs[index])
            .min_by(|a, b| {
                misfit(a, expected, node.extent).total_cmp(&misfit(b, expected, node.extent))
            })?;
        let correction =
            (blob.centre - expected) * (ADAPTATION / (right.abs() + below.abs()) as f32);
        Some(Node {
            site: Site {
                column: node.site.column + right,
                row: node.site.row + below,
                centre: blob.centre,
                is_clipped: blob.is_clipped,
            },
            extent: node.extent.towards(blob.extent, ADAPTATION),
            across: node.across + correction * right as f32,
            down: node.down + correction * below as f32,
        })
    }

    /// The blobs of about this extent within `radius` of `point`.
    fn like_blobs(&self, point: Point, radius: f32, extent: Point) -> impl Iterator<Item = usize> {
        let start = self.blobs.partition_point(|blob| blob.centre.x < point.x - radius);
        let end = self.blobs.partition_point(|blob| blob.centre.x <= point.x + radius);
        let alike = |a: f32, b: f32| a < SIZE_RATIO * b && b < SIZE_RATIO * a;
        (start..end).filter(move |&index| {
            let blob = &self.blobs[index];
            (blob.centre.y - point.y).abs() <= radius
                && alike(blob.extent.x, extent.x)
                && alike(blob.extent.y, extent.y)
                && (blob.centre - point).length() <= radius
        })
    }
}

fn misfit(blob: &Blob, centre: Point, extent: Point) -> f32 {
    (blob.centre - centre).length() + (blob.extent - extent).length() / 2.0
}
