//! Searching a picture, and choosing which of its grids to read.

use nuleen_engine::Size;

use crate::find::{self, Extent};
use crate::picture::Picture;
use crate::statistics::sorted_by;
use crate::{Corners, Reading, RgbaImage, read};

/// Beside a grid that cannot be read, a puzzle below this share of its area is not what was meant.
const INCIDENTAL: f32 = 0.1;

/// A whole grid that was found in a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// The cells in a row, from 4 to 40.
    pub columns: usize,
    /// The cells in a column, from 4 to 40.
    pub rows: usize,
    /// Where the grid is.
    pub corners: Corners,
    /// What its cells hold; `None` for a shape that Nuleen does not play, or no binary puzzle.
    pub reading: Option<Reading>,
    /// If the picture has two or more puzzles, all of them in reading order. Otherwise empty.
    pub several: Vec<Outline>,
}

impl Scan {
    /// The cells in a line; `None` for an oblong.
    pub fn side(&self) -> Option<usize> {
        (self.columns == self.rows).then_some(self.rows)
    }
}

/// One puzzle of several, as [`read_within`](crate::read_within) takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outline {
    /// Its size.
    pub size: Size,
    /// Where it is.
    pub corners: Corners,
}

/// Why a picture gave no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScanError {
    /// Nothing in it stands in rows and columns.
    #[error("no whole grid was found in the picture")]
    NoGrid,
    /// It shows only a part of a grid.
    #[error("the grid is cut off; use a picture that shows all four of its edges")]
    CutOff,
}

/// Reads the largest whole puzzle in an upright picture. Failing that, gives the largest grid.
///
/// # Errors
///
/// If there is no grid, or the picture shows only a part of it.
pub fn scan(picture: &RgbaImage) -> Result<Scan, ScanError> {
    let picture = Picture::new(picture).ok_or(ScanError::NoGrid)?;
    let grids = find::grids(&picture.gray());
    let largest = grids.first().ok_or(ScanError::NoGrid)?;
    let corners = |grid: &Extent| grid.mesh.corners().map(|corner| picture.to_original(corner));
    let found = |grid: &Extent, reading, several| Scan {
        columns: grid.mesh.columns(),
        rows: grid.mesh.rows(),
        corners: corners(grid),
        reading,
        several,
    };

    let whole = || grids.iter().filter(|grid| !grid.is_cut_off());
    let played = whole().filter_map(|grid| Some((grid, grid.mesh.size()?)));
    let (puzzles, others): (Vec<_>, Vec<_>) = played
        .map(|(grid, size)| (grid, read::cells(&picture, &grid.mesh, size)))
        .partition(|(_, cells)| cells.is_puzzle);
    let is_meant = |grid: &Extent| grid.mesh.area() >= INCIDENTAL * largest.mesh.area();

    if let Some((grid, cells)) = puzzles.first().filter(|(grid, _)| is_meant(grid)) {
        let outlines = puzzles.iter().map(|(grid, cells)| Outline {
            size: cells.reading.position.size(),
            corners: corners(grid),
        });
        let several = if puzzles.len() > 1 { reading_order(outlines.collect()) } else { vec![] };
        return Ok(found(grid, Some(cells.reading.clone()), several));
    }
    let grid = whole().find(|grid| is_meant(grid)).ok_or(ScanError::CutOff)?;
    let cells = others.into_iter().find(|(other, _)| std::ptr::eq(*other, grid));
    // In a usual size, a grid with too few clear marks is still worth showing for the player to mend.
    let is_usual = grid.mesh.size().is_some_and(|size| Size::PLAYED.contains(&size));
    let reading =
        cells.filter(|(_, cells)| is_usual && !cells.are_varied).map(|(_, it)| it.reading);
    Ok(found(grid, reading, Vec::new()))
}

/// Row by row. A row is the highest grid that is left, and those whose middle is above its foot.
fn reading_order(mut rest: Vec<Outline>) -> Vec<Outline> {
    let middle = |outline: &Outline, axis: usize| {
        outline.corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0
    };
    let mut ordered = Vec::new();
    while let Some(highest) = rest.iter().min_by(|a, b| middle(a, 1).total_cmp(&middle(b, 1))) {
        let foot = highest.corners.iter().map(|corner| corner[1]).fold(f32::MIN, f32::max);
        let row: Vec<_> = rest.extract_if(.., |outline| middle(outline, 1) <= foot).collect();
        ordered.extend(sorted_by(&row, |outline| middle(outline, 0)));
    }
    ordered
}
