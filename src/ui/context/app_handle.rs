//! The way into the app. Every call is followed by passing its events on.

use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_app::problem::Problems;
use nuleen_app::{App, Event, SharedApp, Topic};
use nuleen_signal::AppSignal;

use crate::browser::{page, tabs};

/// Moves go to the database once the player has made none for this long.
const SYNC_SOON_MS: u32 = 400;

type Listener = Rc<dyn Fn(&Event)>;

#[derive(Clone, Copy)]
pub struct AppHandle {
    pub problems: AppSignal<Problems>,
    shared: StoredValue<Rc<SharedApp>, LocalStorage>,
    listeners: StoredValue<Vec<Listener>, LocalStorage>,
    is_database_open: StoredValue<bool>,
    planned_sync: StoredValue<Option<Timeout>, LocalStorage>,
}

impl AppHandle {
    pub(super) fn new() -> Self {
        Self {
            problems: AppSignal::new(Problems::default()),
            shared: StoredValue::new_local(Rc::new(SharedApp::new(crate::browser::device()))),
            listeners: StoredValue::new_local(Vec::new()),
            is_database_open: StoredValue::new(false),
            planned_sync: StoredValue::new_local(None),
        }
    }

    /// Does one step.
    pub fn act<T>(self, step: impl FnOnce(&mut App) -> T) -> T {
        let outcome = step(&mut self.shared.get_value().lock());
        self.pass_events_on();
        outcome
    }

    /// Does a step that has to wait for the database. The screen follows it before each wait, so
    /// that no tap meets a board that is out of date.
    pub async fn run<T>(self, step: impl AsyncFnOnce(&SharedApp) -> T) -> T {
        let shared = self.shared.get_value();
        let mut step = pin!(step(&shared));
        poll_fn(|context| {
            let progress = step.as_mut().poll(context);
            self.pass_events_on();
            progress
        })
        .await
    }

    /// A signal that follows one part of the app.
    pub(super) fn follow<T: Send + Sync + 'static>(
        self,
        topic: Topic,
        read: fn(&App) -> T,
    ) -> AppSignal<T> {
        let signal = AppSignal::new(self.peek(read));
        self.on_event(move |event| {
            if matches!(event, Event::Changed(changed) if *changed == topic) {
                signal.set(self.peek(read));
            }
        });
        signal
    }

    /// Looks at the app without following it.
    pub(super) fn peek<T>(self, read: impl FnOnce(&App) -> T) -> T {
        read(&self.shared.get_value().look())
    }

    pub(super) fn on_event(self, listener: impl Fn(&Event) + 'static) {
        self.listeners.write_value().push(Rc::new(listener));
    }

    /// Until this is called, work for the database waits, unless the page is hidden.
    pub(super) fn open_database(self) {
        self.is_database_open.set_value(true);
        self.sync();
    }

    fn sync(self) {
        if self.is_database_open.get_value() || !page::is_visible() {
            spawn_local(self.run(SharedApp::sync));
        }
    }

    fn sync_soon(self) {
        self.planned_sync.set_value(Some(Timeout::new(SYNC_SOON_MS, move || self.sync())));
    }

    fn pass_events_on(self) {
        let events = self.shared.get_value().lock().take_events();
        self.problems.set_if_changed(self.peek(App::problems));
        for event in &events {
            match event {
                Event::SyncNeeded => self.sync(),
                Event::SyncSoon => self.sync_soon(),
                Event::DatabaseWritten(tables) => tabs::tell(tables),
                _ => untrack(|| {
                    self.listeners.get_value().iter().for_each(|listener| listener(event))
                }),
            }
        }
    }
}
