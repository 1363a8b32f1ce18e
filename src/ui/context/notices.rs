//! What the player is told, on any screen.
//!
//! No notice outlives its truth. A standing one is derived from the state that it speaks of, and
//! a passing one goes with the player's next tap or key.

use leptos::prelude::*;
use nuleen_app::problem::{Fault, Subject};
use nuleen_app::route::Route;
use nuleen_app::{Event, Removal};
use nuleen_signal::AppSignal;
use nuleen_words as words;

use super::app_handle::AppHandle;
use super::environment::Environment;
use super::player_data::PlayerData;
use super::preferences::Preferences;
use super::router::Router;
use super::workers::Workers;
use crate::browser::events::listen_first;
use crate::browser::page;

/// In the order of importance.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Passing(String),
    Waiting,
    Removed(Removal),
    WorkerFailed,
    Storage(Vec<Subject>, Fault),
    Update,
}

/// What came of something that took a while, for a sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub title: String,
    pub sentences: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    /// For screen readers only.
    pub announcement: AppSignal<String>,
    /// It is kept here, since a change of language builds the screen anew.
    pub report: AppSignal<Option<Report>>,
    passing: AppSignal<Option<String>>,
    /// What can be restored, the latest last, each with the screen on which it was removed. The
    /// next game ends the offers.
    removals: AppSignal<Vec<(Route, Removal)>>,
    /// Standing notices that the player has put away. One comes back if it ends and starts again.
    dismissed: AppSignal<Vec<Notice>>,
    app: AppHandle,
    router: Router,
    workers: Workers,
    data: PlayerData,
    environment: Environment,
}

impl Notices {
    pub(super) fn new(
        app: AppHandle,
        router: Router,
        workers: Workers,
        data: PlayerData,
        preferences: Preferences,
        environment: Environment,
    ) -> Self {
        let this = Self {
            announcement: AppSignal::new(String::new()),
            report: AppSignal::new(None),
            passing: AppSignal::new(None),
            removals: AppSignal::new(Vec::new()),
            dismissed: AppSignal::new(Vec::new()),
            app,
            router,
            workers,
            data,
            environment,
        };
        app.on_event(move |event| match event {
            Event::Wrote(cells) => {
                this.announcement.set(words::changes(cells, preferences.symbols.get()))
            }
            Event::Transformed(view) => {
                this.announcement.set(t!("view-changed", view = words::transform_name(*view)))
            }
            Event::PuzzleSaved(name) => this.tell(t!("puzzle-saved", name = name)),
            Event::Removed(removal) => this.offer_to_restore(removal),
            Event::Opened => this.removals.set_if_changed(Vec::new()),
            Event::KeptBothGames => this.tell(t!("kept-both-games")),
            _ => {}
        });
        Effect::watch(move || router.route.track(), move |_, _, _| this.close_report(), false);
        // Before the action itself, which may have something new to tell.
        for name in ["click", "touchend", "keydown"] {
            let end_passing = move |event: &_| {
                if page::closest(event, ".notice, .tap-shield").is_none() {
                    this.end_passing();
                }
            };
            listen_first(name, end_passing).forget();
        }
        router.before_following_address(move || this.end_passing());
        Effect::new(move || {
            let standing = this.standing();
            this.dismissed.update(|dismissed| dismissed.retain(|notice| standing.contains(notice)));
        });
        Effect::new(move |was_ready: Option<Option<bool>>| {
            let is_ready = environment.release.read().ready_offline;
            if is_ready == Some(true) && was_ready.flatten() == Some(false) && page::is_installed()
            {
                this.tell(t!("ready-offline-notice"));
            }
            is_ready
        });
        this
    }

    pub fn tell(self, text: String) {
        self.passing.set(Some(text));
    }

    /// In a sheet if the player is still `on` the screen that asked, and otherwise in passing.
    pub fn show_report(self, report: Report, on: &Route) {
        if *self.router.route.read_untracked() == *on {
            self.report.set(Some(report));
        } else {
            self.tell(report.sentences.join(" "));
        }
    }

    pub fn close_report(self) {
        self.report.set_if_changed(None);
    }

    /// What answers the player's last action.
    pub fn urgent(self) -> Option<Notice> {
        let waiting = || (self.workers.slow_tasks.get() > 0).then_some(Notice::Waiting);
        self.passing.get().map(Notice::Passing).or_else(waiting)
    }

    /// What stays until it is dealt with.
    pub fn lasting(self) -> Option<Notice> {
        let dismissed = self.dismissed.read();
        let standing = || self.standing().into_iter().find(|notice| !dismissed.contains(notice));
        self.latest_removal().map(Notice::Removed).or_else(standing)
    }

    pub fn latest_removal(self) -> Option<Removal> {
        let is_back = |removal: &Removal| match removal {
            Removal::Favorites(all) => {
                all.iter().all(|it| self.data.has_clues(&it.puzzle, &it.family))
            }
            Removal::OwnPuzzle(own) => {
                self.data.own_puzzles.read().iter().flatten().any(|it| *it == **own)
            }
            Removal::Game(_) => false,
        };
        let (route, removals) = (self.router.route.read(), self.removals.read());
        let latest = removals.iter().rfind(|(on, removal)| *on == *route && !is_back(removal));
        latest.map(|(_, removal)| removal.clone())
    }

    pub fn restore(self, removal: Removal) {
        self.removals.update(|removals| removals.retain(|(_, other)| *other != removal));
        self.app.act(|app| app.restore(removal));
    }

    pub fn dismiss(self, notice: Notice) {
        match notice {
            Notice::Passing(_) => self.end_passing(),
            Notice::Removed(_) => {
                let route = self.router.route.get_untracked();
                self.removals.update(|removals| removals.retain(|(on, _)| *on != route));
            }
            standing => self.dismissed.update(|dismissed| dismissed.push(standing)),
        }
    }

    pub(super) fn end_passing(self) {
        self.passing.set_if_changed(None);
    }

    fn offer_to_restore(self, removal: &Removal) {
        self.removals.update(|removals| removals.push((self.router.route.get(), removal.clone())));
    }

    fn standing(self) -> Vec<Notice> {
        let problems = self.app.problems.read();
        let storage = |fault: Fault| {
            let alike = problems.iter().filter(|problem| problem.fault == fault);
            Notice::Storage(alike.map(|problem| problem.subject).collect(), fault)
        };
        let mut standing =
            Vec::from_iter(self.workers.has_failed.get().then_some(Notice::WorkerFailed));
        standing.extend(
            problems.passing().into_iter().chain(problems.iter().map(|it| it.fault)).map(storage),
        );
        standing.extend(self.environment.release.read().update_waiting.then_some(Notice::Update));
        standing
    }
}
