//! Pictures that show a part of a grid, just all of it, or more than one.

use image::{Rgba, imageops};
use nuleen_engine::{Grid, Size};
use nuleen_paper::{RgbaImage, ScanError, read_within, scan};

use crate::drawing::{Chance, Symbols, deal};
use crate::photos::photo;
use crate::screen::{MARGIN, PITCH, Theme, dark_without_lines, light};

fn digits() -> Theme {
    Theme { digits: Some([0x101010; 2]), ..light() }
}

fn themes() -> [Theme; 3] {
    [
        digits(),
        Theme { discs: Some([0xffffff, 0x000000]), ..light() },
        Theme { tiles: Some([0x40c0e0, 0xc04030]), ..dark_without_lines() },
    ]
}

fn puzzle(size: Size, seed: u64) -> Grid {
    deal(size, &mut Chance::from_seed(seed)).0
}

/// The part of a board between these places, in cells: left, top, right and bottom.
fn crop(board: &RgbaImage, edges: [f32; 4]) -> RgbaImage {
    let [left, top, right, bottom] =
        edges.map(|cells| (MARGIN as f32 + cells * PITCH as f32) as u32);
    imageops::crop_imm(board, left, top, right - left, bottom - top).to_image()
}

fn page(boards: &[(RgbaImage, i64, i64)]) -> RgbaImage {
    let mut page = RgbaImage::from_pixel(1000, 1000, Rgba([u8::MAX; 4]));
    for (board, left, top) in boards {
        imageops::replace(&mut page, board, *left, *top);
    }
    page
}

fn position(picture: &RgbaImage) -> Result<Option<Grid>, ScanError> {
    scan(picture).map(|found| found.reading.map(|reading| reading.position))
}

#[test]
fn a_grid_that_runs_off_the_picture_is_cut_off() {
    let puzzle = puzzle(Size::TEN, 1);
    for theme in themes() {
        let board = theme.board(&puzzle, &puzzle);
        for edges in [
            [-1.0, -1.0, 11.0, 7.5],
            [-1.0, -1.0, 8.3, 8.3],
            [-1.0, -1.0, 7.85, 7.85],
            [1.8, 1.8, 11.0, 11.0],
            [1.5, 1.5, 8.5, 8.5],
            [0.7, 0.4, 9.2, 9.7],
            // On a line, where only the oblong shape tells.
            [-1.0, -1.0, 11.0, 8.0],
        ] {
            assert_eq!(
                position(&crop(&board, edges)),
                Err(ScanError::CutOff),
                "{edges:?} {theme:x?}"
            );
        }
    }
}

#[test]
fn a_whole_grid_reads_however_tightly_it_is_cropped() {
    let puzzle = puzzle(Size::EIGHT, 2);
    for theme in themes() {
        let board = theme.board(&puzzle, &puzzle);
        for margin in [-0.03, 0.0, 0.1, 0.3, 0.8] {
            let end = 8.0 + margin + theme.gap as f32 / PITCH as f32;
            let tight = crop(&board, [-margin, -margin, end, end]);
            assert_eq!(position(&tight), Ok(Some(puzzle)), "{margin} {theme:x?}");
        }
    }
}

#[test]
fn a_tilted_photo_is_whole_only_with_all_its_corners() {
    let puzzle = puzzle(Size::TEN, 3);
    let (picture, corners) = photo(&puzzle, &puzzle, Symbols::Digits, 3);
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let places = corners.map(|corner| corner[axis] as u32);
        let least = places.into_iter().min().unwrap();
        (least, places.into_iter().max().unwrap() - least)
    });
    let part = |percent: u32| {
        let (width, height) = (width * percent / 100, height * percent / 100);
        position(&imageops::crop_imm(&picture, left, top, width, height).to_image())
    };
    assert_eq!(part(100), Ok(Some(puzzle)));
    for percent in [64, 72, 83] {
        assert_eq!(part(percent), Err(ScanError::CutOff), "{percent}%");
    }
}

#[test]
fn a_large_grid_or_an_oblong_is_not_taken_for_a_square_part_of_it() {
    let theme = Theme { discs: Some([0xffffff, 0x000000]), ..light() };
    for (columns, rows) in [(18, 18), (20, 20), (24, 24), (10, 14), (8, 6), (11, 10)] {
        let found = scan(&theme.scattered(columns, rows, &mut Chance::from_seed(4))).unwrap();
        assert_eq!((found.columns, found.rows), (columns, rows));
        assert!(found.reading.is_none_or(|it| Some(it.position.size()) == Size::of(columns, rows)));
    }
}

#[test]
fn a_puzzle_in_bold_lines_stands_out_from_squared_paper() {
    let puzzle = puzzle(Size::SIX, 5);
    let bold = Theme { lines: Some(0), ..digits() }.board(&puzzle, &puzzle);
    let mut paper = Theme { lines: Some(0xd8d8d8), ..light() }.empty_board(14);
    let corner = i64::from(MARGIN + 3 * PITCH);
    imageops::replace(&mut paper, &crop(&bold, [0.0, 0.0, 6.03, 6.03]), corner, corner);
    assert_eq!(position(&crop(&paper, [0.5, 0.5, 13.5, 12.5])), Ok(Some(puzzle)));
}

#[test]
fn a_gutter_as_wide_as_a_cell_does_not_join_two_grids() {
    let puzzle = puzzle(Size::TWELVE, 7);
    let theme = Theme { lines: Some(0), ..digits() };
    let framed = |board| crop(&board, [0.0, 0.0, 12.03, 12.03]);
    let [whole, next] = [theme.board(&puzzle, &puzzle), theme.empty_board(12)].map(framed);
    let left = i64::from(1000 - 16 * PITCH - PITCH / 2);
    let picture = page(&[(whole, left, 100), (next, left + i64::from(13 * PITCH), 100)]);
    assert_eq!(position(&picture), Ok(Some(puzzle)));
}

#[test]
fn a_whole_grid_beside_a_larger_one_that_is_cut_off_is_read() {
    let [whole, cut] = [puzzle(Size::SIX, 6), puzzle(Size::TEN, 6)];
    let board = |puzzle| digits().board(puzzle, puzzle);
    let found = scan(&page(&[(board(&whole), 0, 0), (board(&cut), 580, 580)])).unwrap();
    assert_eq!((found.reading.unwrap().position, found.several), (whole, vec![]));
}

#[test]
fn several_grids_are_listed_in_reading_order_and_the_largest_is_read() {
    let puzzles = [puzzle(Size::SIX, 7), puzzle(Size::EIGHT, 8), puzzle(Size::SIX, 9)];
    let [first, second, third] = puzzles.map(|puzzle| digits().board(&puzzle, &puzzle));
    let picture = page(&[(first, 0, 70), (second, 480, 0), (third, 20, 560)]);
    let found = scan(&picture).unwrap();
    assert_eq!(found.reading.unwrap().position, puzzles[1]);
    let picked = found.several.iter().map(|grid| read_within(&picture, grid.corners, grid.size));
    assert_eq!(picked.map(|reading| reading.unwrap().position).collect::<Vec<_>>(), puzzles);
}
