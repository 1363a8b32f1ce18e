//! The picture reader, for `paper-worker.js`. `src/browser/paper.rs` is the page's end.
//!
//! Corners go in and out as shares of the picture's width and height.

use nuleen_engine::Size;
use nuleen_paper::{Corners, Reading, RgbaImage, read_within, scan, straighten};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

/// About the pixels that a phone's board has.
const STRAIGHTENED_SIDE: u32 = 700;

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    /// JSON: `null`, or `side`, `corners` and `reading`.
    pub found: String,
    /// A square of RGBA pixels; empty unless a grid was read.
    pub straightened: Vec<u8>,
}

/// `marked` is JSON: `null`, or the corners and the side that the player has given.
#[wasm_bindgen]
pub fn read(width: u32, bytes: Vec<u8>, marked: &str) -> Answer {
    let nothing = || Answer { found: Value::Null.to_string(), straightened: Vec::new() };
    answer(width, bytes, serde_json::from_str(marked).ok().flatten()).unwrap_or_else(nothing)
}

fn answer(width: u32, bytes: Vec<u8>, marked: Option<(Corners, Size)>) -> Option<Answer> {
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
    let shares = corners.map(|[x, y]| [x / width, y / height]);
    Some(Answer {
        found: json!({ "side": side, "corners": shares, "reading": reading.map(as_json) })
            .to_string(),
        straightened: straightened.unwrap_or_default().into_raw(),
    })
}

fn as_json(Reading { puzzle, position, unsure, .. }: Reading) -> Value {
    let unsure: Vec<_> = unsure.iter().map(|cell| [cell.row(), cell.column()]).collect();
    json!({ "puzzle": puzzle, "position": position, "unsure": unsure })
}
