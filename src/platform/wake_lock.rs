//! Keeping the screen on while the player thinks. Where it is refused, nothing is lost.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;

use super::{call_async, navigator, property};

thread_local! {
    static WANTED: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

pub fn keep_screen_on(wanted: bool) {
    if WANTED.replace(wanted) == wanted {
        return;
    }
    hold(None);
    if wanted {
        let request = call_async(&property(&navigator(), "wakeLock"), "request", &"screen".into());
        wasm_bindgen_futures::spawn_local(async {
            hold(request.await.ok());
            if !WANTED.get() {
                hold(None);
            }
        });
    }
}

fn hold(lock: Option<JsValue>) {
    if let Some(earlier) = HELD.replace(lock) {
        drop(call_async(&earlier, "release", &JsValue::UNDEFINED));
    }
}
