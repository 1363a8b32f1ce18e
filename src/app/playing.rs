//! The game on the play screen: every action is timed, applied and saved here.

use super::{App, Event, Part, order};
use crate::game::play::Game;
use crate::game::session::{Action, Session};

/// By this many moves, the player has chosen playing over the tutorial.
const MOVES_TO_DECLINE_TUTORIAL: usize = 6;

impl App {
    /// Opens the game that was on the play screen when the app last ran. It reads that one alone.
    pub fn open_last_game(&mut self) {
        if let Some(game) = self.recent.last_opened() {
            self.open(game);
        }
        self.emit(Event::SyncNeeded);
    }

    /// Puts a game on the play screen. The one that was there stays among the saved games.
    pub(super) fn open(&mut self, game: Game) {
        self.put_away();
        self.unlit.clear();
        self.sequence.observe(&self.device, game.data().order);
        let order = self.sequence.next(&self.device);
        self.recent.make_current(&game);
        self.session = Some(Session::new(game));
        self.emit(Event::Opened);
        self.update(|Session { game, .. }| {
            if !game.is_over() {
                game.set_order(order);
            }
        });
        self.write_soon(Part::SavedGames);
    }

    fn put_away(&mut self) {
        if self.session().is_some_and(|session| session.clock.is_running()) {
            self.update(|_| {});
        }
    }

    pub fn play(&mut self, action: Action) {
        self.follow_other_tabs();
        let Some(before) = self.session().map(|it| (it.game.seen(), it.game.data().view)) else {
            return;
        };
        self.update(|session| session.apply(action));
        let Some(game) = self.session().map(|session| &session.game) else { return };
        let (after, view, moves) = (game.seen(), game.data().view, game.data().log.len());
        if view != before.1 {
            self.emit(Event::Transformed(view));
        } else if after != before.0 {
            self.emit(Event::Wrote(before.0.changes_to(&after)));
        }
        if moves >= MOVES_TO_DECLINE_TUTORIAL && self.settings().offer_tutorial {
            self.choose(|choices| choices.offer_tutorial = Some(false));
        }
    }

    /// The clock runs only while the position can be seen. Stopping it saves, since the app may be
    /// ended at any moment after.
    pub fn set_board_in_view(&mut self, is_in_view: bool) {
        if std::mem::replace(&mut self.is_board_in_view, is_in_view) == is_in_view {
            return;
        }
        if is_in_view {
            self.run_clock();
        } else {
            self.put_away();
        }
    }

    /// Changes the game as the latest tab has left it, saves it, and records a solve.
    pub(super) fn update(&mut self, change: impl FnOnce(&mut Session)) {
        self.follow_other_tabs();
        let Some(session) = &mut self.session else { return };
        let (was_over, acts) = (session.game.is_over(), session.game.data().log.len());
        let elapsed_ms = session.clock.elapsed_ms(self.device.time.steady_ms());
        session.game.set_time(elapsed_ms, order::now(&self.device));
        change(session);

        let game = &mut session.game;
        let has_ended = game.is_over() && !was_over;
        if has_ended {
            game.set_order(self.sequence.next(&self.device));
        }
        // Only playing on brings back a game that another tab has put away.
        let has_played = has_ended || game.data().log.len() != acts;
        let is_refused =
            (has_played || !self.recent.has_let_go_of(game)) && !self.recent.save_current(game);
        // Two generated puzzles share a family only by chance, which tells the player nothing.
        let tells_of_others = game.data().revealed || !game.data().origin.is_fresh();
        let seen = (has_ended && tells_of_others).then(|| game.family());
        if has_ended && self.library.record(game) {
            self.emit(Event::Solved);
            self.changed(Part::Results);
        }
        if let Some(family) = seen {
            self.see_solution(family);
        }
        if has_ended || is_refused {
            self.emit(Event::SyncNeeded);
        }
        self.run_clock();
    }

    fn run_clock(&mut self) {
        if let Some(Session { game, clock, .. }) = &mut self.session {
            let runs = self.is_board_in_view && !game.is_over() && !game.is_paused();
            if runs != clock.is_running() {
                *clock = clock.running(runs, self.device.time.steady_ms());
            }
            self.changed(Part::Session);
        }
    }

    pub(super) fn catch_up_with_games(&mut self) {
        self.follow_other_tabs();
        if self.session().is_some_and(|session| self.recent.is_unsaved(&session.game)) {
            self.update(|_| {});
        }
        self.recent.retry_others(self.session.as_ref().map(|session| &session.game));
    }

    fn follow_other_tabs(&mut self) {
        let theirs = self.session.as_ref().and_then(|ours| self.recent.continuation(&ours.game));
        if let Some(theirs) = theirs {
            self.take_over(theirs);
        }
    }

    pub(super) fn take_over(&mut self, game: Game) {
        if let Some(session) = &mut self.session {
            session.take_over(game, self.device.time.steady_ms());
        }
        self.run_clock();
    }
}
