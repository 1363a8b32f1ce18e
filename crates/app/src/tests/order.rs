//! The wall clock decides nothing but the date.

use nuleen_game::scores::bests::Standing;

use super::fakes::{DAY_MS, START};
use super::player::{add_favorite, puzzle};
use super::tab::{Phone, Tab};
use crate::backup::file::Bounded;
use crate::device::KeyValues;

const LAST_YEAR: u64 = START - 365 * DAY_MS;

fn solve_in(tab: &mut Tab, seconds: u64) {
    tab.deal(puzzle(seconds));
    tab.phone.time.pass((seconds - 5) * 1_000);
    tab.solve();
    tab.settle();
}

fn seconds(tab: &mut Tab) -> Vec<u32> {
    tab.results().iter().map(|record| record.ms / 1_000).collect()
}

#[test]
fn with_the_clock_set_back_a_slow_solve_is_the_latest_and_no_best() {
    let phone = Phone::new(1);
    solve_in(&mut phone.open(), 10);
    phone.time.wall.set(LAST_YEAR);
    let mut tab = phone.open();
    solve_in(&mut tab, 90);
    assert_eq!(seconds(&mut tab), [10, 90]);
    let results = tab.results();
    let standing = Standing::of(&results[1], &results);
    assert_eq!((standing.sets_best, standing.best_before_ms), (false, Some(10_000)));
    assert_eq!(results[1].at, LAST_YEAR + 90_000);
}

#[test]
fn a_solve_comes_after_results_from_a_device_whose_clock_is_ahead() {
    let (mut ours, mut theirs) = (Phone::new(1).open(), Phone::new(2).open());
    ours.phone.time.wall.set(LAST_YEAR);
    solve_in(&mut theirs, 10);
    ours.import(&theirs.export());
    solve_in(&mut ours, 90);
    assert_eq!(seconds(&mut ours), [10, 90]);
}

#[test]
fn setting_the_clock_during_a_game_does_not_change_its_time() {
    let mut tab = Phone::new(1).open();
    tab.begin(1);
    tab.phone.time.wall.set(LAST_YEAR);
    tab.solve();
    assert_eq!(seconds(&mut tab), [5]);
}

#[test]
fn favorites_and_edits_keep_their_order_with_the_clock_set_back() {
    let phone = Phone::new(1);
    for (seed, name, wall) in [(1, "first", START), (2, "second", LAST_YEAR)] {
        phone.time.wall.set(wall);
        let mut tab = phone.open();
        let original = tab.own_puzzles().pop();
        tab.does(|app| add_favorite(app, puzzle(seed)));
        tab.does(|app| app.save_puzzle(name, puzzle(seed).puzzle, original));
    }
    let mut tab = phone.open();
    assert_eq!(tab.act(|app| app.favorites().unwrap()[0].puzzle), puzzle(2).puzzle);
    assert_eq!(tab.own_names(), ["second"]);
}

#[test]
fn a_broken_clock_or_counter_puts_nothing_absurd_in_a_backup() {
    let phone = Phone::new(1);
    phone.time.wall.set(u64::MAX / 2);
    phone.local.set("order", &u64::MAX.to_string()).unwrap();
    let mut tab = phone.open();
    solve_in(&mut tab, 20);
    solve_in(&mut tab, 10);
    let mut elsewhere = Phone::new(2).open();
    let imported = elsewhere.import_text(&tab.export().to_json()).unwrap();
    assert_eq!((imported.bounded, seconds(&mut elsewhere)), (Bounded::default(), vec![20, 10]));
}
