//! Reading cells that are told apart by colour: tiles, or discs.

use nuleen_engine::{Digit, Size};

use super::groups::{Group, Look, classify, difference, gather, rimless};
use super::mark::{Mark, breaches, plausibility};
use super::patch::{Colour, MID_GREY, Patch, SIDE, brightness, chroma, distance, inside};
use crate::statistics::{peak, quantile, sorted_by};

/// A cell's own colour lies between these distances from its centre, in pixels.
const BODY: std::ops::Range<f32> = 5.0..12.0;
/// A disc's rim crosses the diagonals at these steps from the corners, clear of the grid's lines.
const RIM: std::ops::Range<usize> = 5..13;
/// One diagonal of the four may miss the rim, and two may meet something else.
const BELOW_RIM: f32 = 0.3;
/// The least difference between the looks of two kinds of cell.
const DISTINCT: f32 = 30.0;
/// How many rules more a reading may break and still win by having the likelier empty cells.
const EMPTINESS_WORTH: i32 = 4;
/// A dot or a lock that marks a clue stands out from its cell by this much.
const CLUE_DOT: f32 = 25.0;

pub fn read(patches: &[Patch], size: Size) -> Vec<Mark> {
    let (colours, looks) = survey(patches);
    // A large emblem hides a tile's colour, except towards its corners.
    let grounds: Vec<Look> = patches.iter().map(|patch| rimless(patch.ground())).collect();
    let readings = [&grounds, &looks].map(|looks| [unfinished(looks, size), finished(looks, size)]);
    let best =
        readings.into_iter().flatten().flatten().max_by_key(|marks| plausibility(size, marks));
    let mut marks = best.unwrap_or_else(|| vec![Mark::default(); patches.len()]);
    tell_clues(&mut marks, patches, &colours);
    marks
}

/// The reading with one kind of mark among empty cells, which is enough for a puzzle with signs.
pub fn of_one_kind(patches: &[Patch]) -> Option<Vec<Mark>> {
    let (_, looks) = survey(patches);
    let [marked, empty] =
        sorted_by(&distinct_groups::<2>(&looks)?, |group| group.members).try_into().ok()?;
    let digit = if brightness(marked.colour()) > MID_GREY { Digit::Zero } else { Digit::One };
    Some(
        looks.iter().map(|&look| classify(look, &[(empty, None), (marked, Some(digit))])).collect(),
    )
}

/// Each cell's own colour, and its look.
fn survey(patches: &[Patch]) -> (Vec<Colour>, Vec<Look>) {
    let from_centre = |index: usize| index as f32 - (SIDE - 1) as f32 / 2.0;
    let body: Vec<_> =
        inside(0).filter(|&(x, y)| BODY.contains(&from_centre(x).hypot(from_centre(y)))).collect();
    let colours: Vec<Colour> = patches.iter().map(|patch| patch.median_colour(&body)).collect();
    let looks: Vec<Look> =
        patches.iter().zip(&colours).map(|(patch, &colour)| look(patch, colour)).collect();
    (colours, looks)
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
        let marks = marks_of(looks, &kinds, size);
        (breaches(size, &marks) + unlikeliness * EMPTINESS_WORTH, marks)
    });
    readings.into_iter().min_by_key(|(cost, _)| *cost).map(|(_, marks)| marks)
}

/// Empty cells are grey and have no rim. Among black, grey and white, they are the middle one.
fn showiness(group: &Group, is_middle: bool) -> f32 {
    2.0 * chroma(group.colour()) + group.rim() + if is_middle { 0.0 } else { DISTINCT }
}

/// The reading with no empty cell.
fn finished(looks: &[Look], size: Size) -> Option<Vec<Mark>> {
    let [zero, one] = distinct_groups(looks)?;
    Some(marks_of(looks, &[(zero, Some(Digit::Zero)), (one, Some(Digit::One))], size))
}

/// An odd grid has more 1s than 0s, so its colours are swapped if that breaks fewer rules.
fn marks_of(looks: &[Look], kinds: &[(Group, Option<Digit>)], size: Size) -> Vec<Mark> {
    let marks: Vec<Mark> = looks.iter().map(|&look| classify(look, kinds)).collect();
    let mut swapped = marks.clone();
    swapped.iter_mut().for_each(Mark::swap_digits);
    if breaches(size, &swapped) < breaches(size, &marks) { swapped } else { marks }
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

/// Where some marks of each colour carry a dot in the middle, only those are clues.
fn tell_clues(marks: &mut [Mark], patches: &[Patch], colours: &[Colour]) {
    let has_dot = |(patch, &colour): (&Patch, &Colour)| {
        inside(SIDE * 3 / 8).any(|place| distance(patch.colour(place), colour) > CLUE_DOT)
    };
    let dots: Vec<bool> = patches.iter().zip(colours).map(has_dot).collect();
    let is_dotted =
        |digit| marks.iter().zip(&dots).any(|(mark, &dot)| dot && mark.digit == Some(digit));
    if Digit::BOTH.into_iter().all(is_dotted) {
        for (mark, dot) in marks.iter_mut().zip(dots) {
            mark.is_clue = dot;
        }
    }
}
