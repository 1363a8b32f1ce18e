//! Reads a binary puzzle from a photo or a screenshot, and writes [`sheet`]s to print.
//!
//! [`scan`] finds the whole grids in a picture and reads the largest. [`read_within`] reads another
//! of them, or between corners that the player gives. Nothing here is learned, and there is no
//! clock, thread or I/O.
//!
//! ```
//! use nuleen_paper::{RgbaImage, ScanError, scan};
//!
//! let blank = RgbaImage::new(640, 480);
//! assert_eq!(scan(&blank), Err(ScanError::NoGrid));
//! ```

#![deny(missing_docs)]

#[cfg(feature = "decode")]
mod decode;
mod draw;
mod find;
mod marked;
mod mesh;
mod picture;
mod point;
mod quad;
mod read;
#[cfg(feature = "serde")]
pub mod reply;
mod scan;
pub mod sheet;
mod statistics;

#[cfg(feature = "decode")]
pub use decode::{DecodeError, decode};
pub use draw::draw;
pub use image::RgbaImage;
pub use marked::{MarkedError, read_within};
use nuleen_engine::{Cell, Edge, Grid};
use picture::Picture;
use quad::Quad;
pub use scan::{Outline, Scan, ScanError, scan};

/// The longest side worth reading, in pixels. Larger pictures are scaled down first.
pub const WORKING_SIDE: u32 = 1600;

/// The largest picture to decode, in millions of pixels. A "108 MP" camera gives up to 109.
pub const MAX_MEGAPIXELS: u32 = 120;

/// A grid's outer edge as four `[x, y]`, clockwise from the top left, in the picture's pixels.
pub type Corners = [[f32; 2]; 4];

/// What a grid holds. Both grids have all of its signs, and may break the rules.
///
/// Without a sign they have the classic rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The printed clues.
    pub puzzle: Grid,
    /// The clues and the player's own digits.
    pub position: Grid,
    /// The cells that the player should check, row by row.
    pub unsure: Vec<Cell>,
    /// The edges that the player should check, whether or not a sign was read there.
    pub unsure_signs: Vec<Edge>,
    /// It is odd, and the rules do not tell which of its two marks is the 1.
    pub may_be_swapped: bool,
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
