use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::game::moments::moments;
use crate::game::settings::Theme;
use crate::game::testing::six;

const SAMPLE: &str = include_str!("../fixtures/v1/backup.json");

fn sample() -> Backup {
    Backup::read(SAMPLE.as_bytes()).unwrap()
}

fn refusal(from: &str, to: &str) -> Refusal {
    assert!(SAMPLE.contains(from));
    Backup::read(SAMPLE.replacen(from, to, 1).as_bytes()).unwrap_err()
}

fn counts(backup: &Backup) -> [usize; 4] {
    [backup.games.len(), backup.results.len(), backup.favorites.len(), backup.puzzles.len()]
}

#[test]
fn a_version_1_backup_opens_whole() {
    assert_eq!(counts(&sample()), [1, 6, 1, 1]);
    assert_eq!(sample().to_json(), SAMPLE.trim_end());
}

#[test]
fn layout_key_order_and_encoding_do_not_matter() {
    let value: serde_json::Value = serde_json::from_str(SAMPLE).unwrap();
    let pretty = format!("\u{feff}{value:#}").replace('\n', "\r\n");
    let utf16: Vec<u8> = pretty.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(
        [Backup::read(pretty.as_bytes()), Backup::read(&utf16)],
        [Ok(sample()), Ok(sample())]
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    assert_eq!(Backup::read(b"{}"), Err(Refusal::NotABackup));
    assert_eq!(Backup::read(b"\x89PNG\0\0\0"), Err(Refusal::NotABackup));
    assert_eq!(Backup::read(&vec![b' '; MAX_BYTES + 1]), Err(Refusal::TooLarge));
    assert_eq!(Backup::read(&SAMPLE.as_bytes()[..900]), Err(Refusal::CutShort));
    assert_eq!(refusal(r#""version":1"#, r#""version":2"#), Refusal::Newer);
    assert_eq!(refusal(r#""family":"0010"#, r#""family":"0100"#), Refusal::BadResult(1));
    let malformed = |from, to, cause| matches!(refusal(from, to), Refusal::Malformed(said) if said.contains(cause));
    assert!(malformed(r#""level":3"#, r#""level":9"#, "a level from 1 to 6 at line 1"));
    assert!(malformed(r#""redo",[]"#, r#""move",[[9,9,0]]"#, "impossible move"));
    assert!(malformed(r#","favorites":"#, r#","favourites":"#, "missing field `favorites`"));
}

#[test]
fn merging_adds_only_what_is_new() {
    let news_for = |ours: &Backup| {
        let mut theirs = sample();
        theirs.keep_only_news_for(ours);
        counts(&theirs)
    };
    assert_eq!(news_for(&Backup::default()), [1, 6, 1, 1]);
    assert_eq!(news_for(&sample()), [0; 4]);

    let mut ours = sample();
    ours.results.truncate(2);
    ours.puzzles[0].at -= 1;
    assert_eq!(news_for(&ours), [0, 4, 0, 1]);

    let mut finished = Backup::default();
    finished
        .results
        .push(Record { id: sample().games[0].facts().id.clone(), ..sample().results[0].clone() });
    assert_eq!(news_for(&finished)[0], 0);
}

#[test]
fn a_game_that_went_two_ways_is_kept_both_ways() {
    let (mut ours, mut theirs) = (sample(), sample());
    ours.games[0].undo();
    theirs.games[0].redo();
    theirs.games[0].restart();
    let mut news = theirs.clone();
    news.keep_only_news_for(&ours);
    assert_ne!(news.games[0].facts().id, ours.games[0].facts().id);

    ours.games.append(&mut news.games);
    theirs.keep_only_news_for(&ours);
    assert_eq!(theirs.games, []);
}

#[test]
fn merging_single_values_keeps_ours_and_twice_is_once() {
    let (theirs, mut ours) = (sample(), Backup::default());
    ours.settings.theme = Theme::Light;
    ours.draft.replace(six("11"), None);
    let merge = |ours: &mut Backup| {
        ours.settings.merge(&theirs.settings);
        ours.draft.merge(&theirs.draft);
        ours.learning.merge(&theirs.learning);
        ours.clone()
    };
    assert_eq!(merge(&mut ours), merge(&mut ours));
    assert_eq!(ours.settings, Settings { theme: Theme::Light, ..theirs.settings });
    assert_eq!((ours.learning, ours.draft.grid().filled()), (theirs.learning, 2));
}

proptest! {
    // `PROPTEST_CASES` makes this a long fuzzing run.
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_backup_is_refused_or_safe_to_use(
        edits in prop::collection::vec((0..SAMPLE.len(), 0..4_usize, r#"[0-9.]{0,3}|[-e",:\[\]{}]|4294967295|null"#), 1..4),
    ) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        for (at, length, text) in edits {
            let at = at.min(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), text.bytes());
        }
        if let Ok(backup) = Backup::read(&bytes) {
            for game in &backup.games {
                prop_assert!(moments(game).iter().all(|moment| moment.board.is_part_of(&game.facts().solution)));
            }
            prop_assert_eq!(Backup::read(backup.to_json().as_bytes()), Ok(backup));
        }
    }
}
