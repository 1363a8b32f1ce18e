//! What the simulated player does. Each act is written in the ledger.

use std::sync::LazyLock;

use nuleen_engine::{Family, Level, Size, Transform};
use nuleen_game::play::game::Game;
use nuleen_game::play::position::Input;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::puzzles::saved::LONGEST_NAME;
use nuleen_game::testing::game_with_signs;

use super::facts::{Fact, first_id};
use super::ledger::Safety;
use super::world::{Job, World, facts_of};
use crate::device::Time;
use crate::tests::backup::Backup;
use crate::tests::player::{add_favorite, cells_to_fill, nearly_solved, puzzle, right_tap, turned};
use crate::{App, GameRequest};

/// Few, so that the same clues keep meeting.
static PUZZLES: LazyLock<Vec<GameRequest>> = LazyLock::new(|| {
    let signed = nearly_solved(&game_with_signs(Size::SIX, Level::ONE, 1));
    (0..5).map(puzzle).chain([signed]).collect()
});

impl World {
    pub fn let_player_act(&mut self, page: usize) {
        let writes = self.pages[page].tab.phone.local.writes.get();
        match self.dice.below(100) {
            0..38 => self.play(page),
            38..43 => self.play_to_the_end(page),
            43..60 => self.deal(page),
            60..65 => {
                self.pages[page].list =
                    self.pages[page].tab.spawn(async |app| app.saved_games().await);
            }
            65..72 => self.resume(page),
            72..76 => self.remove_game(page),
            76..82 => self.tap_heart(page),
            82..87 => self.save_puzzle(page),
            87..89 => self.remove_puzzle(page),
            89..93 => self.restore(page),
            93..96 => self.export(page),
            _ => self.import(page),
        }
        self.overlook_own_writes(page, writes);
    }

    fn note(&mut self, page: usize, fact: Fact, safety: Safety) {
        self.history.insert(fact.clone());
        self.ledgers[page / 2].owe(fact, safety);
    }

    pub fn open_game(&self, page: usize) -> Option<Game> {
        let app = self.pages[page].tab.app.lock();
        app.session().map(|session| session.game.clone()).filter(|game| !game.is_over())
    }

    /// One of the puzzles, any way round.
    fn any_puzzle(&self, origin: Origin) -> GameRequest {
        let request = self.dice.pick(&PUZZLES).unwrap();
        let view = self.dice.pick(&Transform::all().collect::<Vec<_>>()).unwrap();
        GameRequest { origin, ..turned(request, view) }
    }

    fn deal(&mut self, page: usize) {
        let daily = || GameRequest::daily(self.pages[page].tab.phone.time.today());
        let request = match self.dice.below(12) {
            0 => daily(),
            1 => GameRequest { origin: Origin::Shared, ..daily() },
            2 | 3 => self.any_puzzle(Origin::Shared),
            _ => self.any_puzzle(Origin::Generated),
        };
        let tab = &mut self.pages[page].tab;
        let ticket = tab.act(App::next_ticket);
        tab.spawn(async move |app| app.deal(ticket, request).await);
        tab.poll();
    }

    fn play(&mut self, page: usize) {
        let Some(game) = self.open_game(page) else { return self.deal(page) };
        let cell = self.dice.pick(&cells_to_fill(&game)).unwrap();
        let action = match self.dice.below(30) {
            _ if game.is_paused() => Action::Continue,
            0 | 1 => Action::Undo,
            2 => Action::Redo,
            3 => Action::Check,
            4 => Action::Reveal,
            5 => Action::Pause,
            6 => Action::TogglePencil,
            7 => Action::Restart,
            8 => Action::Transform(Transform::TURN),
            9..12 => Action::Enter(game.data().view.cell(cell, game.size()), Input::Cycle),
            _ => right_tap(&game, cell),
        };
        self.act(page, &game, action);
    }

    fn play_to_the_end(&mut self, page: usize) {
        for _ in 0..30 {
            let Some(game) = self.open_game(page) else { return };
            self.pages[page].tab.phone.time.pass(1 + self.dice.below(5_000) as u64);
            self.act(page, &game, right_tap(&game, cells_to_fill(&game)[0]));
        }
    }

    fn act(&mut self, page: usize, before: &Game, action: Action) {
        let tab = &mut self.pages[page].tab;
        tab.act(|app| app.play(action));
        let (game, at) = (tab.game(), tab.phone.time.now());
        let state = Fact::game(game.data());
        assert!(state.includes(&Fact::game(before.data())), "{action:?} dropped earlier acts");
        if let Action::Enter(cell, Input::Set(digit)) = action {
            // Another tab may have ended, paused or turned the game, or switched to pencil.
            let can_write = !game.is_over() && !game.is_paused() && !game.data().pencil;
            let is_clue = game.seen_clues().get(cell).is_some();
            assert!(!can_write || is_clue || game.seen().all.get(cell) == digit, "a tap was lost");
        }
        if game.is_started() && !self.history.contains(&state) {
            self.note(page, state, Safety::Played(page));
            if !game.data().revealed && cells_to_fill(&game).is_empty() {
                let (id, ms) = (first_id(&game.data().id), game.data().log.last().unwrap().at_ms);
                let result = Fact::Result { id, at, ms };
                self.ledgers[page / 2].note_solve(game.data(), result.clone());
                self.note(page, result, Safety::Played(page));
            }
        }
    }

    /// A game from the page's list, but not the one on its screen.
    fn listed_game(&self, page: usize) -> Option<Game> {
        let page = &self.pages[page];
        let on_screen = page.tab.app.lock().session().map(|it| it.game.data().id.clone());
        let list = page.list.borrow();
        let others =
            list.as_ref()?.unfinished().filter(|it| Some(&it.data().id) != on_screen.as_ref());
        self.dice.pick(&others.collect::<Vec<_>>()).cloned()
    }

    fn resume(&mut self, page: usize) {
        let Some(game) = self.listed_game(page) else { return };
        let list = self.pages[page].list.borrow().clone().unwrap();
        self.pages[page].tab.act(|app| app.resume(game, &list));
    }

    fn remove_game(&mut self, page: usize) {
        if let Some(game) = self.listed_game(page) {
            self.pages[page].tab.spawn(async |app| app.remove_game(game).await);
        }
    }

    fn tap_heart(&mut self, page: usize) {
        let request = self.any_puzzle(Origin::Generated);
        let (family, tab) = (Family::of(&request.solution), &mut self.pages[page].tab);
        let shown = tab.app.lock().favorites().unwrap_or_default();
        if shown.iter().any(|favorite| favorite.family == family) {
            tab.act(|app| app.remove_favorite(family));
        } else {
            tab.act(|app| add_favorite(app, request));
            self.note(page, Fact::favorite(&request.puzzle.clues), Safety::Queued(page));
        }
    }

    fn save_puzzle(&mut self, page: usize) {
        let puzzle = self.any_puzzle(Origin::Entered).puzzle;
        let shown = self.pages[page].tab.app.lock().own_puzzles().unwrap_or_default();
        let original = (self.dice.pick(&shown))
            .filter(|own| own.name.len() < LONGEST_NAME / 2 && !self.dice.one_in(3));
        let name = format!("{}{}.", original.as_ref().map_or("", |own| &own.name), self.step);
        self.pages[page].tab.act(|app| app.save_puzzle(&name, puzzle, original));
        self.note(page, Fact::OwnPuzzle(name), Safety::Queued(page));
    }

    fn remove_puzzle(&mut self, page: usize) {
        let shown = self.pages[page].tab.app.lock().own_puzzles().unwrap_or_default();
        if let Some(own) = self.dice.pick(&shown) {
            self.pages[page].tab.act(|app| app.remove_puzzle(own));
        }
    }

    fn restore(&mut self, page: usize) {
        let Some(removal) = self.pages[page].undoable.pop() else { return };
        for fact in facts_of(&removal).into_iter().filter(|fact| self.history.contains(fact)) {
            self.ledgers[page / 2].restore(page, fact);
        }
        self.pages[page].tab.act(|app| app.restore(removal));
    }

    fn export(&mut self, page: usize) {
        let outcome = self.pages[page].tab.spawn(async |app| Backup::export(app).await);
        let facts = self.ledgers[page / 2].safe();
        self.pages[page].exports.push(Job { outcome, since: self.step, facts });
    }

    /// Any file made so far, of either device.
    fn import(&mut self, page: usize) {
        let Some(file) = self.dice.pick(&self.files) else { return };
        let bytes = file.to_json().into_bytes();
        let outcome = self.pages[page].tab.spawn(async |app| app.import(bytes, &|_| {}).await);
        self.pages[page].imports.push(Job {
            outcome,
            since: self.step,
            facts: Fact::all_in(&file),
        });
    }
}
