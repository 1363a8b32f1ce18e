//! Keeping the screen on while the player thinks. Where it is refused, nothing is lost.

use std::cell::{Cell, RefCell};

use wasm_bindgen::JsValue;

use super::{call_async, navigator, property};

thread_local! {
    static IS_WANTED: Cell<bool> = const { Cell::new(false) };
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
    static HELD: RefCell<Option<JsValue>> = const { RefCell::new(None) };
}

pub fn keep_screen_on(is_wanted: bool) {
    IS_WANTED.set(is_wanted);
    if is_wanted {
        ask_again();
    } else if let Some(lock) = HELD.take() {
        drop(call_async(&lock, "release", &JsValue::UNDEFINED));
    }
}

/// Safari grants the lock only after a tap, and any browser may take it back, so every tap asks.
pub fn ask_again() {
    let is_held = HELD
        .with_borrow(|held| held.as_ref().is_some_and(|it| !property(it, "released").is_truthy()));
    if !IS_WANTED.get() || is_held || IS_ASKING.replace(true) {
        return;
    }
    let request = call_async(&navigator("wakeLock"), "request", &"screen".into());
    wasm_bindgen_futures::spawn_local(async {
        HELD.set(request.await.ok());
        IS_ASKING.set(false);
        if !IS_WANTED.get() {
            keep_screen_on(false);
        }
    });
}
