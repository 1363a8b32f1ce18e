//! Reading the cells of a grid.
//!
//! The [`signs`] between them are read first, and then their [`symbols`]. The rules then [`settle`]
//! the doubtful cells.

mod dots;
mod fills;
mod glyph;
mod glyphs;
mod groups;
mod icons;
mod ink;
mod kinds;
mod mark;
mod patch;
mod presence;
mod print;
mod settle;
mod shading;
mod shape;
mod signs;
mod stamp;
mod symbols;
mod vote;

use mark::{Mark, breaches, grid_of, plausibility};
use nuleen_engine::{Axis, Budget, Grid, LineId, Rules, Size, Transform, count_solutions_within};
use patch::Patch;
use symbols::Symbols;

use crate::Reading;
use crate::mesh::Mesh;
use crate::picture::Picture;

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
    let signs = signs::read(picture, mesh, size);
    let patches: Vec<Patch> = size.cells().map(|cell| Patch::cut(picture, mesh, cell)).collect();
    let blank = signs.clear();
    let Symbols { mut marks, are_varied, are_digits } = symbols::read(&blank, &patches);
    if blank.has_signs() {
        shading::tell_clues(&blank, &mut marks, &patches);
    }
    dots::tell_clues(&mut marks, &patches);
    let may_be_swapped = size.is_odd() && !are_digits && turn_to_fit(&blank, &mut marks);
    let count = |wanted: fn(&Mark) -> bool| marks.iter().filter(|mark| wanted(mark)).count() as f32;
    let digits = count(|mark| mark.digit.is_some());
    let clear_digits = count(Mark::is_clear_digit);
    let clear_signs = blank.signs().count() as f32;
    let is_puzzle = !are_varied && clear_digits + clear_signs >= MIN_MARKS;
    let is_clean = plausibility(size, &marks) >= size.longest() as i32 / 2
        && digits >= size.longest() as f32
        && count(|mark| mark.doubt.is_some()) <= CLEAN_DOUBTS * digits
        && breaches(size, &marks) as f32 <= CLEAN_BREACHES * digits;

    let keeps_rules = breaches(size, &marks) as f32 <= FEW_BREACHES * digits;
    let is_proven =
        (!is_puzzle || !is_clean || !Size::PLAYED.contains(&size)) && is_proven(&blank, &marks);

    settle::doubts(&blank, &mut marks);
    let reading = Reading {
        puzzle: grid_of(&signs.grid, &marks, |mark| mark.is_clue),
        position: grid_of(&signs.grid, &marks, |_| true),
        unsure: size.cells().filter(|&cell| marks[size.index(cell)].doubt.is_some()).collect(),
        unsure_signs: signs.unsure,
        may_be_swapped,
    };
    // Most grids of 9×9 are Sudokus, and most oblongs are tables, so these must look the part.
    let looks_the_part =
        is_clean && (keeps_rules || digits >= MANY_DIGITS) && !has_blank_edge(size, &marks);
    let is_puzzle =
        is_puzzle && (looks_the_part || clear_signs >= MIN_MARKS || Size::PLAYED.contains(&size));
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
fn turn_to_fit(blank: &Grid, marks: &mut [Mark]) -> bool {
    let clues = grid_of(blank, marks, |mark| mark.is_clue);
    let ways = [clues, Transform::SWITCH.grid(&clues)];
    let fits = |rules| ways.map(|grid| has_one_solution(&grid.with_rules(rules)));
    // A picture does not say whether lines may be equal, so that is tried if neither way fits.
    match [Rules::CLASSIC, Rules::EQUAL_LINES].into_iter().map(fits).find(|it| it.contains(&true)) {
        Some([true, false]) => false,
        Some([false, true]) => {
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
fn is_proven(blank: &Grid, marks: &[Mark]) -> bool {
    let size = blank.size();
    let grid = grid_of(blank, marks, |_| true);
    2 * plausibility(size, marks) > size.area() as i32
        || has_one_solution(&grid)
        || has_one_solution(&grid_of(blank, marks, |mark| mark.is_clue))
}
