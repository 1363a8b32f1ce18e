//! The document, its address, and how it was opened.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Element, HtmlElement, Location};

use super::{call, navigator, property};

fn document() -> Option<Document> {
    web_sys::window()?.document()
}

fn location() -> Option<Location> {
    web_sys::window().map(|window| window.location())
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Closing it properly, before it is removed, gives the focus back to whatever opened it.
pub fn close_dialog() {
    find("dialog").inspect(|dialog| dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close());
}

pub fn is_visible() -> bool {
    document().is_some_and(|document| !document.hidden())
}

/// An attribute of `<html>`, where the page, the style sheet and `boot.js` leave each other notes.
pub fn note(name: &str) -> Option<String> {
    find("html")?.get_attribute(name)
}

pub fn set_note(name: &str, value: &str) {
    find("html").map(|html| html.set_attribute(name, value));
}

/// Gives the browser's bars the colour of a chosen theme, or of the system's if `None`.
pub fn set_bar_colour(dark: Option<bool>) {
    for (scheme, is_dark) in [("light", false), ("dark", true)] {
        let media = match dark {
            None => format!("(prefers-color-scheme: {scheme})"),
            Some(dark) => (if dark == is_dark { "all" } else { "not all" }).to_owned(),
        };
        find(&format!("#bar-{scheme}")).map(|meta| meta.set_attribute("media", &media));
    }
}

pub fn hash() -> String {
    location().and_then(|location| location.hash().ok()).unwrap_or_default()
}

pub fn go_to(hash: &str) {
    location().map(|location| location.set_hash(hash));
}

/// Goes to `hash` without leaving a history entry behind.
pub fn redirect_to(hash: &str) {
    location().map(|location| location.replace(hash));
}

/// Changes the address without telling the app.
pub fn replace_hash_silently(hash: &str) {
    let history = web_sys::window().and_then(|window| window.history().ok());
    history.map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(hash)));
}

pub fn reload() {
    location().map(|location| location.reload());
}

/// The app's own address, without query or hash.
pub fn address() -> String {
    let address = location().and_then(|at| Some(at.origin().ok()? + &at.pathname().ok()?));
    address.unwrap_or_default()
}

/// On iOS the media query can be false in an installed app, so `standalone` is asked first.
pub fn is_installed() -> bool {
    let query =
        || call(&js_sys::global(), "matchMedia", &JsValue::from("(display-mode: standalone)"));
    property(&navigator(), "standalone").is_truthy()
        || query().is_ok_and(|query| property(&query, "matches").is_truthy())
}

/// Of the browsers with a touch screen, only those on iOS have `navigator.standalone`.
pub fn is_ios_browser_tab() -> bool {
    property(&navigator(), "standalone") == JsValue::FALSE
        && property(&navigator(), "maxTouchPoints").is_truthy()
        && !is_installed()
}
