//! Events as futures.

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use gloo_events::EventListener;
use web_sys::{Event, EventTarget};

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
