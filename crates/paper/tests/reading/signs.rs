//! Puzzles with signs between their cells.

use image::{Rgba, imageops};
use imageproc::drawing::draw_filled_circle_mut;
use nuleen_engine::{Axis, Cell, Digit, Edge, Grid, Sign, Size};
use nuleen_paper::{Reading, RgbaImage, read_within, scan};

use crate::drawing::sign::Style;
use crate::drawing::{Chance, Symbols, camera, deal, deal_signs, page};
use crate::screen::{MARGIN, PITCH, Theme, dark_without_lines, light};

fn suns_and_moons() -> Theme {
    Theme {
        lines: Some(0xe4e4e4),
        clue_tile: Some(0xe8e8e8),
        icons: Some([0xf0a020, 0x5080e0]),
        signs: Style { width: 0.2, stroke: 0.03, plate: 0.3, ..Style::default() },
        sign_ink: 0x706050,
        ..light()
    }
}

fn dark_tiles() -> Theme {
    let (tiles, digits) = (Some([0x2858b0, 0xf0b840]), Some([0xffffff, 0x302000]));
    Theme { tiles, digits, sign_ink: 0xe8e8e8, ..dark_without_lines() }
}

fn sheet() -> Theme {
    Theme { digits: Some([0; 2]), lines: Some(0), ..light() }
}

fn discs() -> Theme {
    Theme { discs: Some([0xffffff, 0]), sign_ink: 0x808080, ..light() }
}

/// A puzzle with both signs on both kinds of edge, and the same half solved.
fn dealt() -> (Grid, Grid) {
    let (puzzle, half_solved) = deal_signs(Size::EIGHT, &mut Chance::from_seed(1));
    for kind in Axis::BOTH.into_iter().flat_map(|axis| Sign::BOTH.map(|sign| (axis, sign))) {
        assert!(puzzle.signs().any(|(edge, sign)| (edge.axis(), sign) == kind));
    }
    (puzzle, half_solved)
}

#[track_caller]
fn reading_of(picture: &RgbaImage) -> Reading {
    scan(picture).expect("a grid").reading.expect("a puzzle")
}

/// Checks the position of a new and a half-solved board, and gives the clues read from the second.
#[track_caller]
fn read(theme: Theme) -> Grid {
    let (puzzle, half_solved) = dealt();
    let [_, clues] = [puzzle, half_solved].map(|position| {
        let reading = reading_of(&theme.board(&puzzle, &position));
        assert_eq!((reading.position, reading.unsure_signs), (position, vec![]), "{theme:x?}");
        reading.puzzle
    });
    clues
}

#[test]
fn signs_are_read_on_tiles_in_light_and_dark_and_between_discs() {
    read(dark_tiles());
    read(Theme { ground: 0xfafafa, empty: 0xe8e8e8, sign_ink: 0x202020, ..dark_tiles() });
    read(discs());
}

#[test]
fn upright_bars_are_equal_and_a_bolt_is_a_cross() {
    read(Theme { signs: Style { turns: true, ..Style::default() }, ..sheet() });
    let signs = Style { has_bolts: true, stroke: 0.03, ..Style::default() };
    read(Theme { signs, plate: Some(0xf0e0d8), sign_ink: 0x202020, ..dark_tiles() });
}

#[test]
fn a_sign_needs_no_plate_on_a_fainter_line() {
    let signs = Style { plate: 0.0, ..Style::default() };
    read(Theme { signs, lines: Some(0xb0b0b0), ..sheet() });
}

#[test]
fn shaded_cells_hold_the_clues() {
    let dark = Theme {
        ground: 0x181818,
        empty: 0x181818,
        lines: Some(0x484848),
        clue_tile: Some(0x343434),
        sign_ink: 0xb0b0b0,
        ..suns_and_moons()
    };
    for theme in [suns_and_moons(), dark, Theme { clue_tile: Some(0xe8e8e8), ..sheet() }] {
        assert_eq!(read(theme), dealt().0);
    }
}

#[test]
fn pale_icons_are_read_and_a_chequered_ground_marks_no_clues() {
    let (icons, chequer) = (Some([0xf8e8a0, 0xc0d8f8]), Some(0xececec));
    assert_eq!(read(Theme { icons, chequer, clue_tile: None, ..suns_and_moons() }), dealt().1);
}

#[test]
fn one_digit_among_signs_is_a_puzzle() {
    for digit in Digit::BOTH {
        let mut puzzle = Grid::empty(Size::EIGHT).with_signs_of(&dealt().0);
        puzzle.set(Cell::new(2, 3), Some(digit));
        for theme in [suns_and_moons(), dark_tiles(), sheet(), discs()] {
            assert_eq!(reading_of(&theme.board(&puzzle, &puzzle)).puzzle, puzzle, "{theme:x?}");
        }
    }
}

#[test]
fn wide_gaps_in_the_lines_do_not_hide_the_grid() {
    let (puzzle, _) = deal_signs(Size::SIX, &mut Chance::from_seed(0));
    let signs = Style { plate: 0.52, width: 0.26, ..Style::default() };
    let screen = Theme { signs, ..sheet() }.board(&puzzle, &puzzle);
    let board = imageops::crop_imm(&screen, MARGIN - 10, MARGIN - 10, 288, 288);
    let enlarged = imageops::resize(&*board, 520, 520, imageops::FilterType::CatmullRom);
    assert_eq!(reading_of(&enlarged).position, puzzle);
}

#[test]
fn a_photo_of_a_sheet_is_read_by_search_and_between_corners() {
    let (puzzle, chance) = (dealt().0, &mut Chance::from_seed(2));
    let page = page::print(&puzzle, &puzzle, Symbols::Digits, &crate::font(), chance);
    let photo = camera::photograph(&page, chance).unwrap();
    let picture = image::load_from_memory(&photo.jpeg).unwrap().into_rgba8();
    assert_eq!(reading_of(&picture).puzzle, puzzle);
    assert_eq!(read_within(&picture, photo.corners, Size::EIGHT).unwrap().puzzle, puzzle);
}

/// Reads `puzzle` with a blot after the first cell of each of these rows, and gives those edges.
fn blotted(puzzle: &Grid, rows: &[usize]) -> (Reading, Vec<Edge>) {
    let mut screen = Theme { lines: Some(0xb0b0b0), ..sheet() }.board(puzzle, puzzle);
    for &row in rows {
        let centre = ((MARGIN + PITCH) as i32, (MARGIN + PITCH / 2 + row as u32 * PITCH) as i32);
        draw_filled_circle_mut(&mut screen, centre, 7, Rgba([0, 0, 0, u8::MAX]));
    }
    let edges = rows.iter().map(|&row| Edge::after(Cell::new(row, 0), Axis::Row));
    (reading_of(&screen), edges.collect())
}

#[test]
fn a_blot_among_signs_is_unsure_and_not_taken() {
    let (mut puzzle, _) = dealt();
    puzzle.set_sign(Edge::after(Cell::new(3, 0), Axis::Row), None);
    let (reading, edges) = blotted(&puzzle, &[3]);
    assert_eq!((reading.position, reading.unsure_signs), (puzzle, edges));
}

#[test]
fn blots_give_no_signs_but_many_are_unsure() {
    let (puzzle, _) = deal(Size::EIGHT, &mut Chance::from_seed(1));
    let (reading, _) = blotted(&puzzle, &[3]);
    assert_eq!((reading.position, reading.unsure_signs), (puzzle, vec![]));
    let (reading, edges) = blotted(&puzzle, &[1, 3, 6]);
    assert_eq!((reading.position, reading.unsure_signs), (puzzle, edges));
}
