//! The browser's services. A missing or refusing one is never a panic.

pub mod clock;
pub mod events;
pub mod page;
pub mod release;
pub mod share;
pub mod timer;
pub mod wake_lock;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

/// A seed from the system, or from the clock where that is refused.
pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now() ^ clock::steady_ms().to_bits())
}

pub fn random_id() -> String {
    format!("{:016x}", random_seed())
}

/// A property that only some browsers have.
fn property(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

fn navigator() -> JsValue {
    property(&js_sys::global(), "navigator")
}

/// Calls a method that only some browsers have.
fn call(target: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(target, method).dyn_into::<Function>()?.apply(target, &Array::of1(argument))
}

/// As [`call`], for a method that returns a promise. The call itself is made at once.
fn call_async(target: &JsValue, method: &str, argument: &JsValue) -> JsFuture {
    match call(target, method, argument) {
        Ok(promise) => Promise::resolve(&promise).into(),
        Err(error) => Promise::reject(&error).into(),
    }
}

/// The name of a `DOMException`, such as `QuotaExceededError`.
pub fn error_name(error: &JsValue) -> String {
    property(error, "name").as_string().unwrap_or_default()
}

/// Asks the browser not to evict our data, once a launch. A refusal is no error.
pub fn ask_for_lasting_storage() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| {
        drop(call_async(&property(&navigator(), "storage"), "persist", &JsValue::UNDEFINED))
    });
}
