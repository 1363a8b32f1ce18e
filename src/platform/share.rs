//! The clipboard, the share sheet and files.
//!
//! Browsers allow these only during a tap, so each call is made before its future is returned.

use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlAnchorElement, Url};

use super::{call, call_async, error_name, navigator, property};

/// A copy or a share that is under way.
pub struct Sending(JsFuture);

impl Sending {
    /// `Some(true)` if it worked, `Some(false)` if it failed, `None` if the player cancelled.
    pub async fn outcome(self) -> Option<bool> {
        match self.0.await {
            Ok(_) => Some(true),
            Err(error) => (error_name(&error) != "AbortError").then_some(false),
        }
    }
}

pub fn copy(text: &str) -> Sending {
    Sending(call_async(&property(&navigator(), "clipboard"), "writeText", &text.into()))
}

pub fn has_share_sheet() -> bool {
    property(&navigator(), "share").is_function()
}

pub fn share_text(text: &str) -> Sending {
    Sending(call_async(&navigator(), "share", &object("text", &text.into())))
}

pub fn json_file(name: &str, text: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type("application/json");
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options).ok()
}

pub fn can_share_file(file: &File) -> bool {
    call(&navigator(), "canShare", &object("files", &Array::of1(file)))
        .is_ok_and(|can| can.is_truthy())
}

/// The file goes alone: with a title or text beside it, iOS may share only those.
pub fn share_file(file: &File) -> Sending {
    Sending(call_async(&navigator(), "share", &object("files", &Array::of1(file))))
}

pub fn download(file: &File) -> Option<()> {
    let link: HtmlAnchorElement =
        web_sys::window()?.document()?.create_element("a").ok()?.unchecked_into();
    // Never revoked: Safari asks first and reads the address only afterwards.
    link.set_href(&Url::create_object_url_with_blob(file).ok()?);
    link.set_download(&file.name());
    link.click();
    Some(())
}

pub async fn read_file(file: &File) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(file.array_buffer()).await.ok()?).to_vec())
}

fn object(key: &str, value: &JsValue) -> JsValue {
    let object = Object::new();
    let _ = Reflect::set(&object, &key.into(), value);
    object.into()
}
