//! What the app does: deal, play, record a result, merge a backup.
//!
//! This is plain Rust. It reaches storage, time and chance through the traits in [`device`], and
//! tells what happened as [`Event`]s. [`App`] does all that can be done at once; [`SharedApp`] adds
//! what has to wait for the database.

pub mod backup;
mod dealing;
pub mod device;
mod editing;
pub mod jobs;
mod playing;
pub mod problem;
pub mod route;
mod saving;
mod shared;
mod spoilers;
mod storage;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use nuleen_engine::{Family, Tactic, Transform};
use nuleen_game::editor::draft::Draft;
use nuleen_game::editor::typing::Bookmark;
use nuleen_game::learn::learning::{Learning, Progress};
use nuleen_game::play::position::Written;
use nuleen_game::play::session::Session;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::scores::records::Record;
use nuleen_game::settings::{Choices, Settings};

pub use self::dealing::{GameRequest, Ticket};
use self::device::{Device, Table};
use self::problem::Problems;
pub use self::saving::Removal;
pub use self::shared::SharedApp;
use self::storage::cache::DatabaseCache;
use self::storage::daily_note::DailyNote;
use self::storage::erasing::Erasure;
use self::storage::game_copies::GameCopies;
pub use self::storage::games::SavedGames;
use self::storage::local_value::LocalValue;
use self::storage::order::Sequence;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Changed(Topic),
    /// The player changed these cells of the board or the draft, as they are seen.
    Wrote(Written),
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
    /// As [`SyncNeeded`](Self::SyncNeeded), but it can wait until the move is on screen.
    SyncSoon,
    /// These tables have changed, which other tabs should [hear](App::hear_of_writes) of.
    DatabaseWritten(Vec<Table>),
    /// Everything was erased, here or in another tab. The page has to start again.
    Erased,
}

/// A part of the app's state that can be read on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Settings,
    Draft,
    Learning,
    /// Which puzzle is on the play screen.
    Puzzle,
    /// Anything about the game there but its clock.
    Game,
    /// Whether that game is paused, over and so on.
    Phase,
    /// Its hint or remark.
    Help,
    /// What [`SharedApp::saved_games`] gives.
    SavedGames,
    Results,
    Favorites,
    OwnPuzzles,
}

pub struct App {
    device: Device,
    choices: LocalValue<Choices>,
    draft: LocalValue<Draft>,
    bookmark: Option<Bookmark>,
    /// A reading of the steady clock.
    last_typed_ms: f64,
    learning: LocalValue<Learning>,
    session: Option<Session>,
    /// The player can see the play screen's position, so its clock may run.
    is_board_in_view: bool,
    latest_ticket: Ticket,
    copies: GameCopies,
    /// Local storage had no game to open, and the database has not been asked yet.
    began_without_game: bool,
    erasure: Erasure,
    cache: DatabaseCache,
    /// The clues under the heart that was last put out. Lighting it again brings them back.
    unlit: Vec<Favorite>,
    /// Solutions that the player has seen, of which the saved games have yet to hear.
    seen_solutions: Vec<Family>,
    /// `None` if there is none that can be read.
    daily_note: Option<DailyNote>,
    is_practised: bool,
    sequence: Sequence,
    events: Vec<Event>,
}

impl App {
    /// Reads the single values. No game is open yet, and the database is not touched.
    fn new(device: Device) -> Self {
        let mut app = Self {
            choices: LocalValue::default(),
            draft: LocalValue::default(),
            bookmark: None,
            last_typed_ms: 0.0,
            learning: LocalValue::default(),
            session: None,
            is_board_in_view: false,
            latest_ticket: Ticket::default(),
            copies: GameCopies::new(device.clone()),
            began_without_game: false,
            erasure: Erasure::none_yet(&device),
            cache: DatabaseCache::default(),
            unlit: Vec::new(),
            seen_solutions: Vec::new(),
            daily_note: None,
            is_practised: false,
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
        self.cache.results.clone()
    }

    /// The newest first; `None` until they have been read.
    pub fn favorites(&self) -> Option<Vec<Favorite>> {
        self.cache.favorites.as_ref().map(|favorites| favorites.latest())
    }

    /// The newest first; `None` until they have been read.
    pub fn own_puzzles(&self) -> Option<Vec<OwnPuzzle>> {
        self.cache.puzzles.as_ref().map(|puzzles| puzzles.latest())
    }

    /// What is wrong with storage now, and what could not be read since the start.
    pub fn problems(&self) -> Problems {
        let local = [
            &self.copies.problems,
            &self.choices.problems,
            &self.draft.problems,
            &self.learning.problems,
        ];
        local.into_iter().flat_map(Problems::iter).chain(self.cache.problems().iter()).collect()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn choose(&mut self, choose: impl FnOnce(&mut Choices)) {
        self.choices.change(&*self.device.local, choose);
        self.changed(Topic::Settings);
    }

    pub fn note_progress(&mut self, tactic: Tactic, change: impl FnOnce(&mut Progress)) {
        self.learning.change(&*self.device.local, |learning| learning.change(tactic, change));
        self.changed(Topic::Learning);
    }

    /// There can be very many results, so they are read only on request.
    pub fn want_results(&mut self) {
        if !std::mem::replace(&mut self.cache.wants_results, true) {
            self.emit(Event::SyncNeeded);
        }
    }

    /// Takes over what other tabs have put in local storage, and writes what it refused before.
    pub fn catch_up(&mut self) {
        self.notice_erasure();
        let local = &*self.device.local;
        let news = [
            (self.choices.catch_up(local), Topic::Settings),
            (self.draft.catch_up(local), Topic::Draft),
            (self.learning.catch_up(local), Topic::Learning),
        ];
        for (_, topic) in news.into_iter().filter(|&(is_new, _)| is_new) {
            self.changed(topic);
        }
        self.read_bookmark();
        self.read_daily_note();
        self.read_practice_note();
        self.catch_up_with_game();
    }

    /// Another tab has written to these tables.
    pub fn hear_of_writes(&mut self, tables: &[Table]) {
        self.cache.mark_stale(tables);
        if tables.contains(&Table::Games) || tables.contains(&Table::Solved) {
            self.changed(Topic::SavedGames);
        }
        self.emit(Event::SyncNeeded);
    }

    /// Reads everything again, for a tab that has been asleep and cannot know what it missed.
    pub fn refresh(&mut self) {
        self.catch_up();
        self.hear_of_writes(&Table::ALL);
    }

    /// Tries again whatever storage has refused.
    pub fn retry(&mut self) {
        if self.problems().passing().is_some() {
            self.catch_up();
            self.emit(Event::SyncNeeded);
        }
    }

    /// A read may have found rows to set aside or to prune.
    fn tidy_up_soon(&mut self) {
        if !self.cache.outbox.is_empty() && self.cache.write_fault.is_none() {
            self.emit(Event::SyncNeeded);
        }
    }

    fn changed(&mut self, topic: Topic) {
        self.emit(Event::Changed(topic));
    }

    fn emit(&mut self, event: Event) {
        let is_once_enough =
            matches!(event, Event::Changed(_) | Event::SyncNeeded | Event::SyncSoon);
        if !(is_once_enough && self.events.contains(&event)) {
            self.events.push(event);
        }
    }
}
