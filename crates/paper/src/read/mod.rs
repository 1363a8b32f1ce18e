//! Reading the cells of a grid.
//!
//! The cells are read both as [`glyphs`] and as [`fills`], and the reading that looks more like a
//! binary puzzle is kept. The rules then [`settle`] its doubtful cells.

mod fills;
mod glyph;
mod glyphs;
mod groups;
mod ink;
mod mark;
mod patch;
mod presence;
mod print;
mod settle;
mod shape;
mod stamp;

use nuleen_engine::{Digit, Size};

use crate::Reading;
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::statistics::mean;
use mark::{Mark, grid_of, plausibility};
use patch::Patch;

/// Below this [`agreement`], the figures on two colours say that their digits must be swapped.
const CONTRADICTION: f32 = -0.5;

pub fn cells(picture: &Picture, mesh: &Mesh, size: Size) -> Reading {
    let patches: Vec<Patch> = size.cells().map(|cell| Patch::cut(picture, mesh, cell)).collect();
    let mut marks = choose(size, glyphs::read(&patches), fills::read(&patches, size));
    settle::doubts(size, &mut marks);
    Reading {
        puzzle: grid_of(size, &marks, |mark| mark.is_clue),
        position: grid_of(size, &marks, |_| true),
        unsure: size.cells().filter(|&cell| marks[size.index(cell)].doubt.is_some()).collect(),
    }
}

fn choose(size: Size, by_glyph: Vec<Mark>, mut by_fill: Vec<Mark>) -> Vec<Mark> {
    if is_chequered(size, &by_fill)
        || plausibility(size, &by_fill) <= plausibility(size, &by_glyph).max(0)
    {
        return by_glyph;
    }
    if agreement(&by_fill, &by_glyph) < CONTRADICTION {
        by_fill.iter_mut().for_each(Mark::swap_digits);
    }
    by_fill
}

/// Whether half of the rows repeat an earlier one. A chequered ground keeps the other rules.
fn is_chequered(size: Size, marks: &[Mark]) -> bool {
    let digits: Vec<_> = marks.iter().map(|mark| mark.digit).collect();
    let rows: Vec<_> = digits.chunks(size.side()).collect();
    let repeats = |&row: &usize| !rows[row].contains(&None) && rows[..row].contains(&rows[row]);
    (0..rows.len()).filter(repeats).count() >= size.half()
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
