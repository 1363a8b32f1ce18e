//! News between the app's tabs.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum News {
    DatabaseWritten,
    Erased,
}

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("nuleen").ok();
}

pub fn tell(news: News) {
    if let Some(channel) = CHANNEL.with(Clone::clone) {
        // A tab that misses this catches up when it is next looked at.
        let _ = channel.post_message(&(news == News::Erased).into());
    }
}

pub fn listen(hear: impl Fn(News) + 'static) -> Option<EventListener> {
    Some(EventListener::new(&CHANNEL.with(Clone::clone)?.into(), "message", move |event| {
        let is_erased = event.dyn_ref::<MessageEvent>().is_some_and(|it| it.data().is_truthy());
        hear(if is_erased { News::Erased } else { News::DatabaseWritten });
    }))
}
