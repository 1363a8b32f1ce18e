//! The outside world: storage, workers, sharing, updates. A missing or refusing service is never a
//! panic.

mod database;
pub mod events;
pub mod focus;
pub mod history;
pub mod intl;
mod local;
pub mod messages;
pub mod page;
pub mod paper;
pub mod picture;
pub mod rare;
pub mod release;
pub mod share;
pub mod tabs;
pub mod tap_guard;
pub mod time;
pub mod wake_lock;
pub mod worker;

use std::rc::Rc;

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::{document, window};
use nuleen_app::device::{Chance, Device};
use nuleen_app::problem::Fault;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;

pub fn device() -> Device {
    Device {
        local: Rc::new(local::WebStorage::local()),
        tab: Rc::new(local::WebStorage::session()),
        database: Rc::new(database::IndexedDb),
        time: Rc::new(time::Clocks),
        chance: Rc::new(Dice),
    }
}

struct Dice;

impl Chance for Dice {
    fn seed(&self) -> u64 {
        random_seed()
    }
}

pub fn random_seed() -> u64 {
    let half = || (js_sys::Math::random() * 2_f64.powi(32)) as u64;
    half() << 32 | half()
}

/// Asks the browser not to evict our data. Firefox asks the player; a refusal is no error.
pub fn ask_for_lasting_storage() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| drop(call_async(&navigator("storage"), "persist", &JsValue::UNDEFINED)));
}

/// What a `DOMException` means for storage.
fn fault_of(error: &JsValue) -> Fault {
    match property(error, "name").as_string().as_deref() {
        Some("QuotaExceededError") => Fault::Full,
        Some("SecurityError") => Fault::Blocked,
        _ => Fault::Disconnected,
    }
}

/// A property that only some browsers have.
fn property(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

fn navigator(name: &str) -> JsValue {
    property(&window().navigator(), name)
}

/// Calls a method that only some browsers have.
fn call(target: &JsValue, method: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    property(target, method).dyn_into::<Function>()?.call1(target, argument)
}

/// As [`call`], for a method that returns a promise. The call itself is made at once.
fn call_async(target: &JsValue, method: &str, argument: &JsValue) -> JsFuture {
    match call(target, method, argument) {
        Ok(promise) => Promise::resolve(&promise).into(),
        Err(error) => Promise::reject(&error).into(),
    }
}

/// An object with these properties.
fn object(properties: &[(&str, JsValue)]) -> js_sys::Object {
    let object = js_sys::Object::new();
    for (name, value) in properties {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object
}
