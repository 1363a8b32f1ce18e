//! The page's end: workers that are started on demand and replaced when they fail.

use std::cell::{OnceCell, RefCell};

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedSender, unbounded};
use gloo_events::EventListener;
use js_sys::Array;
use nuleen_app::jobs::{Job, Reply};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use crate::browser::time::within;

/// A worker that is silent for this long is taken for dead.
const PATIENCE_MS: u32 = 6_000;

/// Each lane has a worker of its own, and a new request overtakes the one that it is busy with.
#[derive(Clone, Copy)]
pub(super) enum Lane {
    Puzzles,
    Analysis,
    Background,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A newer request took its place; there is nothing to tell the player.
    Overtaken,
    /// The worker failed, and so did a fresh one.
    Broken,
}

#[derive(Default)]
struct Slot {
    worker: Option<Worker>,
    /// Ends the wait of the request in progress.
    waiting: Option<UnboundedSender<Option<String>>>,
    requests: u32,
}

thread_local! {
    /// The address of the build's folder and this page's own compiled module, so both are always one build.
    static SOURCE: OnceCell<(String, JsValue)> = const { OnceCell::new() };
    static SLOTS: RefCell<[Slot; 3]> = RefCell::default();
}

pub fn connect(folder: String, module: JsValue) {
    SOURCE.with(|source| source.set((folder, module)).ok());
}

impl Lane {
    pub(super) async fn ask(self, request: Job) -> Result<Reply, Failure> {
        let request = serde_json::to_string(&request).map_err(|_| Failure::Broken)?;
        let ticket = self.with(|slot| {
            slot.requests += 1;
            slot.requests
        });
        // A busy worker cannot be interrupted, only replaced.
        if let Some(overtaken) = self.with(|slot| slot.waiting.take()) {
            overtaken.close_channel();
            self.end_worker();
        }
        for _attempt in 0..2 {
            let reply = self.exchange(&request).await;
            if self.with(|slot| slot.requests) != ticket {
                return Err(Failure::Overtaken);
            }
            self.with(|slot| slot.waiting = None);
            match reply.and_then(|reply| serde_json::from_str(&reply).ok()) {
                Some(reply) => return Ok(reply),
                None => self.end_worker(),
            }
        }
        Err(Failure::Broken)
    }

    pub(super) fn end_worker(self) {
        if let Some(worker) = self.with(|slot| slot.worker.take()) {
            worker.terminate();
        }
    }

    /// One request and its reply; `None` if the worker fails, stays silent or is overtaken.
    async fn exchange(self, request: &str) -> Option<String> {
        let worker = self.with(|slot| slot.worker.clone()).or_else(start_worker)?;
        let (sender, mut replies) = unbounded();
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new(&worker, name, move |event| {
                drop(sender.unbounded_send(reply_in(event)))
            })
        });
        self.with(|slot| (slot.worker, slot.waiting) = (Some(worker.clone()), Some(sender)));
        worker.post_message(&request.into()).ok()?;
        within(PATIENCE_MS, replies.next()).await??
    }

    fn with<T>(self, use_slot: impl FnOnce(&mut Slot) -> T) -> T {
        SLOTS.with_borrow_mut(|slots| use_slot(&mut slots[self as usize]))
    }
}

fn reply_in(event: &Event) -> Option<String> {
    event.dyn_ref::<MessageEvent>()?.data().as_string()
}

fn start_worker() -> Option<Worker> {
    let worker = start_beside("worker.js")?;
    let module = SOURCE.with(|source| Some(source.get()?.1.clone()))?;
    worker.post_message(&Array::of1(&module)).ok()?;
    Some(worker)
}

/// Starts a worker from a script of this build.
pub fn start_beside(script: &str) -> Option<Worker> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    let address = SOURCE.with(|source| Some(format!("{}{script}", source.get()?.0)))?;
    Worker::new_with_options(&address, &options).ok()
}
