//! Which mark is the 1 in an odd grid, whose lines have one more 1 than 0s.

use nuleen_engine::{Budget, Grid, Rules, Size, Transform, count_solutions_within};
use nuleen_paper::{RgbaImage, scan};

use crate::drawing::{Chance, Symbols, deal, page};
use crate::screen::{Theme, light};

/// It has one solution, in which lines repeat.
const EQUAL_LINES: &str = ".10111.11001.01110.11011.";

fn solutions(grid: &Grid) -> u64 {
    count_solutions_within(grid, 2, &mut Budget::of(100_000)).expect("an answer")
}

/// A puzzle, and the same with its digits swapped, which has no solution.
fn both_ways() -> [Grid; 2] {
    let (puzzle, _) = deal(Size::new(7).expect("a size"), &mut Chance::from_seed(1));
    let swapped = Transform::SWITCH.grid(&puzzle);
    assert_eq!(solutions(&swapped), 0);
    [puzzle, swapped]
}

fn read(picture: &RgbaImage) -> (Grid, bool) {
    let reading = scan(picture).expect("a grid").reading.expect("a puzzle");
    (reading.position, reading.may_be_swapped)
}

fn printed(grid: &Grid, symbols: Symbols) -> RgbaImage {
    let page = page::print(grid, grid, symbols, &crate::font(), &mut Chance::from_seed(1));
    image::DynamicImage::from(page).into_rgba8()
}

fn colours() -> Theme {
    Theme { tiles: Some([0xf0b840, 0x2858b0]), ..light() }
}

#[test]
fn colours_and_letters_are_turned_to_fit() {
    let [puzzle, swapped] = both_ways();
    assert_eq!(read(&colours().board(&swapped, &swapped)), (puzzle, false));
    assert_eq!(read(&printed(&swapped, Symbols::Letters)), (puzzle, false));
}

#[test]
fn digits_are_never_turned() {
    let [puzzle, swapped] = both_ways();
    let on_tiles = Theme { digits: Some([0x302000, 0xffffff]), ..colours() };
    assert_eq!(read(&printed(&puzzle, Symbols::Digits)), (puzzle, false));
    for picture in [printed(&swapped, Symbols::Digits), on_tiles.board(&swapped, &swapped)] {
        let reading = scan(&picture).unwrap().reading;
        assert_eq!(reading.map(|it| (it.position, it.may_be_swapped)), Some((swapped, false)));
    }
}

#[test]
fn a_grid_that_needs_equal_lines_is_turned_too() {
    let puzzle: Grid = EQUAL_LINES.parse().unwrap();
    assert_eq!([puzzle, puzzle.with_rules(Rules::EQUAL_LINES)].map(|it| solutions(&it)), [0, 1]);
    let swapped = Transform::SWITCH.grid(&puzzle);
    assert_eq!(read(&colours().board(&swapped, &swapped)), (puzzle, false));
}
