use nuleen_engine::{Digit, Level};

use super::*;
use crate::testing::{empty_cells, game, solve};

fn start() -> (Game, Vec<Cell>) {
    let game = game(Size::SIX, Level::ONE, 1);
    let cells = empty_cells(&game);
    (game, cells)
}

fn reloaded(game: &Game) -> Game {
    let text = serde_json::to_string(game.data()).unwrap();
    serde_json::from_str::<GameData>(&text).unwrap().try_into().unwrap()
}

#[test]
fn cycling_one_cell_is_one_undo_step() {
    let (mut game, cells) = start();
    game.enter(cells[0], Input::Cycle, false);
    game.enter(cells[0], Input::Cycle, false);
    assert_eq!(game.position().mark(cells[0]), Mark::Ink(Digit::One));
    game.undo();
    assert_eq!(game.position().mark(cells[0]), Mark::Empty);
    assert!(!game.can_undo());
}

#[test]
fn cycling_all_the_way_round_leaves_earlier_steps_alone() {
    let (mut game, cells) = start();
    game.enter(cells[1], Input::CycleBack, false);
    for _ in 0..4 {
        game.enter(cells[0], Input::Cycle, false);
    }
    game.undo();
    assert_eq!(game.position().mark(cells[0]), Mark::Empty);
    assert_eq!(game.position().mark(cells[1]), Mark::Ink(Digit::One));
}

#[test]
fn clues_are_fixed() {
    let (mut game, cells) = start();
    let clue = Size::SIX.cells().find(|cell| !cells.contains(cell)).unwrap();
    game.enter(clue, Input::Cycle, false);
    assert!(game.data().log.is_empty());
}

#[test]
fn undo_and_redo_survive_a_reload() {
    let (mut game, cells) = start();
    cells[..3].iter().for_each(|&cell| _ = game.enter(cell, Input::Cycle, false));
    let latest = *game.position();
    game.undo();
    let mut game = reloaded(&game);
    game.redo();
    assert_eq!(*game.position(), latest);
    (0..3).for_each(|_| _ = game.undo());
    assert_eq!(game.position().all, game.data().puzzle.clues);
}

#[test]
fn pencil_marks_are_kept_or_dropped_together() {
    let (mut game, cells) = start();
    game.enter(cells[0], Input::Cycle, false);
    cells[..3].iter().for_each(|&cell| _ = game.enter(cell, Input::CycleBack, true));
    let marks = |game: &Game| [0, 1, 2].map(|n| game.position().mark(cells[n]));
    let (zero, one) = (Mark::Ink(Digit::Zero), Mark::Ink(Digit::One));
    game.drop_pencil();
    assert_eq!(marks(&game), [zero, Mark::Empty, Mark::Empty]);
    game.undo();
    game.keep_pencil();
    assert_eq!(marks(&game), [zero, one, one]);
}

#[test]
fn a_tap_gives_what_the_player_sees_in_every_view() {
    for view in Transform::all() {
        let (mut game, cells) = start();
        game.set_view(view);
        let seen = view.cell(cells[0], Size::SIX);
        game.enter(seen, Input::Cycle, true);
        assert_eq!(game.seen().mark(seen), Mark::Pencil(Digit::Zero));
        assert_eq!(game.position().mark(cells[0]), Mark::Pencil(view.digit(Digit::Zero)));
    }
}

#[test]
fn restart_keeps_the_clock_and_hints_and_can_be_undone() {
    let (mut game, cells) = start();
    game.set_time(9_000, 1);
    game.enter(cells[0], Input::Cycle, false);
    game.take_help(Act::Check, None);
    game.take_help(Act::Check, None);
    let before = *game.position();
    game.restart();
    assert_eq!(game.position().all, game.data().puzzle.clues);
    assert_eq!((game.data().elapsed_ms, game.hints()), (9_000, 1));
    game.undo();
    assert_eq!(*game.position(), before);
}

#[test]
fn a_solved_game_no_longer_changes() {
    let (mut game, cells) = start();
    game.set_time(5_000, 7);
    solve(&mut game);
    let record = game.record().unwrap();
    game.set_time(6_000, 8);
    game.undo();
    game.enter(cells[0], Input::Cycle, false);
    game.reveal();
    assert_eq!((record.ms, record.at), (5_000, 7));
    assert_eq!(game.record(), Some(record));
}

#[test]
fn showing_the_solution_gives_no_record() {
    let (mut game, _) = start();
    game.reveal();
    assert_eq!(game.seen().all, game.data().solution);
    assert_eq!(game.record(), None);
}

#[test]
fn impossible_stored_games_are_refused() {
    let (game, cells) = start();
    let clue = Size::SIX.cells().find(|cell| !cells.contains(cell)).unwrap();
    let entries = [
        Entry::new(0, Act::Undo, &[]),
        Entry::new(0, Act::Redo, &[]),
        Entry::new(0, Act::Amend, &[(cells[0], Mark::Empty)]),
        Entry::new(0, Act::Move, &[(clue, Mark::Empty)]),
        Entry::new(0, Act::Move, &[(Cell::new(6, 0), Mark::Empty)]),
    ];
    for entry in entries {
        assert!(Game::try_from(GameData { log: vec![entry], ..game.data().clone() }).is_err());
    }
    let solution = Transform::SWITCH.grid(&game.data().solution);
    assert!(Game::try_from(GameData { solution, ..game.data().clone() }).is_err());
}

#[test]
fn a_stroke_is_one_move_and_writes_only_in_empty_cells() {
    let mut game = game(Size::SIX, Level::ONE, 1);
    let stroke = |game: &mut Game, digit| {
        for (index, cell) in Size::SIX.cells().take(12).enumerate() {
            game.enter(cell, Input::Paint { digit, is_first: index == 0 }, false);
        }
    };
    let (clues, empty) = (game.position().all, empty_cells(&game));
    game.enter(empty[0], Input::Set(Some(Digit::Zero)), true);
    let before = *game.position();
    stroke(&mut game, Some(Digit::One));
    let painted = *game.position();
    assert_eq!(painted.mark(empty[0]), Mark::Pencil(Digit::Zero));
    assert!(empty[1..4].iter().all(|&cell| painted.mark(cell) == Mark::Ink(Digit::One)));
    stroke(&mut game, None);
    assert_eq!(game.position().all, clues);
    game.undo();
    assert_eq!(*game.position(), painted);
    game.undo();
    assert_eq!(*game.position(), before);
}

#[test]
fn a_later_tap_on_a_cell_is_a_step_of_its_own() {
    let (mut game, cells) = start();
    let zero =
        *cells.iter().find(|&&at| game.data().solution.get(at) == Some(Digit::Zero)).unwrap();
    game.enter(zero, Input::Cycle, false);
    game.set_time(5_000, 1);
    game.enter(zero, Input::Cycle, false);
    game.go_back_before_mistake();
    assert_eq!(game.position().mark(zero), Mark::Ink(Digit::Zero));
}

#[test]
fn going_back_keeps_the_right_digits_of_a_copied_position() {
    let (mut game, cells) = start();
    let (mut right, solution) = (game.position().ink, game.data().solution);
    cells[..3].iter().for_each(|&cell| right.set(cell, solution.get(cell)));
    let mut copied = right;
    copied.set(cells[3], solution.get(cells[3]).map(Digit::other));
    game.enter(cells[4], Input::Cycle, true);
    game.adopt(&copied);
    assert_eq!(game.position().mark(cells[4]), Mark::Pencil(Digit::Zero));
    game.go_back_before_mistake();
    assert_eq!(game.position().ink, right);
}
