//! A signal that lives as long as the page.

use std::panic::Location;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// Read it like any signal. Only the contexts write to it.
///
/// A plain signal keeps a little of every view that ever read it, which adds up over a few hundred
/// games. This one lets go of a view when the view is removed.
pub struct AppSignal<T> {
    value: StoredValue<T>,
    changed: Trigger,
}

impl<T: Send + Sync + 'static> AppSignal<T> {
    pub(super) fn new(value: T) -> Self {
        Self { value: StoredValue::new(value), changed: Trigger::new() }
    }

    pub(super) fn set(&self, value: T) {
        self.update(|old| *old = value);
    }

    pub(super) fn set_if_changed(&self, value: T)
    where
        T: PartialEq,
    {
        if *self.value.read_value() != value {
            self.set(value);
        }
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut T)) {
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
