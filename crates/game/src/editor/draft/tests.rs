use nuleen_engine::Digit;

use super::*;
use crate::testing::six;

#[test]
fn cycling_is_one_step_and_replacing_can_be_undone() {
    let mut draft = Draft::default();
    draft.enter(Layer::Printed, Cell::new(0, 0), Input::Cycle);
    (0..5).for_each(|_| draft.enter(Layer::Printed, Cell::new(0, 1), Input::Cycle));
    draft.replace(Grid::empty(Size::TEN), None);
    let mut seen = Vec::new();
    while draft.can_undo() {
        draft.undo();
        seen.push(draft.grid());
    }
    assert_eq!(seen, [six("01"), six("0"), six("")]);
    draft.redo();
    assert_eq!(draft.grid(), six("0"));
}

#[test]
fn a_stroke_and_a_change_of_rules_are_one_step_each() {
    let mut draft = Draft::default();
    draft.enter(Layer::Printed, Cell::new(0, 1), Input::Cycle);
    for column in 0..3 {
        let paint = Input::Paint { digit: Some(Digit::One), is_first: column == 0 };
        draft.enter(Layer::Printed, Cell::new(0, column), paint);
    }
    draft.set_rules(Rules::EQUAL_LINES);
    for expected in [six("101").with_rules(Rules::EQUAL_LINES), six("101"), six(".0")] {
        assert_eq!(draft.grid(), expected);
        draft.undo();
    }
}

#[test]
fn a_clue_outranks_the_players_digit_and_both_are_stored() {
    let mut draft = Draft::default();
    draft.copy(six("1"), six("100"));
    draft.enter(Layer::Mine, Cell::new(0, 0), Input::Set(None));
    draft.enter(Layer::Printed, Cell::new(0, 1), Input::Cycle);
    let stored: Draft = serde_json::from_value(serde_json::json!(draft)).unwrap();
    assert_eq!((stored.grid(), stored.position()), (six("11"), six("110")));
    draft.undo();
    assert_eq!((draft.grid(), draft.position()), (six("1"), six("100")));
}

#[test]
fn undoing_a_load_forgets_which_puzzle_saving_replaces() {
    let mut draft = Draft::default();
    draft.replace(six("1"), Some("id".into()));
    draft.enter(Layer::Printed, Cell::new(1, 1), Input::Cycle);
    assert_eq!(draft.saved_as(), Some("id"));
    draft.undo();
    draft.undo();
    assert_eq!(draft.saved_as(), None);
}

#[test]
fn a_tap_on_a_digit_of_the_players_keeps_it_theirs_all_the_way_round() {
    let mut draft = Draft::default();
    draft.copy(six("1"), six("11"));
    for expected in ["1", "10", "11", "1", "10"] {
        draft.tap(Layer::Printed, Cell::new(0, 1), Input::Cycle);
        assert_eq!((draft.grid(), draft.position()), (six("1"), six(expected)));
    }
    draft.tap(Layer::Printed, Cell::new(0, 2), Input::Cycle);
    assert_eq!(draft.grid(), six("1.0"));
}

#[test]
fn equal_lines_go_with_their_puzzle_but_wait_for_it_in_an_empty_draft() {
    let mut draft = Draft::default();
    draft.set_rules(Rules::EQUAL_LINES);
    draft.start_afresh(Size::EIGHT);
    assert_eq!(draft.grid().rules(), Rules::EQUAL_LINES);
    draft.enter(Layer::Printed, Cell::new(0, 0), Input::Cycle);
    draft.start_afresh(Size::EIGHT);
    assert_eq!(draft.grid(), Grid::empty(Size::EIGHT));
}

#[test]
fn an_imported_or_replaced_grid_outlasts_any_amount_of_typing() {
    let type_a_lot = |draft: &mut Draft| {
        for digit in Digit::BOTH.into_iter().cycle().take(2 * UNDO_STEPS) {
            draft.enter(Layer::Printed, Cell::new(5, 5), Input::Set(Some(digit)));
        }
    };
    let (mut ours, mut theirs) = (Draft::default(), Draft::default());
    theirs.replace(six("0101"), None);
    ours.replace(six("1100"), None);
    ours.start_afresh(Size::SIX);
    type_a_lot(&mut ours);
    ours.merge(&theirs);
    type_a_lot(&mut ours);
    let earlier = Vec::from_iter(ours.earlier_positions());
    assert_eq!(earlier.len(), UNDO_STEPS);
    assert!(earlier.contains(&six("0101")) && earlier.contains(&six("1100")));
}

#[test]
fn an_imported_grid_that_only_redo_has_outlasts_the_next_key() {
    let mut ours = Draft::default();
    ours.replace(six("0101"), None);
    let theirs = ours.clone();
    ours.undo();
    ours.merge(&theirs);
    ours.enter(Layer::Printed, Cell::new(0, 0), Input::Cycle);
    assert!(ours.earlier_positions().any(|position| position == six("0101")));
}
