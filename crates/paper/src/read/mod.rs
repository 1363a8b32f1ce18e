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

/// How plainly, from 0 to 2, symbols must contradict the digits given to two colours.
const CONTRADICTION: f32 = 0.5;

pub fn cells(picture: &Picture, mesh: &Mesh, size: Size) -> Reading {
    let patches: Vec<Patch> = size.cells().map(|cell| Patch::cut(picture, mesh, cell)).collect();
    let by_glyph = glyphs::read(&patches);
    let mut by_fill = fills::read(&patches, size);
    let mut marks = if plausibility(size, &by_fill) > plausibility(size, &by_glyph).max(0) {
        name_colours(&mut by_fill, &by_glyph);
        by_fill
    } else {
        by_glyph
    };
    settle::doubts(size, &mut marks);
    Reading {
        puzzle: grid_of(size, &marks, |mark| mark.is_clue),
        position: grid_of(size, &marks, |_| true),
        unsure: size.cells().filter(|&cell| marks[size.index(cell)].doubt.is_some()).collect(),
    }
}

/// Swaps the digits of two colours if symbols on them say so.
fn name_colours(by_fill: &mut [Mark], by_glyph: &[Mark]) {
    let agreement = |digit: Digit| {
        let pairs = by_fill.iter().zip(by_glyph).filter(|(fill, _)| fill.digit == Some(digit));
        mean(pairs.map(|(_, glyph)| match glyph.digit {
            Some(read) if read == digit => 1.0,
            Some(_) => -1.0,
            None => 0.0,
        }))
    };
    if agreement(Digit::Zero) + agreement(Digit::One) < -CONTRADICTION {
        by_fill.iter_mut().for_each(Mark::swap_digits);
    }
}
