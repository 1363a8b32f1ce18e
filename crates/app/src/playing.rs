//! The game on the play screen: every action is timed, applied and saved here.

use nuleen_game::play::game::Game;
use nuleen_game::play::session::{Action, Change, Session};

use crate::storage::game_copies::StoredCopy;
use crate::storage::order;
use crate::{App, Event, Topic};

/// By this many moves, the player has chosen playing over the tutorial.
const MOVES_TO_DECLINE_TUTORIAL: usize = 6;
const WHOLE_SESSION: [Topic; 4] = [Topic::Puzzle, Topic::Game, Topic::Phase, Topic::Help];

impl App {
    /// Opens the game that was on the play screen when the app last ran. It reads that one alone.
    pub fn open_last_game(&mut self) {
        match self.copies.last_opened() {
            Some(game) => self.open(game),
            None => self.began_without_game = true,
        }
        self.emit(Event::SyncNeeded);
    }

    /// Puts a game on the play screen. The one that was there stays among the saved games.
    pub(crate) fn open(&mut self, game: Game) {
        self.save_clock();
        self.unlit.clear();
        self.sequence.observe(&self.device, game.data().order);
        let order = self.sequence.next(&self.device);
        self.copies.make_current(&game);
        self.session = Some(Session::new(game));
        self.emit(Event::Opened);
        self.adjust_game(|game| {
            if !game.is_over() {
                game.set_order(order);
            }
        });
        self.write_soon(Topic::SavedGames);
    }

    /// Returns what the action has changed.
    pub fn play(&mut self, action: Action) -> Vec<Change> {
        let changes = self.update(|session| session.apply(action));
        changes.iter().for_each(|change| self.announce(change));
        let moves = self.session().map_or(0, |session| session.game.data().log.len());
        if moves >= MOVES_TO_DECLINE_TUTORIAL && self.settings().offer_tutorial {
            self.choose(|choices| choices.offer_tutorial = Some(false));
        }
        changes
    }

    /// The clock runs only while the position can be seen. Stopping it saves, in the database too,
    /// since the app may be ended at any moment after.
    pub fn set_board_in_view(&mut self, is_in_view: bool) {
        if std::mem::replace(&mut self.is_board_in_view, is_in_view) == is_in_view {
            return;
        }
        if is_in_view {
            self.run_clock();
        } else {
            self.save_clock();
            self.emit(Event::SyncNeeded);
        }
    }

    /// Changes the game in a way that is no action of the player's.
    pub(crate) fn adjust_game(&mut self, change: impl FnOnce(&mut Game)) {
        self.update(|session| {
            change(&mut session.game);
            Vec::new()
        });
        WHOLE_SESSION.into_iter().for_each(|topic| self.changed(topic));
    }

    /// Takes over another tab's moves, and puts back ours if local storage lacks them.
    pub(crate) fn catch_up_with_game(&mut self) {
        let Some(stored) = self.follow_other_tabs() else { return };
        if self.copies.is_refused() || matches!(stored, StoredCopy::Behind | StoredCopy::Diverged) {
            self.save_game(&stored);
        }
    }

    pub(crate) fn take_over(&mut self, game: Game) {
        if let Some(session) = &mut self.session {
            session.take_over(game, self.device.time.steady_ms());
        }
        WHOLE_SESSION.into_iter().for_each(|topic| self.changed(topic));
        self.run_clock();
    }

    /// Changes the game as the latest tab has left it, and saves it.
    fn update(&mut self, change: impl FnOnce(&mut Session) -> Vec<Change>) -> Vec<Change> {
        let Some((stored, session)) = self.follow_other_tabs().zip(self.session.as_mut()) else {
            return Vec::new();
        };
        let elapsed_ms = session.clock.elapsed_ms(self.device.time.steady_ms());
        session.game.set_time(elapsed_ms, order::now(&self.device));
        let changes = change(session);
        if changes.contains(&Change::End) {
            session.game.set_order(self.sequence.next(&self.device));
            session.game.set_last_day(self.device.time.today());
        }
        // Only playing on brings back a game that another tab has removed.
        if !matches!(stored, StoredCopy::Gone) || changes.iter().any(Change::is_progress) {
            self.save_game(&stored);
        }
        self.run_clock();
        changes
    }

    fn follow_other_tabs(&mut self) -> Option<StoredCopy> {
        match self.copies.compare(&self.session.as_ref()?.game) {
            StoredCopy::Ahead(theirs) => {
                self.take_over(*theirs);
                Some(StoredCopy::Untouched)
            }
            stored => Some(stored),
        }
    }

    fn save_game(&mut self, stored: &StoredCopy) {
        let Some(Session { game, .. }) = &mut self.session else { return };
        if let Some(fault) = self.copies.save(game, stored) {
            let game = game.clone();
            self.queue_game(&game);
            self.cache.local_fault = Some(fault);
        }
        self.emit(Event::SyncSoon);
    }

    fn save_clock(&mut self) {
        if self.session().is_some_and(|session| session.clock.is_running()) {
            self.update(|_| Vec::new());
        }
    }

    fn run_clock(&mut self) {
        let Some(Session { game, clock, .. }) = &mut self.session else { return };
        let runs = self.is_board_in_view && !game.is_over() && !game.is_paused();
        if runs != clock.is_running() {
            *clock = clock.running(runs, self.device.time.steady_ms());
            self.changed(Topic::Phase);
        }
    }

    fn announce(&mut self, change: &Change) {
        self.changed(Topic::Game);
        match change {
            Change::Cells(cells) => self.emit(Event::Wrote(cells.clone())),
            Change::View(view) => {
                self.emit(Event::Transformed(*view));
                self.changed(Topic::Help);
            }
            Change::Mode => self.changed(Topic::Phase),
            Change::Help | Change::HelpTaken => self.changed(Topic::Help),
            Change::End => self.end_game(),
        }
    }

    fn end_game(&mut self) {
        let Some(game) = self.session().map(|session| &session.game) else { return };
        let is_solved = game.is_solved();
        // Two generated puzzles share a family only by chance, which tells the player nothing.
        if !is_solved || !game.data().origin.is_fresh() {
            self.see_solution(game.family());
        }
        // At once, since the win is drawn from the results.
        self.queue_untaken_games();
        if is_solved {
            self.emit(Event::Solved);
        }
        self.write_soon(Topic::Phase);
    }
}
