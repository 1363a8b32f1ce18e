//! The build, its offline copy and its successor. `public/app/updates.js` does the work, so that
//! a release whose wasm crashes can still be replaced.

use gloo_events::EventListener;
use web_sys::Event;

use super::{page, window};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Release {
    /// `None` until the offline copy has been checked.
    pub ready_offline: Option<bool>,
    pub update_waiting: bool,
}

pub fn current() -> Release {
    Release {
        ready_offline: page::note("data-checked").map(|_| page::note("data-offline").is_some()),
        update_waiting: page::note("data-update").is_some(),
    }
}

pub fn on_change(callback: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "nuleen-release", move |_| callback())
}

pub fn build_id() -> String {
    page::note("data-build").unwrap_or_default()
}

/// Switches to the waiting release and reloads.
pub fn update() {
    if let Ok(event) = Event::new("nuleen-update") {
        let _ = window().dispatch_event(&event);
    }
}

/// Whether the last starts ended in a crash, so the stored game had better stay closed.
pub fn is_crash_loop() -> bool {
    page::note("data-crash-loop").is_some()
}
