//! The picture reader, for `paper-worker.js`. `src/browser/paper.rs` is the page's end.
//!
//! Corners go in and out as shares of the picture's width and height.

use nuleen_engine::{Grid, Size};
use nuleen_paper::{Corners, Reading, RgbaImage, read_within, scan, straighten};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// About the pixels that a phone's board has.
const STRAIGHTENED_SIDE: u32 = 700;

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// JSON: `null`, or a [`Found`].
    pub found: String,
    /// A square of RGBA pixels; empty unless a grid was read.
    pub straightened: Vec<u8>,
}

#[derive(Serialize)]
struct Found {
    side: usize,
    corners: Corners,
    reading: Option<Cells>,
}

#[derive(Serialize)]
struct Cells {
    puzzle: Grid,
    position: Grid,
    unsure: Vec<[usize; 2]>,
}

/// `corners` is empty, or has the eight coordinates that the player has marked for a grid of `side`.
#[wasm_bindgen]
pub fn read(width: u32, bytes: Vec<u8>, corners: &[f32], side: usize) -> Answer {
    let marked = Corners::try_from(corners.as_chunks().0).ok().zip(Size::new(side));
    let (found, straightened) = find(width, bytes, marked).unzip();
    Answer {
        found: serde_json::to_string(&found).unwrap_or_default(),
        straightened: straightened.unwrap_or_default(),
    }
}

fn find(width: u32, bytes: Vec<u8>, marked: Option<(Corners, Size)>) -> Option<(Found, Vec<u8>)> {
    let height = u32::try_from(bytes.len() / 4).ok()?.checked_div(width)?;
    let picture = RgbaImage::from_raw(width, height, bytes)?;
    let (width, height) = (width as f32, height as f32);
    let (side, corners, reading) = match marked {
        Some((shares, size)) => {
            let corners = shares.map(|[across, down]| [across * width, down * height]);
            (size.side(), corners, Some(read_within(&picture, corners, size)?))
        }
        None => scan(&picture).map(|found| (found.side, found.corners, found.reading)).ok()?,
    };
    let straightened =
        reading.as_ref().and_then(|_| straighten(&picture, corners, STRAIGHTENED_SIDE));
    let corners = corners.map(|[x, y]| [x / width, y / height]);
    let found = Found { side, corners, reading: reading.map(Cells::from) };
    Some((found, straightened.unwrap_or_default().into_raw()))
}

impl From<Reading> for Cells {
    fn from(Reading { puzzle, position, unsure, .. }: Reading) -> Self {
        let unsure = unsure.iter().map(|cell| [cell.row(), cell.column()]).collect();
        Self { puzzle, position, unsure }
    }
}
