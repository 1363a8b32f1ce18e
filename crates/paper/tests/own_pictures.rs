//! Nuleen reads its own pictures back exactly.

#![cfg(test)]

use image::imageops::{FilterType, resize};
use nuleen_engine::{Goal, Grid, Level, Puzzle, Random, Size, generate};
use nuleen_paper::{RgbaImage, draw, scan};

/// The position after a share of the steps, in which the last digit is wrong if `has_slip`.
fn position(puzzle: &Puzzle, percent: usize, has_slip: bool) -> Grid {
    let (mut position, steps) = (*puzzle.clues(), Vec::from_iter(puzzle.steps()));
    let taken = &steps[..(steps.len() * percent).div_ceil(100)];
    taken.iter().for_each(|step| step.apply(&mut position));
    if let Some(&(cell, digit)) = taken.last().filter(|_| has_slip).map(|it| &it.forced()[0]) {
        position.set(cell, Some(digit.other()));
    }
    position
}

fn assert_read_back(clues: &Grid, position: &Grid, picture: &RgbaImage) {
    let reading = scan(picture).ok().and_then(|it| it.reading);
    let reading = reading.unwrap_or_else(|| panic!("nothing read of {clues} in {position}"));
    // A picture does not say whether lines may be equal.
    let read = [reading.puzzle, reading.position].map(|it| it.with_rules(clues.rules()));
    assert_eq!(read, [*clues, *position]);
    assert_eq!((reading.unsure, reading.unsure_signs), (vec![], vec![]), "{clues} in {position}");
}

fn assert_all_read_back(puzzles: impl Iterator<Item = (Size, Goal)>) {
    for (seed, (size, goal)) in (0..).zip(puzzles) {
        let puzzle = generate(size, goal, &mut Random::from_seed(seed));
        let position = position(&puzzle, [0, 1, 30, 60, 95][seed as usize % 5], seed % 3 == 0);
        assert_read_back(puzzle.clues(), &position, &draw(puzzle.clues(), &position));
    }
}

#[test]
fn in_every_size_that_the_app_offers() {
    let sizes = Size::PLAYED.iter().chain(Size::MORE);
    assert_all_read_back(sizes.flat_map(|&it| [(it, Level::ONE.into()), (it, Level::FIVE.into())]));
}

#[test]
fn with_signs() {
    let goals = || Level::GENERATED.iter().map(|&level| Goal::from(level).with_signs());
    assert_all_read_back(Size::with_signs().flat_map(|size| goals().map(move |it| (size, it))));
}

#[test]
fn after_a_chat_has_scaled_it_down() {
    let puzzle =
        generate(Size::TEN, Goal::from(Level::THREE).with_signs(), &mut Random::from_seed(1));
    let position = position(&puzzle, 50, false);
    let small = resize(&draw(puzzle.clues(), &position), 480, 480, FilterType::Triangle);
    assert_read_back(puzzle.clues(), &position, &small);
}

#[test]
fn with_clues_of_one_digit_and_entries_of_the_other() {
    let [clues, position] =
        ["4x4 00...00.......0.", "4x4 001..00.......0."].map(|it| it.parse().unwrap());
    assert_read_back(&clues, &position, &draw(&clues, &position));
}
