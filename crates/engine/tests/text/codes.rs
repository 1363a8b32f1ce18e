//! Share codes and links.

use nuleen_engine::{ReadErrorKind, Rules, read_grid, read_link, share_code};

use super::{
    EIGHT, FOURTEEN, PUZZLES, SEVERAL, SIGNED, SIX, TEN, TWELVE, assert_reads, assert_refused,
    grid, rows,
};

/// People keep the codes that they were sent: these must never change.
const PINNED: [(&str, &str); 6] = [
    (SIX, "NL1-65E5682AZQ2MCH"),
    (EIGHT, "NL1-8EVSTK256A7M2JS89JKVN"),
    (TEN, "NL1-AY2M224K22E6M52NG95622J66JZYT"),
    (TWELVE, "NL1-CT944L6JQBJTW6JAL223X4E23R7WJLF9226S2JAPFP"),
    (FOURTEEN, "NL1-EJBJKN5A2M3PN4E2U3NE6SEU38E8JEM382F2MM3N2BJM65A6BJUEHXJ"),
    (SIGNED, "NL3-66522U22A22BPSKQZ92D"),
];
const SIX_WITH_EQUAL_LINES: &str = "NL2-635E5682AZQ2R9V";

const DAMAGED: &str = "the code is mistyped or incomplete";
const NEWER: &str =
    "the code is from a newer version of Nuleen, or mistyped; update Nuleen and try again";

#[test]
fn pinned_codes_keep_their_meaning() {
    for (puzzle, code) in PINNED {
        assert_eq!(share_code(&grid(puzzle)), code);
        assert_reads(code, puzzle);
        assert_reads(&code.to_lowercase(), puzzle);
    }
}

#[test]
fn every_changed_character_and_every_swap_is_refused() {
    for code in PINNED.map(|(_, code)| code).into_iter().chain([SIX_WITH_EQUAL_LINES]) {
        for index in 0..code.len() {
            let mut changes: Vec<Vec<u8>> = (b' '..=b'~')
                .map(|byte| {
                    [&code.as_bytes()[..index], &[byte], &code.as_bytes()[index + 1..]].concat()
                })
                .collect();
            let mut swapped = code.as_bytes().to_vec();
            swapped.swap(index, index.saturating_sub(1));
            changes.extend([swapped, code.as_bytes()[..index].to_vec()]);
            for changed in changes.iter().map(|bytes| String::from_utf8_lossy(bytes)) {
                assert!(
                    changed.replacen(' ', "-", 1).eq_ignore_ascii_case(code)
                        || read_grid(&changed).is_err(),
                    "{changed}"
                );
            }
        }
    }
}

#[test]
fn codes_and_links_are_found_in_messages() {
    for puzzle in PUZZLES {
        let code = share_code(&grid(puzzle));
        assert_reads(&format!("My code is “{}”, have fun.", code.replace('-', "–")), puzzle);
        let encoded = [puzzle.replace('.', "%2E"), puzzle.replace("...", "%E2%80%A6")];
        for target in [&code, puzzle, &encoded[0], &encoded[1]] {
            let link = format!("https://example.org/games/nuleen/#/p/{target}");
            assert_reads(&link, puzzle);
            assert_reads(&format!("Try this 8×8 puzzle: {link}."), puzzle);
            assert_reads(&format!("[Nuleen]({link}), or <{link}>! Code: {code}"), puzzle);
            assert_reads(&link.replace("#/p/", "%23%2Fp%2F"), puzzle);
        }
    }
}

#[test]
fn a_code_may_be_typed_in_groups() {
    for text in [
        "NL1-65E5 682A ZQ2M CH",
        "NL1 65E5682AZQ2MCH",
        "nl1 - 65e5 682a zq2m ch",
        "NL1-65E5-682A-ZQ2M-CH",
        "NL1 – 65E5\u{a0}682AZQ2MCH",
        "NL1-65E5682-\r\nAZQ2MCH",
        "Try NL1-65E5 682A ZQ2M CH and have fun",
        "https://example.org/#/p/NL1-65E5682\nAZQ2MCH",
        "#/p/NL1-65E5%20682AZQ2MCH",
    ] {
        assert_reads(text, SIX);
        assert_eq!(read_link(text), Ok(grid(SIX)), "{text}");
    }
    for (puzzle, code) in PINNED {
        let (prefix, symbols) = code.split_at(4);
        let spaced: String = symbols.chars().flat_map(|symbol| [' ', symbol]).collect();
        assert_reads(&format!("{prefix}{spaced}"), puzzle);
    }
    for damaged in ["NL1-65E5 682A ZQ2M", "NL1 65E5 682A ZQ3M CH", "nl1 - 65e5 682a q2m ch for you"]
    {
        assert_refused(damaged, DAMAGED);
    }
    assert!(read_grid("NL1 is a motorway somewhere").is_err_and(|error| error.is_no_puzzle()));
}

#[test]
fn bad_codes_and_links_say_why() {
    let (six, eight) = (PINNED[0].1, PINNED[1].1);
    assert_refused(&six.replace("NL1", "NL4"), NEWER);
    assert_refused(&six[..six.len() - 1], DAMAGED);
    let mistyped = format!("{}O{}", &six[..6], &six[7..]);
    assert_refused(&mistyped, "character 7 of the code does not belong there");
    assert_refused(&format!("{six} {eight}"), SEVERAL);
    assert_refused("https://example.org/#/p/", "the link ends before its puzzle");
    assert_refused("https://example.org/#/p/hello", DAMAGED);
    let short = format!("https://example.org/#/p/{}", &SIX[..34]);
    assert_refused(
        &short,
        "the puzzle has 34 cells, which make no square; an oblong needs its size, as in 6x10",
    );
}

#[test]
fn equal_lines_have_a_code_of_version_two() {
    let puzzle = grid(SIX).with_rules(Rules::EQUAL_LINES);
    assert_eq!(share_code(&puzzle), SIX_WITH_EQUAL_LINES);
    assert_eq!(read_grid(&SIX_WITH_EQUAL_LINES.to_lowercase()), Ok(puzzle));
    assert_refused(&SIX_WITH_EQUAL_LINES.replace("NL2", "NL1"), DAMAGED);
}

#[test]
fn a_reserved_rule_asks_for_an_update() {
    // The checks are sound, and the rules symbols are 2, 3 and 16.
    for code in ["NL2-645E5682AZQ2EDG", "NL2-655E5682AZQ23H3", "NL2-6J5E5682AZQ2MUT"] {
        assert_refused(code, NEWER);
    }
    // In version 3, the rules symbol is 11.
    assert_refused("NL3-66D22U22A22BPSKQZCK5", NEWER);
    // Classic rules have only the code of version 1.
    assert_refused("NL2-625E5682AZQ246V", DAMAGED);
}

#[test]
fn a_code_gives_its_rules_to_the_same_clues() {
    let (table, code) = (rows(SIX, ".", "").join("\n"), SIX_WITH_EQUAL_LINES);
    for text in [
        format!("{table}\n{code}"),
        format!("# {code}\n{table}"),
        format!("https://example.org/#/p/{SIX} or {code}"),
    ] {
        assert_eq!(read_grid(&text), Ok(grid(SIX).with_rules(Rules::EQUAL_LINES)), "{text}");
    }
}

#[test]
fn a_damaged_or_commented_code_counts_only_when_no_grid_reads() {
    let (table, code) = (rows(EIGHT, ".", "").join("\n"), PINNED[0].1);
    for aside in [format!("# {code}"), format!("// see {code}"), code.replace('Z', "Y")] {
        assert_reads(&format!("{aside}\n{table}"), EIGHT);
        assert_reads(&format!("{EIGHT}\n{aside}"), EIGHT);
    }
    assert_reads(&format!("# {code}"), SIX);
    assert_refused(
        &format!("{}\nNL90TEST0000000000", &table[1..]),
        "row 1 has 7 cells, the others 8",
    );
}

#[test]
fn the_strict_reader_takes_any_link_and_no_other_form() {
    for puzzle in PUZZLES {
        for (blank, between) in [
            (".", ""),
            ("-", ""),
            ("x", ""),
            ("2", ""),
            ("%C2%B7", ""),
            ("-1", "%20"),
            ("null", "|"),
        ] {
            let target = rows(puzzle, blank, between).join(between);
            assert_eq!(read_link(&format!("#/p/{target}")), Ok(grid(puzzle)), "{target}");
        }
        let letters = puzzle.replace('0', "O").replace('1', "X");
        assert_eq!(read_link(&format!("#/p/{letters}?from=mail")), Ok(grid(puzzle)));
        assert_eq!(read_link(&share_code(&grid(puzzle))), Ok(grid(puzzle)));
        assert_eq!(read_link(puzzle).expect_err("no link").kind(), &ReadErrorKind::NoPuzzle);
    }
}
