//! Text that must be refused, with its cause and place.

use nuleen_engine::{MAX_TEXT_BYTES, read_grid};

use super::{EIGHT, EMPTY_BELOW, SEVERAL, SIX, TEN, assert_reads, assert_refused, rows, wrapped};

fn stray(mark: &str, row: usize, column: usize) -> String {
    format!("{mark} in row {row}, column {column} is neither digit nor blank")
}

/// The rows of `EIGHT`, with one of them replaced.
fn with_row(index: usize, row: &str) -> String {
    let mut rows = rows(EIGHT, ".", "");
    rows[index] = row.into();
    rows.join("\n")
}

#[test]
fn a_damaged_row_is_named_wherever_it_is() {
    for index in [0, 3, 7] {
        let row = index + 1;
        assert_refused(
            &with_row(index, ".1..1.1"),
            &format!("row {row} has 7 cells, the others 8"),
        );
        assert_refused(
            &with_row(index, "........."),
            &format!("row {row} has 9 cells, the others 8"),
        );
        assert_refused(&with_row(index, ".1..l.11"), &stray("l", row, 5));
        assert_refused(&with_row(index, ".O..1.11"), &stray("O", row, 2));
        let second = format!("- in row {row}, column 3 is a second kind of blank, beside .");
        assert_refused(&with_row(index, ".1-.1.11"), &second);
    }
    assert_refused(&with_row(2, "see below"), &stray("s", 3, 1));
    assert_refused(
        &with_row(2, "to be continued"),
        "\"to be continued\" after row 2 is neither a row nor a comment",
    );
    assert_refused(&rows(SIX, "", ",").join("\n").replacen('1', "7", 1), &stray("7", 1, 4));
}

#[test]
fn a_word_in_a_cell_is_named() {
    let sheet = rows(SIX, "", ",").join("\n");
    assert_refused(&sheet.replacen('1', "#VALUE!", 1), &stray("#VALUE!", 1, 4));
    assert_refused(
        &sheet.replacen('\n', "\nReport,,,,,\n", 1),
        "\"Report,,,,,\" after row 1 is neither a row nor a comment",
    );
    assert_refused(
        &sheet.replacen('\n', "\nReport,,,,,\n,,,,,\n", 1),
        "\"Report,,,,,\" after row 1 is neither a row nor a comment",
    );
    let json = format!("[[{}]]", rows(SIX, "null", ",\n").join("],["));
    assert_refused(&json.replacen('1', "true", 1), &stray("true", 1, 4));
}

#[test]
fn a_spare_row_is_not_taken_for_a_title() {
    let table = rows(EIGHT, ".", "").join("\n");
    for row in ["1..7..0.", "........", "1..0"] {
        assert!(read_grid(&format!("{row}\n{table}")).is_err(), "{row} above");
        assert!(read_grid(&format!("{table}\n{row}")).is_err(), "{row} below");
    }
}

#[test]
fn a_drawn_empty_row_does_not_make_way_for_a_spare_row() {
    for (blank, between, edge) in [(" ", "", "|"), ("-", " ", "")] {
        let mut rows = rows(EMPTY_BELOW, blank, between);
        rows.insert(0, rows[0].clone());
        assert_refused(
            &wrapped(&rows, edge, edge),
            "7 rows of 6 cells make neither a square nor an oblong with even sides",
        );
    }
}

#[test]
fn rows_on_one_line_are_measured_too() {
    let mut rows = rows(SIX, ".", "");
    rows[1].pop();
    rows[2].push('.');
    assert_refused(&rows.join("/"), "row 2 has 5 cells, the others 6");
    assert_refused(
        &SIX[1..],
        "the puzzle has 35 cells, which make no square; an oblong needs its size, as in 6x10",
    );
}

#[test]
fn a_damaged_grid_is_not_read_as_letter_runs() {
    // As letter runs, the first row alone has 100 cells.
    assert_refused("0x1x0x1x\nxx0x1xx\n1xxxx0xx", "row 2 has 7 cells, the others 8");
    assert!(read_grid("attitude").is_err_and(|error| error.is_no_puzzle()));
}

#[test]
fn a_larger_grid_is_refused_by_its_size_in_every_form() {
    for side in [21, 22, 30] {
        let line = &TEN.repeat(9)[..side * side];
        let cause = format!("{side}x{side} is larger than 20x20");
        assert_refused(line, &cause);
        assert_refused(&format!("https://example.org/#/p/{line}"), &cause);
        assert_refused(&format!("[[{}]]", rows(line, "null", ",").join("],[")), &cause);
        for (blank, between) in [(".", ""), ("-", " "), ("", ","), ("", "\t")] {
            assert_refused(&format!("{side}\n{}", rows(line, blank, between).join("\n")), &cause);
        }
    }
    assert_refused("22x22u:ZZZZZZZZZZg", "22x22 is larger than 20x20");
}

#[test]
fn an_error_cell_is_named_wherever_it_is() {
    for error in ["#DIV/0!", "#N/A", "#NAME?", "#WERT!"] {
        for between in ["\t", ",", ";", ", "] {
            for (row, column) in [(1, 1), (1, 2), (3, 1), (4, 8), (8, 1), (8, 8)] {
                let mut cells = EIGHT.to_owned();
                let index = (row - 1) * 8 + column - 1;
                cells.replace_range(index..=index, "E");
                let sheet = rows(&cells, "", between).join("\n").replace('E', error);
                assert_refused(&sheet, &stray(error, row, column));
            }
        }
    }
}

#[test]
fn ambiguous_text_is_not_guessed_at() {
    let table = rows(EMPTY_BELOW, "", ",").join("\n");
    assert_refused(
        &format!(",,,,,\n{table}"),
        "the empty rows at the edges can be read in more than one way; \
         remove the spare ones, or write each empty cell as a dot",
    );
    assert_refused(
        &format!("10\n{}", rows(EIGHT, ".", "").join("\n")),
        "the text gives the size as 10x10, but the grid is 8x8",
    );
    assert_refused(&format!("{SIX}\n{EMPTY_BELOW}"), SEVERAL);
    let table = rows(SIX, ".", "").join("\n");
    let other = rows(EMPTY_BELOW, ".", "").join("\n");
    for between in ["", "Solution", "------", "\n2.\n"] {
        assert_refused(&format!("{table}\n{between}\n{other}"), SEVERAL);
    }
}

#[test]
fn damaged_runs_are_refused() {
    assert_refused(
        "8x8u:BEBAbAcADiIdeEAB",
        "the Unruly ID describes 55 cells, but its size has 64",
    );
    assert_refused("8x8u:BEBA7AcADiIdeEABi", "character 10 of the Unruly ID does not belong there");
    assert_refused(
        "c1a1e1b0c1g0b111a1",
        "the puzzle has 34 cells, which make no square; an oblong needs its size, as in 6x10",
    );
    assert_refused("c1a1e7b0c1g0b111a1b", "character 6 of the letter runs does not belong there");
}

#[test]
fn prose_is_told_from_damage() {
    for text in ["", "\n\n", "Hard puzzles, 2021", "# 0101", "=======", "10", "puzzle\tlevel"] {
        assert!(read_grid(text).is_err_and(|error| error.is_no_puzzle()), "{text}");
    }
    for text in ["..01.1", "NL1-6A", &SIX.replace("0..1", "oops")] {
        assert!(read_grid(text).is_err_and(|error| !error.is_no_puzzle()), "{text}");
    }
}

#[test]
fn messages_hold_no_control_characters() {
    assert_refused(&with_row(1, ".1..\x1b.11"), &stray("\u{fffd}", 2, 5));
}

#[test]
fn long_text_is_refused() {
    let padded = |length: usize| SIX.to_owned() + &"\n".repeat(length - SIX.len());
    assert_reads(&padded(MAX_TEXT_BYTES), SIX);
    assert_refused(
        &padded(MAX_TEXT_BYTES + 1),
        "the text is longer than 64 KB, far too long for one puzzle",
    );
}
