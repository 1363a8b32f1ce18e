//! Every kind of text that must give a grid.

use nuleen_engine::{Rules, decode_text, read_grid};

use super::{EIGHT, PUZZLES, SIX, TEN, assert_reads, grid, rows, wrapped};

#[test]
fn titles_footers_and_comments_are_skipped() {
    let titles = [
        "Puzzle 101",
        "No. 101",
        "2021-10-01",
        "01.10.2020",
        "Rätsel [leicht]",
        "# 0101",
        "// 1.0",
        "Binary\n======",
        "Hard\n----",
        "```",
        "v1.0",
        "Box 1",
        "Level: 1/10",
        "* * *",
        "8x8:hard",
        "A.",
        "B)",
        "(x)",
        "1.",
        "12)",
        "Order NL90TEST0000000000",
    ];
    for title in titles {
        for puzzle in PUZZLES {
            for (blank, between) in [(".", ""), ("-", " "), ("", ","), ("", "\t"), ("x", "")] {
                let table = rows(puzzle, blank, between).join("\n");
                assert_reads(&format!("{title}\n{table}\n{title}"), puzzle);
            }
        }
    }
    assert_reads(&wrapped(&rows(SIX, ".", " "), "", "  # a row\n; a remark"), SIX);
}

#[test]
fn any_blank_goes_with_any_separator() {
    for puzzle in PUZZLES {
        for blank in [".", "-", "_", "*", "?", "#", "+", "x", "X", "b", "2", "·", "–", "—"] {
            for between in ["", " ", "  ", ",", ", ", ";", "\t", "|", " | "] {
                let rows = rows(puzzle, blank, between);
                assert_reads(&rows.join("\n"), puzzle);
                assert_reads(&wrapped(&rows, "  ", between), puzzle);
                assert_reads(&rows.join(between), puzzle);
            }
        }
        for blank in ["-1", "null", "NULL", "None", "", " ", "\"\""] {
            for between in [",", ", ", ";", "\t"] {
                let rows = rows(puzzle, blank, between);
                assert_reads(&rows.join("\n"), puzzle);
                assert_reads(&wrapped(&rows, "", between), puzzle);
                assert_reads(&rows.join(between), puzzle);
            }
        }
    }
}

#[test]
fn rows_may_share_a_line() {
    for between in ["/", " / ", " ", ",", ";", "|"] {
        assert_reads(&rows(EIGHT, ".", "").join(between), EIGHT);
    }
    assert_reads(&format!("[{}]", rows(EIGHT, "2", " ").join("; ")), EIGHT);
}

#[test]
fn spaces_may_be_empty_cells() {
    for puzzle in PUZZLES {
        for between in ["", " "] {
            let rows = rows(puzzle, " ", between);
            assert_reads(&rows.join("\n"), puzzle);
            assert_reads(&wrapped(&rows, "|", "|"), puzzle);
            assert_reads(&wrapped(&rows, "\"", "\","), puzzle);
        }
        assert_reads(&wrapped(&rows(puzzle, " ", " "), "| ", " |"), puzzle);
        assert_reads(&puzzle.replace('.', " "), puzzle);
    }
}

#[test]
fn trimmed_rows_get_their_empty_cells_back() {
    for (blank, between) in [("", "\t"), (" ", "")] {
        let rows = rows(EIGHT, blank, between);
        assert_reads(&rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n"), EIGHT);
    }
}

#[test]
fn spreadsheets_may_quote_and_pad() {
    for puzzle in PUZZLES {
        assert_reads(&wrapped(&rows(puzzle, "", "\",\""), "\"", "\""), puzzle);
        assert_reads(&wrapped(&rows(puzzle, ".", "”;“"), "“", "”"), puzzle);
    }
    let table = rows(SIX, "", ",").join("\n");
    assert_reads(&format!("Monday,,,,,\n,,,,,\n{table}\n,,,,,\n,,,,,"), SIX);
    assert_reads(&format!("sep=,\n6,,,,,\n{table}"), SIX);
    assert_reads(&table.replace('0', "0.0").replace('1', "1.0"), SIX);
}

#[test]
fn tables_may_be_drawn() {
    for puzzle in PUZZLES {
        let side = puzzle.len().isqrt();
        for blank in [" ", ".", "-"] {
            let rows = rows(puzzle, blank, " | ");
            let rule = format!("+{}", "---+".repeat(side));
            assert_reads(
                &format!("{rule}\n{}", wrapped(&rows, "| ", &format!(" |\n{rule}"))),
                puzzle,
            );

            let (head, body) = (wrapped(&rows[..1], "| ", " |"), wrapped(&rows[1..], "| ", " |"));
            let (empty, rule) = ("|   ".repeat(side), "|:-:".repeat(side));
            assert_reads(&format!("{head}{rule}|\n{body}"), puzzle);
            assert_reads(&format!("{empty}|\n{rule}|\n{head}{body}"), puzzle);
        }
    }
}

#[test]
fn rows_and_columns_may_be_labelled() {
    let labelled = |rows: Vec<String>, label: fn(usize) -> String| -> String {
        rows.iter().enumerate().map(|(index, row)| format!("{}{row}\n", label(index))).collect()
    };
    assert_reads(&labelled(rows(TEN, ".", ""), |n| format!("Row {}: ", n + 1)), TEN);
    let numbered = labelled(rows(SIX, ".", " "), |n| format!("{} ", n + 1));
    assert_reads(&format!("  1 2 3 4 5 6\n{numbered}"), SIX);
    let indexed = labelled(rows(SIX, "", ","), |n| format!("{n},"));
    assert_reads(&format!(",0,1,2,3,4,5\n{indexed}"), SIX);
    let lettered = labelled(rows(SIX, "", ";"), |n| format!("{};", &"ABCDEF"[n..=n]));
    assert_reads(&format!(";A;B;C;D;E;F\n{lettered}"), SIX);
}

#[test]
fn json_may_be_nested_flat_or_strings() {
    for puzzle in PUZZLES {
        for between in [",", ",\n  "] {
            let cells = rows(puzzle, "null", between);
            let nested = format!("[[{}]]", cells.join("],["));
            assert_reads(&nested, puzzle);
            assert_reads(&format!("{{\"size\": 10, \"grid\": {nested}, \"level\": 1}}"), puzzle);
            assert_reads(&format!("[{}]", cells.join(between)), puzzle);
            for blank in [".", " "] {
                let strings = rows(puzzle, blank, "").join(&format!("\"{between}\""));
                assert_reads(&format!("[\"{strings}\"]"), puzzle);
            }
        }
        assert_reads(&format!("{{\"puzzle\": \"{puzzle}\"}}"), puzzle);
    }
}

#[test]
fn smart_punctuation_is_undone() {
    for puzzle in PUZZLES {
        assert_reads(&puzzle.replace("...", "…"), puzzle);
        let dashes = rows(puzzle, "-", "").join("\n");
        assert_reads(&dashes.replace("--", "—"), puzzle);
        assert_reads(&dashes.replace("---", "—").replace("--", "–"), puzzle);
    }
}

#[test]
fn letters_may_have_either_case() {
    let letters = rows(TEN, ".", "").join("\n");
    assert_reads(&letters.replace('0', "o").replace('1', "x"), TEN);
    assert_reads(&letters.replace('0', "O").replace('1', "X"), TEN);
    for runs in ["c1a1e1b0c1g0b111a1b", "Monday: C1A1E1B0C1G0B111A1B", "6x6:c1a1e1b0c1g0b111a1b"] {
        assert_reads(runs, SIX);
    }
}

#[test]
fn unruly_ids_may_vary_before_the_colon() {
    let expected = ".1....1.11.01..01...1........0........1...0....0....11.1........";
    for start in ["8x8u:", "8x8udn:", "Game ID: 8x8u:", "https://example.org/unruly.html#8x8u:"] {
        assert_reads(&format!("{start}BEBAbAcADiIdeEABi"), expected);
    }
    assert_reads("6x6u:ZAk", &format!("{:.<25}1{:.<10}", "", ""));
}

#[test]
fn a_one_line_puzzle_may_stand_among_words() {
    assert_reads(&format!("{}\t2\t-\t-\t-\t-\t-", ".".repeat(36)), &".".repeat(36));
    assert_reads(&format!("Puzzle 1: {EIGHT} (hard)"), EIGHT);
    assert_reads(&format!("{SIX},{}", "01".repeat(18)), SIX);
}

#[test]
fn empty_and_full_grids_are_grids() {
    for puzzle in [&".".repeat(64), "101100100101011010101010010101010011"] {
        for (blank, between) in [(".", ""), ("-", " "), ("x", ""), ("", ","), ("null", ",")] {
            assert_reads(&rows(puzzle, blank, between).join("\n"), puzzle);
            assert_reads(&rows(puzzle, blank, between).join(between), puzzle);
        }
    }
}

#[test]
fn files_may_be_utf_16_with_a_mark() {
    let text = format!("{}\n{}", "─".repeat(200), wrapped(&rows(SIX, " ", "│"), "│", "│"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(order).collect();
        assert_eq!(decode_text(&bytes).as_ref(), Ok(&text));
    }
    assert!(decode_text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").is_err());
}

#[test]
fn windows_1252_may_stand_around_the_grid() {
    let read = |before: &[u8], between: &str| {
        let bytes = [before, b"\r\n", rows(SIX, ".", between).join("\r\n").as_bytes()].concat();
        read_grid(&decode_text(&bytes).unwrap())
    };
    for between in ["", " ", ";"] {
        for title in
            [&b"R\xe4tsel \x96 1"[..], b"\xc9t\xe9", b"N\xb0 10", b"Grille n\xb01 \xe0 6\xd76"]
        {
            assert_eq!(read(title, between), Ok(grid(SIX)), "{title:?}");
        }
        let relaxed = read(b"D\xe9j\xe0 vu, doublons permis", between);
        assert_eq!(relaxed, Ok(grid(SIX).with_rules(Rules::EQUAL_LINES)));
    }
}

#[test]
fn words_may_stand_before_the_first_row() {
    for words in ["Try this ", "Puzzle 1: ", "Hard one:", "B) ", "1. ", "Für dich 🙂 "] {
        for puzzle in PUZZLES {
            for (blank, between) in [(".", ""), ("-", " "), ("", ","), ("x", "")] {
                let table = rows(puzzle, blank, between).join("\n");
                assert_reads(&format!("Hello!\n{words}{table}"), puzzle);
            }
        }
    }
}

#[test]
fn clues_may_be_bold_or_italic() {
    for wrap in ["**", "*", "_", "__", "***"] {
        for puzzle in PUZZLES {
            for (blank, between, edge) in [(" ", " | ", "|"), (".", " | ", "|"), (".", " ", "")] {
                let table = wrapped(&rows(puzzle, blank, between), edge, edge);
                let emphasis =
                    |text: &str, clue| text.replace(clue, &format!("{wrap}{clue}{wrap}"));
                assert_reads(&emphasis(&emphasis(&table, '0'), '1'), puzzle);
            }
        }
    }
}

#[test]
fn rows_and_whole_puzzles_may_be_bold() {
    assert_reads(&format!("**{EIGHT}**"), EIGHT);
    assert_reads(&wrapped(&rows(EIGHT, ".", ""), "**", "**"), EIGHT);
    assert_reads(&rows(EIGHT, ".", "").join("\n").replace('1', "**1**"), EIGHT);
}

#[test]
fn a_size_may_stand_above_the_grid() {
    for puzzle in PUZZLES {
        let side = puzzle.len().isqrt();
        for size in [format!("{side}"), format!("{side} {side}"), format!("{side}×{side}")] {
            for (blank, between) in [(".", ""), ("2", ""), ("-", " "), ("", ",")] {
                assert_reads(
                    &format!("{size}\n{}", rows(puzzle, blank, between).join("\n")),
                    puzzle,
                );
            }
        }
    }
}

#[test]
fn an_unruly_id_gives_its_rules() {
    for (start, rules) in [
        ("8x8", Rules::EQUAL_LINES),
        ("8x8dn", Rules::EQUAL_LINES),
        ("8x8u", Rules::CLASSIC),
        ("8x8udn", Rules::CLASSIC),
    ] {
        let id = format!("{start}:BEBAbAcADiIdeEABi");
        assert_eq!(read_grid(&id).map(|grid| grid.rules()), Ok(rules));
    }
}

#[test]
fn large_grids_may_be_counted_in_letters() {
    assert_reads(&"j01".repeat(12), &"..........01".repeat(12));
    assert_reads("14x14u:ZZZZZZZUa", &format!("{:.>196}", "1"));
}

#[test]
fn rows_are_found_in_a_long_message() {
    let words = "A line of the message.\n".repeat(1000);
    assert_reads(&format!("{words}{}\n{words}", rows(TEN, "", ",").join("\n")), TEN);
}
