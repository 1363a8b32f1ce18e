//! The game on the play screen, with its clock and whatever help is on show.

use nuleen_engine::{Cell, Grid, Transform};

use super::clock::Clock;
use super::hint::{Advice, Hint, Stage};
use super::log::Act;
use super::play::Game;
use super::position::Input;

/// What the player can do on the play screen. Cells are as the player sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Enter(Cell, Input),
    Undo,
    Redo,
    TogglePencil,
    KeepPencil,
    DropPencil,
    Restart,
    /// Takes the entries of a position that was copied from elsewhere, as one move.
    Adopt(Grid),
    Reveal,
    Check,
    /// Opens a hint, or moves the open one on by a stage.
    Hint,
    /// The worker's answer to [`Session::lookahead`]: the board that it was asked about, and a cell.
    LookAheadAt(Grid, Cell),
    ShowHintStage(Stage),
    /// Puts away the hint and the remark.
    CloseHelp,
    /// Turns, mirrors or switches the board as it is seen now.
    Transform(Transform),
    Pause,
    Continue,
}

/// Something said about the position, which is true for as long as that stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Checked { mistakes: usize, has_pencil: bool },
    Restarted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub game: Game,
    pub clock: Clock,
    /// In the puzzle's own orientation, as the game is.
    hint: Option<Hint>,
    remark: Option<Remark>,
    is_looking_ahead: bool,
}

impl Session {
    pub fn new(game: Game) -> Self {
        let clock = Clock::stopped_at(game.data().elapsed_ms);
        Self { game, clock, hint: None, remark: None, is_looking_ahead: false }
    }

    /// What the clock shows.
    pub fn elapsed_ms(&self, now_ms: f64) -> u32 {
        if self.game.is_over() {
            self.game.data().elapsed_ms
        } else {
            self.clock.elapsed_ms(now_ms)
        }
    }

    /// The open hint, as the player sees it.
    pub fn seen_hint(&self) -> Option<Hint> {
        Some(self.hint.as_ref()?.transformed(self.game.data().view))
    }

    pub fn remark(&self) -> Option<Remark> {
        self.remark
    }

    /// The board and the last move, while a hint waits for the worker to look ahead.
    pub fn lookahead(&self) -> Option<(Grid, Option<Cell>)> {
        self.is_looking_ahead.then(|| (self.game.position().ink, self.game.last_move()))
    }

    /// Goes on with the game as another tab or device has left it.
    pub fn take_over(&mut self, game: Game, now_ms: f64) {
        let keeps_help = game.seen() == self.game.seen() && !game.is_paused();
        let ours_ms = if game.is_over() { 0 } else { self.clock.elapsed_ms(now_ms) };
        self.clock = Clock::stopped_at(game.data().elapsed_ms.max(ours_ms));
        self.game = game;
        if !keeps_help {
            self.close_help();
        }
    }

    /// A paused game takes nothing but [`Action::Continue`].
    pub fn apply(&mut self, action: Action) {
        if self.game.is_paused() && action != Action::Continue {
            return;
        }
        let before = (*self.game.position(), self.game.is_over());
        let could_restart = self.game.can_restart();
        let game = &mut self.game;
        match action {
            Action::Enter(cell, input) => game.enter(cell, input, game.data().pencil),
            Action::Undo => game.undo(),
            Action::Redo => game.redo(),
            Action::TogglePencil => game.set_pencil(!game.data().pencil),
            Action::KeepPencil => game.keep_pencil(),
            Action::DropPencil => game.drop_pencil(),
            Action::Restart => game.restart(),
            Action::Adopt(position) => game.adopt(&position),
            Action::Reveal => game.reveal(),
            Action::Transform(by) => game.set_view(game.data().view.then(by)),
            Action::Continue => game.set_paused(false),
            Action::CloseHelp => self.close_help(),
            _ if game.is_over() => {}
            Action::Pause => game.set_paused(true),
            Action::Check => self.check(),
            Action::Hint => self.press_hint(),
            Action::LookAheadAt(board, cell) => self.look_ahead_at(&board, cell),
            Action::ShowHintStage(stage) => self.show_stage(stage),
        }
        if before != (*self.game.position(), self.game.is_over()) || self.game.is_paused() {
            self.close_help();
        }
        if action == Action::Restart && could_restart {
            self.remark = Some(Remark::Restarted);
        }
    }

    fn close_help(&mut self) {
        (self.hint, self.remark, self.is_looking_ahead) = (None, None, false);
    }

    fn check(&mut self) {
        self.close_help();
        self.game.take_help(Act::Check, None);
        let (mistakes, has_pencil) =
            (self.game.mistakes().len(), self.game.position().has_pencil());
        self.remark = Some(Remark::Checked { mistakes, has_pencil });
    }

    fn press_hint(&mut self) {
        match &self.hint {
            Some(hint) => match hint.next_stage() {
                Some(stage) => self.show_stage(stage),
                None => hint.advice.follow(&mut self.game),
            },
            None => match Advice::at_once(&self.game) {
                Some(advice) => self.open_hint(advice),
                None => self.is_looking_ahead = true,
            },
        }
    }

    fn look_ahead_at(&mut self, board: &Grid, cell: Cell) {
        if self.lookahead().is_some_and(|(asked, _)| asked == *board)
            && let Some(advice) = Advice::for_cell(board, &self.game.data().solution, cell)
        {
            self.open_hint(advice);
        }
    }

    fn open_hint(&mut self, advice: Advice) {
        self.close_help();
        self.game.take_help(Act::Hint, Some(advice.shown()));
        self.hint = Some(Hint::opening(self.game.position().ink, advice));
    }

    fn show_stage(&mut self, stage: Stage) {
        if let Some(hint) = &mut self.hint {
            hint.stage = stage;
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Level, Size};

    use super::*;
    use crate::game::hint::lookahead_cell;
    use crate::game::testing::{NEEDS_LOOKAHEAD, empty_cells, entered, game};

    fn start() -> (Session, Action) {
        let session = Session::new(game(Size::SIX, Level::ONE, 1));
        let tap = Action::Enter(empty_cells(&session.game)[0], Input::Cycle);
        (session, tap)
    }

    #[test]
    fn a_remark_lasts_until_the_position_changes() {
        let (mut session, tap) = start();
        session.apply(Action::Restart);
        assert_eq!(session.remark(), None, "there was nothing to clear");
        session.apply(Action::Check);
        session.apply(Action::Transform(Transform::SWITCH));
        assert_eq!(session.remark(), Some(Remark::Checked { mistakes: 0, has_pencil: false }));
        session.apply(tap);
        assert_eq!(session.remark(), None);
        session.apply(Action::Restart);
        assert_eq!(session.remark(), Some(Remark::Restarted));
        session.apply(Action::Undo);
        assert_eq!(session.remark(), None);
    }

    #[test]
    fn pausing_closes_the_hint_and_refuses_everything_else() {
        let (mut session, tap) = start();
        session.apply(Action::Hint);
        session.apply(Action::Pause);
        assert_eq!(session.seen_hint(), None);
        let paused = session.clone();
        let turn = Action::Transform(Transform::TURN);
        for action in [tap, turn, Action::TogglePencil, Action::Hint, Action::Check, Action::Reveal]
        {
            session.apply(action);
            assert_eq!(session, paused, "{action:?}");
        }
    }

    #[test]
    fn a_late_answer_of_the_worker_costs_no_hint() {
        let mut session = Session::new(entered(NEEDS_LOOKAHEAD));
        while session.lookahead().is_none() {
            session.apply(Action::Hint);
        }
        let (board, near) = session.lookahead().unwrap();
        let answer = Action::LookAheadAt(board, lookahead_cell(&board, near).unwrap());
        let (hints, mut paused) = (session.game.hints(), session.clone());
        [Action::Pause, Action::Continue, answer].into_iter().for_each(|it| paused.apply(it));
        session.apply(answer);
        assert_eq!([paused.game.hints(), session.game.hints()], [hints, hints + 1]);
    }
}
