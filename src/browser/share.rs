//! The clipboard, the share sheet and files.
//!
//! Browsers allow these only during a tap, so each call is made before its future is returned.

use gloo_file::{Blob, File};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlAnchorElement, Url};

use super::{call, call_async, document, navigator, object, page, property, window};

/// A copy or a share that is under way.
pub struct Sending(JsFuture);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sent {
    Done,
    Cancelled,
    Failed,
}

impl Sending {
    pub async fn outcome(self) -> Sent {
        match self.0.await {
            Ok(_) => Sent::Done,
            Err(error) if property(&error, "name") == "AbortError" => Sent::Cancelled,
            Err(_) => Sent::Failed,
        }
    }
}

pub fn copy(text: &str) -> Sending {
    Sending(call_async(&navigator("clipboard"), "writeText", &text.into()))
}

pub fn has_share_sheet() -> bool {
    navigator("share").is_function()
}

pub fn share_text(text: &str) -> Sending {
    Sending(call_async(&window().navigator(), "share", &object(&[("text", text.into())])))
}

/// The browser holds the pieces, and may keep them on disk.
pub fn json_file(name: &str, pieces: &[Blob]) -> Result<File, JsValue> {
    let pieces: Array = pieces.iter().map(|piece| JsValue::from(piece.clone())).collect();
    let whole = Blob::from(web_sys::Blob::new_with_blob_sequence(&pieces)?);
    Ok(File::new_with_options(name, whole, Some("application/json"), None))
}

pub fn pdf_file(name: &str, bytes: &[u8]) -> File {
    File::new_with_options(name, bytes, Some("application/pdf"), None)
}

/// Chromium refuses to share a JSON file, though its `canShare` accepts one. It does share text.
fn shareable(file: &File) -> File {
    match file.name().strip_suffix(".json").filter(|_| !page::is_apple_browser()) {
        Some(name) => {
            let contents = Blob::clone(file);
            File::new_with_options(&format!("{name}.txt"), contents, Some("text/plain"), None)
        }
        None => file.clone(),
    }
}

pub fn can_share_file(file: &File) -> bool {
    call(&window().navigator(), "canShare", &alone(file)).is_ok_and(|can| can.is_truthy())
}

pub fn share_file(file: &File) -> Sending {
    Sending(call_async(&window().navigator(), "share", &alone(file)))
}

/// With a title or text beside the file, iOS may share only those.
fn alone(file: &File) -> JsValue {
    let file = shareable(file);
    let file: &web_sys::File = file.as_ref();
    object(&[("files", Array::of1(file).into())]).into()
}

pub fn download(file: &File) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    // Never revoked: Safari asks first and reads the address only afterwards.
    link.set_href(&Url::create_object_url_with_blob(file.as_ref())?);
    link.set_download(&file.name());
    link.click();
    Ok(())
}
