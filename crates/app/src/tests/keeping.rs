//! Only the player deletes a started game.

use std::rc::Rc;

use nuleen_engine::Family;
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::deal::Origin;

use super::fakes::{DAY_MS, START};
use super::player::{logs, puzzle};
use super::tab::{Phone, Tab};
use crate::device::{KeyValues, Table};
use crate::{App, Event, GameRequest, Topic};

/// Returns the games, the latest first.
fn begin_many(tab: &mut Tab, count: u64) -> Vec<Game> {
    let mut games: Vec<Game> = (0..count).map(|seed| tab.begin(seed)).collect();
    tab.settle();
    games.reverse();
    games
}

fn local_games(phone: &Phone) -> usize {
    phone.local.texts().keys().filter(|key| key.starts_with("game.")).count()
}

#[test]
fn every_started_game_is_in_the_database_and_local_storage_stays_small() {
    for count in [31, 200] {
        let phone = Phone::new(1);
        let games = begin_many(&mut phone.open(), count);
        assert_eq!(logs(&phone.open().unfinished()), logs(&games));
        assert_eq!(local_games(&phone), 10);
        assert_eq!(phone.database.texts(Table::Games).len(), games.len());
    }
}

#[test]
fn the_start_reads_one_game_and_leaves_the_database_alone() {
    let phone = Phone::new(1);
    let games = begin_many(&mut phone.open(), 31);
    phone.local.keys_read.take();
    phone.database.requests.take();

    let mut tab = phone.start(Rc::default());
    assert_eq!(logs(&[tab.game()]), logs(&games[..1]));
    let mut read = phone.local.keys_read.take();
    read.retain(|key| key.starts_with("game."));
    read.dedup();
    assert_eq!(read, [format!("game.{}", games[0].data().id)]);
    assert_eq!(phone.database.requests.get(), 0);

    phone.database.rows_read.take();
    tab.settle();
    assert_eq!(
        phone.database.rows_read.take(),
        [Table::Games],
        "the first sync reads only that one too"
    );
}

#[test]
fn a_start_writes_nothing_that_the_database_has() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    for seed in 1..4 {
        tab.begin(seed);
        tab.solve();
    }
    tab.settle();
    assert!(!phone.open().has_written());
}

#[test]
fn a_move_outlives_a_kill_that_takes_all_of_local_storage() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    tab.begin(1);
    tab.fill(0);
    tab.settle();
    phone.local.keys().unwrap().iter().for_each(|key| phone.local.remove(key).unwrap());
    assert_eq!(logs(&[phone.open().game()]), logs(&[tab.game()]));
}

#[test]
fn a_tap_reads_the_stored_game_once_and_tells_only_of_the_game() {
    let mut tab = Phone::new(1).open();
    tab.begin(1);
    tab.phone.local.keys_read.take();
    tab.events.clear();
    tab.fill(0);
    assert_eq!(tab.phone.local.keys_read.take(), [format!("game.{}", tab.game().data().id)]);
    let events = &tab.events[..];
    assert!(matches!(events, [Event::SyncSoon, Event::Changed(Topic::Game), Event::Wrote(_)]));
}

#[test]
fn a_start_without_a_game_still_reads_the_lists() {
    let mut tab = Phone::new(1).start(Rc::default());
    assert_eq!(tab.events, [Event::SyncNeeded]);
    tab.settle();
    assert_eq!((tab.favorite_count(), tab.own_puzzles()), (0, vec![]));
}

#[test]
fn importing_30_newer_games_keeps_our_own() {
    let (mut ours, mut theirs) = (Phone::new(1).open(), Phone::new(2).open());
    let own = ours.begin(99);
    theirs.phone.time.pass(DAY_MS);
    let mut games = begin_many(&mut theirs, 30);
    assert_eq!(ours.import(&theirs.export()).unfinished_games, 30);
    assert_eq!(ours.game(), own);
    games.push(own);
    assert_eq!(logs(&ours.unfinished()), logs(&games));
}

#[test]
fn with_the_clock_set_back_the_game_just_played_is_still_the_latest() {
    let phone = Phone::new(1);
    let mut games = begin_many(&mut phone.open(), 30);
    phone.time.wall.set(START - 400 * DAY_MS);
    let mut tab = phone.open();
    for seed in [98, 99] {
        games.insert(0, tab.begin(seed));
    }
    assert_eq!(logs(&phone.open().unfinished()), logs(&games));
}

#[test]
fn new_puzzles_never_push_out_a_started_solved_or_revealed_game() {
    let mut tab = Phone::new(1).open();
    let started = tab.begin(40);
    tab.begin(41);
    tab.solve();
    tab.deal(puzzle(42));
    tab.play(Action::Reveal);
    let mut untouched = Vec::new();
    for seed in 0..40 {
        tab.deal(puzzle(seed));
        untouched.insert(0, tab.game());
    }
    // The one on screen, and ten more.
    assert_eq!(logs(&tab.unfinished()), logs(&[&untouched[..11], &[started]].concat()));
    let backup = tab.export();
    assert_eq!(Vec::from_iter(backup.games.iter().map(|game| game.revealed)), [true, false]);
    assert_eq!((backup.solved.len(), backup.results.len()), (1, 1));
}

#[test]
fn a_resumed_game_becomes_the_latest_wherever_it_was_kept() {
    let mut tab = Phone::new(1).open();
    let games = begin_many(&mut tab, 15);
    for game in [&games[3], &games[14]] {
        tab.resume(game.clone());
        let listed = tab.unfinished();
        assert_eq!((&listed[0].data().id, listed.len()), (&game.data().id, 15));
    }
}

#[test]
fn a_removed_game_stays_away_until_it_is_restored() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    let games = begin_many(&mut tab, 15);
    for place in [1, 14] {
        tab.remove_game(games[place].clone());
        let mut others = games.clone();
        others.remove(place);
        assert_eq!(logs(&phone.open().unfinished()), logs(&others));

        let removal = tab.last_removal().unwrap();
        tab.does(|app| app.restore(removal.clone()));
        tab.does(|app| app.restore(removal));
        assert_eq!(logs(&phone.open().unfinished()), logs(&games));
    }
}

#[test]
fn removing_from_a_stale_list_spares_the_moves_made_since() {
    let phone = Phone::new(1);
    let mut playing = phone.open();
    let stale = playing.begin(1);
    let mut listing = phone.open();
    listing.deal(puzzle(2));
    playing.fill(0);
    listing.remove_game(stale);
    assert!(listing.unfinished().contains(&playing.game()));
}

#[test]
fn only_a_move_brings_back_a_game_that_another_tab_removed() {
    let phone = Phone::new(1);
    let mut showing = phone.open();
    let game = showing.begin(1);
    let mut removing = phone.open();
    removing.begin(2);
    removing.remove_game(game);
    showing.does(App::refresh);
    showing.does(|app| app.set_board_in_view(false));
    assert_eq!(removing.unfinished().len(), 1);
    showing.fill(0);
    assert!(removing.unfinished().contains(&showing.game()));
}

#[test]
fn a_game_that_leaves_local_storage_during_a_read_is_in_the_list() {
    for head_start in 0..8 {
        let phone = Phone::new(1);
        let (mut reading, mut playing) = (phone.open(), phone.open());
        begin_many(&mut playing, 11);
        let list = reading.spawn(async |app| app.saved_games().await);
        (0..head_start).for_each(|_| reading.poll());
        playing.begin(11);
        playing.does(App::refresh);
        assert_eq!(local_games(&phone), 10);
        reading.settle();
        let oldest = list.take().unwrap().iter().last().unwrap().data().puzzle;
        assert_eq!(oldest, puzzle(0).puzzle, "after {head_start} polls");
    }
}

#[test]
fn a_double_tap_on_a_lit_heart_keeps_all_of_its_clues() {
    let (mut tab, request) = (Phone::new(1).open(), puzzle(1));
    let (family, mut more) = (Family::of(&request.solution), request.puzzle);
    more.clues = request.solution;
    tab.does(|app| [request.puzzle, more].into_iter().for_each(|it| app.add_favorite(it, family)));
    for expected in [0, 2] {
        tab.does(|app| app.toggle_favorite(request.puzzle, family));
        assert_eq!(tab.phone.open().favorite_count(), expected);
    }
}

#[test]
fn a_backup_has_a_shared_puzzle_without_a_move() {
    let mut tab = Phone::new(1).open();
    tab.deal(GameRequest { origin: Origin::Shared, ..puzzle(1) });
    let shared = tab.game();
    tab.deal(puzzle(2));
    let mut elsewhere = Phone::new(2).open();
    assert_eq!(elsewhere.import(&tab.export()).unfinished_games, 1);
    assert_eq!(logs(&elsewhere.unfinished()), logs(&[shared]));
}
