//! Damage has a way out, and what a later release wrote is left alone.

use nuleen_game::settings::Theme;

use super::backup::Backup;
use super::player::{add_favorite, logs, puzzle};
use super::tab::{Phone, Tab};
use crate::App;
use crate::device::{KeyValues, Table};
use crate::problem::{Fault, Subject};

const DAMAGED: &str = r#"{"version":1,"da"#;
const NEWER: &str = r#"{"version":99,"data":"of another shape"}"#;
const LOCAL: [(&str, Subject); 4] = [
    ("settings", Subject::Settings),
    ("draft", Subject::Draft),
    ("learning", Subject::Learning),
    ("game.1", Subject::Games),
];
const TABLES: [Table; 5] =
    [Table::Games, Table::Solved, Table::Results, Table::Favorites, Table::Puzzles];

fn choose_dark(tab: &mut Tab) {
    tab.does(|app| app.choose(|choices| choices.theme = Some(Theme::Dark)));
}

fn theme(phone: &Phone) -> Theme {
    phone.open().act(|app| app.settings().theme)
}

fn set_aside(tab: &mut Tab) -> Vec<[String; 2]> {
    tab.export().set_aside.into_iter().map(|value| [value.place, value.text]).collect()
}

#[test]
fn a_damaged_local_value_is_reported_once_set_aside_and_exported() {
    for (key, subject) in LOCAL {
        let phone = Phone::new(1);
        phone.local.set(key, DAMAGED).unwrap();
        let mut tab = phone.open();
        assert_eq!(tab.problems(), [(subject, Fault::Damaged)]);
        choose_dark(&mut tab);

        let mut later = phone.open();
        assert_eq!((later.problems(), theme(&phone)), (vec![], Theme::Dark));
        assert_eq!(set_aside(&mut later), [[key, DAMAGED]]);
    }
}

#[test]
fn a_damaged_row_is_reported_once_set_aside_and_exported() {
    for table in TABLES {
        let phone = Phone::new(1);
        phone.database.put(table, "key", DAMAGED);
        let mut tab = phone.open();
        let place = format!("{}/key", table.name());
        assert_eq!(set_aside(&mut tab), [[&*place, DAMAGED]]);
        assert_eq!(tab.problems(), [(table.subject().unwrap(), Fault::Damaged)]);

        let mut later = phone.open();
        assert_eq!(set_aside(&mut later), [[&*place, DAMAGED]]);
        assert_eq!(later.problems(), [], "{table:?}");
    }
}

#[test]
fn what_was_set_aside_travels_with_a_backup_and_is_not_doubled() {
    let phone = Phone::new(1);
    phone.local.set("settings", DAMAGED).unwrap();
    let (mut ours, mut theirs) = (phone.open(), Phone::new(2).open());
    theirs.import(&ours.export());
    ours.import(&theirs.export());
    assert_eq!([set_aside(&mut ours), set_aside(&mut theirs)], [[["settings", DAMAGED]]; 2]);
}

#[test]
fn a_damaged_value_stays_in_place_until_there_is_room_to_set_it_aside() {
    let phone = Phone::new(1);
    phone.local.set("settings", DAMAGED).unwrap();
    phone.local.fault.set(Some(Fault::Full));
    let mut tab = phone.open();
    choose_dark(&mut tab);
    assert_eq!(phone.local.get("settings"), Ok(Some(DAMAGED.into())));
    phone.local.fault.set(None);
    tab.does(App::retry);
    assert_eq!(theme(&phone), Theme::Dark);
    assert_eq!(set_aside(&mut tab), [["settings", DAMAGED]]);
}

#[test]
fn a_tab_that_has_the_whole_value_puts_it_back() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    choose_dark(&mut tab);
    let key = format!("game.{}", tab.begin(1).data().id);
    for key in ["settings", &key] {
        phone.local.set(key, DAMAGED).unwrap();
    }
    tab.does(App::catch_up);
    tab.fill(0);
    assert_eq!(theme(&phone), Theme::Dark);
    assert_eq!(logs(&phone.open().unfinished()), logs(&[tab.game()]));
}

#[test]
fn newer_data_is_reported_and_never_touched() {
    let phone = Phone::new(1);
    LOCAL.iter().for_each(|(key, _)| phone.local.set(key, NEWER).unwrap());
    let key = puzzle(1).puzzle.clues.to_string();
    TABLES.iter().for_each(|&table| phone.database.put(table, &key, NEWER));

    let mut tab = phone.open();
    tab.begin(1);
    tab.solve();
    choose_dark(&mut tab);
    tab.does(|app| add_favorite(app, puzzle(1)));
    tab.import_text(include_str!("../../fixtures/v1/backup.json")).unwrap();
    let (backup, is_whole) = tab.run(async |app| Backup::export(app).await);

    assert_eq!(
        (is_whole, backup.set_aside, backup.settings.theme),
        (false, vec![], Some(Theme::Dark))
    );
    assert_eq!(
        Vec::from_iter(tab.problems().into_iter().map(|(_, fault)| fault)),
        [Fault::Newer; 7]
    );
    assert!(LOCAL.iter().all(|&(key, _)| &*phone.local.texts()[key] == NEWER));
    assert!(TABLES.iter().all(|&table| &*phone.database.texts(table)[&key] == NEWER));
}

#[test]
fn a_game_that_a_later_release_took_over_goes_on_under_another_key() {
    let phone = Phone::new(1);
    let mut tab = phone.open();
    let key = format!("game.{}", tab.begin(1).data().id);
    phone.local.set(&key, NEWER).unwrap();
    tab.fill(0);
    assert_eq!(phone.local.get(&key), Ok(Some(NEWER.into())));
    assert_eq!(logs(&[phone.open().game()]), logs(&[tab.game()]));
}
