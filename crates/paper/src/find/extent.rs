//! How far a grid reaches, and whether the picture shows all of it.

use image::GrayImage;

use super::block::{Block, SIDES};
use super::edge::{self, Edge, is_in_picture};
use crate::mesh::Mesh;
use crate::point::Point;

/// A corner cell can be read if the picture has the point this far in from the grid's corner.
const READABLE_CORNER: f32 = 0.4;
/// The merit of a grid grows by this power of its number of cells.
const FINER_GRID: f32 = 0.2;
/// A square whose lines are seen to stop outranks the same with a row of labels beside it.
const CLOSED_SQUARE: f32 = 1.25;

/// A block of cells, grown as far as its lines go.
pub struct Extent {
    pub mesh: Mesh,
    /// The share of its cells that were seen as patches.
    pub support: f32,
    /// Top, right, bottom and left.
    edges: [Edge; 4],
    has_corners: bool,
}

impl Extent {
    /// Cells in shadow are often no closed patches, and nor are those of a grid without a frame.
    pub fn of(block: Block, gray: &GrayImage) -> Self {
        let mut mesh = block.mesh.clone();
        let sides = [(); 4].map(|()| {
            let rows = mesh.rows();
            let mut edge = edge::top(&mesh, gray);
            while edge == Edge::Open && mesh.rows() < *SIDES.end() {
                mesh = mesh.with_row_above();
                edge = edge::top(&mesh, gray);
            }
            let added = mesh.rows() - rows;
            mesh = mesh.turned();
            (edge, added)
        });
        if has_counters(&block, sides) {
            let edges = sides.map(|(edge, added)| if added > 0 { Edge::Unlined } else { edge });
            return Self::new(block.mesh, block.seen, edges, gray);
        }
        Self::new(mesh, block.seen, sides.map(|(edge, _)| edge), gray)
    }

    fn new(mesh: Mesh, seen: usize, edges: [Edge; 4], gray: &GrayImage) -> Self {
        let ends = |cells: usize| [READABLE_CORNER, cells as f32 - READABLE_CORNER];
        let mut corners = ends(mesh.rows())
            .into_iter()
            .flat_map(|y| ends(mesh.columns()).map(|x| mesh.at(Point::new(x, y))));
        let has_corners = corners.all(|corner| is_in_picture(corner, gray));
        Self { support: seen as f32 / mesh.cells() as f32, mesh, edges, has_corners }
    }

    pub fn is_cut_off(&self) -> bool {
        let [top, right, bottom, left] = self.edges;
        let (columns, rows) = (self.mesh.columns(), self.mesh.rows());
        // Most grids are square, so an oblong must be seen to end where it falls short.
        let may_go_on = |ends: [Edge; 2], is_short: bool| {
            ends == [Edge::Frayed; 2]
                || is_short && (ends.contains(&Edge::Flush) || ends.contains(&Edge::Frayed))
        };
        !self.has_corners
            || self.edges.iter().any(|edge| matches!(edge, Edge::Cut | Edge::Open))
            || may_go_on([top, bottom], rows < columns)
            || may_go_on([left, right], columns < rows)
    }

    pub fn is_whole_square(&self) -> bool {
        self.mesh.side().is_some() && !self.is_cut_off()
    }

    pub fn is_closed_square(&self) -> bool {
        self.is_whole_square() && self.edges == [Edge::Closed; 4]
    }

    /// Ranks rival finds. Thick lines may make a grid of their own, so the finer is preferred.
    pub fn merit(&self) -> f32 {
        let shape = if self.is_closed_square() { CLOSED_SQUARE } else { 1.0 };
        shape * self.support * self.mesh.area() * (self.mesh.cells() as f32).powf(FINER_GRID)
    }
}

/// Whether the lines added to an even square are an app's counters: one at most each way, of tiles
/// that are unlike the cells. Each side has its edge, and the number of lines that were added.
fn has_counters(block: &Block, sides: [(Edge, usize); 4]) -> bool {
    let [top, right, bottom, left] = sides.map(|(_, added)| added);
    let ends = |&(edge, added): &(Edge, usize)| added == 0 || edge == Edge::Closed;
    block.is_well_seen()
        && block.mesh.side().is_some_and(|side| side.is_multiple_of(2))
        && (top + bottom).max(left + right) == 1
        && sides.iter().all(ends)
}
