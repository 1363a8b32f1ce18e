//! The screen that the address names.

use gloo_events::EventListener;
use leptos::prelude::*;
use nuleen_app::route::Route;
use nuleen_signal::AppSignal;

use crate::browser::history;

#[derive(Clone, Copy)]
pub struct Router {
    pub route: AppSignal<Route>,
    /// How many of the app's screens lie behind this one in the history.
    depth: StoredValue<u32>,
    on_leaving: StoredValue<Option<Callback<()>>>,
}

impl Router {
    pub(super) fn new() -> Self {
        let router = Self {
            route: AppSignal::new(Route::Play),
            depth: StoredValue::new(0),
            on_leaving: StoredValue::new(None),
        };
        router.follow_address(0);
        // It comes with every change of the address that the app did not make itself.
        let follow = move |_: &_| router.follow_address(router.depth.get_value() + 1);
        EventListener::new(&window(), "popstate", follow).forget();
        router
    }

    pub fn go(self, route: Route) {
        if *self.route.read_untracked() != route {
            *self.depth.write_value() += 1;
            history::push(&route.hash(), self.depth.get_value());
            self.route.set(route);
        }
    }

    /// Goes to `route` without leaving the current screen in the history.
    pub(super) fn redirect(self, route: Route) {
        history::replace(Some(&route.hash()), self.depth.get_value());
        self.route.set_if_changed(route);
    }

    /// Calls `act` whenever a link or the browser's own buttons are about to change the screen.
    pub(super) fn before_following_address(self, act: impl Into<Callback<()>>) {
        self.on_leaving.set_value(Some(act.into()));
    }

    fn follow_address(self, depth_if_new: u32) {
        if let Some(on_leaving) = self.on_leaving.get_value() {
            on_leaving.run(());
        }
        let depth = history::depth().unwrap_or(depth_if_new);
        history::replace(None, depth);
        self.depth.set_value(depth);
        self.route.set_if_changed(Route::parse(&history::hash()));
    }
}
