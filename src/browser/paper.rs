//! Reads pictures and writes PDFs. A wasm module of its own does it, in a worker for each job.

use js_sys::{Float32Array, Uint8Array};
use nuleen_engine::Size;
use nuleen_paper::RgbaImage;
use nuleen_paper::reply::Found;
use nuleen_paper::sheet::{Entry, Layout, Pdf, Wording};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use super::events::first_event;
use super::picture::Pixels;
use super::time::within;
use super::worker::{Failure, start_beside};
use super::{object, property};

/// On a first visit, the module may still have to be fetched.
const PATIENCE_MS: u32 = 30_000;

/// Clockwise from the top left, as shares of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

/// Finds and reads the grid, or reads the one that the player has marked.
pub async fn scan(pixels: &Pixels, marked: Option<(Corners, Size)>) -> Result<Found, Failure> {
    let corners = marked.as_ref().map_or(&[][..], |(corners, _)| corners.as_flattened());
    let size = marked.map(|(_, size)| size.to_string()).unwrap_or_default();
    let request = object(&[
        ("width", pixels.width.into()),
        ("bytes", Uint8Array::from(&*pixels.bytes).into()),
        ("corners", Float32Array::from(corners).into()),
        ("size", size.into()),
    ]);
    let reply = exchange(&request).await.ok_or(Failure::Broken)?;
    let json = property(&reply, "found").as_string().ok_or(Failure::Broken)?;
    let mut found = serde_json::from_str(&json).map_err(|_| Failure::Broken)?;
    if let Found::Read(reading) = &mut found {
        reading.straightened = square(property(&reply, "straightened")).ok_or(Failure::Broken)?;
    }
    Ok(found)
}

/// `None` if the module or the fonts could not be loaded.
pub async fn print(entries: &[Entry], layout: Layout, wording: &Wording) -> Option<Pdf> {
    let sheet = serde_json::to_string(&(entries, layout, wording)).ok()?;
    let reply = exchange(&object(&[("sheet", sheet.into())])).await?;
    Some(Pdf {
        bytes: property(&reply, "bytes").dyn_into::<Uint8Array>().ok()?.to_vec(),
        preview: property(&reply, "preview").as_string()?,
        pages: property(&reply, "pages").as_f64()? as usize,
        lost_letters: property(&reply, "lost_letters").is_truthy(),
    })
}

async fn exchange(request: &JsValue) -> Option<JsValue> {
    let worker = ShortLived(start_beside("paper-worker.js")?);
    let answer = first_event(&worker.0, ["message", "error"]);
    worker.0.post_message(request).ok()?;
    within(PATIENCE_MS, answer).await??.dyn_ref().map(MessageEvent::data)
}

/// Ending it gives all its memory back, also where nobody waits for the answer any more.
struct ShortLived(Worker);

impl Drop for ShortLived {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

fn square(bytes: JsValue) -> Option<RgbaImage> {
    let bytes = bytes.dyn_into::<Uint8Array>().ok()?;
    let side = (bytes.length() / 4).isqrt();
    RgbaImage::from_raw(side, side, bytes.to_vec()).filter(|_| side > 0)
}
