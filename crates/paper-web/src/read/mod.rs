//! Reads a picture. Corners go in and out as shares of the picture's width and height.

use nuleen_engine::{Cell, Grid, Size};
use nuleen_paper::{
    Corners, MarkedError, Outline, Reading, RgbaImage, ScanError, read_within, scan, straighten,
};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// About the pixels that a phone's board has.
const STRAIGHTENED_SIDE: u32 = 700;

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// A [`Found`], as JSON.
    pub found: String,
    /// A square of RGBA pixels; empty unless a grid was read.
    pub straightened: Vec<u8>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Found {
    Read {
        corners: Corners,
        puzzle: Box<Grid>,
        position: Box<Grid>,
        /// Each cell is a row and a column, from 0.
        unsure: Vec<[usize; 2]>,
        /// Each edge is its two cells.
        unsure_signs: Vec<[[usize; 2]; 2]>,
        may_be_swapped: bool,
    },
    /// Two or more puzzles, in reading order.
    Several(Vec<Choice>),
    /// A whole grid of a shape that is not played, or that holds no binary puzzle.
    NotPlayed {
        columns: usize,
        rows: usize,
        corners: Corners,
    },
    /// The marked corners hold a grid of a played size other than the one picked.
    OtherSize {
        size: Size,
    },
    CutOff,
    /// The marked corners hold no binary puzzle.
    NoPuzzle,
    NoGrid,
}

#[derive(Serialize)]
struct Choice {
    size: Size,
    corners: Corners,
}

/// `corners` is empty, or has the eight coordinates that the player has marked for a grid of
/// `size`, such as `6x10`.
#[wasm_bindgen]
pub fn read(width: u32, bytes: Vec<u8>, corners: &[f32], size: &str) -> Answer {
    let Some(picture) = picture(width, bytes) else { return Answer::new(&Found::NoGrid, None) };
    let found = match Corners::try_from(corners.as_chunks().0).ok().zip(size.parse().ok()) {
        Some((corners, size)) => read_marked(&picture, corners, size),
        None => search(&picture),
    };
    let straightened = match found {
        Found::Read { corners, .. } => {
            straighten(&picture, in_pixels(corners, &picture), STRAIGHTENED_SIDE)
        }
        _ => None,
    };
    Answer::new(&found, straightened)
}

fn picture(width: u32, bytes: Vec<u8>) -> Option<RgbaImage> {
    let height = u32::try_from(bytes.len() / 4).ok()?.checked_div(width)?;
    RgbaImage::from_raw(width, height, bytes)
}

fn search(picture: &RgbaImage) -> Found {
    let found = match scan(picture) {
        Ok(found) => found,
        Err(ScanError::CutOff) => return Found::CutOff,
        Err(ScanError::NoGrid) => return Found::NoGrid,
    };
    if !found.several.is_empty() {
        let choice =
            |Outline { size, corners }| Choice { size, corners: in_shares(corners, picture) };
        return Found::Several(found.several.into_iter().map(choice).collect());
    }
    let corners = in_shares(found.corners, picture);
    match found.reading {
        Some(reading) => Found::read(corners, reading),
        None => Found::NotPlayed { columns: found.columns, rows: found.rows, corners },
    }
}

fn read_marked(picture: &RgbaImage, corners: Corners, size: Size) -> Found {
    match read_within(picture, in_pixels(corners, picture), size) {
        Ok(reading) => Found::read(corners, reading),
        Err(MarkedError::OtherShape { columns, rows }) => {
            // A Sudoku has a size that is played, so that is offered only if it holds a puzzle.
            let is_puzzle = |&size: &Size| {
                read_within(picture, in_pixels(corners, picture), size)
                    != Err(MarkedError::NoPuzzle)
            };
            let size = Size::of(columns, rows).filter(is_puzzle);
            size.map_or(Found::NotPlayed { columns, rows, corners }, |size| Found::OtherSize {
                size,
            })
        }
        Err(MarkedError::CutOff) => Found::CutOff,
        Err(MarkedError::NoPuzzle | MarkedError::NoArea) => Found::NoPuzzle,
    }
}

fn in_pixels(shares: Corners, picture: &RgbaImage) -> Corners {
    shares.map(|[across, down]| [across * picture.width() as f32, down * picture.height() as f32])
}

fn in_shares(pixels: Corners, picture: &RgbaImage) -> Corners {
    pixels.map(|[x, y]| [x / picture.width() as f32, y / picture.height() as f32])
}

impl Found {
    fn read(corners: Corners, reading: Reading) -> Self {
        let Reading { puzzle, position, unsure, unsure_signs, may_be_swapped, .. } = reading;
        let place = |cell: Cell| [cell.row(), cell.column()];
        Self::Read {
            corners,
            puzzle: puzzle.into(),
            position: position.into(),
            unsure: unsure.into_iter().map(place).collect(),
            unsure_signs: unsure_signs.iter().map(|edge| edge.cells().map(place)).collect(),
            may_be_swapped,
        }
    }
}

impl Answer {
    fn new(found: &Found, straightened: Option<RgbaImage>) -> Self {
        Self {
            found: serde_json::to_string(found).unwrap_or_default(),
            straightened: straightened.unwrap_or_default().into_raw(),
        }
    }
}

#[cfg(test)]
mod tests;
