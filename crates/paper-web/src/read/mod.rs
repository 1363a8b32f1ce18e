//! Reads a picture. Corners go in and out as shares of the picture's width and height.

use nuleen_engine::{Cell, Size};
use nuleen_paper::reply::{Found, Located, Read};
use nuleen_paper::{
    Corners, MarkedError, Outline, Reading, RgbaImage, ScanError, read_within, scan, straighten,
};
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

/// `corners` is empty, or has the eight coordinates that the player has marked for a grid of
/// `size`, such as `6x10`.
#[wasm_bindgen]
pub fn read(width: u32, bytes: Vec<u8>, corners: &[f32], size: &str) -> Answer {
    let Some(picture) = picture(width, bytes) else { return Answer::new(Found::NoGrid) };
    Answer::new(match Corners::try_from(corners.as_chunks().0).ok().zip(size.parse().ok()) {
        Some((corners, size)) => read_marked(&picture, corners, size),
        None => search(&picture),
    })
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
            |Outline { size, corners }| Located { size, corners: in_shares(corners, picture) };
        return Found::Several(found.several.into_iter().map(choice).collect());
    }
    let corners = in_shares(found.corners, picture);
    match found.reading {
        Some(reading) => found_in(picture, corners, reading),
        None => Found::NotPlayed { columns: found.columns, rows: found.rows, corners },
    }
}

fn read_marked(picture: &RgbaImage, corners: Corners, size: Size) -> Found {
    match read_within(picture, in_pixels(corners, picture), size) {
        Ok(reading) => found_in(picture, corners, reading),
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

fn found_in(picture: &RgbaImage, corners: Corners, reading: Reading) -> Found {
    let Reading { puzzle, position, unsure, unsure_signs, may_be_swapped, .. } = reading;
    let place = |cell: Cell| (cell.row(), cell.column());
    let straightened = straighten(picture, in_pixels(corners, picture), STRAIGHTENED_SIDE);
    Found::Read(Box::new(Read {
        corners,
        puzzle,
        position,
        unsure: unsure.into_iter().map(place).collect(),
        unsure_signs: unsure_signs.iter().map(|edge| edge.cells().map(place)).collect(),
        may_be_swapped,
        straightened: straightened.unwrap_or_default(),
    }))
}

impl Answer {
    fn new(found: Found) -> Self {
        Self {
            found: serde_json::to_string(&found).unwrap_or_default(),
            straightened: match found {
                Found::Read(read) => read.straightened.into_raw(),
                _ => Vec::new(),
            },
        }
    }
}

#[cfg(test)]
mod tests;
