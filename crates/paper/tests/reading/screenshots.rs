//! Screenshots of puzzle apps.

use image::imageops;
use nuleen_engine::{Budget, Grid, Puzzle, Size};
use nuleen_paper::{Reading, RgbaImage, scan};

use crate::drawing::{Chance, deal};
use crate::screen::{MARGIN, PITCH, Theme, dark_without_lines, light};

/// Checks the position of a new, a half-solved and a finished board, and gives the half-solved.
#[track_caller]
fn read(theme: Theme) -> (Reading, Grid) {
    let (puzzle, half_solved) = deal(Size::EIGHT, &mut Chance::from_seed(1));
    let finished = *Puzzle::within(puzzle, &mut Budget::of(1_000_000))
        .expect("an answer")
        .expect("a puzzle")
        .solution();
    let [_, reading, _] = [puzzle, half_solved, finished].map(|position| {
        let found = scan(&theme.board(&puzzle, &position)).expect("a grid");
        let reading = found.reading.expect("a size that is played");
        assert_eq!((reading.position, &reading.unsure[..]), (position, &[][..]), "{theme:x?}");
        reading
    });
    (reading, puzzle)
}

#[test]
fn digits_in_another_colour_are_the_players() {
    for theme in [
        Theme { digits: Some([0x101010; 2]), own_digits: Some(0x2060d0), ..light() },
        Theme { digits: Some([0xf0f0f0; 2]), own_digits: Some(0x60b0ff), ..dark_without_lines() },
    ] {
        let (reading, puzzle) = read(theme);
        assert_eq!(reading.puzzle, puzzle);
    }
}

#[test]
fn shading_is_not_a_colour() {
    read(Theme { digits: Some([0x101010; 2]), chequer: Some(0xc8c8d8), ..light() });
    read(Theme { digits: Some([0x101010; 2]), clue_tile: Some(0xc8c8c8), ..light() });
}

#[test]
fn a_digit_under_a_cursor_is_not_the_only_clue() {
    let (puzzle, _) = deal(Size::EIGHT, &mut Chance::from_seed(1));
    let cell = Size::EIGHT.cells().find(|&cell| puzzle.get(cell).is_some()).expect("a clue");
    let mut shaded = Grid::empty(Size::EIGHT);
    shaded.set(cell, puzzle.get(cell));
    let theme = Theme { digits: Some([0x101010; 2]), clue_tile: Some(0xc8c8c8), ..light() };
    let found = scan(&theme.board(&shaded, &puzzle)).expect("a grid");
    assert_eq!(found.reading.expect("a size that is played").puzzle, puzzle);
}

#[test]
fn of_two_plain_colours_the_lighter_is_zero() {
    read(Theme { tiles: Some([0x40c0e0, 0xc04030]), ..dark_without_lines() });
    read(Theme {
        tiles: Some([0xf0f0f0, 0x181818]),
        empty: 0x909090,
        lines: Some(0x606060),
        ..light()
    });
}

#[test]
fn digits_on_colours_name_them() {
    let tiles = Some([0x2858b0, 0xf0b840]);
    read(Theme { tiles, digits: Some([0xffffff, 0x302000]), ..dark_without_lines() });
    read(Theme {
        tiles,
        digits: Some([0xffffff; 2]),
        lines: None,
        empty: 0xececec,
        gap: 3,
        ..light()
    });
}

#[test]
fn white_discs_are_not_empty_cells() {
    read(Theme { discs: Some([0xffffff, 0x000000]), ..light() });
    read(Theme { discs: Some([0xffffff, 0x000000]), empty: 0xd8b070, lines: Some(0), ..light() });
}

#[test]
fn other_sides_are_found_but_not_read() {
    for side in [4, 5, 9, 16] {
        let found = scan(&light().empty_board(side)).unwrap();
        assert_eq!((found.side(), found.reading), (Some(side), None));
    }
}

#[test]
fn a_grid_needs_no_line_round_it() {
    let inside = 8 * PITCH - 1;
    let board = light().empty_board(8);
    let open = imageops::crop_imm(&board, MARGIN + 1, MARGIN + 1, inside, inside).to_image();
    let mut picture = RgbaImage::new(500, 500);
    imageops::replace(&mut picture, &open, 70, 70);
    assert_eq!(scan(&picture).unwrap().side(), Some(8));
}

#[test]
fn corners_are_in_the_pixels_of_a_large_picture() {
    let mut picture = RgbaImage::new(3200, 1000);
    imageops::replace(&mut picture, &light().empty_board(12), 2000, 100);
    let [x, y] = scan(&picture).unwrap().corners[0];
    assert!((x - (2000 + MARGIN) as f32).hypot(y - (100 + MARGIN) as f32) < 4.0, "{x}, {y}");
}
