//! Writes a sheet.

use nuleen_paper::sheet::{self, Entry, Layout, Pdf, Wording};
use wasm_bindgen::prelude::wasm_bindgen;

/// A [`Pdf`], for JavaScript.
#[wasm_bindgen(getter_with_clone)]
pub struct Printed {
    pub bytes: Vec<u8>,
    pub preview: String,
    pub pages: usize,
    pub lost_letters: bool,
}

/// `sheet` is a JSON array of the entries, the layout and the wording.
#[wasm_bindgen]
pub fn print(sheet: &str, fonts: &[u8]) -> Option<Printed> {
    let (entries, layout, wording): (Vec<Entry>, Layout, Wording) =
        serde_json::from_str(sheet).ok()?;
    let Pdf { bytes, preview, pages, lost_letters } =
        sheet::write(&entries, layout, &wording, fonts).ok()?;
    Some(Printed { bytes, preview, pages, lost_letters })
}
