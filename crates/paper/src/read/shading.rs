//! Telling the clues by the shaded cells that they stand in.

use nuleen_engine::{Digit, Grid};

use super::groups::{Group, Look, difference, gather, rimless};
use super::mark::Mark;
use super::patch::{MID_GREY, Patch, brightness};
use crate::statistics::{quantile, sorted_by};

/// The least difference between a shaded ground and a plain one.
const SHADE: f32 = 16.0;
/// All but a few cells, such as one under a cursor, have nearly the ground of their group.
const MOST: f32 = 0.85;
const NEARLY: f32 = 0.35;

/// Where the cells have two grounds, and one is under digits alone, only those digits are clues.
/// Tells whether that is so. `blank` has the signs.
pub fn tell_clues(blank: &Grid, marks: &mut [Mark], patches: &[Patch]) -> bool {
    let Some(shaded) = shaded_cells(patches) else { return false };
    let count = |is_shaded: bool, digit: Option<Digit>| {
        marks
            .iter()
            .zip(&shaded)
            .filter(|&(it, &own)| own == is_shaded && it.digit == digit)
            .count()
    };
    // A finished board in two colours differs by digit, and a chequered ground lies under empty cells.
    let is_by_digit =
        |digit: Digit| count(true, Some(digit)) + count(false, Some(digit.other())) == 0;
    let are_tiles = count(false, None) == 0 && Digit::BOTH.into_iter().any(is_by_digit);
    // Too few to be the clues, they lie under a cursor or in a shadow.
    let are_enough =
        blank.has_signs() || shaded.iter().filter(|&&it| it).count() > blank.size().longest() / 2;
    let is_telling = count(true, None) == 0 && !are_tiles && are_enough;
    if is_telling {
        marks.iter_mut().zip(shaded).for_each(|(mark, is_shaded)| mark.is_clue = is_shaded);
    }
    is_telling
}

/// For each cell, whether it has the greyer of two grounds: on white the darker, on black the lighter.
fn shaded_cells(patches: &[Patch]) -> Option<Vec<bool>> {
    let looks: Vec<Look> = patches.iter().map(|patch| rimless(patch.ground())).collect();
    let starkness = |group: &Group| (brightness(group.colour()) - MID_GREY).abs();
    let [shaded, plain] = sorted_by(&gather(&looks, 2), starkness).try_into().ok()?;
    let differences = || looks.iter().map(|&it| [shaded, plain].map(|to| difference(it, to.look)));
    let scatter = quantile(differences().map(|[shaded, plain]| shaded.min(plain)), MOST);
    let contrast = difference(shaded.look, plain.look);
    (contrast > SHADE && scatter < NEARLY * contrast)
        .then(|| differences().map(|[shaded, plain]| shaded < plain).collect())
}
