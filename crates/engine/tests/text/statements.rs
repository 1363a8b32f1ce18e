//! Text that says its rules.

use nuleen_engine::ListEntry::{self, Bad, Puzzle, UnclearRules};
use nuleen_engine::{Grid, ListReader, Rules, read_grid, read_link, share_code};

use super::answers::{ANSWER, PUZZLE};
use super::lists::entries;
use super::{EIGHT, EMPTY_BELOW, PUZZLES, SIX, TEN, grid, rows};

fn relaxed(line: &str) -> Grid {
    grid(line).with_rules(Rules::EQUAL_LINES)
}

#[track_caller]
fn assert_both_read(text: &str, expected: Grid) {
    assert_eq!(read_grid(text), Ok(expected), "\n{text}");
    assert_eq!(entries(text), [Puzzle(expected)], "\n{text}");
}

#[test]
fn shared_text_keeps_its_rules() {
    for puzzle in PUZZLES.map(relaxed) {
        for statement in [
            Rules::EQUAL_LINES_WORD,
            "Equal lines allowed",
            "Gleiche Reihen erlaubt",
            "Doublons permis",
            "Gelijke lijnen mogen",
        ] {
            assert_both_read(&format!("{puzzle:#}\n{statement}"), puzzle);
        }
    }
}

#[test]
fn the_word_may_stand_anywhere_beside_its_puzzle() {
    for line in [SIX, EMPTY_BELOW] {
        let (table, csv) = (rows(line, ".", "").join("\n"), rows(line, "", ",").join("\n"));
        for text in [
            format!("{line} equal-lines"),
            format!("{line}\t3\tEQUAL-LINES\t0"),
            format!("{line},\x1b[31mequal-lines\x1b[0m"),
            format!("{line} # Equal–Lines"),
            format!("{line}\nequal-lines"),
            format!("{line}\n\nequal-lines"),
            format!("equal-lines\n\n{line}"),
            format!("{} equal-lines", rows(line, ".", " ").join(" ")),
            format!("{table} equal-lines"),
            format!("No. 12 (equal-lines)\n{table}"),
            format!("{table}\nEqual lines allowed, no guessing needed."),
            format!("{csv}\nequal-lines,,,,,"),
            format!("{table}\nequal-lines\n{}", share_code(&relaxed(line))),
            format!("#/p/{line}\n{table}\nequal-lines"),
        ] {
            assert_both_read(&text, relaxed(line));
        }
    }
    let table = rows(PUZZLE, ".", "").join("\n");
    assert_both_read(&format!("6x6:aeaHbaaBhcDa {ANSWER}"), relaxed(PUZZLE));
    assert_both_read(&format!("{table}\n{ANSWER}\nequal-lines"), relaxed(PUZZLE));
    assert_both_read(&format!("{table}\nequal-lines\n{ANSWER}"), relaxed(PUZZLE));
}

#[test]
fn a_link_may_have_the_word() {
    for gap in [" ", "%20", "+"] {
        let link = format!("https://example.org/#/p/{SIX}{gap}equal-lines");
        assert_eq!(read_link(&link), Ok(relaxed(SIX)), "{link}");
        assert_both_read(&link, relaxed(SIX));
    }
}

#[test]
fn a_denial_a_name_or_another_puzzles_word_is_no_statement() {
    for title in [
        "No equal lines allowed",
        "Keine gleiche Reihen erlaubt",
        "Pas de doublons permis",
        "Gelijke lijnen mogen niet",
        "Equal lines allowed: no",
        "Equal lines allowed? No.",
        "equal-lines,0",
        "This is not an equal-lines puzzle",
        "From ratings-equal-lines.tsv",
        "https://example.org/equal-lines/",
        &format!("# {EIGHT} equal-lines"),
    ] {
        assert_both_read(&format!("{title}\n{:#}", grid(SIX)), grid(SIX));
        assert_both_read(&format!("{title}\n{SIX}"), grid(SIX));
    }
}

#[test]
fn in_a_list_a_statement_reaches_its_own_puzzle_only() {
    let table = rows(SIX, ".", "").join("\n");
    for middle in [
        format!("{SIX} equal-lines"),
        format!("{SIX},Monday,Equal lines allowed"),
        format!("{table}\nequal-lines"),
        format!("\nequal-lines\n{table}"),
        format!("\n{SIX}\nDoublons permis\n"),
        format!("\n# equal-lines\n{SIX}\n"),
        format!("Equal lines allowed:\n{SIX}\n"),
    ] {
        let text = format!("{EIGHT}\n{middle}\n{TEN}");
        assert_eq!(entries(&text), [grid(EIGHT), relaxed(SIX), grid(TEN)].map(Puzzle), "\n{text}");
    }
    let both = format!("{SIX} equal-lines\n{SIX}");
    assert_eq!(entries(&both), [relaxed(SIX), grid(SIX)].map(Puzzle));
}

#[test]
fn a_statement_that_fits_several_puzzles_is_named() {
    let [six, eight] = [SIX, EIGHT].map(|it| Puzzle(grid(it)));
    let assert_list = |text: String, expected: &[&ListEntry]| {
        assert_eq!(Vec::from_iter(&entries(&text)), expected, "\n{text}");
    };
    assert_list(format!("{SIX}\nequal-lines\n{EIGHT}"), &[&six, &UnclearRules(2), &eight]);
    assert_list(format!("{SIX}\n\nequal-lines\n\n{EIGHT}"), &[&six, &UnclearRules(3), &eight]);
    assert_list(format!("{SIX}\n{EIGHT}\n\nequal-lines"), &[&six, &eight, &UnclearRules(4)]);
    for heading in [format!("equal-lines\n{SIX}"), format!("equal-lines\n\n{SIX}\n")] {
        let first = Puzzle(relaxed(SIX));
        assert_list(format!("{heading}\n{EIGHT}"), &[&first, &UnclearRules(1), &eight]);
    }
    let code = "NL1-65E5682AZQ3MCH";
    let bad = Bad(2, read_grid(code).expect_err("a damaged code"));
    assert_list(format!("{SIX}\n{code} equal-lines"), &[&six, &bad]);
    assert_list(format!("{SIX}\n{code}\nequal-lines"), &[&six, &bad, &UnclearRules(3)]);
}

#[test]
fn a_statement_that_comes_after_its_puzzle_was_given_is_named() {
    let mut list = ListReader::default();
    assert_eq!(list.push(SIX), []);
    assert_eq!(list.flush(), [Puzzle(grid(SIX))]);
    assert_eq!(list.push("equal-lines"), []);
    assert_eq!(list.finish(), Ok(vec![UnclearRules(2)]));
}
