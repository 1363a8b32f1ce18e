//! Each cause of a refusal, as data and as the phrase that it displays as.

use nuleen_engine::ReadErrorKind::{self, *};
use nuleen_engine::{Axis, CompactForm, MAX_TEXT_BYTES, decode_text, read_grid};

use super::{EIGHT, EMPTY_BELOW, SIX, rows};

#[track_caller]
fn assert_kind(text: &str, kind: &ReadErrorKind, phrase: &str) {
    let error = read_grid(text).expect_err("a refusal");
    assert_eq!((error.kind(), error.to_string().as_str()), (kind, phrase));
}

#[test]
fn a_wrong_shape_gives_its_numbers() {
    let table = rows(EIGHT, ".", "").join("\n");
    assert_kind(
        "7x10:ZZZf",
        &Size { width: 7, height: 10 },
        "7x10 is not a size that Nuleen plays",
    );
    assert_kind(
        &format!("10x6\n{table}"),
        &StatedSize { width: 10, height: 6, size: nuleen_engine::Size::EIGHT },
        "the text gives the size as 10x6, but the grid is 8x8",
    );
    assert_kind(
        &SIX[1..],
        &CellCount { cells: 35 },
        "the puzzle has 35 cells, which make no square; an oblong needs its size, as in 6x10",
    );
    assert_kind(
        &table[1..],
        &RowLength { row: 1, cells: 7, usual: 8 },
        "row 1 has 7 cells, the others 8",
    );
    assert_kind(
        &table[9..],
        &NotSquare { rows: 7, cells: 8 },
        "7 rows of 8 cells make neither a square nor an oblong with even sides",
    );
    assert_kind(
        "8x8u:BEBAbAcADiIdeEAB",
        &UnrulyLength { found: 55, expected: 64 },
        "the Unruly ID describes 55 cells, but its size has 64",
    );
}

#[test]
fn unclear_margins_give_their_axis() {
    let phrase = |lines| {
        format!(
            "the empty {lines} at the edges can be read in more than one way; \
             remove the spare ones, or write each empty cell as a dot"
        )
    };
    let tall = format!(",,,,,\n{}", rows(EMPTY_BELOW, "", ",").join("\n"));
    assert_kind(&tall, &Margins { axis: Axis::Row }, &phrase("rows"));
    let wide = ",0,1,,,1,\n".repeat(6);
    assert_kind(&wide, &Margins { axis: Axis::Column }, &phrase("columns"));
}

#[test]
fn a_foreign_character_gives_its_form_and_place() {
    for (text, form, position, name) in [
        ("NL1-65E0682AZQ2MCJ", CompactForm::Code, 8, "code"),
        ("8x8u:BEBA7AcADiIdeEABi", CompactForm::UnrulyId, 10, "Unruly ID"),
        ("c1a1e7b0c1g0b111a1b", CompactForm::LetterRuns, 6, "letter runs"),
    ] {
        let phrase = format!("character {position} of the {name} does not belong there");
        assert_kind(text, &Character { form, position }, &phrase);
    }
}

#[test]
fn marks_are_quoted_from_the_text_and_an_empty_one_stays_empty() {
    let sheet = rows(SIX, "", ",").join("\n");
    assert_kind(
        &sheet.replacen('1', "7", 1),
        &Stray { mark: "7".into(), row: 1, column: 4 },
        "7 in row 1, column 4 is neither digit nor blank",
    );
    assert_kind(
        &sheet.replacen('1', "?", 1),
        &SecondBlank { mark: "?".into(), row: 1, column: 4, usual: String::new() },
        "? in row 1, column 4 is a second kind of blank, beside an empty space",
    );
    assert_kind(
        &rows(SIX, ".", ",").join("\n").replacen('1', "", 1),
        &SecondBlank { mark: String::new(), row: 1, column: 4, usual: ".".into() },
        "an empty space in row 1, column 4 is a second kind of blank, beside .",
    );
    assert_kind(
        &rows(SIX, ".", "").join("\n").replacen('\n', "\ncontinued after the break\n", 1),
        &TextAmongRows { text: "continued after the …".into(), row: 1 },
        "\"continued after the …\" after row 1 is neither a row nor a comment",
    );
}

#[test]
fn causes_without_a_place_are_told_apart() {
    for (text, kind) in [
        (" ".repeat(MAX_TEXT_BYTES + 1).as_str(), TooLong),
        ("Hard puzzles", NoPuzzle),
        (&format!("{SIX}\n{EMPTY_BELOW}"), SeveralPuzzles),
        ("NL1-6A", DamagedCode),
        ("NL4-65E5682AZQ2MCJ", NewerCode),
        ("https://example.org/#/p/", EmptyLink),
    ] {
        assert_eq!(read_grid(text).expect_err("a refusal").kind(), &kind);
    }
    assert_eq!(decode_text(b"\x89PNG\0\0\0\r").expect_err("a refusal").kind(), &NotText);
}
