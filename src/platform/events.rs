//! Listeners that stop when they are dropped, and messages between tabs.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{BroadcastChannel, Event, EventTarget, MessageEvent};

#[must_use]
pub struct Listener {
    target: Option<EventTarget>,
    name: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    /// Hears events of the window, and those of anything in it, bubbling or not.
    pub fn on_window(name: &'static str, callback: impl Fn(Event) + 'static) -> Self {
        Self::on(web_sys::window().map(Into::into), name, Box::new(callback))
    }

    fn on(target: Option<EventTarget>, name: &'static str, callback: Box<dyn Fn(Event)>) -> Self {
        let callback = Closure::wrap(callback);
        if let Some(target) = &target {
            let _ = target.add_event_listener_with_callback_and_bool(
                name,
                callback.as_ref().unchecked_ref(),
                true,
            );
        }
        Self { target, name, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some(target) = &self.target {
            let callback = self.callback.as_ref().unchecked_ref();
            let _ = target.remove_event_listener_with_callback_and_bool(self.name, callback, true);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TabNews {
    /// Results, favorites or own puzzles changed.
    LibraryChanged,
    Erased,
}

thread_local! {
    static TABS: Option<BroadcastChannel> = BroadcastChannel::new("nuleen").ok();
}

pub fn tell_other_tabs(news: TabNews) {
    TABS.with(|tabs| {
        tabs.as_ref().map(|tabs| tabs.post_message(&(news == TabNews::Erased).into()))
    });
}

pub fn on_news_from_other_tabs(callback: impl Fn(TabNews) + 'static) -> Listener {
    let hear = move |event: Event| {
        let erased = event.unchecked_into::<MessageEvent>().data().is_truthy();
        callback(if erased { TabNews::Erased } else { TabNews::LibraryChanged });
    };
    Listener::on(TABS.with(Clone::clone).map(Into::into), "message", Box::new(hear))
}
