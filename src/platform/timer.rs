//! Timers that stop when they are dropped.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;

#[must_use]
pub struct Timer {
    handle: Option<i32>,
    _callback: Closure<dyn FnMut()>,
}

impl Timer {
    pub fn after(ms: u32, callback: impl FnMut() + 'static) -> Self {
        Self::start(ms, Box::new(callback), false)
    }

    pub fn every(ms: u32, callback: impl FnMut() + 'static) -> Self {
        Self::start(ms, Box::new(callback), true)
    }

    fn start(ms: u32, callback: Box<dyn FnMut()>, repeats: bool) -> Self {
        let callback = Closure::wrap(callback);
        let (function, ms) = (callback.as_ref().unchecked_ref(), ms as i32);
        let handle = web_sys::window().and_then(|window| {
            if repeats {
                window.set_interval_with_callback_and_timeout_and_arguments_0(function, ms).ok()
            } else {
                window.set_timeout_with_callback_and_timeout_and_arguments_0(function, ms).ok()
            }
        });
        Self { handle, _callback: callback }
    }
}

impl Drop for Timer {
    fn drop(&mut self) {
        if let (Some(window), Some(handle)) = (web_sys::window(), self.handle) {
            // Timeouts and intervals share their handles.
            window.clear_timeout_with_handle(handle);
        }
    }
}
