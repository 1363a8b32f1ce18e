//! Reading between corners that the player has marked.

use nuleen_engine::Size;

use crate::find::{self, Count};
use crate::picture::Picture;
use crate::quad::Quad;
use crate::{Corners, Reading, RgbaImage, read};

/// Why marked corners gave no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MarkedError {
    /// They make no convex quadrilateral, or the picture has no pixels.
    #[error("the corners enclose no part of a picture")]
    NoArea,
    /// The grid there runs off the picture.
    #[error("the grid is cut off")]
    CutOff,
    /// The lines between them show another number of cells than was asked for.
    #[error("the corners hold a {columns}x{rows} grid")]
    OtherShape {
        /// The cells in a row.
        columns: usize,
        /// The cells in a column.
        rows: usize,
    },
    /// What is between them is blank, or is not two kinds of mark.
    #[error("the corners hold no binary puzzle")]
    NoPuzzle,
}

/// Reads a grid of `size` whose corners are each known to within about half a cell.
///
/// # Errors
///
/// If the corners hold no binary puzzle of that size.
pub fn read_within(
    picture: &RgbaImage,
    corners: Corners,
    size: Size,
) -> Result<Reading, MarkedError> {
    let picture = Picture::new(picture).ok_or(MarkedError::NoArea)?;
    let quad = Quad::new(corners.map(|corner| picture.to_working(corner)));
    let (gray, quad) = (picture.gray(), quad.ok_or(MarkedError::NoArea)?);
    let mesh = match find::between(&gray, &quad, size) {
        Some(Count { grid, .. }) if grid.mesh.size() == Some(size) && !grid.is_cut_off() => {
            Some(grid.mesh)
        }
        Some(count) if let Some(objection) = objection(&count, size) => return Err(objection),
        _ => find::grid_near(&gray, &quad, size),
    };
    let has_cells = mesh.is_some();
    let cells = read::cells(
        &picture,
        &mesh.unwrap_or_else(|| quad.divided(size.columns(), size.rows())),
        size,
    );
    // Where no cells were seen, only the digits can show that this is a puzzle.
    if cells.is_puzzle && (has_cells || cells.is_clean) {
        Ok(cells.reading)
    } else {
        Err(MarkedError::NoPuzzle)
    }
}

/// What speaks against reading `size`, in a grid that is not just that.
fn objection(Count { grid, marked }: &Count, size: Size) -> Option<MarkedError> {
    let whole = (grid.mesh.columns(), grid.mesh.rows());
    // A puzzle may be marked within a larger lattice, such as squared paper.
    if *marked == (size.columns(), size.rows()) && !grid.is_closed_square() {
        return None;
    }
    if grid.is_cut_off() {
        return Some(MarkedError::CutOff);
    }
    // One line more or less is more likely labels, or a line in shadow, than an oblong.
    if whole.0.abs_diff(size.columns()) + whole.1.abs_diff(size.rows()) == 1 {
        return None;
    }
    Some(MarkedError::OtherShape { columns: whole.0, rows: whole.1 })
}
