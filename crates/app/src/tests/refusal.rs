//! What storage refused is written when it is back, and nothing says "saved" before it is.

use nuleen_engine::{Family, Tactic};
use nuleen_game::settings::{Symbols, Theme};
use nuleen_game::testing::six;

use super::backup::Backup;
use super::player::{add_favorite, logs, puzzle};
use super::tab::{Phone, Tab};
use crate::backup::import::ImportFailure;
use crate::device::{RowChange, Table};
use crate::problem::{Fault, Subject};
use crate::{App, Event};

const PASSING: [Fault; 4] = [Fault::Full, Fault::Blocked, Fault::Disconnected, Fault::TimedOut];

fn do_one_of_everything(tab: &mut Tab) {
    tab.begin(1);
    tab.solve();
    tab.begin(2);
    tab.does(|app| {
        app.choose(|choices| choices.theme = Some(Theme::Dark));
        app.edit_draft(|draft| draft.replace(six("01"), None));
        app.note_progress(Tactic::Gap, |progress| progress.count_answer(true));
        add_favorite(app, puzzle(3));
        app.save_puzzle("Mine", puzzle(4).puzzle, None);
    });
}

fn assert_has_one_of_everything(tab: &mut Tab) {
    let singles = tab.act(|app| {
        (app.settings().theme, app.draft().grid(), app.learning().of(Tactic::Gap).right)
    });
    assert_eq!(singles, (Theme::Dark, six("01"), 1));
    assert_eq!([tab.unfinished().len(), tab.results().len(), tab.favorite_count()], [1; 3]);
    assert_eq!(tab.own_names(), ["Mine"]);
}

#[test]
fn everything_refused_is_reported_and_then_written_by_a_retry() {
    use Subject::{Draft, Favorites, Games, Learning, OwnPuzzles, Results, Settings};
    for fault in PASSING {
        let phone = Phone::new(1);
        let mut tab = phone.open();
        phone.set_fault(Some(fault));
        do_one_of_everything(&mut tab);
        tab.does(App::retry);
        for subject in [Games, Settings, Draft, Learning, Results, Favorites, OwnPuzzles] {
            assert!(tab.problems().contains(&(subject, fault)), "{subject:?}, {fault:?}");
        }
        phone.set_fault(None);
        tab.does(App::retry);
        assert_eq!(tab.problems(), []);
        assert_has_one_of_everything(&mut phone.open());
    }
}

#[test]
fn an_export_has_what_storage_refused_and_says_whether_that_is_all() {
    for fault in PASSING {
        let mut tab = Phone::new(1).open();
        tab.phone.set_fault(Some(fault));
        do_one_of_everything(&mut tab);
        let (backup, is_whole) = tab.run(async |app| Backup::export(app).await);
        assert_eq!(is_whole, fault == Fault::Full);
        let mut elsewhere = Phone::new(2).open();
        elsewhere.import(&backup);
        assert_has_one_of_everything(&mut elsewhere);
    }
}

#[test]
fn an_export_that_cannot_read_local_storage_is_not_whole() {
    let mut tab = Phone::new(1).open();
    tab.begin(1);
    tab.phone.local.fault.set(Some(Fault::Blocked));
    assert!(!tab.run(async |app| Backup::export(app).await).1);
}

#[test]
fn a_game_solved_in_another_tab_during_an_export_is_in_it() {
    for polls in 0..40 {
        let phone = Phone::new(1);
        let mut playing = phone.open();
        playing.begin(1);
        let mut exporting = phone.open();
        let outcome = exporting.spawn(async |app| Backup::export(app).await);
        (0..polls).for_each(|_| exporting.poll());
        playing.solve();
        exporting.settle();
        let added = Phone::new(2).open().import(&outcome.take().unwrap().0);
        assert_eq!(added.results + added.unfinished_games, 1, "after {polls} polls");
    }
}

#[test]
fn a_puzzle_is_announced_as_saved_only_once_it_is_written() {
    let saved = |tab: &Tab| {
        tab.events.iter().filter(|it| **it == Event::PuzzleSaved("Mine".into())).count()
    };
    let phone = Phone::new(1);
    let mut tab = phone.open();
    phone.database.fault.set(Some(Fault::Full));
    tab.does(|app| app.save_puzzle("Mine", puzzle(1).puzzle, None));
    assert_eq!((saved(&tab), tab.problems()), (0, vec![(Subject::OwnPuzzles, Fault::Full)]));

    phone.database.fault.set(None);
    tab.act(App::retry);
    while tab.is_busy() {
        assert!(saved(&tab) <= phone.open().own_puzzles().len());
        tab.poll();
    }
    assert_eq!(saved(&tab), 1);
}

#[test]
fn a_write_that_timed_out_is_made_once_whether_or_not_it_went_in() {
    for went_in in [false, true] {
        let phone = Phone::new(1);
        let mut tab = phone.open();
        phone.database.fault.set(Some(Fault::TimedOut));
        phone.database.writes_despite_time_out.set(went_in);
        do_one_of_everything(&mut tab);
        assert!(tab.problems().contains(&(Subject::Results, Fault::TimedOut)));

        phone.database.requests.take();
        tab.does(App::retry);
        assert_eq!(phone.database.requests.get(), 1, "one time-out ends the whole try");
        phone.database.fault.set(None);
        tab.does(App::retry);
        assert_eq!(tab.problems(), []);
        assert_has_one_of_everything(&mut phone.open());
    }
}

#[test]
fn the_warning_of_a_failed_read_goes_also_without_a_game_on_screen() {
    let mut tab = Phone::new(1).open();
    tab.phone.database.fault.set(Some(Fault::Disconnected));
    tab.unfinished();
    assert_eq!(tab.problems(), [(Subject::Games, Fault::Disconnected)]);
    tab.phone.database.fault.set(None);
    tab.does(App::retry);
    assert_eq!(tab.problems(), []);
}

#[test]
fn a_game_that_local_storage_refuses_goes_to_the_database_once() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    phone.local.fault.set(Some(Fault::Full));
    let game = tab.begin(1);
    tab.settle();
    assert_eq!(logs(&phone.open().unfinished()), logs(&[game]));
    // Each write wakes the other tabs, so two such tabs would never stop.
    tab.events.clear();
    tab.does(App::refresh);
    assert!(!tab.has_written());
}

#[test]
fn a_refused_setting_joins_what_another_tab_has_stored_since() {
    let phone = Phone::new(1);
    let (mut first, mut second) = (phone.open(), phone.open());
    phone.local.fault.set(Some(Fault::Full));
    first.does(|app| app.choose(|choices| choices.theme = Some(Theme::Dark)));
    phone.local.fault.set(None);
    second.does(|app| app.choose(|choices| choices.symbols = Some(Symbols::Shapes)));
    first.does(App::retry);
    let settings = phone.open().act(|app| app.settings());
    assert_eq!((settings.theme, settings.symbols), (Theme::Dark, Symbols::Shapes));
}

#[test]
fn a_late_removal_spares_a_heart_that_was_lit_again() {
    let phone = Phone::new(1);
    let (mut late, family) = (phone.open(), Family::of(&puzzle(1).solution));
    late.does(|app| add_favorite(app, puzzle(1)));
    late.act(|app| app.remove_favorite(family));
    let mut other = phone.open();
    other.does(|app| app.remove_favorite(family));
    other.does(|app| add_favorite(app, puzzle(1)));
    late.settle();
    assert_eq!(phone.open().favorite_count(), 1);
}

#[test]
fn an_import_that_storage_refuses_says_so_and_can_be_repeated() {
    let mut source = Phone::new(1).open();
    do_one_of_everything(&mut source);
    let file = source.export().to_json();
    for fault in PASSING {
        let mut tab = Phone::new(2).open();
        tab.phone.database.fault.set(Some(fault));
        assert_eq!(tab.import_text(&file), Err(ImportFailure::Storage(fault)));
        tab.phone.database.fault.set(None);
        tab.phone.local.fault.set(Some(Fault::Full));
        assert!(tab.import_text(&file).unwrap().is_waiting);
        tab.phone.local.fault.set(None);
        tab.does(App::retry);
        assert_has_one_of_everything(&mut tab.phone.open());
    }
}

#[test]
fn erasing_leaves_nothing_not_even_what_waited_to_be_written() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    let empty = tab.export();
    do_one_of_everything(&mut tab);
    phone.set_fault(Some(Fault::Full));
    do_one_of_everything(&mut tab);
    assert_eq!(tab.run(async |app| app.erase().await), Err(Fault::Full));
    phone.set_fault(None);
    assert_eq!(tab.run(async |app| app.erase().await), Ok(()));
    assert_eq!([tab.export(), phone.open().export()], [empty.clone(), empty]);
}

#[test]
fn a_full_database_puts_no_move_at_risk_but_a_restored_game() {
    let mut tab = Phone::new(1).open();
    let removed = tab.begin(1);
    tab.begin(2);
    tab.remove_game(removed);
    tab.phone.database.fault.set(Some(Fault::Full));
    tab.fill(0);
    tab.settle();
    assert_eq!(tab.problems(), []);
    let removal = tab.last_removal().unwrap();
    tab.does(|app| app.restore(removal));
    assert_eq!(tab.problems(), [(Subject::Games, Fault::Full)]);
}

#[test]
fn the_latest_games_outlive_a_database_that_is_out_of_reach_or_emptied() {
    for is_emptied in [false, true] {
        let phone = Phone::new(1);
        let mut tab = phone.open();
        let games = logs(&[tab.begin(1), tab.begin(2)]);
        tab.settle();
        if is_emptied {
            phone.database.apply(&RowChange::Clear(Table::Games));
        } else {
            phone.database.fault.set(Some(Fault::TimedOut));
        }
        let listed = logs(&phone.open().unfinished());
        assert!(listed.iter().rev().eq(&games), "{listed:?}");
        assert!(phone.database.texts(Table::Games).len() >= 2);
    }
}
