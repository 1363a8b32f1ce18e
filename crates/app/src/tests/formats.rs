//! The samples in `fixtures/` are never edited: every later version must open them.

use nuleen_engine::{Cell, Digit, Level, RareFamilies, Size, Tactic, Transform};
use nuleen_game::editor::draft::Draft;
use nuleen_game::learn::learning::Learning;
use nuleen_game::play::game::{Game, GameData};
use nuleen_game::play::position::Mark;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::puzzles::saved::{Favorite, OwnPuzzle};
use nuleen_game::scores::records::Record;
use nuleen_game::settings::{Choices, Symbols, Theme};
use nuleen_game::testing::day;
use serde_json::Value;

use crate::problem::Fault;
use crate::storage::format::{Format, decode, decode_game, encode};
use crate::storage::results::result_key;
use crate::storage::set_aside::SetAside;
use crate::storage::versions::Versioned;

/// Whether all that `old` says is still in `new`, which may have more fields.
pub fn is_kept_in(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(field, old)| is_kept_in(old, &new[field])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept_in(old, new))
        }
        // A step of the draft was a pair.
        (Value::Array(pair), Value::Object(_)) => {
            *pair == [new["clues"].clone(), new["saved_as"].clone()]
        }
        _ => old == new,
    }
}

/// Opens a sample of an earlier version, and checks that no part of it was passed over.
fn migrate<T: Format>(sample: &str) -> T {
    let value = decode(sample).unwrap();
    let [old, new] = [sample, &encode(&value)].map(|it| serde_json::from_str::<Value>(it).unwrap());
    assert!(is_kept_in(&old["data"], &new["data"]), "{new}");
    value
}

/// Opens a sample, and checks that its data is written as it was.
fn open<T: Format>(sample: &str) -> T {
    let value = decode(sample).unwrap();
    let data = |text: &str| text.trim_end().split_once(',').map(|(_, data)| data.to_owned());
    assert_eq!(data(&encode(&value)), data(sample));
    value
}

#[test]
fn a_version_1_game_opens() {
    let game =
        Game::try_from(migrate::<GameData>(include_str!("../../fixtures/v1/game.json"))).unwrap();
    let marks = [0, 1, 2, 3].map(|column| game.position().mark(Cell::new(0, column)));
    assert_eq!(
        marks,
        [Mark::Ink(Digit::One), Mark::Pencil(Digit::Zero), Mark::Pencil(Digit::One), Mark::Empty]
    );
    assert_eq!((game.data().view, game.hints(), game.can_redo()), (Transform::TURN, 2, true));
    assert_eq!((game.data().order, game.is_paused()), (1_798_200_000_000, false));
}

#[test]
fn version_1_single_values_open() {
    let settings = migrate::<Choices>(include_str!("../../fixtures/v1/settings.json")).settings();
    assert_eq!(
        (settings.symbols, settings.size, settings.level),
        (Symbols::Letters, Size::EIGHT, Level::THREE)
    );
    let draft: Draft = migrate(include_str!("../../fixtures/v1/draft.json"));
    assert_eq!((draft.grid().filled(), draft.saved_as()), (11, Some("5f0c1d2e3a4b6978")));
    let learning: Learning = migrate(include_str!("../../fixtures/v1/learning.json"));
    assert_eq!((learning.of(Tactic::Pair).right, learning.of(Tactic::Lookahead).tried), (3, 1));
}

#[test]
fn a_version_1_setting_at_its_default_counts_as_not_chosen() {
    let sample = include_str!("../../fixtures/v1/settings.json").replace("dark", "system");
    let choices: Choices = decode(&sample).unwrap();
    assert_eq!((choices.theme, choices.symbols), (None, Some(Symbols::Letters)));
}

#[test]
fn version_1_rows_open() {
    let record: Record = migrate(include_str!("../../fixtures/v1/result.json"));
    assert_eq!((record.origin, record.ms), (Origin::Daily(day("2026-12-21")), 83_400));
    let favorite: Favorite = migrate(include_str!("../../fixtures/v1/favorite.json"));
    assert!(favorite.puzzle.belongs_to(&record.family.get()));
    let own: OwnPuzzle = migrate(include_str!("../../fixtures/v1/puzzle.json"));
    assert_eq!((&*own.name, own.puzzle.outline), ("Café <b>no. 1</b>", true));
    assert_eq!([record.order, favorite.order, own.order], [record.at, favorite.at, own.at]);
    let rare = RareFamilies::from_bytes(include_bytes!("../../fixtures/v1/rare-6.bin"));
    assert_eq!(rare, Some(RareFamilies::construct(Size::SIX).unwrap()));
}

#[test]
fn version_2_samples_open_and_are_written_the_same() {
    let game: GameData = open(include_str!("../../fixtures/v2/game.json"));
    assert_eq!(
        [game.paused, game.pencil, game.second_try, game.solved_elsewhere],
        [true, true, true, false]
    );
    let relaxed: GameData = open(include_str!("../../fixtures/v2/game-equal-lines.json"));
    assert_eq!(relaxed.log[0].shown.as_ref().unwrap().technique(), Some(Tactic::Pair));
    assert!(Game::try_from(relaxed).unwrap().position().all.rules().allows_equal_lines());
    let learning: Learning = open(include_str!("../../fixtures/v2/learning.json"));
    assert_eq!(learning.of(Tactic::Gap).bests[0].ms, 41_000);
    let choices: Choices = open(include_str!("../../fixtures/v2/settings.json"));
    assert_eq!((choices.theme, choices.symbols), (Some(Theme::System), None));
    let draft: Draft = open(include_str!("../../fixtures/v2/draft.json"));
    let own: OwnPuzzle = open(include_str!("../../fixtures/v2/puzzle.json"));
    assert!(own.is_edited_in(&draft) && own.replaces.len() == 1);
    let record: Record = open(include_str!("../../fixtures/v2/result.json"));
    let favorite: Favorite = open(include_str!("../../fixtures/v2/favorite.json"));
    assert_eq!([record.order, favorite.order], [1_798_300_000_001, 1_798_300_000_002]);
    let set_aside: SetAside = open(include_str!("../../fixtures/v2/set-aside.json"));
    assert_eq!(set_aside.place, "settings");
}

#[test]
fn version_3_samples_open_and_are_written_the_same() {
    let game =
        Game::try_from(open::<GameData>(include_str!("../../fixtures/v3/game.json"))).unwrap();
    assert_eq!((game.hints(), game.data().ended_on), (1, Some(day("2026-12-26"))));
    let record: Record = open(include_str!("../../fixtures/v3/result.json"));
    assert_eq!(record.solved_on, Some(day("2026-12-24")));
}

#[test]
fn other_shapes_are_stored_as_version_3() {
    let favorite: Favorite = open(include_str!("../../fixtures/v3/favorite.json"));
    assert!(favorite.puzzle.belongs_to(&favorite.family));
    let choices: Choices = open(include_str!("../../fixtures/v3/settings.json"));
    assert_eq!(choices.size, Size::of(6, 10));
    for stored in [encode(&favorite), encode(&choices), encode(&Draft::default())] {
        assert!(stored.starts_with(r#"{"version":3,"#), "{stored}");
    }
}

#[test]
fn signs_are_stored_as_version_3_and_a_game_needs_them_in_its_solution() {
    let stored = include_str!("../../fixtures/v3/game-signs.json");
    let game = Game::try_from(open::<GameData>(stored)).unwrap();
    assert_eq!(game.data().log[1].shown.as_ref().unwrap().technique(), Some(Tactic::Sign));
    assert_eq!(game.position().all.signs().count(), 3);
    assert!(encode(&Learning::default()).starts_with(r#"{"version":3,"#));
    let unsigned = game.data().puzzle.clues.without_signs().to_string();
    let damaged = stored.replace(&game.data().puzzle.clues.to_string(), &unsigned);
    assert_eq!(decode_game(&damaged), Err(Fault::Damaged));
}

/// Were these to change, what is stored already would be added a second time.
#[test]
fn keys_and_revisions_are_the_same_in_every_release() {
    let game = decode_game(include_str!("../../fixtures/v1/game.json")).unwrap();
    let own: OwnPuzzle = decode(include_str!("../../fixtures/v1/puzzle.json")).unwrap();
    let record: Record = decode(include_str!("../../fixtures/v1/result.json")).unwrap();
    assert_eq!(
        [game.row().key, own.row().key, result_key(&record)],
        [
            "00a1b2c3d4e5f607/b0d47d4a99235028",
            "5f0c1d2e3a4b6978/804e30fa14ba7e41",
            "7e6d5c4b3a291800/1798100000000/83400/2"
        ]
    );
}

#[test]
fn newer_and_damaged_data_are_told_apart() {
    let fault = |text| decode::<Learning>(text).unwrap_err();
    assert_eq!(fault(r#"{"version":4,"data":[]}"#), Fault::Newer);
    assert_eq!(fault(r#"{"version":4,"other":{"shape":1}}"#), Fault::Newer);
    for text in [
        "",
        "[]",
        r#"{"version":1,"data":{}}"#,
        r#"{"version":0,"data":[]}"#,
        r#"{"version":1,"da"#,
    ] {
        assert_eq!(fault(text), Fault::Damaged, "{text}");
    }
    let off_the_board = include_str!("../../fixtures/v1/game.json").replace("[0,1,3]", "[9,9,0]");
    assert_eq!(decode_game(&off_the_board), Err(Fault::Damaged));
}
