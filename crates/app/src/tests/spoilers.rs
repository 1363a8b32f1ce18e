//! A game whose solution the player has seen sets no best.

use nuleen_engine::{Family, Transform};
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::daily;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::testing::day;

use super::player::{puzzle, turned};
use super::tab::{Phone, Tab};
use crate::GameRequest;
use crate::device::Table;

fn new_clues(request: GameRequest) -> GameRequest {
    let mut other = turned(request, Transform::TURN);
    let clue = other.solution.size().cells().find(|&at| other.puzzle.clues.get(at).is_some());
    other.puzzle.clues.set(clue.unwrap(), None);
    GameRequest { origin: Origin::NewClues, ..other }
}

/// Finishes the stored version of `game`, and tells whether that could set a best.
fn competes(tab: &mut Tab, game: &Game) -> bool {
    let stored = tab.unfinished().into_iter().find(|it| it.continues(game)).unwrap();
    tab.resume(stored);
    tab.solve();
    tab.results().last().unwrap().could_set_best()
}

#[test]
fn a_game_that_was_solved_on_another_device_is_a_replay_here() {
    let (mut here, mut there) = (Phone::new(1).open(), Phone::new(2).open());
    here.begin(1);
    there.import(&here.export());
    there.phone.time.pass(60_000);
    there.solve();
    here.import(&there.export());
    here.solve();
    assert_eq!(Vec::from_iter(here.results().iter().map(|it| it.could_set_best())), [true, false]);
}

#[test]
fn new_clues_spoil_a_game_once_their_solution_is_seen_wherever_the_game_is_kept() {
    let ends: [fn(&mut Tab); 2] = [Tab::solve, |tab| tab.play(Action::Reveal)];
    for (end, later_games) in ends.into_iter().flat_map(|end| [(end, 0), (end, 12)]) {
        let phone = Phone::new(1);
        let mut tab = phone.open();
        let (spoiled, other) = (tab.begin(1), tab.begin(2));
        (0..later_games).for_each(|_| _ = tab.begin(3));
        tab.deal(new_clues(puzzle(1)));
        end(&mut tab);
        tab.settle();
        let mut tab = phone.open();
        assert_eq!([competes(&mut tab, &spoiled), competes(&mut tab, &other)], [false, true]);
    }
}

#[test]
fn new_clues_that_are_not_finished_spoil_nothing_nor_a_game_that_comes_later() {
    let mut tab = Phone::new(1).open();
    let earlier = tab.begin(1);
    tab.deal(new_clues(puzzle(1)));
    assert!(competes(&mut tab, &earlier));
    tab.deal(new_clues(puzzle(2)));
    tab.solve();
    tab.settle();
    let later = tab.begin(2);
    assert!(competes(&mut tab, &later));
}

#[test]
fn a_solution_shown_in_another_tab_spoils_the_game_on_screen() {
    // After enough further games, it has no copy in local storage.
    for further_games in [1, 12] {
        let phone = Phone::new(1);
        let mut playing = phone.open();
        let game = playing.begin(1);
        let mut looking = phone.open();
        (0..further_games).for_each(|seed| _ = looking.begin(2 + seed));
        looking.does(|app| app.see_solution(game.family()));
        if further_games > 1 {
            playing.does(|app| app.hear_of_writes(&[Table::Games]));
        }
        playing.solve();
        assert_eq!(playing.results()[0].origin, Origin::Replay);
    }
}

#[test]
fn a_game_stays_spoiled_through_backups_in_either_direction() {
    for is_further_there in [false, true] {
        let (mut here, mut there) = (Phone::new(1).open(), Phone::new(2).open());
        let game = here.begin(1);
        there.import(&here.export());
        if is_further_there {
            there.fill(0);
        }
        here.does(|app| app.see_solution(game.family()));
        let (ours, theirs) = (here.export(), there.export());
        here.import(&theirs);
        there.import(&ours);
        assert_eq!([competes(&mut here, &game), competes(&mut there, &game)], [false; 2]);
    }
}

#[test]
fn a_spoiled_daily_puzzle_still_counts_for_its_day() {
    let (mut tab, today) = (Phone::new(1).open(), day("2027-01-04"));
    let request = GameRequest::daily(today);
    tab.deal(request);
    tab.does(|app| app.see_solution(Family::of(&request.solution)));
    tab.solve();
    let results = tab.results();
    assert!(daily::is_solved(&results, today) && !results[0].could_set_best());
}
