//! What the app does: deal, play, record a result, merge a backup.
//!
//! This is plain Rust. It reaches storage, time and chance through the traits in [`device`], and
//! tells what happened as [`Event`]s. [`App`] does all that can be done at once; [`SharedApp`] adds
//! what has to wait for the database.

mod archive;
pub mod backup;
mod daily_note;
mod dealing;
pub mod device;
mod digest;
mod editing;
mod export;
mod format;
pub mod import;
mod library;
mod order;
mod outbox;
mod playing;
pub mod problem;
mod recent;
mod saving;
mod set_aside;
mod shared;
mod single;
mod spoilers;
mod versions;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use nuleen_engine::{Cell, Family, Tactic, Transform};

pub use self::archive::SavedGames;
use self::daily_note::DailyNote;
pub use self::dealing::{Request, Ticket};
use self::device::Device;
use self::library::Library;
use self::order::Sequence;
use self::problem::Problems;
use self::recent::RecentGames;
pub use self::saving::Removal;
pub use self::shared::SharedApp;
use self::single::Single;
use crate::game::draft::Draft;
use crate::game::learning::{Learning, Progress};
use crate::game::position::Mark;
use crate::game::records::Record;
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::game::session::Session;
use crate::game::settings::{Choices, Settings};
use crate::game::typing::Bookmark;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Changed(Part),
    /// The player changed these cells of the board or the draft, as they are seen.
    Wrote(Vec<(Cell, Mark)>),
    /// The board is now seen in this view.
    Transformed(Transform),
    /// Another game is on the play screen.
    Opened,
    /// The draft went its own way, so it has a game beside the one that was begun.
    KeptBothGames,
    Solved,
    Removed(Removal),
    /// The own puzzle of this name is now in the database.
    PuzzleSaved(String),
    /// There is work for [`SharedApp::sync`].
    SyncNeeded,
    /// The database has changed, which other tabs should hear of.
    DatabaseWritten,
}

/// A part of the app's state that can be read on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Settings,
    Draft,
    Learning,
    Session,
    /// What [`SharedApp::saved_games`] gives.
    SavedGames,
    Results,
    Favorites,
    OwnPuzzles,
}

pub struct App {
    device: Device,
    choices: Single<Choices>,
    draft: Single<Draft>,
    bookmark: Option<Bookmark>,
    /// A reading of the steady clock.
    last_typed_ms: f64,
    learning: Single<Learning>,
    session: Option<Session>,
    /// The player can see the play screen's position, so its clock may run.
    is_board_in_view: bool,
    latest_ticket: Ticket,
    recent: RecentGames,
    library: Library,
    /// The clues under the heart that was last put out. Lighting it again brings them back.
    unlit: Vec<Favorite>,
    /// Solutions that the player has seen, of which the saved games have yet to hear.
    seen_solutions: Vec<Family>,
    /// `None` if there is none that can be read.
    daily_note: Option<DailyNote>,
    sequence: Sequence,
    events: Vec<Event>,
}

impl App {
    /// Reads the single values. No game is open yet, and the database is not touched.
    fn new(device: Device) -> Self {
        let mut app = Self {
            choices: Single::default(),
            draft: Single::default(),
            bookmark: None,
            last_typed_ms: 0.0,
            learning: Single::default(),
            session: None,
            is_board_in_view: false,
            latest_ticket: Ticket::default(),
            recent: RecentGames::new(device.clone()),
            library: Library::default(),
            unlit: Vec::new(),
            seen_solutions: Vec::new(),
            daily_note: None,
            sequence: Sequence::default(),
            events: Vec::new(),
            device,
        };
        app.catch_up();
        app
    }

    pub fn settings(&self) -> Settings {
        self.choices.get().settings()
    }

    pub fn draft(&self) -> &Draft {
        self.draft.get()
    }

    pub fn learning(&self) -> &Learning {
        self.learning.get()
    }

    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    /// In the order of solving; `None` until they have been [wanted](Self::want_results) and read.
    pub fn results(&self) -> Option<Arc<Vec<Record>>> {
        self.library.results.clone()
    }

    /// The newest first; `None` until they have been read.
    pub fn favorites(&self) -> Option<Vec<Favorite>> {
        self.library.favorites.as_ref().map(|favorites| favorites.latest())
    }

    /// The newest first; `None` until they have been read.
    pub fn own_puzzles(&self) -> Option<Vec<OwnPuzzle>> {
        self.library.puzzles.as_ref().map(|puzzles| puzzles.latest())
    }

    /// What is wrong with storage now, and what could not be read since the start.
    pub fn problems(&self) -> Problems {
        let local = [
            &self.recent.problems,
            &self.choices.problems,
            &self.draft.problems,
            &self.learning.problems,
        ];
        local.into_iter().flat_map(Problems::iter).chain(self.library.problems().iter()).collect()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn choose(&mut self, choose: impl FnOnce(&mut Choices)) {
        self.choices.change(&*self.device.local, choose);
        self.changed(Part::Settings);
    }

    pub fn note_progress(&mut self, tactic: Tactic, change: impl FnOnce(&mut Progress)) {
        self.learning.change(&*self.device.local, |learning| learning.change(tactic, change));
        self.changed(Part::Learning);
    }

    /// There can be very many results, so they are read only on request.
    pub fn want_results(&mut self) {
        if !std::mem::replace(&mut self.library.wants_results, true) {
            self.emit(Event::SyncNeeded);
        }
    }

    /// Takes over what other tabs have put in local storage, and writes what it refused before.
    pub fn catch_up(&mut self) {
        let local = &*self.device.local;
        let news = [
            (self.choices.catch_up(local), Part::Settings),
            (self.draft.catch_up(local), Part::Draft),
            (self.learning.catch_up(local), Part::Learning),
        ];
        for (_, part) in news.into_iter().filter(|&(is_new, _)| is_new) {
            self.changed(part);
        }
        self.read_bookmark();
        self.read_daily_note();
        self.catch_up_with_games();
    }

    /// As [`catch_up`](Self::catch_up), for the database too: another tab has written to it, or
    /// this one has been asleep and cannot know.
    pub fn refresh(&mut self) {
        self.library.mark_stale();
        self.changed(Part::SavedGames);
        self.catch_up();
        self.emit(Event::SyncNeeded);
    }

    /// Tries again whatever storage has refused.
    pub fn retry(&mut self) {
        if self.problems().passing().is_some() {
            self.catch_up();
            self.emit(Event::SyncNeeded);
        }
    }

    fn changed(&mut self, part: Part) {
        self.emit(Event::Changed(part));
    }

    fn emit(&mut self, event: Event) {
        let is_once_enough = matches!(event, Event::Changed(_) | Event::SyncNeeded);
        if !(is_once_enough && self.events.contains(&event)) {
            self.events.push(event);
        }
    }
}
