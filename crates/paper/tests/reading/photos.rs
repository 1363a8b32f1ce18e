//! Photos of printed pages.

use image::imageops;
use nuleen_engine::{Cell, Digit, Grid, Size, Transform};
use nuleen_paper::{Corners, RgbaImage, read_within, scan, straighten};

use crate::drawing::{Chance, Symbols, camera, deal, page};
use crate::font;

pub fn photo(puzzle: &Grid, position: &Grid, symbols: Symbols, seed: u64) -> (RgbaImage, Corners) {
    let chance = &mut Chance::from_seed(seed);
    let page = page::print(puzzle, position, symbols, &font(), chance);
    let photo = camera::photograph(&page, chance).expect("a photo");
    (image::load_from_memory(&photo.jpeg).expect("a JPEG").into_rgba8(), photo.corners)
}

#[test]
fn every_size_is_found_among_text_and_other_grids() {
    for (seed, &size) in (1..).zip(Size::PLAYED) {
        let (puzzle, _) = deal(size, &mut Chance::from_seed(seed));
        let symbols = if size == Size::EIGHT { Symbols::Letters } else { Symbols::Digits };
        let (picture, corners) = photo(&puzzle, &puzzle, symbols, seed);
        let found = scan(&picture).unwrap();
        for ([x, y], [true_x, true_y]) in found.corners.into_iter().zip(corners) {
            assert!((x - true_x).hypot(y - true_y) < 15.0, "seed {seed}: {found:?}");
        }
        let reading = found.reading.unwrap();
        assert_eq!((reading.puzzle, reading.position), (puzzle, puzzle), "seed {seed}");
    }
}

#[test]
fn other_shapes_are_read_by_search_and_between_corners() {
    for (seed, size) in (1..).zip(["9", "6x10", "10x6", "20"]) {
        let (puzzle, _) = deal(size.parse().unwrap(), &mut Chance::from_seed(seed));
        // In letters, an odd grid may have either of them as its 1.
        let (printed, symbols) = match size {
            "9" => (Transform::SWITCH.grid(&puzzle), Symbols::Letters),
            _ => (puzzle, Symbols::Digits),
        };
        let (picture, _) = photo(&printed, &printed, symbols, seed);
        let found = scan(&picture).unwrap();
        let marked = read_within(&picture, found.corners, puzzle.size()).unwrap();
        assert_eq!([found.reading.unwrap().position, marked.position], [puzzle; 2], "{size}");
    }
}

#[test]
fn an_oblong_one_cell_from_another_grid_is_not_read_as_a_longer_one() {
    let (puzzle, _) = deal("14x10".parse().unwrap(), &mut Chance::from_seed(3));
    let (picture, _) = photo(&puzzle, &puzzle, Symbols::Letters, 3);
    assert!(scan(&picture).unwrap().reading.is_none_or(|it| it.position == puzzle));
}

#[test]
fn handwriting_is_the_players_and_a_clear_mistake_is_kept() {
    let (puzzle, mut position) = deal(Size::EIGHT, &mut Chance::from_seed(6));
    let mut cells = Size::EIGHT.cells();
    let slip = cells.find(|&cell| puzzle.get(cell) != position.get(cell)).unwrap();
    position.set(slip, position.get(slip).map(Digit::other));
    let (picture, _) = photo(&puzzle, &position, Symbols::Digits, 6);
    let reading = scan(&picture).unwrap().reading.unwrap();
    assert_eq!((reading.puzzle, reading.position), (puzzle, position));
}

#[test]
fn rough_corners_are_enough_even_for_a_photo_on_its_side() {
    let (puzzle, _) = deal(Size::TEN, &mut Chance::from_seed(7));
    let (upright, corners) = photo(&puzzle, &puzzle, Symbols::Digits, 7);
    let picture = imageops::rotate90(&upright);
    let mut chance = Chance::from_seed(7);
    for _ in 0..3 {
        let turned = corners.map(|[x, y]| [upright.height() as f32 - y, x]);
        let dragged = turned.map(|corner| corner.map(|place| place + chance.around(25.0)));
        let reading = read_within(&picture, dragged, Size::TEN).unwrap();
        assert_eq!(reading.position, puzzle, "{dragged:?}");
    }
}

#[test]
fn figures_on_their_side_are_read_where_they_lie() {
    let (puzzle, _) = deal(Size::EIGHT, &mut Chance::from_seed(9));
    let (picture, _) = photo(&puzzle, &puzzle, Symbols::Digits, 9);
    let reading = scan(&imageops::rotate90(&picture)).unwrap().reading.unwrap();
    for cell in Size::EIGHT.cells() {
        let turned = Cell::new(cell.column(), 7 - cell.row());
        assert_eq!(reading.position.get(turned), puzzle.get(cell), "{cell:?}");
    }
}

#[test]
fn a_straightened_grid_reads_the_same() {
    let (puzzle, _) = deal(Size::SIX, &mut Chance::from_seed(8));
    let (picture, corners) = photo(&puzzle, &puzzle, Symbols::Digits, 8);
    let square = straighten(&picture, corners, 300).unwrap();
    assert_eq!(square.dimensions(), (300, 300));
    let whole = [[0.0, 0.0], [300.0, 0.0], [300.0, 300.0], [0.0, 300.0]];
    assert_eq!(read_within(&square, whole, Size::SIX).unwrap().position, puzzle);
}
