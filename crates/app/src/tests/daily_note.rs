//! Whether a daily puzzle is solved is known at a start, without the results.

use nuleen_game::day::Day;
use nuleen_game::testing::day;

use super::tab::Phone;
use crate::GameRequest;
use crate::device::KeyValues;

const MONDAY: &str = "2027-01-04";

/// What a tab knows when its first board is drawn.
fn at_start(phone: &Phone, day: Day) -> Option<bool> {
    phone.start(Default::default()).act(|app| app.is_daily_solved(day))
}

fn solve_daily(phone: &Phone, day: Day) {
    let mut tab = phone.open();
    tab.deal(GameRequest::daily(day));
    tab.solve();
    tab.settle();
}

#[test]
fn the_results_are_needed_once_and_each_solve_is_noted_without_them() {
    let (phone, monday) = (Phone::new(1), day(MONDAY));
    assert_eq!(at_start(&phone, monday), None);
    phone.open().results();
    assert_eq!(at_start(&phone, monday), Some(false));
    solve_daily(&phone, monday);
    let answers = [-1, 0, 1].map(|offset| at_start(&phone, monday.plus(offset)));
    assert_eq!(answers, [None, Some(true), Some(false)]);
}

#[test]
fn making_up_an_earlier_day_leaves_the_later_one_solved() {
    let (phone, monday) = (Phone::new(1), day(MONDAY));
    phone.open().results();
    solve_daily(&phone, monday.plus(1));
    solve_daily(&phone, monday);
    assert_eq!(at_start(&phone, monday.plus(1)), Some(true));
}

#[test]
fn another_tab_and_a_backup_bring_their_solves() {
    let (phone, other_phone, monday) = (Phone::new(1), Phone::new(2), day(MONDAY));
    phone.open().results();
    solve_daily(&other_phone, monday);
    let mut waiting = phone.open();
    phone.open().import(&other_phone.open().export());
    waiting.act(|app| app.catch_up());
    assert_eq!(waiting.act(|app| (app.is_daily_solved(monday), app.results())), (Some(true), None));
}

#[test]
fn a_damaged_note_is_made_again() {
    let (phone, monday) = (Phone::new(1), day(MONDAY));
    solve_daily(&phone, monday);
    phone.local.set("daily", "{").unwrap();
    assert_eq!(at_start(&phone, monday), None);
    phone.open().results();
    assert_eq!(at_start(&phone, monday), Some(true));
}
