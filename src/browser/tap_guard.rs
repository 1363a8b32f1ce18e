//! Keeps a second tap from pressing whatever has taken the first one's place.
//!
//! For a moment after each tap, the page is watched. If the tapped control is no longer under the
//! finger, or now says something else, an invisible shield covers that spot until the taps stop
//! (`.tap-shield` in the style sheet has its size and lifetime). A control that stays where it is
//! takes every tap.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, HtmlElement, MouseEvent, MutationObserver, MutationObserverInit};

use super::events::listen_first;
use super::{document, page};

const WATCH_MS: u32 = 450;

struct Tap {
    x: f32,
    y: f32,
    control: Element,
    /// `None` for a control that is meant to be tapped on while its words change.
    words: Option<String>,
}

impl Tap {
    fn of(event: &Event) -> Option<Self> {
        let pointer: &MouseEvent = event.dyn_ref()?;
        let control = page::closest(event, "button, a, label, dialog")?;
        let is_steady = control.matches("dialog, [data-repeats]").ok()?;
        let words = control.text_content().filter(|_| !is_steady);
        Some(Self { x: pointer.client_x() as f32, y: pointer.client_y() as f32, control, words })
    }

    fn is_displaced(&self) -> bool {
        let under_finger = document().element_from_point(self.x, self.y);
        !self.control.contains(under_finger.as_deref())
            || (self.words.is_some() && self.words != self.control.text_content())
    }
}

struct Guard {
    shield: HtmlElement,
    tap: Option<Tap>,
    is_shielding: bool,
    watch: Option<Timeout>,
}

impl Guard {
    fn on_tap(&mut self, event: &Event, observer: &MutationObserver) {
        self.is_shielding = page::closest(event, ".tap-shield").is_some();
        // Adding it again starts its lifetime again.
        self.shield.remove();
        if self.is_shielding {
            self.on_change();
        } else {
            self.tap = Tap::of(event).filter(|_| page::closest(event, ".board").is_none());
        }
        if self.tap.is_some() {
            let changes = MutationObserverInit::new();
            changes.set_subtree(true);
            changes.set_child_list(true);
            changes.set_attributes(true);
            changes.set_character_data(true);
            let _ = observer.observe_with_options(&document(), &changes);
            let observer = observer.clone();
            self.watch = Some(Timeout::new(WATCH_MS, move || observer.disconnect()));
        }
    }

    fn on_change(&mut self) {
        let Some(tap) = &self.tap else { return };
        self.is_shielding = self.is_shielding || tap.is_displaced();
        // Nothing outside an open dialog can lie over it.
        let layer = page::open_dialog().or_else(|| page::find("body"));
        if let Some(layer) = layer.filter(|_| self.is_shielding)
            && self.shield.parent_element().as_ref() != Some(&layer)
        {
            let _ = self.shield.style().set_property("left", &format!("{}px", tap.x));
            let _ = self.shield.style().set_property("top", &format!("{}px", tap.y));
            let _ = layer.append_child(&self.shield);
        }
    }
}

/// Guards the page for as long as it lives.
pub fn install() -> Result<(), JsValue> {
    let shield: HtmlElement = document().create_element("div")?.dyn_into()?;
    shield.set_class_name("tap-shield");
    let guard =
        Rc::new(RefCell::new(Guard { shield, tap: None, is_shielding: false, watch: None }));
    let watching = Rc::clone(&guard);
    let on_change = Closure::<dyn Fn()>::new(move || watching.borrow_mut().on_change());
    let observer = MutationObserver::new(on_change.into_js_value().unchecked_ref())?;
    let on_tap = move |event: &Event| guard.borrow_mut().on_tap(event, &observer);
    listen_first("pointerup", on_tap).forget();
    Ok(())
}
