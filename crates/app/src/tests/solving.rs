//! A solved game stays solved.

use super::fakes::WRITES_AT_RISK;
use super::player::{cells_to_fill, logs, puzzle, right_tap};
use super::tab::{Phone, Tab};
use crate::device::KeyValues;
use crate::problem::Fault;
use crate::{App, Event};

fn assert_solved_once(tab: &mut Tab) {
    assert!(tab.game().is_solved());
    assert_eq!((tab.unfinished(), tab.results().len()), (vec![], 1));
}

#[test]
fn a_solve_is_announced_and_recorded_once() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    tab.begin(1);
    tab.solve();
    tab.does(App::refresh);
    assert_eq!(tab.events.iter().filter(|&event| *event == Event::Solved).count(), 1);
    let mut reloaded = phone.open();
    assert_solved_once(&mut reloaded);
    assert!(!reloaded.events.contains(&Event::Solved));
    assert_eq!(reloaded.results()[0].ms, 5_000);
}

#[test]
fn a_tab_that_slept_through_the_solve_wakes_to_a_solved_game() {
    // After enough further games, the copy of the solved one has left local storage.
    for further_games in [0, 12] {
        let phone = Phone::new(1);
        let mut asleep = phone.open();
        let game = asleep.begin(1);
        asleep.does(|app| app.set_board_in_view(false));
        let mut awake = phone.open();
        awake.solve();
        for seed in 0..further_games {
            awake.begin(10 + seed);
        }
        awake.settle();

        asleep.act(App::refresh);
        asleep.does(|app| app.set_board_in_view(true));
        assert!(asleep.game().is_solved());
        assert!(asleep.unfinished().iter().all(|it| it.lineage() != game.lineage()));
        assert_eq!(asleep.results().len(), 1);
    }
}

#[test]
fn a_solve_with_local_storage_full_outlives_the_tab() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    tab.begin(1);
    phone.local.fault.set(Some(Fault::Full));
    tab.solve();
    tab.settle();
    drop(tab);
    assert_solved_once(&mut phone.open());
}

#[test]
fn a_kill_before_the_database_has_the_solve_loses_nothing() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    tab.begin(1);
    tab.solve();
    drop(tab);
    assert_solved_once(&mut phone.open());
}

#[test]
fn a_kill_that_undoes_the_last_writes_does_not_undo_the_solve() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    tab.begin(1);
    tab.solve();
    tab.settle();
    drop(tab);
    phone.local.roll_back(WRITES_AT_RISK);
    assert_solved_once(&mut phone.open());
}

#[test]
fn a_solved_game_resumed_from_a_stale_list_is_solved() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    let stale = tab.begin(1);
    tab.solve();
    for seed in 2..14 {
        tab.begin(seed);
    }
    tab.resume(stale);
    assert!(tab.game().is_solved());
    assert_eq!((tab.unfinished().len(), tab.results().len()), (12, 1));
}

#[test]
fn two_tabs_take_turns_in_one_game() {
    let phone = Phone::new(1);
    let mut first = phone.open();
    first.begin(1);
    let mut second = phone.open();
    first.fill(0);
    second.fill(1);
    first.does(App::catch_up);
    assert_eq!(first.game().data().log.len(), 3);
    assert_eq!(logs(&first.unfinished()), logs(&[second.game()]));
}

#[test]
fn two_tabs_that_diverge_while_writes_fail_both_keep_their_game() {
    let phone = Phone::new(1);
    let mut first = phone.open();
    first.deal(puzzle(1));
    let mut second = phone.open();
    phone.set_fault(Some(Fault::Full));
    first.fill(0);
    second.fill(1);
    let played = logs(&[second.game(), first.game()]);
    first.settle();
    second.settle();

    phone.set_fault(None);
    first.does(App::retry);
    second.does(App::retry);
    assert_eq!([first.problems(), second.problems()], [[]; 2]);
    drop((first, second));
    let listed = logs(&phone.open().unfinished());
    assert!(listed.len() == 2 && played.iter().all(|log| listed.contains(log)), "{listed:?}");
}

/// Browsers pass on a write to local storage a moment later, so each tab sees only its own move.
#[test]
fn two_tabs_that_make_the_last_move_together_record_one_result() {
    let orders = [(0, 0), (2, 0), (0, 2), (40, 0), (0, 40)];
    for (is_clock_the_same, (first_ahead, second_ahead)) in
        [false, true].into_iter().flat_map(|is_same| orders.map(|ahead| (is_same, ahead)))
    {
        let phone = Phone::new(1);
        let mut first = phone.open();
        first.begin(1);
        (0..3).for_each(|_| first.fill(0));
        let mut second = phone.open();
        [&mut first, &mut second].into_iter().for_each(|tab| _ = tab.results());
        let (game, unseen) = (first.game(), phone.local.texts());
        let last_move = right_tap(&game, cells_to_fill(&game)[0]);
        first.act(|app| app.play(last_move));
        (0..first_ahead).for_each(|_| first.poll());
        unseen.iter().for_each(|(key, text)| phone.local.set(key, text).unwrap());
        if is_clock_the_same {
            phone.time.wall.update(|wall| wall + 3)
        } else {
            phone.time.pass(3)
        }
        second.act(|app| app.play(last_move));
        (0..second_ahead).for_each(|_| second.poll());
        while first.is_busy() || second.is_busy() {
            first.poll();
            second.poll();
        }
        for tab in [&mut first, &mut second, &mut phone.open()] {
            tab.does(App::refresh);
            assert_solved_once(tab);
            assert!(tab.game().gave(&tab.results()[0]) || is_clock_the_same);
        }
        assert_eq!(phone.open().export().solved.len(), 1);
    }
}
