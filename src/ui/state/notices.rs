//! Short messages to the player, and the list of storage problems.

use std::cell::RefCell;

use leptos::prelude::*;

use super::app;
use crate::platform::page;
use crate::platform::timer::Timer;
use crate::store::{Fault, Subject};
use crate::ui::route::Route;
use crate::ui::widgets::Command;
use crate::ui::words;
use crate::worker::Failure;

const PASSING_MS: u32 = 8_000;

thread_local! {
    static PASSING: RefCell<Option<Timer>> = const { RefCell::new(None) };
}

/// There is at most one notice of each topic, and the one latest in this list is shown.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Install,
    Tutorial,
    Link,
    Update,
    Storage,
    Failure,
    /// It goes away by itself.
    Passing,
}

#[derive(Clone)]
pub struct Notice {
    pub topic: Topic,
    pub text: String,
    pub action: Option<(&'static str, Command)>,
}

#[derive(Default)]
pub struct Notices {
    list: RwSignal<Vec<Notice>>,
    pub problems: RwSignal<Vec<(Subject, Fault)>>,
    /// For screen readers only.
    pub announcement: RwSignal<String>,
}

impl Notices {
    pub fn foremost(&self) -> Option<Notice> {
        let on_play = *app().route.read() == Route::Play;
        let list = self.list.read();
        list.iter()
            .filter(|notice| on_play || notice.topic > Topic::Link)
            .max_by_key(|notice| notice.topic)
            .cloned()
    }

    pub fn show(&self, topic: Topic, text: &str, action: Option<(&'static str, Command)>) {
        self.remove(topic);
        self.list.write().push(Notice { topic, text: text.to_owned(), action });
        if topic == Topic::Passing {
            PASSING.set(Some(Timer::after(PASSING_MS, move || app().notices.remove(topic))));
        }
    }

    pub fn tell(&self, text: &str) {
        self.show(Topic::Passing, text, None);
    }

    pub fn offer_undo(&self, text: &str, undo: impl Into<Command>) {
        self.show(Topic::Passing, text, Some(("Restore", undo.into())));
    }

    pub fn remove(&self, topic: Topic) {
        if self.list.read_untracked().iter().any(|notice| notice.topic == topic) {
            self.list.write().retain(|notice| notice.topic != topic);
        }
    }

    /// The player has answered it, so an offer is not made again.
    pub fn dismiss(&self, topic: Topic) {
        self.remove(topic);
        if matches!(topic, Topic::Install | Topic::Tutorial) {
            app().settings.change(|settings| {
                settings.offer_tutorial &= topic != Topic::Tutorial;
                settings.offer_install &= topic != Topic::Install;
            });
        }
    }

    /// The worker's answer. If the worker is broken, the player is told.
    pub fn answer<T>(&self, reply: Result<T, Failure>) -> Option<T> {
        reply.inspect_err(|&failure| self.note_failure(failure)).ok()
    }

    fn note_failure(&self, failure: Failure) {
        if failure == Failure::Broken {
            self.show(Topic::Failure, words::WORKER_FAILED, Some(("Reload", page::reload.into())));
        }
    }

    pub fn announce(&self, text: String) {
        self.announcement.set(text);
    }

    /// Takes note of how a write went, and returns whether it went well.
    pub fn report(&self, subject: Subject, outcome: Result<(), Fault>) -> bool {
        let is_over = |&(about, fault): &(Subject, Fault)| about == subject && fault.can_pass();
        match outcome {
            Err(fault) => self.note_fault(subject, fault),
            Ok(()) if self.problems.read_untracked().iter().any(is_over) => {
                self.problems.write().retain(|problem| !is_over(problem));
                self.remove(Topic::Storage);
                self.show_problems();
            }
            Ok(()) => {}
        }
        outcome.is_ok()
    }

    /// Tells the player of a problem, once.
    pub fn note_fault(&self, subject: Subject, fault: Fault) {
        if !self.problems.read_untracked().contains(&(subject, fault)) {
            self.problems.write().push((subject, fault));
            self.show_problems();
        }
    }

    fn show_problems(&self) {
        let problems = self.problems.get_untracked();
        let Some(&(_, fault)) = problems.last() else { return };
        let subjects: Vec<Subject> =
            problems.iter().filter(|it| it.1 == fault).map(|it| it.0).collect();
        let action: (_, Command) = match fault {
            Fault::Disconnected => ("Reload", page::reload.into()),
            _ => ("Details", (|| app().go(Route::Settings)).into()),
        };
        self.show(Topic::Storage, &words::storage_problem(&subjects, fault), Some(action));
    }
}
