//! The document, and how it was opened.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::{document, navigator, window};

pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector).and_then(|it| it.dyn_into::<HtmlElement>().ok()) {
        let _ = element.focus();
    }
}

/// A screen starts at its top, and a screen reader at its title.
pub fn go_to_top() {
    if let Some(main) = find("main") {
        main.set_scroll_top(0);
    }
    focus("main h1");
}

pub fn scroll_to_foot(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_bool(false);
    }
}

/// The event's target, or the nearest element around it, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn open_dialog() -> Option<Element> {
    find("dialog[open]")
}

/// The window's, in pixels.
pub fn height() -> f64 {
    window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default()
}

pub fn is_visible() -> bool {
    !document().hidden()
}

/// An attribute of `<html>`, where the page, the style sheet and `boot.js` leave each other notes.
pub fn note(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(name)
}

pub fn set_note(name: &str, value: &str) {
    if let Some(html) = document().document_element() {
        let _ = html.set_attribute(name, value);
    }
}

pub fn remove_note(name: &str) {
    if let Some(html) = document().document_element() {
        let _ = html.remove_attribute(name);
    }
}

/// Gives the browser's bars the colour of a chosen theme, or of the system's if `None`.
pub fn set_bar_colour(dark: Option<bool>) {
    for (scheme, is_dark) in [("light", false), ("dark", true)] {
        let media = match dark {
            None => format!("(prefers-color-scheme: {scheme})"),
            Some(dark) => (if dark == is_dark { "all" } else { "not all" }).to_owned(),
        };
        if let Some(meta) = find(&format!("#bar-{scheme}")) {
            let _ = meta.set_attribute("media", &media);
        }
    }
}

/// On iOS the media query can be false in an installed app, so `standalone` is asked first.
pub fn is_installed() -> bool {
    navigator("standalone").is_truthy() || matches("(display-mode: standalone)")
}

/// A desktop or a tablet, with room beside the board.
pub fn is_roomy() -> bool {
    matches("(min-width: 740px) and (min-height: 700px)")
}

fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn is_installed_on_ios() -> bool {
    is_ios() && is_installed()
}

pub fn is_ios_browser_tab() -> bool {
    is_ios() && !is_installed()
}

/// Only Safari, and every other browser on iOS, has `navigator.standalone`.
pub fn is_apple_browser() -> bool {
    !navigator("standalone").is_undefined()
}

/// An iPad calls itself a Mac, but has a touch screen.
fn is_ios() -> bool {
    is_apple_browser() && navigator("maxTouchPoints").is_truthy()
}
