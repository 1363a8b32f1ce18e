//! Keeps the keyboard's place when the control that had the focus goes away.

use std::cell::{Cell, RefCell};

use gloo_events::EventListener;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event, KeyboardEvent, MutationObserver, MutationObserverInit};

use super::events::listen_first;
use super::{call, document, object, page};

thread_local! {
    /// The element that last had the focus, and then all that are around it.
    static PLACE: RefCell<Vec<Element>> = RefCell::default();
    static IS_PRESSING_BY_KEY: Cell<bool> = const { Cell::new(false) };
}

/// Whether the player's last act was Enter or Space, of which one more would press whatever gets
/// the focus next.
pub fn is_pressing_by_key() -> bool {
    IS_PRESSING_BY_KEY.get()
}

/// Watches the page for as long as it lives.
pub fn install() -> Result<(), JsValue> {
    listen_first("keydown", note_press).forget();
    listen_first("pointerdown", note_press).forget();
    listen_first("focusin", |_| {
        let around = std::iter::successors(document().active_element(), |it| it.parent_element());
        PLACE.set(around.collect());
    })
    .forget();
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    let on_change = Closure::<dyn Fn()>::new(catch_dropped_focus).into_js_value();
    MutationObserver::new(on_change.unchecked_ref())?.observe_with_options(&document(), &changes)
}

fn note_press(event: &Event) {
    let key = event.dyn_ref().map(KeyboardEvent::key);
    IS_PRESSING_BY_KEY.set(matches!(key.as_deref(), Some("Enter" | " ")));
}

/// The focus goes to the part of the page that held the control. Unlike a neighbouring control,
/// that takes no harm from one Enter too many.
fn catch_dropped_focus() {
    let holder = PLACE.with_borrow(|place| {
        place
            .first()
            .filter(|focused| !focused.is_connected() && page::find(":focus").is_none())?;
        place.iter().find(|around| around.is_connected()).cloned()
    });
    let Some(holder) = holder.filter(can_hold_focus) else { return };
    PLACE.take();
    if !holder.has_attribute("tabindex") && holder.set_attribute("tabindex", "-1").is_ok() {
        let lent = holder.clone();
        EventListener::once(&holder, "blur", move |_| _ = lent.remove_attribute("tabindex"))
            .forget();
    }
    let _ = call(&holder, "focus", &object(&[("preventScroll", true.into())]));
}

/// The body has it by default, and whatever is outside an open sheet cannot take it.
fn can_hold_focus(element: &Element) -> bool {
    element.closest(".app").is_ok_and(|app| app.is_some())
        && page::open_dialog().is_none_or(|sheet| sheet.contains(Some(element)))
}
