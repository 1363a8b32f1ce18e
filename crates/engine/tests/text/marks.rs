//! Grids of any two marks and a blank.

use super::{EIGHT, PUZZLES, SIX, assert_reads, assert_reads_either_way, assert_refused, rows};

/// A text of `0`, `1` and `.` in these marks.
fn in_marks(text: &str, [zero, one, blank]: [&str; 3]) -> String {
    let mark = |mark| match mark {
        "0" => zero,
        "1" => one,
        "." => blank,
        other => other,
    };
    text.split_inclusive(|_| true).map(mark).collect()
}

#[test]
fn any_two_marks_and_a_blank_read_in_any_layout() {
    for marks in [
        ["A", "B", "."],
        ["b", "w", "-"],
        ["W", "B", "_"],
        ["S", "M", "?"],
        ["R", "B", "x"],
        ["1", "2", "."],
        ["1", "2", "0"],
        ["○", "●", "·"],
        ["□", "■", "."],
        ["⚪", "⚫", "➖"],
        ["⬜", "⬛", "🟫"],
        ["☀\u{fe0f}", "🌙", "▫\u{fe0f}"],
        ["0\u{fe0f}\u{20e3}", "1\u{fe0f}\u{20e3}", "⬛"],
        ["+", "o", "."],
    ] {
        for puzzle in PUZZLES {
            for (between, end) in [("", "\n"), (" ", "\n"), (",", "\n"), ("", "/"), ("", "")] {
                let table = in_marks(&rows(puzzle, ".", between).join(end), marks);
                assert_reads_either_way(&table, puzzle);
                assert_reads_either_way(&format!("Puzzle 12\n{table}\nGood luck!"), puzzle);
            }
        }
    }
}

#[test]
fn two_marks_may_stand_among_empty_fields() {
    for marks in [["B", "W", ""], ["1", "2", ""], ["🔴", "🔵", ""]] {
        for puzzle in PUZZLES {
            for between in [",", "\t", ";"] {
                let table = in_marks(&rows(puzzle, ".", between).join("\n"), marks);
                assert_reads_either_way(&table, puzzle);
            }
        }
    }
}

#[test]
fn digits_keep_their_meaning_beside_any_blank() {
    for blank in ["e", "9", "🟩"] {
        assert_reads(&rows(EIGHT, blank, " ").join("\n"), EIGHT);
    }
}

#[test]
fn the_blank_is_the_mark_whose_reading_breaks_no_rule() {
    // Three empty cells in a row, though there are more of either digit.
    let position = "010110...011101100001011110100101001";
    assert_reads_either_way(&in_marks(position, ["R", "G", "Y"]), position);
}

#[test]
fn of_sound_readings_the_commonest_mark_is_the_blank() {
    let position = "..0..10..1...1..0...1..01..0...0..1.";
    assert_reads_either_way(&in_marks(position, ["R", "G", "Y"]), position);
    assert_refused(
        &["RGYRGY", "GYRGYR", "YRGYRG"].repeat(2).join("\n"),
        "the text can be read as two different grids; write each empty cell as a dot",
    );
}

#[test]
fn two_stays_the_blank_where_zero_breaks_a_rule_too() {
    let broken = format!("111{}", &SIX[3..]).replacen("...", "000", 1);
    assert_reads(&rows(&broken, "2", "").join("\n"), &broken);
}

#[test]
fn damage_is_named_in_the_marks_of_the_text() {
    let table = in_marks(&rows(EIGHT, ".", "").join("\n"), ["B", "W", "."]);
    assert_refused(&table[1..], "row 1 has 7 cells, the others 8");
    let slip = table.replacen('W', "Q", 1);
    assert_refused(&slip, "Q in row 1, column 2 is neither digit nor blank");
}
