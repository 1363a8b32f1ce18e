//! A tab that drives the app as the page does. Its tasks run only when a test lets them, and
//! dropping it is a kill.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::{Context, Waker};

use futures::future::LocalBoxFuture;

use super::fakes::{Dice, FakeDatabase, FakeStorage, FakeTime};
use crate::device::Device;
use crate::problem::Fault;
use crate::{App, Event, SharedApp};

/// No honest piece of work takes this many polls.
pub const MOST_POLLS: usize = 10_000;

/// What the tabs of one device share.
#[derive(Clone)]
pub struct Phone {
    pub local: Rc<FakeStorage>,
    pub database: Rc<FakeDatabase>,
    pub time: Rc<FakeTime>,
    chance: Rc<Dice>,
}

impl Phone {
    pub fn new(seed: u64) -> Self {
        let chance = Rc::new(Dice::new(seed));
        Self { local: Rc::default(), database: Rc::default(), time: Rc::default(), chance }
    }

    /// A new tab that has done all its work.
    pub fn open(&self) -> Tab {
        let mut tab = self.start(Rc::default());
        tab.settle();
        tab
    }

    /// A tab as it is when the first board is drawn.
    pub fn start(&self, storage: Rc<FakeStorage>) -> Tab {
        let app = Rc::new(SharedApp::new(Device {
            local: self.local.clone(),
            tab: storage.clone(),
            database: self.database.clone(),
            time: self.time.clone(),
            chance: self.chance.clone(),
        }));
        let mut tab =
            Tab { app, phone: self.clone(), storage, events: Vec::new(), tasks: Vec::new() };
        tab.act(App::open_last_game);
        tab.act(|app| app.set_board_in_view(true));
        tab
    }

    /// Gives both kinds of storage this fault, or mends them.
    pub fn set_fault(&self, fault: Option<Fault>) {
        self.local.fault.set(fault);
        self.database.fault.set(fault);
    }
}

pub struct Tab {
    pub app: Rc<SharedApp>,
    pub phone: Phone,
    pub storage: Rc<FakeStorage>,
    pub events: Vec<Event>,
    tasks: Vec<LocalBoxFuture<'static, ()>>,
}

/// Where a task leaves its outcome.
pub type Outcome<T> = Rc<RefCell<Option<T>>>;

impl Tab {
    /// Calls the app, without waiting for the database.
    pub fn act<T>(&mut self, call: impl FnOnce(&mut App) -> T) -> T {
        let answer = call(&mut self.app.lock());
        self.take_events();
        answer
    }

    /// Calls the app, and lets it finish what follows.
    pub fn does(&mut self, call: impl FnOnce(&mut App)) {
        self.act(call);
        self.settle();
    }

    pub fn spawn<T: 'static>(
        &mut self,
        task: impl AsyncFnOnce(&SharedApp) -> T + 'static,
    ) -> Outcome<T> {
        let (app, outcome) = (self.app.clone(), Outcome::default());
        let slot = outcome.clone();
        self.tasks.push(Box::pin(async move {
            slot.replace(Some(task(&app).await));
        }));
        outcome
    }

    /// Runs a task, and all others, to the end.
    pub fn run<T: 'static>(&mut self, task: impl AsyncFnOnce(&SharedApp) -> T + 'static) -> T {
        let outcome = self.spawn(task);
        self.settle();
        outcome.take().unwrap()
    }

    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// Lets each task run until it has to wait.
    pub fn poll(&mut self) {
        let mut context = Context::from_waker(Waker::noop());
        self.tasks.retain_mut(|task| task.as_mut().poll(&mut context).is_pending());
        self.take_events();
    }

    pub fn settle(&mut self) {
        for _ in 0..MOST_POLLS {
            if !self.is_busy() {
                return;
            }
            self.poll();
        }
        panic!("the tab's work never ends");
    }

    fn take_events(&mut self) {
        let events = self.app.lock().take_events();
        if events.contains(&Event::SyncNeeded) || events.contains(&Event::SyncSoon) {
            self.spawn(async |app| app.sync().await);
        }
        self.events.extend(events);
    }
}
