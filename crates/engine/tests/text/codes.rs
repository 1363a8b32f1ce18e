//! Share codes and links.

use nuleen_engine::{read_grid, share_code};

use super::{EIGHT, EMPTY_BELOW, SIX, TEN, assert_reads, assert_refused, grid};

/// People keep the codes that they were sent: these must never change.
const PINNED: [(&str, &str); 3] = [
    (SIX, "NL1-65E5682AZQ2MCH"),
    (EIGHT, "NL1-8EVSTK256A7M2JS89JKVN"),
    (TEN, "NL1-AY2M224K22E6M52NG95622J66JZYT"),
];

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
    for (_, code) in PINNED {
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
                    changed.eq_ignore_ascii_case(code) || read_grid(&changed).is_err(),
                    "{changed}"
                );
            }
        }
    }
}

#[test]
fn codes_and_links_are_found_in_messages() {
    for puzzle in [SIX, EMPTY_BELOW, EIGHT, TEN] {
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
fn bad_codes_and_links_say_why() {
    let (six, eight) = (PINNED[0].1, PINNED[1].1);
    assert_refused(&six.replace("NL1", "NL2"), "newer version");
    assert_refused(&six[..six.len() - 1], "mistyped or incomplete");
    assert_refused(&format!("{}O{}", &six[..6], &six[7..]), "character 7 of the code");
    assert_refused(&format!("{six} {eight}"), "more than one");
    assert_refused("https://example.org/#/p/", "ends before its puzzle");
    assert_refused("https://example.org/#/p/hello", "mistyped");
    assert_refused(&format!("https://example.org/#/p/{}", &SIX[..34]), "34 cells");
}
