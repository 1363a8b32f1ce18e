//! Marked corners that hold something else than was said.

use image::Rgba;
use imageproc::drawing::draw_text_mut;
use nuleen_engine::{Cell, Digit, Size};
use nuleen_paper::{Corners, MarkedError, RgbaImage, read_within};

use crate::drawing::{Chance, deal};
use crate::font;
use crate::screen::{MARGIN, PITCH, Theme, light};

/// The corners of a board of `side`, each up to 0.4 cell off.
fn rough_corners(side: usize, chance: &mut Chance) -> Corners {
    let end = side as f32;
    let rough = |cells: f32| MARGIN as f32 + (cells + chance.around(0.4)) * PITCH as f32;
    let places = [0.0, 0.0, end, 0.0, end, end, 0.0, end].map(rough);
    std::array::from_fn(|corner| [places[2 * corner], places[2 * corner + 1]])
}

fn sudoku(theme: Theme, side: usize, chance: &mut Chance) -> RgbaImage {
    let (mut board, font) = (theme.empty_board(side), font());
    for index in (0..side * side).filter(|_| chance.happens(0.5)) {
        let (row, column) = (index / side, index % side);
        let [x, y] = [column, row].map(|line| (MARGIN + line as u32 * PITCH) as i32);
        let digit = ((row * 3 + row * 3 / side + column) % side + 1).to_string();
        draw_text_mut(&mut board, Rgba([0, 0, 0, 255]), x + 14, y + 7, 32.0, &font, &digit);
    }
    board
}

#[test]
fn a_sudoku_gives_no_reading_at_any_size() {
    let chance = &mut Chance::from_seed(1);
    let ruled = sudoku(light(), 9, chance);
    let unruled = sudoku(Theme { lines: None, ..light() }, 9, chance);
    for &size in Size::PLAYED {
        let corners = rough_corners(9, chance);
        let nine = MarkedError::OtherShape { columns: 9, rows: 9 };
        assert_eq!(read_within(&ruled, corners, size), Err(nine), "{size:?}");
        assert!(read_within(&unruled, corners, size).is_err(), "{size:?}");
    }
}

#[test]
fn a_small_sudoku_and_an_empty_grid_are_no_puzzles() {
    let chance = &mut Chance::from_seed(2);
    for board in [sudoku(light(), 6, chance), light().empty_board(6)] {
        let reading = read_within(&board, rough_corners(6, chance), Size::SIX);
        assert_eq!(reading, Err(MarkedError::NoPuzzle));
    }
}

#[test]
fn a_puzzle_reads_at_its_own_size_alone_even_with_a_broken_rule() {
    let chance = &mut Chance::from_seed(3);
    let (mut puzzle, _) = deal(Size::TEN, chance);
    for column in 0..4 {
        puzzle.set(Cell::new(2, column), Some(Digit::One));
    }
    let board = Theme { digits: Some([0x101010; 2]), ..light() }.board(&puzzle, &puzzle);
    for &size in Size::PLAYED {
        let ten = MarkedError::OtherShape { columns: 10, rows: 10 };
        let expected = if size == Size::TEN { Ok(puzzle) } else { Err(ten) };
        let reading = read_within(&board, rough_corners(10, chance), size);
        assert_eq!(reading.map(|reading| reading.position), expected, "{size:?}");
    }
}
