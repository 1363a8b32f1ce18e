//! Telling the clues by a dot in the corner of their tiles, as on Nuleen's own board.

use nuleen_engine::Digit;

use super::mark::Mark;
use super::patch::{Colour, Patch, SIDE, chroma, distance};
use crate::statistics::peak;

/// The middle of the dot is about this many pixels from both edges.
const NEAR_CORNER: std::ops::Range<usize> = 6..10;
/// A dot stands out from its tile by this much.
const DOT: f32 = 90.0;
/// A tile is this far from grey. Paper is not, and neither is an empty cell.
const COLOURFUL: f32 = 60.0;

/// Where tiles have a dot at the top left and in no other corner, only those are clues.
pub fn tell_clues(marks: &mut [Mark], patches: &[Patch]) {
    let grounds: Vec<Colour> = patches.iter().map(Patch::ground).collect();
    let is_dotted = |(patch, &ground)| is_tile(ground) && has_dot(patch, ground);
    let dots: Vec<bool> = patches.iter().zip(&grounds).map(is_dotted).collect();
    // A single one may be a cursor.
    if dots.iter().filter(|&&dot| dot).count() < 2 {
        return;
    }
    let ground_of = |digit| {
        let is_clue = |&at: &usize| dots[at] && marks[at].digit == Some(digit);
        (0..marks.len()).find(is_clue).map(|at| grounds[at])
    };
    let fills = ground_of(Digit::Zero).zip(ground_of(Digit::One));
    let is_fill_by_digit = fills.is_some_and(|(zero, one)| distance(zero, one) > DOT);
    for ((mark, ground), is_clue) in marks.iter_mut().zip(grounds).zip(dots) {
        // What has no fill there is a pencil mark, or the plate of a sign.
        let is_empty = is_fill_by_digit && !is_tile(ground);
        *mark = if is_empty { Mark::default() } else { Mark { is_clue, ..*mark } };
    }
}

fn is_tile(ground: Colour) -> bool {
    chroma(ground) > COLOURFUL
}

fn has_dot(patch: &Patch, ground: Colour) -> bool {
    let far = |step| SIDE - 1 - step;
    let places =
        |step| [(step, step), (far(step), step), (step, far(step)), (far(step), far(step))];
    let stands_out = |corner: usize| {
        peak(NEAR_CORNER.map(|step| distance(patch.colour(places(step)[corner]), ground))) > DOT
    };
    stands_out(0) && !(1..4).any(stands_out)
}
