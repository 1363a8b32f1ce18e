//! The editor's draft: its cursor, and the games that it leads to.

use nuleen_engine::{Cell, Digit, Transform};
use nuleen_game::editor::draft::Layer;
use nuleen_game::editor::typing::Key;
use nuleen_game::play::position::Input;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::testing::six;

use super::player::{cells_to_fill, logs, puzzle, turned};
use super::tab::{Phone, Tab};
use crate::{Event, GameRequest};

fn entered(request: GameRequest) -> GameRequest {
    GameRequest { origin: Origin::Entered, ..request }
}

/// Puts the puzzle in the editor, with the right digit in these of its empty cells.
fn copy(tab: &mut Tab, request: GameRequest, mine: &[usize]) {
    let (clues, mut position) = (request.puzzle.clues, request.puzzle.clues);
    let empty = Vec::from_iter(clues.size().cells().filter(|&cell| clues.get(cell).is_none()));
    mine.iter().for_each(|&at| position.set(empty[at], request.solution.get(empty[at])));
    tab.does(|app| app.edit_draft(|draft| draft.copy(clues, position)));
}

fn press(tab: &mut Tab, key: Key) {
    tab.does(|app| app.type_in_draft(|typing, draft| typing.press(key, draft)));
}

#[test]
fn next_step_gives_the_hint_for_the_game_as_it_stands() {
    let (mut tab, request) = (Phone::new(1).open(), entered(puzzle(1)));
    copy(&mut tab, request, &[]);
    tab.deal_draft(request, false);
    tab.fill(0);
    tab.fill(0);
    let played = *tab.game().position();
    tab.deal_draft(request, true);
    assert_eq!((*tab.game().position(), tab.game().hints()), (played, 1));
    assert_eq!(tab.unfinished().len(), 1);
}

#[test]
fn play_takes_the_players_digits_along_and_then_sets_no_best() {
    let mut tab = Phone::new(1).open();
    tab.begin(1);
    let request = entered(turned(puzzle(1), Transform::SWITCH));
    copy(&mut tab, request, &[0, 3]);
    tab.deal_draft(request, false);
    assert_eq!(tab.game().seen().ink, tab.app.lock().draft().position());
    assert_eq!(tab.unfinished().len(), 1);
    tab.solve();
    assert!(!tab.results()[0].could_set_best());
}

#[test]
fn a_draft_and_a_game_that_went_separate_ways_are_both_kept_once() {
    let (mut tab, request) = (Phone::new(1).open(), entered(puzzle(1)));
    let begun = tab.begin(1);
    copy(&mut tab, request, &[4]);
    for _ in 0..2 {
        tab.deal_draft(request, true);
        assert_eq!(tab.game().position().ink, tab.app.lock().draft().position());
        assert_eq!(logs(&tab.unfinished()[1..]), logs(std::slice::from_ref(&begun)));
    }
    assert_eq!(cells_to_fill(&tab.game()).len(), 4);
    assert_eq!(tab.events.iter().filter(|it| **it == Event::KeptBothGames).count(), 1);
}

#[test]
fn typing_goes_on_in_its_place_in_another_tab_and_after_a_restart() {
    let phone = Phone::new(1);
    let (mut first, mut second) = (phone.open(), phone.open());
    let one = Key::Write(Some(Digit::One));
    [one, Key::Skip].into_iter().for_each(|key| press(&mut first, key));
    second.does(|app| app.catch_up());
    [one, Key::Skip, Key::Skip].into_iter().for_each(|key| press(&mut second, key));
    let mut restarted = phone.open();
    press(&mut restarted, one);
    assert_eq!(restarted.app.lock().draft().grid(), six("1.1..1"));
}

#[test]
fn a_later_tap_on_a_cell_of_the_draft_is_a_step_of_its_own() {
    let mut tab = Phone::new(1).open();
    for pause_ms in [0, 5_000, 100] {
        tab.phone.time.pass(pause_ms);
        let cell = Cell::new(0, 0);
        tab.does(|app| app.type_in_draft(|_, draft| draft.tap(Layer::Printed, cell, Input::Cycle)));
    }
    let earlier = Vec::from_iter(tab.app.lock().draft().earlier_positions());
    assert_eq!(earlier, [six(""), six("0")]);
}
