//! Closures behind one type each.
//!
//! Leptos compiles its rendering code again for every closure type that a view holds. Passing
//! them through these keeps one copy, which the download budget needs.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};
use leptos::reactive::owner::LocalStorage;

/// A value that may follow signals.
pub struct Getter<T>(Arc<dyn Fn() -> T + Send + Sync>);

impl<T> Getter<T> {
    pub fn get(&self) -> T {
        unsubscribe_on_cleanup();
        (self.0)()
    }
}

impl<T> Clone for Getter<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn() -> T + Send + Sync + 'static> From<F> for Getter<T> {
    fn from(get: F) -> Self {
        Self(Arc::new(get))
    }
}

/// A signal forgets a removed view only when it next changes. The settings hardly ever do, so
/// they would otherwise hold on to a little of every hint that was ever shown.
fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

/// Something to do when the player acts.
#[derive(Clone)]
pub struct Command(Arc<dyn Fn() + Send + Sync>);

impl Command {
    pub fn run(&self) {
        (self.0)();
    }
}

impl<F: Fn() + Send + Sync + 'static> From<F> for Command {
    fn from(run: F) -> Self {
        Self(Arc::new(run))
    }
}

/// Something to do with the player's choice.
pub struct Handler<T>(Arc<dyn Fn(T) + Send + Sync>);

impl<T> Handler<T> {
    pub fn run(&self, value: T) {
        (self.0)(value);
    }
}

impl<T> Clone for Handler<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T, F: Fn(T) + Send + Sync + 'static> From<F> for Handler<T> {
    fn from(run: F) -> Self {
        Self(Arc::new(run))
    }
}

/// A view that is built again whenever the signals that it reads change.
pub fn live<V: IntoAny>(view: impl Fn() -> V + Send + Sync + 'static) -> AnyView {
    fn erased(view: Getter<AnyView>) -> AnyView {
        (move || view.get()).into_any()
    }
    erased((move || view().into_any()).into())
}

/// A view that exists while `condition` holds, and is not built again in between.
pub fn when<V: IntoAny>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    fn erased(condition: Getter<bool>, view: Getter<AnyView>) -> AnyView {
        let holds = Memo::new(move |_| condition.get());
        live(move || only(holds.get(), || untrack(|| view.get())))
    }
    erased(condition.into(), (move || view().into_any()).into())
}

/// The view if `condition` holds now, and otherwise nothing.
pub fn only<V: IntoAny>(condition: bool, view: impl FnOnce() -> V) -> AnyView {
    if condition { view().into_any() } else { ().into_any() }
}

/// The view of `value`, or nothing.
pub fn maybe<T, V: IntoAny>(value: Option<T>, view: impl FnOnce(T) -> V) -> AnyView {
    value.map_or_else(|| ().into_any(), |value| view(value).into_any())
}

/// The view of each item.
pub fn each<T, V: IntoAny>(
    items: impl IntoIterator<Item = T>,
    mut view: impl FnMut(T) -> V,
) -> AnyView {
    let mut views: Vec<AnyView> = Vec::new();
    for item in items {
        views.push(view(item).into_any());
    }
    views.into_any()
}

/// Calls `run` soon, and again whenever the signals that it reads change.
pub fn effect(run: impl Fn() + 'static) {
    fn erased(run: Box<dyn Fn()>) {
        Effect::new(run);
    }
    erased(Box::new(run));
}

/// Keeps a timer or a listener going for as long as the component that made it is shown.
pub fn keep(guard: impl std::any::Any) {
    let guard: Box<dyn std::any::Any> = Box::new(guard);
    StoredValue::<_, LocalStorage>::new_local(guard);
}
