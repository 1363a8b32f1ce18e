//! The `nuleen` command, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::thread;

use nuleen_engine::{Goal, Level, MAX_TEXT_BYTES, Random, Rules, Size, read_grid, share_code};
use serde_json::{Value, json};

const RATINGS: &str = include_str!("ratings.tsv");
const EASY: &str = ".......0.1..0...10.0.0.0........0.11";
const EASY_ROWS: &str = "......\n.0.1..\n0...10\n.0.0.0\n......\n..0.11\n";

struct Outcome {
    status: Option<i32>,
    out: String,
    errors: String,
}

fn start(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nuleen"));
    command.args(args.split(' ')).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().expect("the command starts")
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = start(args);
    let (mut stdin, input) = (child.stdin.take().expect("a pipe"), input.as_ref().to_vec());
    // The command may rightly stop reading early.
    thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().expect("the command ends");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    Outcome { status: output.status.code(), out: text(output.stdout), errors: text(output.stderr) }
}

#[track_caller]
fn output(args: &str, input: impl AsRef<[u8]>) -> String {
    let outcome = run(args, input);
    assert_eq!((outcome.status, outcome.errors.as_str()), (Some(0), ""));
    outcome.out
}

#[track_caller]
fn records(args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    output(args, input).lines().map(|line| serde_json::from_str(line).expect("JSON")).collect()
}

fn rated_rows() -> Vec<Vec<&'static str>> {
    RATINGS.lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

#[test]
fn rate_gives_every_column_with_its_type() {
    let columns: Vec<&str> = RATINGS.lines().take(1).flat_map(|row| row.split('\t')).collect();
    let typed = |field: &str| match field.parse::<u8>() {
        _ if field == "-" => Value::Null,
        Ok(number) => json!(number),
        Err(_) => json!(field),
    };
    let record = |row: Vec<&str>| columns.iter().copied().zip(row.into_iter().map(typed)).collect();
    let expected: Vec<Value> = rated_rows().into_iter().map(record).collect();
    assert_eq!(records("rate --json tests/ratings.tsv", ""), expected);
}

#[test]
fn rate_reads_one_grid_in_any_form() {
    let expected = format!("{EASY}  ☆ level 1, local, family of 16\n");
    let code = share_code(&read_grid(EASY).unwrap());
    let link = format!("https://example.org/#/p/{code}");
    let spaced = EASY_ROWS.replace('.', " ");
    let messages = [format!("Try {link}\n{EASY_ROWS}"), format!("Try:\n{EASY_ROWS}\n{link}")];
    for text in [EASY, EASY_ROWS, &spaced, &code, &link, &messages[0], &messages[1]] {
        assert_eq!(output("rate -", text), expected, "{text}");
    }
}

#[test]
fn a_list_may_have_titles_comments_and_any_encoding() {
    let code = share_code(&read_grid(EASY).unwrap());
    let list =
        format!("Puzzle 1\n{EASY}\nPuzzle 2\n{code}\n# {code}\n{EASY}\n\nMore\n{EASY} # last");
    for end in ["\n", "\r\n", "\r"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", list.replace('\n', end));
            assert_eq!(output("rate", &text).lines().count(), 4);
        }
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("\u{feff}{}", list.replace('\n', end));
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(output("rate", bytes).lines().count(), 4);
        }
    }
}

#[test]
fn a_list_may_be_longer_than_one_text() {
    let count = 2 * MAX_TEXT_BYTES / EASY.len();
    assert_eq!(output("rate", format!("{EASY}\n").repeat(count)).lines().count(), count);
}

#[test]
fn a_result_comes_before_the_input_ends() {
    let mut child = start("rate");
    writeln!(child.stdin.as_mut().unwrap(), "{EASY}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(EASY));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_entry_is_named_and_the_rest_is_rated() {
    let too_long = "0.1".repeat(MAX_TEXT_BYTES);
    for bad in [&EASY[1..], "0.1..1", "NL1-6ABCDEFGHJKLM", "not a puzzle", &too_long] {
        let outcome = run("rate", format!("# a list\r\n{EASY}\r\n{bad}\r\n{EASY}\r\n"));
        assert_eq!((outcome.status, outcome.out.lines().count()), (Some(1), 2));
        assert!(outcome.errors.starts_with("nuleen: line 3: "), "{}", outcome.errors);
    }
}

#[test]
fn every_kind_of_shape_is_generated_rated_and_explained() {
    for (size, start) in
        [("4", "4x4 "), ("9", ""), ("10x6", "10x6 "), ("20", ""), ("4x12", "4x12 ")]
    {
        let puzzle = output(&format!("generate --size {size} --level 1 --seed 1"), "");
        assert!(puzzle.starts_with(start), "{puzzle}");
        assert!(output("rate", &puzzle).contains("level 1, local"), "{puzzle}");
        assert!(output("explain", &puzzle).contains("Solved:"), "{puzzle}");
    }
}

#[test]
fn failures_go_to_standard_error() {
    let short_row = EASY_ROWS.replace("0...10", "0..10");
    let too_long = "words\n".repeat(MAX_TEXT_BYTES);
    for (args, input, cause) in [
        ("rate", short_row.as_str(), "row 3 has 5 cells, the others 6"),
        ("explain", &short_row, "row 3 has 5 cells, the others 6"),
        ("rate", "", "no puzzle"),
        ("rate", &too_long, "no puzzle"),
        ("explain", &too_long, "64 KB"),
        ("rate", "\0\0\0\0", "not a text file"),
        ("rate absent.txt", "", "cannot read absent.txt"),
        ("explain tests", "", "cannot read tests"),
        ("generate --size 22 --level 1", "", "a side from 4 to 20"),
        ("generate --size 7x9 --level 1", "", "two even sides"),
        ("generate --size 4 --level 5", "", "4x4 has only the levels 1 and 2"),
        ("generate --size 12 --level 1 --rare", "", "with --rare, the size must be 6, 8 or 10"),
        ("census 12", "", "6, 8 or 10"),
        ("generate --size 6 --level 6", "", "from 1 to 5"),
    ] {
        let outcome = run(args, input);
        assert!(outcome.status > Some(0) && outcome.out.is_empty(), "{args}");
        assert!(outcome.errors.contains(cause), "{args}: {}", outcome.errors);
    }
}

#[test]
fn generated_puzzles_rate_as_asked() {
    for level in 1..=5 {
        let puzzles =
            output(&format!("generate --size 8 --level {level} --rare --count 3 --seed 1"), "");
        let records = records("rate --json", puzzles);
        assert_eq!(records.len(), 3);
        for record in records {
            assert_eq!(record["level"], level);
            assert!(record["family_size"].as_u64().unwrap() <= 4);
        }
    }
}

#[test]
fn only_a_seed_repeats_puzzles() {
    let generate = |seed| output(&format!("generate --size 10 --level 2{seed}"), "");
    assert_eq!(generate(" --seed 5"), generate(" --seed 5"));
    assert_ne!(generate(" --seed 5"), generate(" --seed 6"));
    assert_ne!(generate(""), generate(""));
}

#[test]
fn best_of_is_one_unless_given_and_paces_as_the_app_does() {
    let generate = |flag| output(&format!("generate --size 8 --level 4 --seed 5{flag}"), "");
    let paced =
        nuleen_engine::generate(Size::EIGHT, Goal::paced(Level::FOUR), &mut Random::from_seed(5));
    assert_eq!(generate(" --best-of 1"), generate(""));
    assert_eq!(generate(" --best-of 16").trim_end(), paced.clues().to_string());
    assert_ne!(generate(" --best-of 16"), generate(""));
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let mut child = start("generate --size 6 --level 1 --count 1000000000");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn explain_ends_in_the_solution_or_says_why_not() {
    let rows = rated_rows();
    for (index, row) in rows.iter().enumerate() {
        let text = output("explain", row[0]);
        let phrases: &[&str] = match (row[1], row[3]) {
            ("0", _) => &["has no solution"],
            ("2", _) => &["has several solutions"],
            _ if index + 1 == rows.len() => &["beyond one-step lookahead"],
            (_, "duplicate") => &["Duplicate avoidance in", "would copy", "Solved"],
            (_, "enumeration") => &["Line enumeration in", "can only become", "Solved"],
            (_, "combined") => &["with duplicate avoidance in", "would copy", "Solved"],
            (_, "lookahead") => &["Lookahead: suppose that row", "Then ", "Solved"],
            _ => &["Pair in", "Gap in", "Count in", "Solved"],
        };
        assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{text}");
        assert!(row[1] != "1" || text.split_whitespace().collect::<String>().ends_with(row[5]));
    }
}

#[test]
fn census_gives_a_row_of_the_family_table() {
    let families = json!({ "16": 203, "8": 107, "4": 7, "2": 4 });
    let expected = json!({ "lines": 14, "solutions": 4140, "families": families });
    assert_eq!(records("census 6 --json", ""), [expected]);
    assert!(output("census 6", "").contains("4,140"));
}

#[test]
fn every_help_page_has_examples() {
    for command in ["", "generate ", "rate ", "explain ", "census "] {
        assert!(output(&format!("{command}--help"), "").contains("Examples:"));
    }
}

#[test]
fn equal_lines_are_allowed_by_the_flag_or_by_the_text() {
    let clues = "...11.0......1..1...0...00.0..0.....";
    assert_eq!(records("rate --json", clues)[0]["solutions"], 0);
    let code = share_code(&read_grid(clues).expect("a grid").with_rules(Rules::EQUAL_LINES));
    let shared = format!("{:#}\nGleiche Reihen erlaubt", read_grid(clues).expect("a grid"));
    let [rated, json] = ["rate", "rate --json"].map(|command| output(command, &code));
    let texts = [code, shared, format!("{clues}\nequal-lines\n"), rated, json];
    let stated = texts.iter().map(|text| ("", text.as_str()));
    for (flag, input) in stated.chain([(" --equal-lines", clues)]) {
        let record = &records(&format!("rate --json{flag}"), input)[0];
        assert_eq!((&record["puzzle"], &record["level"]), (&json!(clues), &json!(3)));
        assert_eq!(record.get("equal_lines"), flag.is_empty().then_some(&json!(true)));
        assert!(!output(&format!("hint{flag}"), input).is_empty());
        let explanation = output(&format!("explain{flag}"), input);
        assert!(explanation.starts_with("6×6, 10 clues, equal lines allowed:"), "{explanation}");
        assert!(explanation.contains("Solved:") && !explanation.contains("uplicate"));
    }
}

#[test]
fn unclear_rules_are_named_unless_the_flag_settles_them() {
    let list = format!("{EASY}\nequal-lines\n{EASY}\n");
    let outcome = run("rate", &list);
    assert_eq!((outcome.status, outcome.out.lines().count()), (Some(1), 2));
    assert!(outcome.errors.contains("line 2: it is not clear which puzzles allow equal lines"));
    assert_eq!(records("rate --json --equal-lines", &list).len(), 2);
}

/// Both grids were found by hill climbing on the work that they take.
#[test]
fn past_its_bound_a_value_is_null_beside_gave_up() {
    let many_stalls = ".0..110.1.0.1..1....0.....0....11010..10.11....1.1.1..11..10.10.1....0.....0110...0.101.0.0..1....0.00...0...1.....01...0.1..1.001.......010001.....0..10.0100....0.1.0110.10.101.0...00.0...10...0.";
    let hard_search = "0....1..10....001..1.1...101..0...1....0..........0.............1.......0................10.0...1111011...010..0........1........1..1........011..01.0.00........101.110..............0.......0.....";
    let rated = records("rate --json", format!("{many_stalls}\n{hard_search}\n{EASY}"));
    let facts =
        |at: usize| json!(["solutions", "level", "stalls", "gave_up"].map(|key| &rated[at][key]));
    assert_eq!(facts(0), json!([1, 4, null, true]));
    assert_eq!(facts(1), json!([null, null, null, true]));
    assert_eq!(rated[2].get("gave_up"), None);
}

#[test]
fn a_hint_gives_its_reason_and_only_the_cells_which_that_proves() {
    let (last_zero, two_stretches) =
        (format!("{:.<36}", "0....0"), format!("{:.<100}", ".1...1...1"));
    assert_eq!(
        output("hint", &last_zero),
        "Line enumeration in row 1 (0....0): it needs one more 0, and putting that in column 2 \
         would leave 001110, with three 1s in a row. Put 1 in column 2.\n"
    );
    assert_eq!(
        records("hint --json", two_stretches),
        [
            json!({"technique": "enumeration", "reason": "reserve", "line": "row 1", "cells": [[1, 1, 0]]})
        ]
    );
}

#[test]
fn all_hints_lead_to_the_solution() {
    let is_explained = |clues| output("explain", clues).contains("Solved:");
    for row in rated_rows().iter().filter(|row| is_explained(row[0])) {
        let (mut cells, side) = (row[0].as_bytes().to_vec(), row[0].len().isqrt());
        for hint in records("hint --all --json", row[0]) {
            let filled: Vec<[u8; 3]> =
                serde_json::from_value(hint["cells"].clone()).expect("cells");
            for [row, column, digit] in filled {
                cells[usize::from(row - 1) * side + usize::from(column - 1)] = b'0' + digit;
            }
        }
        assert_eq!(cells, row[5].as_bytes());
    }
}

#[test]
fn where_there_is_no_hint_it_says_why() {
    for (start, status, cause) in [("000", 1, "three 0s in a row"), ("", 0, "several solutions")] {
        let outcome = run("hint --json", format!("{start:.<36}"));
        assert_eq!((outcome.status, outcome.out.as_str()), (Some(status), ""));
        assert!(outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

/// A 6×6 whose first row is `row`, with signs between its cells.
fn with_first_row(row: &str) -> String {
    format!("{row}\n{}", ". . . . . .\n".repeat(5))
}

#[test]
fn puzzles_with_signs_rate_as_asked() {
    for (level, technique) in (1..).zip(["local", "linked", "enumeration", "enumeration"]) {
        let puzzle = output(&format!("generate --size 8 --level {level} --signs --seed 1"), "");
        assert!(puzzle.contains(" across:") && !puzzle.contains("equal-lines"), "{puzzle}");
        let [record] = &records("rate --json", &puzzle)[..] else { panic!("one rating") };
        assert_eq!((&record["level"], &record["technique"]), (&json!(level), &json!(technique)));
        assert_eq!((&record["puzzle"], record.get("equal_lines")), (&json!(puzzle.trim()), None));
        let solution = record["solution"].as_str().unwrap();
        assert_eq!(solution.len(), 64);

        let explained = output("explain", &puzzle);
        let (_, solved) = explained.split_once("Solved:").unwrap();
        assert_eq!(read_grid(solved).unwrap().cells_text(), solution);
        assert!(!explained.contains("no choice") && !explained.contains(": ."), "{explained}");
    }
}

#[test]
fn signs_are_made_in_three_sizes_and_never_rare() {
    for (args, cause) in [
        ("generate --size 12 --level 1 --signs", "with --signs, the size must be 6, 8 or 10"),
        ("sheet --size 6x10 --level 1 --signs --output -", "the size must be 6, 8 or 10"),
        ("generate --size 6 --level 1 --signs --rare", "cannot be used with '--rare'"),
    ] {
        let outcome = run(args, "");
        assert!(outcome.status == Some(2) && outcome.errors.contains(cause), "{}", outcome.errors);
    }
}

#[test]
fn a_hint_says_each_pattern_of_signs() {
    for (row, technique, words) in [
        (
            "0=. . . . .",
            "sign",
            "Sign in row 1 (0=.....): columns 1 and 2 are equal. Put 0 in column 2.",
        ),
        ("0×. . . . .", "sign", "columns 1 and 2 differ. Put 1 in column 2."),
        ("0 .=. . . .", "linked", "columns 2 and 3 are equal, and two 0s there would make three."),
        (
            "0 1 0 . .=.",
            "linked",
            "columns 5 and 6 are equal, and there is room for only one more 0.",
        ),
        (
            "0 1 0 . .×.",
            "linked",
            "columns 5 and 6 differ, so one of them is its last 0. Put 1 in column 4.",
        ),
        ("0 . .×. .×.", "linked", "5 and 6 differ, so these pairs hold all the 0s that it lacks."),
    ] {
        let hint = output("hint", with_first_row(row));
        assert!(hint.contains(words), "{hint}");
        let record = &records("hint --json", with_first_row(row))[0];
        assert_eq!((&record["technique"], &record["reason"]), (&json!(technique), &Value::Null));
    }
}

#[test]
fn a_broken_sign_is_named() {
    let rating = output("rate", with_first_row("0=1 . . . ."));
    assert!(rating.contains("no solution: row 1 breaks the = between columns 1 and 2"), "{rating}");
}
