//! Text that must be refused, with its cause and place.

use nuleen_engine::{MAX_TEXT_BYTES, read_grid};

use super::{EIGHT, EMPTY_BELOW, SIX, TEN, assert_reads, assert_refused, rows, wrapped};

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
        assert_refused(&with_row(index, "........."), &format!("row {row} has 9 cells"));
        assert_refused(&with_row(index, ".1..l.11"), &format!("l in row {row}, column 5"));
        assert_refused(&with_row(index, ".O..1.11"), &format!("O in row {row}, column 2"));
        let second = format!("- in row {row}, column 3 is a second kind of blank, beside .");
        assert_refused(&with_row(index, ".1-.1.11"), &second);
    }
    assert_refused(&with_row(2, "see below"), "row");
    assert_refused(&with_row(2, "to be continued"), "\"to be continued\" after row 2");
    assert_refused(&rows(SIX, "", ",").join("\n").replacen('1', "7", 1), "7 in row 1, column 4");
}

#[test]
fn a_word_in_a_cell_is_named() {
    let sheet = rows(SIX, "", ",").join("\n");
    assert_refused(&sheet.replacen('1', "#VALUE!", 1), "#VALUE! in row 1, column 4");
    assert_refused(&sheet.replacen('\n', "\nReport,,,,,\n", 1), "\"Report,,,,,\" after row 1");
    let json = format!("[[{}]]", rows(SIX, "null", ",\n").join("],["));
    assert_refused(&json.replacen('1', "true", 1), "true in row 1, column 4");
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
        assert_refused(&wrapped(&rows, edge, edge), "7 rows of 6 cells");
    }
}

#[test]
fn rows_on_one_line_are_measured_too() {
    let mut rows = rows(SIX, ".", "");
    rows[1].pop();
    rows[2].push('.');
    assert_refused(&rows.join("/"), "row 2 has 5 cells");
    assert_refused(&SIX[1..], "35 cells");
}

#[test]
fn a_damaged_grid_is_not_read_as_letter_runs() {
    // As letter runs, the first row alone has 100 cells.
    assert_refused("0x1x0x1x\nxx0x1xx\n1xxxx0xx", "row 2 has 7 cells");
    assert!(read_grid("attitude").is_err_and(|error| error.is_no_puzzle()));
}

#[test]
fn other_sizes_are_refused_in_every_form() {
    for side in [4, 7, 12, 14] {
        let line = &TEN.repeat(2)[..side * side];
        let cause = format!("{side}x{side} is not a size that Nuleen plays");
        assert_refused(line, &cause);
        assert_refused(&format!("https://example.org/#/p/{line}"), &cause);
        assert_refused(&format!("[[{}]]", rows(line, "null", ",").join("],[")), &cause);
        for (blank, between) in [(".", ""), ("-", " "), ("", ","), ("", "\t")] {
            assert_refused(&format!("{side}\n{}", rows(line, blank, between).join("\n")), &cause);
        }
    }
    assert_refused(&wrapped(&rows(&TEN.repeat(2)[..144], " ", ""), "|", "|"), "12x12");
    assert_refused("14x14u:ZZZZZZZV", "14x14");
    assert_refused("8x10:ZZZf", "8x10");
    assert_refused(&"j01".repeat(12), "12x12");
}

#[test]
fn ambiguous_text_is_not_guessed_at() {
    let table = rows(EMPTY_BELOW, "", ",").join("\n");
    assert_refused(&format!(",,,,,\n{table}"), "empty rows at the edges");
    assert_refused(&format!("10\n{}", rows(EIGHT, ".", "").join("\n")), "size as 10x10");
    assert_refused(&format!("{SIX}\n{EMPTY_BELOW}"), "more than one grid");
    let table = rows(SIX, ".", "").join("\n");
    assert_refused(&format!("{table}\n\n{table}"), "more than one grid");
    assert_refused(&format!("{table}\nSolution\n{table}"), "more than one grid");
}

#[test]
fn damaged_runs_are_refused() {
    assert_refused("8x8u:BEBAbAcADiIdeEAB", "describes 55 cells, but its size has 64");
    assert_refused("8x8u:BEBA7AcADiIdeEABi", "character 10 of the Unruly ID");
    assert_refused("c1a1e1b0c1g0b111a1", "34 cells");
    assert_refused("c1a1e7b0c1g0b111a1b", "6");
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
    assert_refused(&with_row(1, ".1..\x1b.11"), "\u{fffd} in row 2, column 5");
}

#[test]
fn long_text_is_refused() {
    let padded = |length: usize| SIX.to_owned() + &"\n".repeat(length - SIX.len());
    assert_reads(&padded(MAX_TEXT_BYTES), SIX);
    assert_refused(&padded(MAX_TEXT_BYTES + 1), "64 KB");
}
