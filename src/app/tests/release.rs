//! What release 08d4b38 left on a real device opens whole.

use std::collections::BTreeMap;

use nuleen_engine::Tactic;
use serde_json::Value;

use super::tab::{Phone, Tab};
use crate::app::Request;
use crate::app::backup::{Bounded, Tally};
use crate::app::device::{KeyValues, Table};
use crate::app::import::Imported;
use crate::game::settings::Choices;
use crate::game::testing::day;

const BACKUP: &str = include_str!("../fixtures/08d4b38/backup.json");
const ALL: Tally = Tally { results: 9, favorites: 4, puzzles: 2, unfinished_games: 4 };

type Texts = BTreeMap<String, String>;

pub fn installed() -> Phone {
    let local: Texts =
        serde_json::from_str(include_str!("../fixtures/08d4b38/local.json")).unwrap();
    let tables: BTreeMap<String, Texts> =
        serde_json::from_str(include_str!("../fixtures/08d4b38/database.json")).unwrap();
    let phone = Phone::new(1);
    for (key, text) in local {
        phone.local.set(key.strip_prefix("nuleen.").unwrap(), &text).unwrap();
    }
    for (name, rows) in tables {
        let table = Table::ALL.into_iter().find(|table| table.name() == name).unwrap();
        rows.iter().for_each(|(key, text)| phone.database.put(table, key, text));
    }
    phone
}

/// Every field of every item in the release's own backup is in today's, with the same value.
fn assert_has_all(tab: &mut Tab) {
    let backup = tab.export();
    assert_eq!((backup.tally(), tab.problems()), (ALL, vec![]));
    let then: Value = serde_json::from_str(BACKUP).unwrap();
    let now = serde_json::to_value(&backup).unwrap();
    for list in ["games", "results", "favorites", "puzzles"] {
        for old in then[list].as_array().unwrap() {
            let is_it = |new: &Value| {
                old.as_object().unwrap().iter().all(|(field, value)| new[field] == *value)
            };
            assert!(now[list].as_array().unwrap().iter().any(is_it), "{old}");
        }
    }
    assert_eq!(
        backup.settings.settings(),
        serde_json::from_value::<Choices>(then["settings"].clone()).unwrap().settings()
    );
    assert_eq!(backup.draft, serde_json::from_value(then["draft"].clone()).unwrap());
    assert_eq!((backup.draft.grid().filled(), backup.learning.of(Tactic::Gap).right), (3, 2));
    let listed = tab.unfinished();
    assert_eq!(Vec::from_iter(listed.iter().map(|game| game.data().log.len())), [14, 10, 11, 4]);
}

#[test]
fn its_stored_data_opens_whole() {
    let phone = installed();
    let mut tab = phone.open();
    assert_eq!((&*tab.game().data().id, tab.game().is_solved()), ("5d619604451583d1", true));
    assert_has_all(&mut tab);
    assert_has_all(&mut phone.open());
}

#[test]
fn its_backup_opens_whole() {
    let mut tab = Phone::new(1).open();
    // The latest game comes to the screen, and so takes the date.
    tab.phone.time.wall.set(1_798_213_178_160);
    let imported = tab.import_text(BACKUP).unwrap();
    assert_eq!((imported.added, imported.bounded), (ALL, Bounded::default()));
    assert_has_all(&mut tab);
}

#[test]
fn its_backup_adds_nothing_to_its_stored_data() {
    let mut tab = installed().open();
    let before = tab.export();
    assert_eq!(tab.import_text(BACKUP), Ok(Imported::default()));
    assert_eq!(tab.export(), before);
}

#[test]
fn the_daily_puzzle_that_it_revealed_sets_no_best() {
    let mut tab = installed().open();
    tab.deal(Request::daily(day("2026-12-23")));
    assert_eq!((tab.game().is_over(), tab.game().hints()), (false, 1));
}

#[test]
fn an_edit_replaces_one_of_its_own_puzzles_for_good() {
    let mut tab = installed().open();
    let original = tab.own_puzzles().remove(0);
    tab.does(|app| app.save_puzzle("Renamed", original.puzzle, Some(original)));
    assert_eq!(tab.import_text(BACKUP).unwrap().added, Tally::default());
    assert_eq!(tab.phone.open().own_names(), ["Renamed", "Café crème, één ★"]);
}
