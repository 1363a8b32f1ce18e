//! Many results are read, exported and imported a page at a time.

use std::cell::{Cell, RefCell};

use nuleen_game::play::game::GameData;
use nuleen_game::scores::records::Record;

use super::backup::Backup;
use super::player::many_results;
use super::tab::{Phone, Tab};
use crate::backup::Tally;
use crate::backup::export::FILE_BYTES;
use crate::backup::file::check_start;
use crate::backup::import::Progress;
use crate::device::Table;
use crate::storage::results::result_row;

fn phone_with(results: &[Record]) -> Phone {
    let phone = Phone::new(1);
    for row in results.iter().map(result_row) {
        phone.database.put(Table::Results, &row.key, &row.text);
    }
    phone
}

fn file_with_results(count: usize) -> Backup {
    let mut backup = Phone::new(1).open().export();
    backup.results = many_results(count);
    backup
}

/// With so many solved games, and one that is unfinished.
fn tab_with_solves(count: u64) -> Tab {
    let mut source = Phone::new(1).open();
    source.begin(1);
    source.solve();
    source.begin(2);
    let mut file = source.export();
    let copy =
        |at: u64| GameData { id: format!("{at:x}"), at, order: at, ..file.solved[0].clone() };
    (file.solved, file.results) = ((0..count).map(copy).collect(), Vec::new());
    let mut tab = Phone::new(2).open();
    tab.import(&file);
    tab
}

#[test]
fn results_are_not_read_before_they_are_wanted() {
    let phone = phone_with(&many_results(2_001));
    let mut tab = phone.open();
    assert_eq!((tab.act(|app| app.results()), phone.database.rows_read.take()), (None, vec![]));
    assert_eq!(tab.results(), many_results(2_001));
}

#[test]
fn a_large_store_goes_out_as_several_files_that_come_in_in_any_order() {
    let mut tab = tab_with_solves(2_500);
    let export = tab.run(async |app| app.export(1_000_000, str::to_owned).await);
    assert_eq!(export.tally, Tally { results: 2_500, unfinished_games: 1, ..Tally::default() });
    assert_eq!((export.files.len(), export.is_whole), (3, true));
    let mut elsewhere = Phone::new(3).open();
    for text in export.files.iter().rev().map(|pieces| pieces.concat()) {
        let file = Backup::read(&text).unwrap();
        assert!(text.len() < 1_000_000 && file.results.len() == file.solved.len());
        assert_eq!(elsewhere.import_text(&text).unwrap().added, file.tally());
    }
    assert_eq!((elsewhere.results(), elsewhere.unfinished().len()), (tab.results(), 1));
    assert_eq!(elsewhere.import(&tab.export()), Tally::default());
}

#[test]
fn the_pieces_of_an_export_do_not_grow_with_the_store() {
    let [small, large] = [1_500, 6_000].map(|count| {
        phone_with(&many_results(count)).open().run(async |app| {
            let longest = Cell::new(0);
            app.export(FILE_BYTES, |piece| longest.update(|bytes| piece.len().max(bytes))).await;
            longest.get()
        })
    });
    assert!(large < small * 11 / 10, "{small} and {large} bytes");
}

#[test]
fn a_long_import_reports_its_progress() {
    let bytes = file_with_results(2_100).to_json().into_bytes();
    let reports = Phone::new(2).open().run(async |app| {
        let reports = RefCell::new(Vec::new());
        let imported = app.import(bytes, &|progress| reports.borrow_mut().push(progress)).await;
        assert_eq!(imported.unwrap().added.results, 2_100);
        reports.take()
    });
    let checking = [1_000, 2_000].map(|done| Progress::Checking { done, of: 2_100 });
    let adding = [0, 1_000, 2_000].map(|done| Progress::Adding { done, of: 2_100 });
    assert_eq!(reports, [&[Progress::Reading][..], &checking, &adding].concat());
}

#[test]
fn the_limit_on_size_leaves_room_for_a_million_results() {
    let bytes_per_thousand = file_with_results(1_000).to_json().len() as u64;
    assert_eq!(check_start(1_000 * bytes_per_thousand, b"{"), Ok(()));
}

#[test]
#[ignore = "slow without --release"]
fn a_quarter_of_a_million_results_go_out_and_in_again() {
    let (mut ours, mut theirs) = (Phone::new(1).open(), Phone::new(2).open());
    ours.import(&file_with_results(250_000));
    assert_eq!(theirs.import(&ours.export()).results, 250_000);
    assert!(theirs.results() == many_results(250_000));
}
