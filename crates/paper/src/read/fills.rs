//! Reading cells that are told apart by colour: tiles, or discs.

use nuleen_engine::{Digit, Size};

use super::groups::{Group, Look, difference, gather};
use super::mark::{Doubt, Mark, breaches, plausibility};
use super::patch::{Colour, Patch, SIDE, brightness, chroma, distance, inside};
use crate::statistics::{peak, quantile, sorted_by};

/// A cell's own colour lies between these distances from its centre, in pixels.
const BODY: std::ops::Range<f32> = 5.0..12.0;
/// A disc's rim crosses the diagonals at these steps from the corners, clear of the grid's lines.
const RIM: std::ops::Range<usize> = 5..13;
/// One diagonal of the four may miss the rim, and two may meet something else.
const BELOW_RIM: f32 = 0.3;
/// The least difference between the looks of two kinds of cell.
const DISTINCT: f32 = 30.0;
/// A cell is doubtful if its group is further than this share of the way to the next.
const DOUBTFUL: f32 = 0.6;
/// How many rules more a reading may break and still win by having the likelier empty cells.
const EMPTINESS_WORTH: i32 = 4;
/// A dot or a lock that marks a clue stands out from its cell by this much.
const CLUE_SIGN: f32 = 25.0;

pub fn read(patches: &[Patch], size: Size) -> Vec<Mark> {
    let from_centre = |index: usize| index as f32 - (SIDE - 1) as f32 / 2.0;
    let body: Vec<_> =
        inside(0).filter(|&(x, y)| BODY.contains(&from_centre(x).hypot(from_centre(y)))).collect();
    let colours: Vec<Colour> = patches.iter().map(|patch| patch.median_colour(&body)).collect();
    let looks: Vec<Look> =
        patches.iter().zip(&colours).map(|(patch, &colour)| look(patch, colour)).collect();

    let readings = [unfinished(&looks, size), finished(&looks)].into_iter().flatten();
    let best = readings.max_by_key(|marks| plausibility(size, marks));
    let mut marks = best.unwrap_or_else(|| vec![Mark::default(); patches.len()]);
    tell_clues(&mut marks, patches, &colours);
    marks
}

fn look(patch: &Patch, colour: Colour) -> Look {
    let flipped = |index: usize, flip: bool| if flip { SIDE - 1 - index } else { index };
    let diagonals = [(false, false), (false, true), (true, false), (true, true)];
    let rims = diagonals.map(|(flip_x, flip_y)| {
        let places = RIM.map(|step| (flipped(step, flip_x), flipped(step, flip_y)));
        peak(places.map(|place| distance(patch.colour(place), colour)))
    });
    let [red, green, blue] = colour;
    [red, green, blue, quantile(rims, BELOW_RIM)]
}

/// The reading with two kinds of mark and empty cells.
fn unfinished(looks: &[Look], size: Size) -> Option<Vec<Mark>> {
    let mut groups: [Group; 3] = distinct_groups(looks)?;
    let showiness = |index: usize| showiness(&groups[index], index == 1);
    let plainest = (0..3).min_by(|&a, &b| showiness(a).total_cmp(&showiness(b)))?;
    groups[..=plainest].rotate_right(1);
    let [first, second, third] = groups;
    let choices =
        [(0, [first, second, third]), (1, [second, first, third]), (1, [third, first, second])];
    let readings = choices.map(|(unlikeliness, [empty, zero, one])| {
        let kinds = [(empty, None), (zero, Some(Digit::Zero)), (one, Some(Digit::One))];
        let marks = classify(looks, &kinds);
        (breaches(size, &marks) + unlikeliness * EMPTINESS_WORTH, marks)
    });
    readings.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, marks)| marks)
}

/// Empty cells are grey and have no rim. Among black, grey and white, they are the middle one.
fn showiness(group: &Group, is_middle: bool) -> f32 {
    2.0 * chroma(group.colour()) + group.rim() + if is_middle { 0.0 } else { DISTINCT }
}

/// The reading with no empty cell.
fn finished(looks: &[Look]) -> Option<Vec<Mark>> {
    let [zero, one] = distinct_groups(looks)?;
    Some(classify(looks, &[(zero, Some(Digit::Zero)), (one, Some(Digit::One))]))
}

/// `N` groups that differ plainly, the lightest first.
fn distinct_groups<const N: usize>(looks: &[Look]) -> Option<[Group; N]> {
    let groups = sorted_by(&gather(looks, N), |group| -brightness(group.colour()));
    let groups: [Group; N] = groups.try_into().ok()?;
    let stands_apart = |index: usize| {
        groups[..index].iter().all(|other| difference(other.look, groups[index].look) > DISTINCT)
    };
    (0..N).all(stands_apart).then_some(groups)
}

fn classify(looks: &[Look], kinds: &[(Group, Option<Digit>)]) -> Vec<Mark> {
    let mark = |&look: &Look| {
        let differences: Vec<_> =
            kinds.iter().map(|&(group, digit)| (difference(group.look, look), digit)).collect();
        let ranked = sorted_by(&differences, |&(difference, _)| difference);
        let ((nearest, digit), (next, otherwise)) = (ranked[0], ranked[1]);
        let confidence = (1.0 - nearest / next) / (1.0 - DOUBTFUL);
        let doubt = Doubt::unless_clear(otherwise, confidence);
        Mark { digit, is_clue: true, doubt }
    };
    looks.iter().map(mark).collect()
}

/// Where some marks of each colour carry a sign in the middle, only those are clues.
fn tell_clues(marks: &mut [Mark], patches: &[Patch], colours: &[Colour]) {
    let has_sign = |(patch, &colour): (&Patch, &Colour)| {
        inside(SIDE * 3 / 8).any(|place| distance(patch.colour(place), colour) > CLUE_SIGN)
    };
    let signs: Vec<bool> = patches.iter().zip(colours).map(has_sign).collect();
    let is_signed =
        |digit| marks.iter().zip(&signs).any(|(mark, &sign)| sign && mark.digit == Some(digit));
    if Digit::BOTH.into_iter().all(is_signed) {
        for (mark, sign) in marks.iter_mut().zip(signs) {
            mark.is_clue = sign;
        }
    }
}
