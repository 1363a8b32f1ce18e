//! Nuleen in the browser. One wasm module serves both the page and its workers.

#[macro_use]
extern crate nuleen_words;

mod browser;
mod ui;

use js_sys::Function;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Called by `boot.js`, with the address of the build's folder and the compiled module for the
/// workers, the messages of the first language, and the way to fetch another's.
#[wasm_bindgen]
pub fn start_page(folder: String, module: JsValue, messages: String, fetch_messages: Function) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    browser::worker::connect(folder, module);
    browser::messages::connect(fetch_messages);
    ui::mount(messages);
}

/// Called by `worker.js` for each request.
#[wasm_bindgen]
pub fn answer(request: &str) -> Option<String> {
    nuleen_app::jobs::answer(request)
}
