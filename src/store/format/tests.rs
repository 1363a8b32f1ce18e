//! The samples in `fixtures/` are never edited: every later version must open them.

use nuleen_engine::{Cell, Digit, Level, RareFamilies, Size, Tactic, Transform};

use super::*;
use crate::game::deal::Origin;
use crate::game::draft::Draft;
use crate::game::learning::Learning;
use crate::game::play::Game;
use crate::game::position::Mark;
use crate::game::records::Record;
use crate::game::saved::{Favorite, OwnPuzzle};
use crate::game::settings::{Settings, Symbols};
use crate::game::testing::day;

/// Opens a sample and checks that no part of it was passed over.
fn open<T: Serialize + DeserializeOwned>(sample: &str) -> T {
    let value = decode(sample).unwrap();
    assert_eq!(encode(&value), sample.trim_end());
    value
}

#[test]
fn a_version_1_game_opens() {
    let game: Game = open(include_str!("../fixtures/v1/game.json"));
    let marks = [0, 1, 2, 3].map(|column| game.position().mark(Cell::new(0, column)));
    assert_eq!(
        marks,
        [Mark::Ink(Digit::One), Mark::Pencil(Digit::Zero), Mark::Pencil(Digit::One), Mark::Empty]
    );
    assert_eq!((game.facts().view, game.hints(), game.can_redo()), (Transform::TURN, 2, true));
}

#[test]
fn version_1_single_values_open() {
    let settings: Settings = open(include_str!("../fixtures/v1/settings.json"));
    assert_eq!(
        (settings.symbols, settings.size, settings.level),
        (Symbols::Letters, Size::EIGHT, Level::THREE)
    );
    let draft: Draft = open(include_str!("../fixtures/v1/draft.json"));
    assert_eq!((draft.grid().filled(), draft.saved_as()), (11, Some("5f0c1d2e3a4b6978")));
    let learning: Learning = open(include_str!("../fixtures/v1/learning.json"));
    assert_eq!((learning.of(Tactic::Pair).right, learning.of(Tactic::Lookahead).tried), (3, 1));
}

#[test]
fn version_1_rows_open() {
    let record: Record = open(include_str!("../fixtures/v1/result.json"));
    assert_eq!((record.origin, record.ms), (Origin::Daily(day("2026-12-21")), 83_400));
    let favorite: Favorite = open(include_str!("../fixtures/v1/favorite.json"));
    assert!(favorite.puzzle.belongs_to(&record.family));
    let own: OwnPuzzle = open(include_str!("../fixtures/v1/puzzle.json"));
    assert_eq!((&*own.name, own.puzzle.outline), ("Café <b>no. 1</b>", true));
    let rare = RareFamilies::from_bytes(include_bytes!("../fixtures/v1/rare-6.bin"));
    assert_eq!(rare, Some(RareFamilies::construct(Size::SIX)));
}

#[test]
fn newer_and_damaged_data_are_told_apart() {
    let fault = |text| decode::<Learning>(text).unwrap_err();
    assert_eq!(fault(r#"{"version":2,"data":[]}"#), Fault::Newer);
    assert_eq!(fault(r#"{"version":2,"other":{"shape":1}}"#), Fault::Newer);
    for text in [
        "",
        "[]",
        r#"{"version":1,"data":{}}"#,
        r#"{"version":0,"data":[]}"#,
        r#"{"version":1,"da"#,
    ] {
        assert_eq!(fault(text), Fault::Damaged, "{text}");
    }
}
