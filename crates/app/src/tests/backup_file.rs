//! Reading a backup: what opens, what is bounded, and what is refused with its cause.

use nuleen_game::learn::review::Review;
use nuleen_game::puzzles::saved::LONGEST_NAME;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::backup::Backup;
use super::formats::is_kept_in;
use super::tab::Phone;
use crate::backup::Tally;
use crate::backup::file::{Bounded, MAX_BYTES, Refusal, check_start};
use crate::backup::import::ImportFailure;
use crate::device::Table;
use crate::storage::format::LATEST;

const SAMPLE: &str = include_str!("../../fixtures/v1/backup.json");
const VERSION_2: &str = include_str!("../../fixtures/v2/backup.json");

fn edited(from: &str, to: &str) -> String {
    assert!(SAMPLE.contains(from));
    SAMPLE.replacen(from, to, 1)
}

/// Also checks that the refused file changed nothing.
fn refusal(from: &str, to: &str) -> Refusal {
    let mut tab = Phone::new(1).open();
    let before = tab.export();
    let Err(ImportFailure::Refused(refusal)) = tab.import_text(&edited(from, to)) else {
        panic!("{to} is not refused");
    };
    assert_eq!(tab.export(), before);
    refusal
}

#[test]
fn a_version_1_backup_opens_whole() {
    let backup = Backup::read(SAMPLE).unwrap();
    assert_eq!(backup.tally(), Tally { results: 6, favorites: 1, puzzles: 1, unfinished_games: 1 });
    let mut tab = Phone::new(1).open();
    // The game comes to the screen, and so takes the date.
    tab.phone.time.wall.set(backup.games[0].at);
    tab.import_text(SAMPLE).unwrap();
    let old: Value = serde_json::from_str(&edited(r#""version":1"#, r#""version":3"#)).unwrap();
    for new in [backup, tab.export()] {
        assert!(is_kept_in(&old, &serde_json::to_value(new).unwrap()));
    }
}

#[test]
fn a_version_2_backup_opens_and_is_written_the_same() {
    let as_today = VERSION_2.trim_end().replacen(r#""version":2"#, r#""version":3"#, 1);
    assert_eq!(Backup::read(VERSION_2).unwrap().to_json(), as_today);
    let mut tab = Phone::new(1).open();
    let added = tab.import_text(VERSION_2).unwrap().added;
    assert_eq!(added, Tally { results: 1, favorites: 1, puzzles: 1, unfinished_games: 1 });
    let (again, sample) = (tab.export(), Backup::read(VERSION_2).unwrap());
    assert_eq!((again.solved, again.set_aside), (sample.solved, sample.set_aside));
}

#[test]
fn layout_key_order_and_encoding_do_not_matter() {
    let value: Value = serde_json::from_str(SAMPLE).unwrap();
    let pretty = format!("\u{feff}{value:#}").replace('\n', "\r\n");
    let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [pretty.as_bytes(), &utf16] {
        assert_eq!(check_start(bytes.len() as u64, &bytes[..64]), Ok(()));
        assert_eq!(Backup::read(bytes), Ok(Backup::read(SAMPLE).unwrap()));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    assert_eq!(Backup::read("{}"), Err(Refusal::NotABackup));
    assert_eq!(Backup::read(b"\x89PNG\0\0\0"), Err(Refusal::NotABackup));
    assert_eq!(check_start(9_000, b"\x89PNG\0\0\0"), Err(Refusal::NotABackup));
    assert_eq!(check_start(MAX_BYTES as u64 + 1, b"{"), Err(Refusal::TooLarge));
    assert_eq!(Backup::read(&SAMPLE[..900]), Err(Refusal::CutShort));
    assert_eq!(refusal(r#""version":1"#, r#""version":4"#), Refusal::Newer);
    assert_eq!(refusal(r#""family":"0010"#, r#""family":"0100"#), Refusal::BadResult(1));
    assert_eq!(refusal(r#"10","at":1798100100000"#, r#"01","at":1"#), Refusal::BadFavorite(1));
    assert_eq!(refusal(r#""redo",[]"#, r#""move",[[9,9,0]]"#), Refusal::BadGame(1));
    assert_eq!(
        refusal(r#""level":3"#, r#""level":9"#),
        Refusal::Malformed { near: r#"false,"size":8,"level":9"#.into(), line: 1 }
    );
    assert_eq!(
        refusal(r#","favorites":"#, r#","favourites":"#),
        Refusal::MissingField { name: "favorites".into(), line: 1 }
    );
}

#[test]
fn a_fault_in_a_result_is_named_by_its_line_in_the_file() {
    let value: Value = serde_json::from_str(SAMPLE).unwrap();
    let pretty = format!("{value:#}").replacen(r#""hints": "#, r#""hints": -"#, 1);
    let line = 1 + pretty.lines().position(|line| line.contains("hints")).unwrap();
    let refusal = Backup::read(&pretty).unwrap_err();
    assert!(matches!(refusal, Refusal::Malformed { line: at, .. } if at == line), "{refusal:?}");
}

#[test]
fn a_file_saved_as_windows_1252_is_refused_before_a_name_loses_its_accents() {
    assert_eq!(Backup::read(encoding_rs::WINDOWS_1252.encode(SAMPLE).0), Err(Refusal::NotUnicode));
}

#[test]
fn absurd_dates_and_long_names_are_bounded_and_counted() {
    let file = edited("Café", &"é".repeat(10_000))
        .replace("1798100000005", &u64::MAX.to_string())
        .replace("1798100100000", "9000000000000000");
    let mut tab = Phone::new(1).open();
    assert_eq!(tab.import_text(&file).unwrap().bounded, Bounded { dates: 2, names: 1 });
    let backup = tab.export();
    assert_eq!([backup.results[5].at, backup.favorites[0].at], [LATEST; 2]);
    assert_eq!(backup.puzzles[0].name, "é".repeat(LONGEST_NAME));
    assert_eq!(tab.import_text(&file).unwrap().added, Tally::default());
    assert_eq!(tab.import(&backup), Tally::default());
}

#[test]
fn absurd_values_that_version_1_stored_are_bounded_as_in_its_backup() {
    let absurd = |text: &str| {
        text.replace("Café", &"é".repeat(10_000)).replace("1798100200000", "9000000000000000")
    };
    let phone = Phone::new(1);
    phone.database.put(
        Table::Puzzles,
        "id",
        &absurd(include_str!("../../fixtures/v1/puzzle.json")),
    );
    let mut tab = phone.open();
    assert_eq!(
        (tab.own_names(), tab.own_puzzles()[0].at),
        (vec!["é".repeat(LONGEST_NAME)], LATEST)
    );
    assert_eq!(tab.import_text(&absurd(SAMPLE)).unwrap().added.puzzles, 0);
}

proptest! {
    // `PROPTEST_CASES` makes this a long fuzzing run.
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_backup_is_refused_or_safe_to_use(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, r#"[0-9.]{0,3}|[-e",:\[\]{}]|4294967295|null"#), 1..4),
    ) {
        for sample in [SAMPLE, VERSION_2] {
            let mut bytes = sample.as_bytes().to_vec();
            for (at, length, text) in &edits {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + length), text.bytes());
            }
            let Ok(backup) = Backup::read(&bytes) else { continue };
            prop_assert_eq!(Backup::read(backup.to_json()), Ok(backup));
            let mut tab = Phone::new(1).open();
            if tab.run(async |app| app.import(bytes, &|_| {}).await).is_ok() {
                for game in tab.unfinished() {
                    let review = Review::of(&game);
                    prop_assert!((0..review.frames.len()).all(|index| review.exhibit(index).is_some()));
                }
                let again = tab.export();
                prop_assert_eq!(tab.import(&again), Tally::default());
            }
        }
    }
}
