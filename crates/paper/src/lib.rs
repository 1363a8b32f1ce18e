//! Reads a binary puzzle from a photo or a screenshot, and writes [`sheet`]s to print.
//!
//! [`scan`] finds the largest whole grid in a picture and reads it. If it misses, [`read_within`]
//! reads between corners that the player gives. Nothing here is learned, and there is no clock,
//! thread or I/O.
//!
//! ```
//! use nuleen_paper::{NoGrid, RgbaImage, scan};
//!
//! let blank = RgbaImage::new(640, 480);
//! assert_eq!(scan(&blank), Err(NoGrid));
//! ```

#![deny(missing_docs)]

#[cfg(feature = "decode")]
mod decode;
mod find;
mod mesh;
mod picture;
mod point;
mod quad;
mod read;
pub mod sheet;
mod statistics;

pub use image::RgbaImage;
use nuleen_engine::{Cell, Grid, Size};

#[cfg(feature = "decode")]
pub use decode::{DecodeError, decode};
use picture::Picture;
use quad::Quad;

/// The longest side worth reading, in pixels. Larger pictures are scaled down first.
pub const WORKING_SIDE: u32 = 1600;

/// The largest picture to decode, in millions of pixels.
pub const MAX_MEGAPIXELS: u32 = 64;

/// A grid's outer edge as four `[x, y]`, clockwise from the top left, in the picture's pixels.
pub type Corners = [[f32; 2]; 4];

/// A grid that was found in a picture.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scan {
    /// The cells in a line, from 4 to 16.
    pub side: usize,
    /// Where the grid is.
    pub corners: Corners,
    /// What its cells hold; `None` for a side that Nuleen does not play.
    pub reading: Option<Reading>,
}

/// What the cells of a grid hold. Both grids have the classic rules, and may break them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The printed clues.
    pub puzzle: Grid,
    /// The clues and the player's own digits.
    pub position: Grid,
    /// The cells that the player should check, row by row.
    pub unsure: Vec<Cell>,
}

/// The picture shows no whole grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no whole grid was found in the picture")]
pub struct NoGrid;

/// Finds the largest whole grid in an upright picture, and reads it.
///
/// # Errors
///
/// If there is no square grid with a side from 4 to 16.
pub fn scan(picture: &RgbaImage) -> Result<Scan, NoGrid> {
    let picture = Picture::new(picture).ok_or(NoGrid)?;
    let mesh = find::largest_grid(picture.gray()).ok_or(NoGrid)?;
    Ok(Scan {
        side: mesh.side(),
        corners: mesh.corners().map(|corner| picture.to_original(corner)),
        reading: Size::new(mesh.side()).map(|size| read::cells(&picture, &mesh, size)),
    })
}

/// Reads a grid of `size` whose corners are each known to within about half a cell.
///
/// Gives `None` if the corners make no convex quadrilateral, or the picture has no pixels.
pub fn read_within(picture: &RgbaImage, corners: Corners, size: Size) -> Option<Reading> {
    let picture = Picture::new(picture)?;
    let quad = Quad::new(corners.map(|corner| picture.to_working(corner)))?;
    let mesh = find::grid_near(&picture.gray(), &quad, size.side());
    Some(read::cells(&picture, &mesh, size))
}

/// The part of the picture between `corners`, as a square of `side_px` pixels.
///
/// Gives `None` if the corners make no convex quadrilateral, the picture has no pixels, or
/// `side_px` is 0 or more than twice [`WORKING_SIDE`].
pub fn straighten(picture: &RgbaImage, corners: Corners, side_px: u32) -> Option<RgbaImage> {
    if !(1..=2 * WORKING_SIDE).contains(&side_px) {
        return None;
    }
    let picture = Picture::new(picture)?;
    let quad = Quad::new(corners.map(|corner| picture.to_working(corner)))?;
    Some(picture.square(side_px, |across, down| quad.at(across, down)))
}
