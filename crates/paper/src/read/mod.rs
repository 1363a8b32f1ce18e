//! Reading the cells of a grid.
//!
//! The cells are read both as [`glyphs`] and as [`fills`], and the reading that looks more like a
//! binary puzzle is kept. The rules then [`settle`] its doubtful cells.

mod fills;
mod glyph;
mod glyphs;
mod groups;
mod ink;
mod kinds;
mod mark;
mod patch;
mod presence;
mod print;
mod settle;
mod shape;
mod stamp;

use mark::{Mark, breaches, grid_of, plausibility};
use nuleen_engine::{Axis, Budget, Digit, Grid, LineId, Size, Transform, count_solutions_within};
use patch::Patch;

use crate::Reading;
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::statistics::mean;

/// Below this [`agreement`], the figures on two colours say that their digits must be swapped.
const CONTRADICTION: f32 = -0.5;
/// Fewer clear marks than this are specks, and no puzzle.
const MIN_MARKS: f32 = 4.0;
/// A clean reading has no more than these shares of its digits in doubt, and in breach of a rule.
const CLEAN_DOUBTS: f32 = 0.6;
const CLEAN_BREACHES: f32 = 0.2;
/// What a slip or two of the player's can cause.
const FEW_BREACHES: f32 = 0.04;
/// A Sudoku has fewer digits than this.
const MANY_DIGITS: f32 = 100.0;
/// The positions that a search for a reading's solutions may visit.
const PROOF_POSITIONS: u64 = 5_000;

pub struct Cells {
    pub reading: Reading,
    /// Whether there are marks, and of no more kinds than a binary puzzle has.
    pub is_puzzle: bool,
    /// Whether it has enough of both digits, with few doubts and few rules broken.
    pub is_clean: bool,
    /// Whether its figures are of many kinds, as a Sudoku's are.
    pub are_varied: bool,
}

pub fn cells(picture: &Picture, mesh: &Mesh, size: Size) -> Cells {
    let patches: Vec<Patch> = size.cells().map(|cell| Patch::cut(picture, mesh, cell)).collect();
    let figures = glyphs::read(&patches);
    let (mut marks, are_varied) = match better_by_fill(size, &patches, &figures.marks) {
        Some(by_fill) => (by_fill, false),
        None => (figures.marks, figures.are_varied),
    };
    let may_be_swapped = size.is_odd() && turn_to_fit(size, &mut marks);
    let count = |wanted: fn(&Mark) -> bool| marks.iter().filter(|mark| wanted(mark)).count() as f32;
    let digits = count(|mark| mark.digit.is_some());
    let is_puzzle =
        !are_varied && count(|mark| mark.digit.is_some() && mark.doubt.is_none()) >= MIN_MARKS;
    let is_clean = plausibility(size, &marks) >= size.longest() as i32 / 2
        && digits >= size.longest() as f32
        && count(|mark| mark.doubt.is_some()) <= CLEAN_DOUBTS * digits
        && breaches(size, &marks) as f32 <= CLEAN_BREACHES * digits;

    let keeps_rules = breaches(size, &marks) as f32 <= FEW_BREACHES * digits;
    let is_proven =
        (!is_puzzle || !is_clean || !Size::PLAYED.contains(&size)) && is_proven(size, &marks);

    settle::doubts(size, &mut marks);
    let reading = Reading {
        puzzle: grid_of(size, &marks, |mark| mark.is_clue),
        position: grid_of(size, &marks, |_| true),
        unsure: size.cells().filter(|&cell| marks[size.index(cell)].doubt.is_some()).collect(),
        may_be_swapped,
    };
    // Most grids of 9×9 are Sudokus, and most oblongs are tables, so these must look the part.
    let looks_the_part =
        is_clean && (keeps_rules || digits >= MANY_DIGITS) && !has_blank_edge(size, &marks);
    let is_puzzle = is_puzzle && (looks_the_part || Size::PLAYED.contains(&size));
    Cells {
        reading,
        is_puzzle: is_puzzle || is_proven,
        is_clean: is_clean || is_proven,
        are_varied,
    }
}

/// Whether two outer lines are empty, as where the cells of a neighbouring grid were counted in.
fn has_blank_edge(size: Size, marks: &[Mark]) -> bool {
    let is_blank = |line: &LineId| line.cells(size).all(|at| marks[size.index(at)].digit.is_none());
    Axis::BOTH.into_iter().any(|axis| {
        let lines: Vec<LineId> = size.lines_along(axis).collect();
        [&lines[..2], &lines[lines.len() - 2..]].iter().any(|edge| edge.iter().all(is_blank))
    })
}

/// Swaps the digits of an odd grid if only that gives one solution, as colours, O and X may need.
/// Tells whether that leaves it open which is the 1.
fn turn_to_fit(size: Size, marks: &mut [Mark]) -> bool {
    let clues = grid_of(size, marks, |mark| mark.is_clue);
    match [clues, Transform::SWITCH.grid(&clues)].map(|grid| has_one_solution(&grid)) {
        [true, false] => false,
        [false, true] => {
            marks.iter_mut().for_each(Mark::swap_digits);
            false
        }
        _ => true,
    }
}

fn has_one_solution(grid: &Grid) -> bool {
    count_solutions_within(grid, 2, &mut Budget::of(PROOF_POSITIONS)) == Ok(1)
}

/// Whether the digits keep the rules too well for chance, however doubtful their shapes are.
fn is_proven(size: Size, marks: &[Mark]) -> bool {
    let grid = grid_of(size, marks, |_| true);
    2 * plausibility(size, marks) > size.area() as i32
        || has_one_solution(&grid)
        || has_one_solution(&grid_of(size, marks, |mark| mark.is_clue))
}

/// The reading by fill, if it looks more like a puzzle than the one by glyph.
fn better_by_fill(size: Size, patches: &[Patch], by_glyph: &[Mark]) -> Option<Vec<Mark>> {
    let mut by_fill = fills::read(patches, size);
    if is_chequered(size, &by_fill)
        || plausibility(size, &by_fill) <= plausibility(size, by_glyph).max(0)
    {
        return None;
    }
    if agreement(&by_fill, by_glyph) < CONTRADICTION {
        by_fill.iter_mut().for_each(Mark::swap_digits);
    }
    Some(by_fill)
}

/// Whether half of the rows repeat an earlier one. A chequered ground keeps the other rules.
fn is_chequered(size: Size, marks: &[Mark]) -> bool {
    let digits: Vec<_> = marks.iter().map(|mark| mark.digit).collect();
    let rows: Vec<_> = digits.chunks(size.columns()).collect();
    let repeats = |&row: &usize| !rows[row].contains(&None) && rows[..row].contains(&rows[row]);
    (0..rows.len()).filter(repeats).count() >= size.rows() / 2
}

/// From 2 if every colour bears the figure of its digit to -2 if each bears the other.
fn agreement(by_fill: &[Mark], by_glyph: &[Mark]) -> f32 {
    let of_colour = |digit: Digit| {
        let pairs = by_fill.iter().zip(by_glyph).filter(|(fill, _)| fill.digit == Some(digit));
        mean(pairs.map(|(_, glyph)| match glyph.digit {
            Some(read) if read == digit => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        }))
    };
    of_colour(Digit::Zero) + of_colour(Digit::One)
}
