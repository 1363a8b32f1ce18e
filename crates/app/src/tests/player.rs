//! What a player does and sees in a tab, each in one call.

use nuleen_engine::{Cell, Family, Level, Size, Transform};
use nuleen_game::play::game::Game;
use nuleen_game::play::log::Entry;
use nuleen_game::play::position::Input;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::deal::{Deal, Origin};
use nuleen_game::puzzles::saved::OwnPuzzle;
use nuleen_game::scores::records::Record;
use nuleen_game::testing::{empty_cells, game, record};

use super::tab::Tab;
use crate::backup::Tally;
use crate::backup::import::{ImportFailure, Imported};
use crate::problem::{Fault, Subject};
use crate::tests::backup::Backup;
use crate::{App, Event, GameRequest, Removal};

/// A 6×6 puzzle with only five cells to fill.
pub fn puzzle(seed: u64) -> GameRequest {
    nearly_solved(&game(Size::SIX, Level::ONE, seed))
}

pub fn nearly_solved(game: &Game) -> GameRequest {
    let (mut puzzle, solution) = (game.data().puzzle, game.data().solution);
    for cell in empty_cells(game).into_iter().skip(5) {
        puzzle.clues.set(cell, solution.get(cell));
    }
    GameRequest { puzzle, solution, origin: Origin::Generated }
}

pub fn turned(
    GameRequest { puzzle, solution, origin }: GameRequest,
    view: Transform,
) -> GameRequest {
    let puzzle = Deal { clues: view.grid(&puzzle.clues), ..puzzle };
    GameRequest { puzzle, solution: view.grid(&solution), origin }
}

pub fn many_results(count: usize) -> Vec<Record> {
    let first = record(Size::SIX, Level::ONE, 1, 60_000);
    (0..count as u64)
        .map(|at| Record { id: format!("{at:016x}"), at, order: at, ..first.clone() })
        .collect()
}

/// Which games these are and what was done in them, without their dates and clocks.
pub fn logs(games: &[Game]) -> Vec<(String, Vec<Entry>)> {
    games.iter().map(|game| (game.lineage().to_owned(), game.data().log.clone())).collect()
}

pub fn add_favorite(app: &mut App, request: GameRequest) {
    app.add_favorite(request.puzzle, Family::of(&request.solution));
}

/// The cells that are empty or wrong.
pub fn cells_to_fill(game: &Game) -> Vec<Cell> {
    let is_right = |cell| game.position().all.get(cell) == game.data().solution.get(cell);
    game.size().cells().filter(|&cell| !is_right(cell)).collect()
}

/// The tap that puts the right digit in a cell, whichever way the board is turned.
pub fn right_tap(game: &Game, cell: Cell) -> Action {
    let placement = (cell, game.data().solution.get(cell).unwrap());
    let (seen_cell, digit) = game.data().view.placement(placement, game.size());
    Action::Enter(seen_cell, Input::Set(Some(digit)))
}

impl Tab {
    pub fn deal(&mut self, request: GameRequest) {
        let ticket = self.act(App::next_ticket);
        assert!(self.run(async move |app| app.deal(ticket, request).await));
    }

    /// Play, or Next step, in the editor.
    pub fn deal_draft(&mut self, request: GameRequest, wants_hint: bool) {
        let (ticket, draft) = self.act(|app| (app.next_ticket(), app.draft().clone()));
        assert!(
            self.run(async move |app| app.deal_draft(ticket, request, &draft, wants_hint).await)
        );
    }

    /// Deals a puzzle and makes one move.
    pub fn begin(&mut self, seed: u64) -> Game {
        self.deal(puzzle(seed));
        self.fill(0);
        self.game()
    }

    /// Acts a second after the last act, without waiting for the database.
    pub fn play(&mut self, action: Action) {
        self.phone.time.pass(1_000);
        self.act(|app| _ = app.play(action));
    }

    /// Fills the cell at this place among those that are left.
    pub fn fill(&mut self, place: usize) {
        let game = self.game();
        self.play(right_tap(&game, cells_to_fill(&game)[place]));
    }

    pub fn solve(&mut self) {
        while !self.game().is_over() {
            self.fill(0);
        }
    }

    pub fn game(&self) -> Game {
        self.app.lock().session().unwrap().game.clone()
    }

    pub fn unfinished(&mut self) -> Vec<Game> {
        self.run(async |app| app.saved_games().await.unfinished().cloned().collect())
    }

    pub fn resume(&mut self, game: Game) {
        let saved = self.run(async |app| app.saved_games().await);
        self.does(|app| app.resume(game, &saved));
    }

    pub fn remove_game(&mut self, game: Game) {
        self.run(async |app| app.remove_game(game).await);
    }

    pub fn last_removal(&self) -> Option<Removal> {
        self.events.iter().rev().find_map(|event| match event {
            Event::Removed(removal) => Some(removal.clone()),
            _ => None,
        })
    }

    pub fn has_written(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::DatabaseWritten(_)))
    }

    pub fn results(&mut self) -> Vec<Record> {
        self.does(App::want_results);
        self.app.lock().results().unwrap().to_vec()
    }

    pub fn favorite_count(&self) -> usize {
        self.app.lock().favorites().unwrap().len()
    }

    pub fn own_puzzles(&self) -> Vec<OwnPuzzle> {
        self.app.lock().own_puzzles().unwrap()
    }

    pub fn own_names(&self) -> Vec<String> {
        self.own_puzzles().into_iter().map(|own| own.name).collect()
    }

    pub fn problems(&self) -> Vec<(Subject, Fault)> {
        self.app.lock().problems().iter().map(|it| (it.subject, it.fault)).collect()
    }

    pub fn export(&mut self) -> Backup {
        let (backup, is_whole) = self.run(async |app| Backup::export(app).await);
        assert!(is_whole, "the export is not whole");
        backup
    }

    pub fn import_text(&mut self, text: &str) -> Result<Imported, ImportFailure> {
        let bytes = text.as_bytes().to_vec();
        self.run(async |app| app.import(bytes, &|_| {}).await)
    }

    pub fn import(&mut self, backup: &Backup) -> Tally {
        self.import_text(&backup.to_json()).unwrap().added
    }
}
