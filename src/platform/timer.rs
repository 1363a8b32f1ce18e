//! Timers that stop when they are dropped.

use js_sys::Function;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};

use super::{call, property};

#[must_use]
pub struct Timer {
    /// Kept as it came: a script that wraps the timers may hand out more than `web_sys`'s 32 bits.
    handle: JsValue,
    stop: &'static str,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn after(ms: u32, callback: impl FnMut() + 'static) -> Self {
        Self::start("setTimeout", "clearTimeout", ms, Box::new(callback))
    }

    pub fn every(ms: u32, callback: impl FnMut() + 'static) -> Self {
        Self::start("setInterval", "clearInterval", ms, Box::new(callback))
    }

    fn start(start: &str, stop: &'static str, ms: u32, callback: Box<dyn FnMut()>) -> Self {
        let (window, callback) = (js_sys::global(), Closure::wrap(callback));
        let start: Function = property(&window, start).unchecked_into();
        let handle = start.call2(&window, callback.as_ref(), &ms.into()).unwrap_or_default();
        Self { handle, stop, _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        let _ = call(&js_sys::global(), self.stop, &self.handle);
    }
}
