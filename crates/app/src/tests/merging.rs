//! Merging a backup loses nothing and doubles nothing.

use nuleen_engine::{Tactic, Transform};
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_game::scores::bests::Category;
use nuleen_game::settings::{Settings, Symbols, Theme};
use nuleen_game::testing::{day, six};
use serde_json::{Value, json};

use super::player::{add_favorite, logs, puzzle, turned};
use super::tab::{Phone, Tab};
use crate::backup::Tally;
use crate::{App, GameRequest};

const VERSION_1: &str = include_str!("../../fixtures/v1/backup.json");
const NOTHING: Tally = Tally { results: 0, favorites: 0, puzzles: 0, unfinished_games: 0 };

fn two_devices() -> (Tab, Tab) {
    (Phone::new(1).open(), Phone::new(2).open())
}

/// Two devices with one game on both their screens.
fn carried_over() -> (Tab, Tab) {
    let (mut ours, mut theirs) = two_devices();
    let game = ours.begin(1);
    theirs.import(&ours.export());
    assert_eq!(logs(&[theirs.game()]), logs(&[game]));
    (ours, theirs)
}

/// What each of them added.
fn exchange(ours: &mut Tab, theirs: &mut Tab) -> [Tally; 2] {
    let (our_file, their_file) = (ours.export(), theirs.export());
    [ours.import(&their_file), theirs.import(&our_file)]
}

fn version_1_with(change: impl FnOnce(&mut Value)) -> String {
    let mut file = serde_json::from_str(VERSION_1).unwrap();
    change(&mut file);
    file.to_string()
}

fn added(tab: &mut Tab, file: &str) -> Tally {
    tab.import_text(file).unwrap().added
}

fn same_games(ours: &[Game], theirs: &[Game]) -> bool {
    ours.len() == theirs.len() && logs(ours).iter().all(|log| logs(theirs).contains(log))
}

#[test]
fn merging_adds_only_what_is_new() {
    let (mut fresh, mut behind) = two_devices();
    let all = Tally { results: 6, favorites: 1, puzzles: 1, unfinished_games: 1 };
    assert_eq!(added(&mut fresh, VERSION_1), all);
    assert_eq!(added(&mut fresh, VERSION_1), NOTHING);

    let older = version_1_with(|file| {
        file["results"].as_array_mut().unwrap().truncate(2);
        file["puzzles"][0]["name"] = json!("An earlier name");
    });
    added(&mut behind, &older);
    assert_eq!(added(&mut behind, VERSION_1), Tally { results: 4, puzzles: 1, ..NOTHING });
    assert_eq!(behind.own_puzzles().len(), 2, "version 1 does not say which edit came first");
}

#[test]
fn a_version_1_result_keeps_out_its_game_unless_that_went_on_for_longer() {
    for (solved_in_ms, games_added) in [(21_000, 0), (20_999, 1)] {
        let finished = version_1_with(|file| {
            file["results"][0]["id"] = file["games"][0]["id"].clone();
            file["results"][0]["ms"] = json!(solved_in_ms);
            file["games"] = json!([]);
        });
        let mut tab = Phone::new(1).open();
        added(&mut tab, &finished);
        assert_eq!(added(&mut tab, VERSION_1).unfinished_games, games_added);
        assert_eq!(tab.unfinished().len(), games_added);
    }
}

#[test]
fn a_game_that_went_two_ways_is_kept_both_ways() {
    let (mut ours, mut theirs) = carried_over();
    ours.fill(0);
    theirs.fill(1);
    let both = [ours.game(), theirs.game()];
    assert_eq!(exchange(&mut ours, &mut theirs), [Tally { unfinished_games: 1, ..NOTHING }; 2]);
    assert_eq!(exchange(&mut ours, &mut theirs), [NOTHING; 2]);
    assert!(same_games(&ours.unfinished(), &both) && same_games(&theirs.unfinished(), &both));

    // The two share an id, and both can be played on.
    ours.resume(both[1].clone());
    ours.fill(0);
    assert!(same_games(&ours.unfinished(), &[both[0].clone(), ours.game()]));
}

#[test]
fn version_1_files_that_each_renamed_the_others_game_give_two_games() {
    let file = |endings: [&str; 2]| {
        version_1_with(|file| {
            let version = |(ending, id): (&str, &str)| {
                let mut game = file["games"][0].clone();
                game["id"] = json!(id);
                game["log"].as_array_mut().unwrap().push(json!([21_000, ending, []]));
                game
            };
            let games = Vec::from_iter(endings.into_iter().zip(["id", "id+"]).map(version));
            file["games"] = games.into();
        })
    };
    let files = [file(["undo", "redo"]), file(["redo", "undo"])];
    let mut tab = Phone::new(1).open();
    let counts = [0, 1, 0, 1].map(|index| added(&mut tab, &files[index]).unfinished_games);
    assert_eq!(counts, [2, 0, 0, 0]);
    let games = tab.unfinished();
    assert_eq!(games.len(), 2);
    assert_ne!(games[0].data().log, games[1].data().log);
}

#[test]
fn a_game_that_went_further_elsewhere_moves_on_here() {
    let (mut ours, mut theirs) = carried_over();
    theirs.fill(0);
    exchange(&mut ours, &mut theirs);
    assert_eq!(logs(&[ours.game()]), logs(&[theirs.game()]));
    assert_eq!([ours.unfinished().len(), theirs.unfinished().len()], [1, 1]);
}

#[test]
fn a_game_finished_on_both_devices_has_both_results() {
    let (mut ours, mut theirs) = carried_over();
    ours.phone.time.pass(60_000);
    ours.solve();
    theirs.solve();
    assert_eq!(exchange(&mut ours, &mut theirs), [Tally { results: 1, ..NOTHING }; 2]);
    let results = ours.results();
    assert_eq!(Vec::from_iter(results.iter().map(|record| record.ms)), [5_000, 65_000]);
    assert_eq!(Category::of(&puzzle(1).puzzle).best(&results).unwrap().ms, 5_000);
    assert_eq!(theirs.results(), results);
}

#[test]
fn a_game_solved_elsewhere_is_not_listed_but_can_be_finished_on_screen() {
    let (mut ours, mut theirs) = carried_over();
    theirs.solve();
    ours.import(&theirs.export());
    assert_eq!((ours.unfinished(), ours.game().is_over()), (vec![], false));
    ours.phone.time.pass(60_000);
    ours.solve();
    assert_eq!(Vec::from_iter(ours.results().iter().map(|record| record.ms)), [5_000, 65_000]);
}

#[test]
fn a_favorite_and_its_turned_copy_are_one() {
    let (mut ours, mut theirs) = two_devices();
    ours.does(|app| add_favorite(app, puzzle(1)));
    theirs.does(|app| add_favorite(app, turned(puzzle(1), Transform::TURN)));
    assert_eq!(exchange(&mut ours, &mut theirs), [NOTHING; 2]);
    assert_eq!([ours.favorite_count(), theirs.favorite_count()], [1, 1]);
}

#[test]
fn a_later_edit_replaces_an_own_puzzle_and_edits_that_differ_both_stay() {
    let edit = |tab: &mut Tab, name: &str| {
        let original = tab.own_puzzles().pop();
        tab.phone.time.pass(1_000 * name.len() as u64);
        tab.does(|app| app.save_puzzle(name, puzzle(1).puzzle, original));
    };
    let (mut ours, mut theirs) = two_devices();
    edit(&mut ours, "first");
    exchange(&mut ours, &mut theirs);
    edit(&mut theirs, "second");
    exchange(&mut ours, &mut theirs);
    assert_eq!([ours.own_names(), theirs.own_names()], [["second"]; 2]);
    edit(&mut ours, "ours");
    edit(&mut theirs, "theirs");
    exchange(&mut ours, &mut theirs);
    assert_eq!([ours.own_names(), theirs.own_names()], [["theirs", "ours"]; 2]);
}

#[test]
fn a_daily_puzzle_revealed_elsewhere_sets_no_best_whenever_it_was_begun() {
    let daily = GameRequest::daily(day("2027-01-04"));
    for is_begun_first in [false, true] {
        let (mut ours, mut theirs) = two_devices();
        theirs.deal(daily);
        theirs.play(Action::Reveal);
        if is_begun_first {
            ours.deal(daily);
            ours.fill(0);
        }
        exchange(&mut ours, &mut theirs);
        assert_eq!(exchange(&mut ours, &mut theirs), [NOTHING; 2]);
        if !is_begun_first {
            ours.deal(daily);
        }
        let mut later = ours.phone.open();
        later.solve();
        let record = &later.results()[0];
        assert_eq!((record.hints, record.could_set_best()), (1, false));
    }
}

#[test]
fn merging_single_values_keeps_ours_and_twice_is_once() {
    let (mut ours, mut theirs) = two_devices();
    added(&mut theirs, VERSION_1);
    ours.does(|app| app.choose(|choices| choices.theme = Some(Theme::Light)));
    ours.does(|app| app.edit_draft(|draft| draft.replace(six("11"), None)));
    assert!(ours.import_text(VERSION_1).unwrap().changed_preferences);
    let expected = Settings { theme: Theme::Light, ..theirs.act(|app| app.settings()) };
    assert_eq!(ours.act(|app| app.settings()), expected);
    assert_eq!(
        ours.act(|app| (app.learning().of(Tactic::Pair).right, app.draft().grid())),
        (3, six("11"))
    );

    // Going back to the default is a choice, which the file must not undo.
    ours.does(|app| app.choose(|choices| choices.symbols = Some(Symbols::Digits)));
    let singles = |app: &mut App| (app.settings(), app.draft().clone(), app.learning().clone());
    let before = ours.act(singles);
    assert!(!ours.import_text(VERSION_1).unwrap().changed_preferences);
    assert_eq!(ours.act(singles), before);
}

#[test]
fn an_import_that_is_cut_off_leaves_no_result_without_its_log() {
    let (mut ours, mut theirs) = carried_over();
    ours.fill(1);
    theirs.solve();
    let (unfinished, solved) = (ours.export(), theirs.export());
    for polls in 0..60 {
        let phone = Phone::new(3);
        let (mut killed, bytes) = (phone.open(), solved.to_json().into_bytes());
        killed.spawn(async |app| app.import(bytes, &|_| {}).await);
        (0..polls).for_each(|_| killed.poll());
        drop(killed);
        assert_eq!(phone.open().import(&unfinished).unfinished_games, 1, "after {polls} polls");
    }
}
