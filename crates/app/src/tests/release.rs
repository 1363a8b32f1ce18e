//! What each release left on a real device opens whole.

use std::collections::BTreeMap;

use nuleen_game::settings::Choices;
use nuleen_game::testing::day;
use serde_json::Value;

use super::formats::is_kept_in;
use super::tab::{Phone, Tab};
use crate::GameRequest;
use crate::backup::Tally;
use crate::backup::file::Bounded;
use crate::backup::import::Imported;
use crate::device::{KeyValues, Table};

struct Release {
    local: &'static str,
    database: &'static str,
    backup: &'static str,
    all: Tally,
    /// The id of the game that was on screen, and whether it was solved.
    current: (&'static str, bool),
    /// The date of the latest started game. It takes a new one when it comes to the screen.
    last_played: u64,
    /// How many acts each unfinished game has, the latest first.
    acts: &'static [usize],
}

const FIRST: Release = Release {
    local: include_str!("../../fixtures/08d4b38/local.json"),
    database: include_str!("../../fixtures/08d4b38/database.json"),
    backup: include_str!("../../fixtures/08d4b38/backup.json"),
    all: Tally { results: 9, favorites: 4, puzzles: 2, unfinished_games: 4 },
    current: ("5d619604451583d1", true),
    last_played: 1_798_213_178_160,
    acts: &[14, 10, 11, 4],
};

const SECOND: Release = Release {
    local: include_str!("../../fixtures/2e0515b/local.json"),
    database: include_str!("../../fixtures/2e0515b/database.json"),
    backup: include_str!("../../fixtures/2e0515b/backup.json"),
    all: Tally { results: 6, favorites: 2, puzzles: 3, unfinished_games: 15 },
    current: ("dea853f27dddd3ee", false),
    last_played: 1_798_594_324_255,
    acts: &[8, 6, 3, 2, 3, 2, 3, 3, 3, 3, 4, 6, 6, 15, 3],
};

type Texts = BTreeMap<String, String>;

impl Release {
    fn phone(&self) -> Phone {
        let phone = Phone::new(1);
        phone.time.wall.set(self.last_played);
        phone
    }

    fn installed(&self) -> Phone {
        let tables: BTreeMap<String, Texts> = serde_json::from_str(self.database).unwrap();
        let phone = self.phone();
        for (key, text) in serde_json::from_str::<Texts>(self.local).unwrap() {
            phone.local.set(key.strip_prefix("nuleen.").unwrap(), &text).unwrap();
        }
        // The digest was a copy of the results.
        for (name, rows) in tables.into_iter().filter(|(name, _)| name != "digest") {
            let table = Table::ALL.into_iter().find(|table| table.name() == name).unwrap();
            rows.iter().for_each(|(key, text)| phone.database.put(table, key, text));
        }
        phone
    }

    /// Every field of every item in the release's own backup is in today's, with the same value.
    fn assert_is_all_in(&self, tab: &mut Tab) {
        let backup = tab.export();
        assert_eq!((backup.tally(), tab.problems()), (self.all, vec![]));
        let then: Value = serde_json::from_str(self.backup).unwrap();
        let now = serde_json::to_value(&backup).unwrap();
        for list in ["games", "results", "favorites", "puzzles", "solved"] {
            for mut old in then[list].as_array().cloned().unwrap_or_default() {
                // Opening a game makes it the latest.
                if old["id"] == tab.game().data().id {
                    old.as_object_mut().unwrap().remove("order");
                }
                let items = now[list].as_array().unwrap();
                assert!(items.iter().any(|new| is_kept_in(&old, new)), "{old}");
            }
        }
        let settings: Choices = serde_json::from_value(then["settings"].clone()).unwrap();
        assert_eq!(backup.settings.settings(), settings.settings());
        assert_eq!(backup.draft, serde_json::from_value(then["draft"].clone()).unwrap());
        assert!(
            backup.draft.grid().filled() > 0 && is_kept_in(&then["learning"], &now["learning"])
        );
        let listed = tab.unfinished();
        assert_eq!(Vec::from_iter(listed.iter().map(|game| game.data().log.len())), self.acts);
        assert_eq!(tab.results().len(), self.all.results);
    }
}

#[test]
fn the_stored_data_opens_whole() {
    for release in [FIRST, SECOND] {
        let phone = release.installed();
        let mut tab = phone.open();
        assert_eq!((&*tab.game().data().id, tab.game().is_solved()), release.current);
        release.assert_is_all_in(&mut tab);
        release.assert_is_all_in(&mut phone.open());
    }
}

#[test]
fn the_backup_opens_whole() {
    for release in [FIRST, SECOND] {
        let mut tab = release.phone().open();
        let imported = tab.import_text(release.backup).unwrap();
        assert_eq!((imported.added, imported.bounded), (release.all, Bounded::default()));
        release.assert_is_all_in(&mut tab);
    }
}

#[test]
fn the_backup_adds_nothing_to_the_stored_data() {
    for release in [FIRST, SECOND] {
        let mut tab = release.installed().open();
        let before = tab.export();
        assert_eq!(tab.import_text(release.backup), Ok(Imported::default()));
        assert_eq!(tab.export(), before);
    }
}

#[test]
fn the_daily_puzzle_that_the_first_revealed_sets_no_best() {
    let mut tab = FIRST.installed().open();
    tab.deal(GameRequest::daily(day("2026-12-23")));
    assert_eq!((tab.game().is_over(), tab.game().hints()), (false, 1));
}

#[test]
fn an_edit_replaces_an_own_puzzle_of_the_first_for_good() {
    let mut tab = FIRST.installed().open();
    let original = tab.own_puzzles().remove(0);
    tab.does(|app| app.save_puzzle("Renamed", original.puzzle, Some(original)));
    assert_eq!(tab.import_text(FIRST.backup).unwrap().added, Tally::default());
    assert_eq!(tab.phone.open().own_names(), ["Renamed", "Café crème, één ★"]);
}
