//! A Leptos signal that can live as long as the page. It is a crate of its own so that its test
//! runs without a browser.

use std::panic::Location;

use reactive_graph::graph::{Observer, Subscriber};
use reactive_graph::owner::{StoredValue, on_cleanup};
use reactive_graph::prelude::*;
use reactive_graph::signal::Trigger;

/// Read it like any signal.
///
/// A plain signal keeps a little of every view that ever read it, which adds up over a few hundred
/// games. This one lets go of a view when the view is removed.
pub struct AppSignal<T> {
    value: StoredValue<T>,
    changed: Trigger,
}

impl<T: Send + Sync + 'static> AppSignal<T> {
    pub fn new(value: T) -> Self {
        Self { value: StoredValue::new(value), changed: Trigger::new() }
    }

    pub fn set(&self, value: T) {
        self.update(|old| *old = value);
    }

    pub fn set_if_changed(&self, value: T)
    where
        T: PartialEq,
    {
        if *self.value.read_value() != value {
            self.set(value);
        }
    }

    pub fn update(&self, change: impl FnOnce(&mut T)) {
        change(&mut self.value.write_value());
        self.changed.notify();
    }
}

impl<T> Track for AppSignal<T> {
    fn track(&self) {
        track_until_cleanup(self.changed);
    }
}

fn track_until_cleanup(trigger: Trigger) {
    if let Some(observer) = Observer::get() {
        trigger.track();
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for AppSignal<T> {
    type Value = <StoredValue<T> as ReadValue>::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.value.try_read_value()
    }
}

impl<T> DefinedAt for AppSignal<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.value.defined_at()
    }
}

impl<T> Clone for AppSignal<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for AppSignal<T> {}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use reactive_graph::computed::ArcMemo;
    use reactive_graph::graph::ToAnySubscriber;
    use reactive_graph::owner::Owner;
    use reactive_graph::signal::RwSignal;

    use super::*;

    /// How many references to a view remain once it has been removed.
    fn left_behind(read: impl Fn() + Send + Sync + 'static) -> usize {
        let owner = Owner::new();
        let view = owner.with(|| ArcMemo::new(move |_| read()));
        view.get_untracked();
        owner.cleanup();
        Arc::weak_count(&view.to_any_subscriber().1.upgrade().unwrap())
    }

    #[test]
    fn it_lets_go_of_a_removed_view_and_a_plain_signal_does_not() {
        let (ours, plain) = (AppSignal::new(0), RwSignal::new(0));
        let without_any = left_behind(|| {});
        assert_eq!(left_behind(move || ours.track()), without_any);
        assert!(left_behind(move || plain.track()) > without_any, "this crate can go");
    }

    #[test]
    fn a_view_follows_every_change_while_it_is_there() {
        let signal = AppSignal::new(1);
        let doubled = ArcMemo::new(move |_| 2 * signal.get());
        for value in 2..5 {
            signal.set(value);
            assert_eq!(doubled.get_untracked(), 2 * value);
        }
    }
}
