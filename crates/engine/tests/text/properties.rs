//! What holds for any grid and any text.

use nuleen_engine::{Grid, Rules, Sign, Size, decode_text, read_grid, read_link, share_code};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::{grid, rows};

/// Any cells, from empty to full, whether or not they obey the rules.
fn any_grid() -> impl Strategy<Value = Grid> {
    (select(Vec::from_iter(Size::all())), 0..=10_u8).prop_flat_map(|(size, density)| {
        let cell = (0..10_u8, select(&['0', '1'][..]))
            .prop_map(move |(chance, digit)| if chance < density { digit } else { '.' });
        let text = move |cells| format!("{size:#} {}", String::from_iter(cells));
        vec(cell, size.area()).prop_map(move |cells| grid(&text(cells)))
    })
}

/// The same with one to forty signs, whether or not its digits keep them.
fn signed_grid() -> impl Strategy<Value = Grid> {
    let signs = vec((any::<Index>(), select(&Sign::BOTH[..])), 1..=40);
    (any_grid(), signs).prop_map(|(mut grid, signs)| {
        let edges = Vec::from_iter(grid.size().edges());
        signs.into_iter().for_each(|(place, sign)| grid.set_sign(*place.get(&edges), Some(sign)));
        grid
    })
}

const FRAGMENTS: &[&str] = &[
    "0",
    "1",
    ".",
    "-",
    "x",
    "O",
    " ",
    ",",
    "\t",
    "|",
    "\n",
    "[",
    "]",
    "\"",
    "#",
    "…",
    "—",
    "│",
    "é",
    "%",
    "null",
    "10",
    "NL1-",
    "#/p/",
    "6x6:",
    "0.1..1\n",
    ",,1,,0\n",
    "1: ",
    "B",
    "🌙",
    "=",
    "#N/A",
    "**",
    "×",
    " across:",
    "\ndown:",
    "0 .=. 1 . .\n",
    "+-x-+\n",
];

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn what_we_write_reads_back(grid in prop_oneof![any_grid(), signed_grid()]) {
        // Four of its rows may have one solution by chance, and then it is a list of squares.
        prop_assume!(!grid.has_signs() || grid.size().columns() > 4 || grid.size().rows() < 8);
        let code = share_code(&grid);
        let link = |target: &str| format!("https://example.org/nuleen/#/p/{target}");
        let line = grid.to_string();
        for text in [link(&code), code, line] {
            prop_assert_eq!(read_grid(&text), Ok(grid), "{}", text);
        }
        // Where no line of signs is indented, a drawing looks as if it had lost its spaces.
        let drawn = format!("{grid:#}");
        let read = read_grid(&drawn);
        let is_flush = grid.has_signs() && !drawn.contains("\n ");
        prop_assert!(read == Ok(grid) || (is_flush && read.is_err()), "{}", drawn);
    }

    #[test]
    fn a_code_keeps_its_rules(grid in any_grid()) {
        for grid in [grid, grid.with_rules(Rules::EQUAL_LINES)] {
            let code = share_code(&grid);
            prop_assert_eq!(read_grid(&code), Ok(grid));
            prop_assert_eq!(read_link(&format!("#/p/{code}")), Ok(grid));
        }
    }

    #[test]
    fn a_code_keeps_its_signs(grid in signed_grid(), cut: Index) {
        let code = share_code(&grid);
        prop_assert!(code.starts_with("NL3-"));
        prop_assert_eq!(read_link(&format!("#/p/{code}")), Ok(grid));
        prop_assert!(read_link(&code[..cut.index(code.len())]).is_err());
    }

    #[test]
    fn a_code_with_one_changed_character_is_refused(
        grid in any_grid(),
        rules in select(&[Rules::CLASSIC, Rules::EQUAL_LINES][..]),
        place: Index,
        byte in b' '..=b'~',
    ) {
        let mut code = share_code(&grid.with_rules(rules)).into_bytes();
        let old = std::mem::replace(place.get_mut(&mut code), byte);
        prop_assume!(!old.eq_ignore_ascii_case(&byte) && (old, byte) != (b'-', b' '));
        prop_assert!(read_grid(&String::from_utf8_lossy(&code)).is_err());
    }

    #[test]
    fn a_slip_never_gives_another_grid(
        grid in any_grid(),
        (blank, between) in select(&[(".", ""), ("-", " "), ("x", ""), ("", ","), ("", "\t")][..]),
        place: Index,
        slip in select(&["7", "q", "é"][..]),
    ) {
        let mut text = rows(&grid.to_string(), blank, between).join("\n");
        let clean = read_grid(&text).unwrap_or(grid);
        text.insert_str(place.index(text.len()), slip);
        prop_assert!([grid, clean].contains(&read_grid(&text).unwrap_or(grid)), "{}", text);
    }

    #[test]
    fn no_text_panics(fragments in vec(select(FRAGMENTS), 0..120), text: String, bytes: Vec<u8>) {
        let _ = read_grid(&fragments.concat());
        let _ = read_grid(&text);
        let _ = decode_text(&bytes).and_then(|text| read_grid(&text));
    }
}
