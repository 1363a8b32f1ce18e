//! The address and the browser's history. Each entry notes how many of the app's lie behind it.

use wasm_bindgen::JsValue;

use super::window;

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The app's own address, without query or hash.
pub fn address() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// `None` in an entry that a link or the address bar has just made.
pub fn depth() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

/// Adds an entry. No event follows.
pub fn push(hash: &str, depth: u32) {
    if let Ok(history) = window().history() {
        let _ = history.push_state_with_url(&JsValue::from(depth), "", Some(hash));
    }
}

/// Rewrites the current entry, or only its depth. No event follows.
pub fn replace(hash: Option<&str>, depth: u32) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::from(depth), "", hash);
    }
}

/// Returns to the screen that the player came from. `false` if the app began on this one.
pub fn go_back() -> bool {
    depth() > Some(0) && window().history().and_then(|history| history.back()).is_ok()
}

pub fn reload() {
    let _ = window().location().reload();
}
