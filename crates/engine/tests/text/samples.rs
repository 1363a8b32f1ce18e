//! The sample files in `tests/forms`.

use std::fs;
use std::path::Path;

use nuleen_engine::{Grid, ListEntry, decode_text};

use super::lists::entries;
use super::{assert_reads, assert_reads_either_way, assert_refused, grid};

/// The whole message for a cause that `expected.tsv` gives in short.
fn whole_cause(cause: &str) -> &str {
    match cause {
        "7 rows of 8 cells" => {
            "7 rows of 8 cells make neither a square nor an oblong with even sides"
        }
        "#DIV/0! and its row and column" => "#DIV/0! in row 1, column 2 is neither digit nor blank",
        "it has signs, in a form that is not read" => super::signs::NOT_READ,
        _ => cause,
    }
}

/// Checks each sample file after `change` has been made to its text.
fn check_samples(change: impl Fn(&str) -> String) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/forms");
    let read = |name| fs::read(folder.join(name)).expect("a sample file");
    let table = String::from_utf8(read("expected.tsv")).expect("a table in UTF-8");
    for (name, expected) in table.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let text = change(&decode_text(&read(name)).expect("text"));
        match expected.split_once(':') {
            Some(("either", clues)) => assert_reads_either_way(&text, clues),
            _ if expected.parse::<Grid>().is_ok() => assert_reads(&text, expected),
            Some((_, cause)) => assert_refused(&text, whole_cause(cause.trim_start())),
            None => {
                let puzzles = expected.split(' ').map(|it| ListEntry::Puzzle(grid(it)));
                assert_eq!(
                    entries(&text.replace("\r\n", "\n").replace(['\r', '\u{2028}'], "\n")),
                    Vec::from_iter(puzzles)
                );
            }
        }
    }
}

#[test]
fn samples_give_their_expected_results() {
    check_samples(str::to_owned);
}

#[test]
fn line_ends_and_empty_lines_do_not_matter() {
    for end in ["\r", "\r\n", "\n\n", "\u{2028}"] {
        check_samples(|text| text.lines().collect::<Vec<_>>().join(end));
    }
    check_samples(|text| format!("\u{feff}\n\n{text}\n\n\n"));
    check_samples(|text| text.replace(' ', "\u{a0}"));
}

#[test]
fn a_title_and_a_footer_do_not_matter() {
    check_samples(|text| format!("From the paper of 1 October\n\n{text}\n\nGood luck!\n"));
}
