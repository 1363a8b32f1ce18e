//! How a game begins, and how it comes back.

use std::rc::Rc;

use nuleen_engine::Transform;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::testing::day;

use super::player::{logs, puzzle, turned};
use super::tab::Phone;
use crate::{App, GameRequest};

fn shared(request: GameRequest) -> GameRequest {
    GameRequest { origin: Origin::Shared, ..turned(request, Transform::TURN) }
}

#[test]
fn the_clues_of_todays_daily_count_as_that_when_a_link_brings_them() {
    let (today, yesterday) = (day("2027-01-04"), day("2027-01-03"));
    let mut tab = Phone::new(1).open();
    for day in [today, yesterday] {
        let link = shared(GameRequest::daily(day));
        tab.deal(link);
        assert_eq!(tab.game().seen_clues(), link.puzzle.clues);
        tab.solve();
    }
    let results = tab.results();
    assert_eq!((results[0].origin, results[0].solved_on), (Origin::Daily(today), Some(today)));
    assert_eq!((results[0].could_set_best(), results[1].origin), (true, Origin::Shared));
}

#[test]
fn a_daily_that_was_begun_with_other_clues_stays_as_it_is() {
    let daily = GameRequest::daily(day("2027-01-04"));
    let mut tab = Phone::new(1).open();
    tab.deal(GameRequest { origin: daily.origin, ..puzzle(1) });
    tab.fill(0);
    let begun = tab.game();
    tab.begin(2);
    tab.deal(daily);
    assert_eq!(logs(&[tab.game()]), logs(&[begun]));
    tab.deal(shared(daily));
    assert_eq!(tab.game().seen_clues(), shared(daily).puzzle.clues, "a link opens its own clues");
}

#[test]
fn the_third_win_makes_a_player_practised_from_the_next_first_board_on() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    for seed in 1..=3 {
        assert!(!tab.act(|app| app.is_practised()));
        tab.begin(seed);
        tab.solve();
        tab.settle();
    }
    assert!(
        tab.act(|app| app.is_practised())
            && phone.start(Rc::default()).act(|app| app.is_practised())
    );
}

#[test]
fn a_link_carries_on_with_an_unfinished_game_of_its_clues() {
    let mut tab = Phone::new(1).open();
    let begun = tab.begin(1);
    tab.begin(2);
    tab.deal(shared(puzzle(1)));
    assert_eq!(logs(&[tab.game()]), logs(&[begun]));
    assert_eq!(tab.game().seen_clues(), shared(puzzle(1)).puzzle.clues);
    assert_eq!(tab.unfinished().len(), 2);
}

#[test]
fn only_the_latest_wish_for_a_game_is_met() {
    let mut tab = Phone::new(1).open();
    let ticket = tab.act(App::next_ticket);
    let slow = tab.spawn(async move |app| app.deal(ticket, shared(puzzle(1))).await);
    tab.poll();
    tab.deal(puzzle(2));
    assert_eq!((slow.take(), tab.game().data().puzzle), (Some(false), puzzle(2).puzzle));
}

#[test]
fn a_paused_game_comes_back_paused_and_pencil_mode_with_its_marks() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    tab.begin(1);
    tab.play(Action::TogglePencil);
    tab.fill(0);
    tab.play(Action::Pause);
    drop(tab);

    let mut tab = phone.open();
    phone.time.pass(60_000);
    let game = tab.game();
    assert_eq!([game.is_paused(), game.data().pencil, game.position().has_pencil()], [true; 3]);
    tab.play(Action::Continue);
    tab.fill(0);
    assert_eq!(tab.game().data().elapsed_ms, 5_000);
}

#[test]
fn the_clock_runs_only_while_the_board_is_in_view() {
    let mut tab = Phone::new(1).open();
    tab.begin(1);
    tab.phone.time.pass(2_000);
    tab.does(|app| app.set_board_in_view(false));
    tab.phone.time.pass(60_000);
    assert_eq!(tab.phone.open().game().data().elapsed_ms, 3_000);
    tab.does(|app| app.set_board_in_view(true));
    tab.fill(0);
    assert_eq!(tab.game().data().elapsed_ms, 4_000);
}

#[test]
fn a_reloaded_tab_opens_its_own_game_and_a_new_tab_the_last_opened() {
    let phone = Phone::new(1);
    let (mut first, mut second) = (phone.open(), phone.open());
    let games = [first.begin(1), second.begin(2)];
    let opened_anew = phone.open().game();
    assert_eq!(logs(&[phone.start(first.storage).game(), opened_anew]), logs(&games));
}
