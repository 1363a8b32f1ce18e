//! What the app's worker says of a picture. Corners are shares of its width and height.

use nuleen_engine::{Grid, Size};
use serde::{Deserialize, Serialize};

use crate::{Corners, RgbaImage};

/// What a picture holds.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Found {
    /// One puzzle.
    Read(Box<Read>),
    /// Two or more, in reading order.
    Several(Vec<Located>),
    /// A whole grid of a shape that is not played, or that holds no binary puzzle.
    NotPlayed {
        /// The cells in a row.
        columns: usize,
        /// The cells in a column.
        rows: usize,
        /// Where it is.
        corners: Corners,
    },
    /// The marked corners hold a grid of a played size other than the one picked.
    OtherSize {
        /// The size that they hold.
        size: Size,
    },
    /// A part of a grid.
    CutOff,
    /// The marked corners hold no binary puzzle.
    NoPuzzle,
    /// No grid at all.
    NoGrid,
}

/// A [`Reading`](crate::Reading), and where it was made.
#[derive(Serialize, Deserialize)]
pub struct Read {
    /// Where the grid is.
    pub corners: Corners,
    /// The printed clues.
    pub puzzle: Grid,
    /// The clues and the player's own digits.
    pub position: Grid,
    /// Each cell is a row and a column, from 0.
    pub unsure: Vec<(usize, usize)>,
    /// Each edge is its two cells.
    pub unsure_signs: Vec<[(usize, usize); 2]>,
    /// It is odd, and the rules do not tell which of its two marks is the 1.
    pub may_be_swapped: bool,
    /// The grid as a square. Its pixels travel beside the JSON.
    #[serde(skip)]
    pub straightened: RgbaImage,
}

/// One of several puzzles.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Located {
    /// Its size.
    pub size: Size,
    /// Where it is.
    pub corners: Corners,
}
