//! Many results are read from the digest, which always follows their table.

use super::player::many_results;
use super::tab::Phone;
use crate::app::device::{KeyValues, Table};
use crate::app::problem::{Fault, Subject};
use crate::app::{digest, format};
use crate::game::records::Record;

fn phone_with(results: &[Record]) -> Phone {
    let phone = Phone::new(1);
    write(&phone, results);
    phone
}

fn write(phone: &Phone, results: &[Record]) {
    for (table, row) in digest::rows(results) {
        phone.database.put(table, &row.key, &row.text);
    }
}

/// How many results a new tab finds, and whether the digest was enough for that.
fn look(phone: &Phone) -> (usize, bool) {
    let mut tab = phone.open();
    phone.database.rows_read.take();
    let count = tab.results().len();
    (count, !phone.database.rows_read.take().contains(&Table::Results))
}

#[test]
fn results_are_not_read_before_they_are_wanted() {
    let phone = phone_with(&many_results(3));
    let mut tab = phone.open();
    assert_eq!((tab.act(|app| app.results()), phone.database.rows_read.take()), (None, vec![]));
    assert_eq!(tab.results(), many_results(3));
}

#[test]
fn the_digest_takes_over_at_1000_results_and_follows_each_solve() {
    let phone = phone_with(&many_results(999));
    assert_eq!(look(&phone), (999, false));
    let mut tab = phone.open();
    tab.begin(1);
    tab.solve();
    tab.settle();
    assert_eq!(look(&phone), (1_000, true));
    assert_eq!(phone.open().results()[..999], many_results(999));
}

#[test]
fn a_digest_that_is_damaged_behind_or_of_version_1_is_made_again() {
    let results = many_results(1_001);
    let phone = phone_with(&results[..1_000]);
    phone.database.put(Table::Results, "unknown", &format::encode(&results[1_000]));
    assert_eq!([look(&phone), look(&phone)], [(1_001, false), (1_001, true)]);
    for text in ["{", r#"{"version":1,"data":[]}"#] {
        phone.database.put(Table::Digest, "other", text);
        assert_eq!([look(&phone), look(&phone)], [(1_001, false), (1_001, true)]);
    }
}

#[test]
fn a_damaged_result_is_set_aside_and_the_digest_made_without_it() {
    let phone = phone_with(&many_results(1_000));
    phone.database.put(Table::Results, "damaged", "{");
    let mut tab = phone.open();
    assert_eq!(tab.results().len(), 1_000);
    assert_eq!(tab.problems(), [(Subject::Results, Fault::Damaged)]);
    assert_eq!(phone.database.texts(Table::SetAside).len(), 1);
    assert_eq!(look(&phone), (1_000, true));
}

#[test]
fn more_than_200_rows_of_digest_are_joined_into_one() {
    let results = many_results(1_200);
    let phone = phone_with(&results[..1_000]);
    for (newcomers, rows) in [(1_000..1_199, 200), (1_199..1_200, 1)] {
        results[newcomers.clone()].chunks(1).for_each(|result| write(&phone, result));
        assert_eq!(look(&phone), (newcomers.end, true));
        assert_eq!(phone.database.texts(Table::Digest).len(), rows);
    }
    assert_eq!(phone.open().results(), results);
}

#[test]
fn a_version_1_result_recorded_again_under_its_new_key_counts_once() {
    // The release left its last solved game in local storage, beside that game's result.
    let (released, phone) = (super::release::installed(), phone_with(&many_results(1_000)));
    for (key, text) in released.local.texts() {
        phone.local.set(&key, &text).unwrap();
    }
    for (key, text) in released.database.texts(Table::Results) {
        phone.database.put(Table::Results, &key, &text);
    }
    assert_eq!(
        [look(&phone), look(&phone), look(&phone)],
        [(1_009, false), (1_009, true), (1_009, true)]
    );
    assert_eq!(phone.database.texts(Table::Results).len(), 1_010);
}
