//! Tells the app's other tabs which tables of the database have changed.

use gloo_events::EventListener;
use nuleen_app::device::Table;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("nuleen-tables").ok();
}

pub fn tell(tables: &[Table]) {
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        let names: Vec<&str> = tables.iter().map(|table| table.name()).collect();
        // A tab that misses this catches up when it is next looked at.
        let _ = channel.post_message(&names.join(" ").into());
    }
}

pub fn listen(hear: impl Fn(&[Table]) + 'static) -> Option<EventListener> {
    Some(EventListener::new(&CHANNEL.with(Clone::clone)?.into(), "message", move |event| {
        let names = event.dyn_ref::<MessageEvent>().and_then(|it| it.data().as_string());
        let is_named = |table: &Table| names.iter().any(|names| names.contains(table.name()));
        hear(&Vec::from_iter(Table::ALL.into_iter().filter(is_named)));
    }))
}
