//! The block of cells that a lattice fills.

use std::ops::RangeInclusive;

use super::lattice::Site;
use crate::mesh::{Anchor, Mesh};
use crate::point::Point;
use crate::statistics::mean;

pub const SIDES: RangeInclusive<usize> = 4..=40;
/// An outer line with fewer cells than this share of the mean line's is print beside the grid.
const STRAY_LINE: f32 = 0.4;
/// One with fewer than this share may be, if the lattice is square without it.
const DOUBTFUL_LINE: f32 = 0.8;
/// So may one that stands this much further off than the steps before it lead one to expect.
const APART: f32 = 1.08;
/// The least share of a grid's cells that must be seen.
const MIN_SUPPORT: f32 = 0.55;
/// The same for a grid of so few cells that print could fall into its pattern by chance.
const MIN_CELLS: usize = 15;
/// With this share seen, a closer look would add nothing.
const FULL_SUPPORT: f32 = 0.9;

pub struct Block {
    pub mesh: Mesh,
    /// How many of its cells were seen.
    pub seen: usize,
}

impl Block {
    pub fn of(mut sites: Vec<Site>) -> Option<Self> {
        let (columns, rows) = loop {
            let (columns, rows) = (Span::of(&sites, column)?, Span::of(&sites, row)?);
            let limit = |span: &Span, other: &Span| {
                if span.length() == other.length() + 1 { DOUBTFUL_LINE } else { STRAY_LINE }
            };
            let trimmed = columns.trim(&mut sites, limit(&columns, &rows))
                || rows.trim(&mut sites, limit(&rows, &columns))
                || (columns.length() == rows.length() + 1 && columns.trim_apart(&mut sites))
                || (rows.length() == columns.length() + 1 && rows.trim_apart(&mut sites));
            if !trimmed {
                break (columns, rows);
            }
        };
        let (width, height, seen) =
            (columns.length() as usize, rows.length() as usize, sites.len());
        let is_filled = seen >= MIN_CELLS && seen as f32 >= MIN_SUPPORT * (width * height) as f32;
        if !is_filled || !SIDES.contains(&width) || !SIDES.contains(&height) {
            return None;
        }
        // The centres of clipped cells would draw the mesh into the picture, and hide the cut.
        if sites.iter().filter(|site| !site.is_clipped).count() >= MIN_CELLS {
            sites.retain(|site| !site.is_clipped);
        }
        let anchor = |site: &Site| Anchor {
            on_grid: Point::new(
                (site.column - columns.first) as f32 + 0.5,
                (site.row - rows.first) as f32 + 0.5,
            ),
            in_picture: site.centre,
        };
        let anchors: Vec<Anchor> = sites.iter().map(anchor).collect();
        Some(Self { mesh: Mesh::through(width, height, &anchors), seen })
    }

    pub fn is_well_seen(&self) -> bool {
        self.seen as f32 >= FULL_SUPPORT * self.mesh.cells() as f32
    }
}

fn column(site: &Site) -> i32 {
    site.column
}

fn row(site: &Site) -> i32 {
    site.row
}

/// The columns, or the rows, that a lattice reaches.
struct Span {
    line_of: fn(&Site) -> i32,
    first: i32,
    last: i32,
}

impl Span {
    fn of(sites: &[Site], line_of: fn(&Site) -> i32) -> Option<Self> {
        let lines = || sites.iter().map(line_of);
        Some(Self { line_of, first: lines().min()?, last: lines().max()? })
    }

    fn length(&self) -> i32 {
        self.last - self.first + 1
    }

    /// Drops an outer line that a gap parts from the rest, such as the first of another grid.
    fn trim_apart(&self, sites: &mut Vec<Site>) -> bool {
        let middle = |line| {
            let centres = || sites.iter().filter(move |site| (self.line_of)(site) == line);
            Point::new(mean(centres().map(|it| it.centre.x)), mean(centres().map(|it| it.centre.y)))
        };
        let is_apart = |&(outer, inwards): &(i32, i32)| {
            let step =
                |n: i32| (middle(outer + n * inwards) - middle(outer + (n + 1) * inwards)).length();
            // In perspective, the steps grow or shrink by one ratio.
            step(0) * step(2) > APART * step(1) * step(1)
        };
        let is_whole = sites.len() as i32 == self.length() * (self.length() - 1);
        let apart =
            [(self.first, 1), (self.last, -1)].into_iter().filter(|_| is_whole).find(is_apart);
        apart.inspect(|&(outer, _)| sites.retain(|site| (self.line_of)(site) != outer)).is_some()
    }

    /// Drops the emptier outer line if it has less than `share` of the mean line's cells.
    fn trim(&self, sites: &mut Vec<Site>, share: f32) -> bool {
        let count = |line| sites.iter().filter(|site| (self.line_of)(site) == line).count();
        let emptier = if count(self.first) < count(self.last) { self.first } else { self.last };
        let is_sparse = (count(emptier) as f32) < share * sites.len() as f32 / self.length() as f32;
        if is_sparse {
            sites.retain(|site| (self.line_of)(site) != emptier);
        }
        is_sparse
    }
}
