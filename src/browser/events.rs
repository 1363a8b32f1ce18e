//! Listening to events.

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use gloo_events::{EventListener, EventListenerOptions};
use web_sys::{Event, EventTarget};

use super::window;

/// Whichever of two events comes first. It listens from the call on, not from the first poll.
pub fn first_event(
    target: &EventTarget,
    names: [&'static str; 2],
) -> impl Future<Output = Option<Event>> + use<> {
    let (sender, mut events) = unbounded();
    let listeners = names.map(|name| {
        let sender = sender.clone();
        EventListener::once(target, name, move |event| _ = sender.unbounded_send(event.clone()))
    });
    async move {
        let event = events.next().await;
        drop(listeners);
        event
    }
}

/// Hears an event anywhere on the page, before its target does.
pub fn listen_first(name: &'static str, hear: impl FnMut(&Event) + 'static) -> EventListener {
    let first = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), name, first, hear)
}
