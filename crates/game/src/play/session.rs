//! The game on the play screen, with its clock and whatever help is on show.

use nuleen_engine::{Cell, Grid, Transform};

use crate::play::clock::Clock;
use crate::play::game::Game;
use crate::play::hint::{Advice, Hint, HintStage};
use crate::play::log::Act;
use crate::play::logged_hint::LoggedHint;
use crate::play::position::{Input, Mark, Written};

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
    ShowHintStage(HintStage),
    /// Puts away the hint and the remark.
    CloseHelp,
    /// Turns, mirrors or switches the board as it is seen now.
    Transform(Transform),
    Pause,
    Continue,
}

/// What an action has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// These cells, as the player sees them.
    Cells(Written),
    /// The board is now seen in this view.
    View(Transform),
    /// Pausing, or whether taps write pencil marks.
    Mode,
    /// The hint or the remark that is on show.
    Help,
    /// A hint or a check has been counted.
    HelpTaken,
    /// The game is solved or given up.
    End,
}

impl Change {
    /// Whether the game has moved on, and not only how it is shown.
    pub fn is_progress(&self) -> bool {
        matches!(self, Self::Cells(_) | Self::HelpTaken | Self::End)
    }
}

/// Where a game stands, apart from its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phase {
    pub is_paused: bool,
    pub is_over: bool,
    pub is_solved: bool,
    pub writes_pencil: bool,
    pub is_clock_running: bool,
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

    pub fn phase(&self) -> Phase {
        Phase {
            is_paused: self.game.is_paused(),
            is_over: self.game.is_over(),
            is_solved: self.game.is_solved(),
            writes_pencil: self.game.data().pencil,
            is_clock_running: self.clock.is_running(),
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

    /// Returns what has changed. A paused game takes nothing but [`Action::Continue`].
    pub fn apply(&mut self, action: Action) -> Vec<Change> {
        let game = &mut self.game;
        match action {
            Action::Continue if game.is_paused() => {
                game.set_paused(false);
                vec![Change::Mode]
            }
            _ if game.is_paused() => Vec::new(),
            Action::Continue => Vec::new(),
            Action::TogglePencil => {
                game.set_pencil(!game.data().pencil);
                vec![Change::Mode]
            }
            Action::Transform(by) if by == Transform::IDENTITY || !by.applies_to(game.size()) => {
                Vec::new()
            }
            Action::Transform(by) => {
                game.set_view(game.data().view.then(by));
                vec![Change::View(game.data().view)]
            }
            Action::CloseHelp => Vec::from_iter(self.close_help()),
            _ if game.is_over() => Vec::new(),
            Action::Enter(cell, input) => self.write(|it| it.enter(cell, input, it.data().pencil)),
            Action::Undo => self.write(Game::undo),
            Action::Redo => self.write(Game::redo),
            Action::KeepPencil => self.write(Game::keep_pencil),
            Action::DropPencil => self.write(Game::drop_pencil),
            Action::Adopt(position) => self.write(|game| game.adopt(&position)),
            Action::Restart => self.restart(),
            Action::Reveal => {
                game.reveal();
                self.close_help().into_iter().chain([Change::End]).collect()
            }
            Action::Pause => {
                game.set_paused(true);
                self.close_help().into_iter().chain([Change::Mode]).collect()
            }
            Action::Check => self.check(),
            Action::Hint => self.press_hint(),
            Action::LookAheadAt(board, cell) => self.look_ahead_at(&board, cell),
            Action::ShowHintStage(stage) => self.show_stage(stage),
        }
    }

    /// Makes a move, which outdates the help on show.
    fn write(&mut self, make: impl FnOnce(&mut Game) -> Written) -> Vec<Change> {
        let written = make(&mut self.game);
        if written.is_empty() {
            return Vec::new();
        }
        let (view, size) = (self.game.data().view, self.game.size());
        let seen = |(cell, mark): (Cell, Mark)| (view.cell(cell, size), mark.transformed(view));
        let cells = Change::Cells(written.into_iter().map(seen).collect());
        let end = self.game.is_over().then_some(Change::End);
        [Some(cells), self.close_help(), end].into_iter().flatten().collect()
    }

    fn restart(&mut self) -> Vec<Change> {
        let mut changes = self.write(Game::restart);
        if !changes.is_empty() {
            self.remark = Some(Remark::Restarted);
            changes.push(Change::Help);
        }
        changes
    }

    fn close_help(&mut self) -> Option<Change> {
        let were_open = [
            self.hint.take().is_some(),
            self.remark.take().is_some(),
            std::mem::take(&mut self.is_looking_ahead),
        ];
        were_open.contains(&true).then_some(Change::Help)
    }

    fn check(&mut self) -> Vec<Change> {
        let changes = self.take_help(Act::Check, None);
        let (mistakes, has_pencil) =
            (self.game.mistakes().len(), self.game.position().has_pencil());
        self.remark = Some(Remark::Checked { mistakes, has_pencil });
        changes
    }

    fn press_hint(&mut self) -> Vec<Change> {
        let Some(hint) = &self.hint else {
            let Some(advice) = Advice::at_once(&self.game) else {
                self.is_looking_ahead = true;
                return vec![Change::Help];
            };
            return self.open_hint(advice);
        };
        match hint.next_stage() {
            Some(stage) => self.show_stage(stage),
            None => self.follow(&hint.clone()),
        }
    }

    fn follow(&mut self, hint: &Hint) -> Vec<Change> {
        let changes = self.write(|game| hint.advice.follow(game));
        if let Some(sequel) = hint.sequel(self.game.position().ink)
            && self.game.take_help(Act::Further, Some(sequel.advice.shown()))
        {
            self.hint = Some(sequel);
        }
        changes
    }

    fn look_ahead_at(&mut self, board: &Grid, cell: Cell) -> Vec<Change> {
        let is_awaited = self.lookahead().is_some_and(|(asked, _)| asked == *board);
        let advice = is_awaited.then(|| Advice::for_cell(board, &self.game.data().solution, cell));
        advice.flatten().map(|advice| self.open_hint(advice)).unwrap_or_default()
    }

    fn open_hint(&mut self, advice: Advice) -> Vec<Change> {
        let changes = self.take_help(Act::Hint, Some(advice.shown()));
        self.hint = Some(Hint::opening(self.game.position().ink, advice));
        changes
    }

    fn take_help(&mut self, help: Act, shown: Option<LoggedHint>) -> Vec<Change> {
        self.close_help();
        let taken = self.game.take_help(help, shown).then_some(Change::HelpTaken);
        taken.into_iter().chain([Change::Help]).collect()
    }

    fn show_stage(&mut self, stage: HintStage) -> Vec<Change> {
        let Some(hint) = &mut self.hint else { return Vec::new() };
        hint.stage = stage;
        vec![Change::Help]
    }
}

#[cfg(test)]
mod tests;
