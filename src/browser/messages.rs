//! The files of messages, one for each language. `boot.js` fetches them.

use std::cell::OnceCell;

use js_sys::{Function, Promise};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

thread_local! {
    static FETCH: OnceCell<Function> = const { OnceCell::new() };
}

pub fn connect(fetch: Function) {
    FETCH.with(|known| known.set(fetch).ok());
}

/// The Fluent text of the language with this code.
pub async fn fetch(code: &str) -> Option<String> {
    let fetching = FETCH.with(|fetch| fetch.get()?.call1(&JsValue::NULL, &code.into()).ok())?;
    JsFuture::from(Promise::resolve(&fetching)).await.ok()?.as_string()
}
