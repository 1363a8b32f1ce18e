//! Reading cells that hold small coloured pictures, such as suns and moons.

use nuleen_engine::Digit;

use super::groups::{Group, Look, classify, difference, gather, rimless};
use super::mark::Mark;
use super::patch::{Patch, Place, SIDE, chroma, inside, tint};
use crate::statistics::{median, sorted_by};

/// An icon is sought this many pixels in from the edge, clear of the signs.
const MARGIN: usize = 10;
/// It is this much further from grey than its ground is, however pale it may be.
const TINTED: f32 = 24.0;
/// It covers at least this many pixels.
const SMALLEST: usize = SIDE * SIDE / 40;
/// At least this share of an icon is `DEPTH` pixels inside it, which a figure's strokes are not.
const SOLID: f32 = 0.25;
const DEPTH: usize = 2;
/// The least difference between the tints of two kinds of icon.
const DISTINCT: f32 = 40.0;

struct Icon {
    look: Look,
    solidity: f32,
}

/// `None` unless the cells hold solid icons. The warmer colour is 0.
pub fn read(patches: &[Patch]) -> Option<Vec<Mark>> {
    let icons: Vec<Option<Icon>> = patches.iter().map(Icon::of).collect();
    if median(icons.iter().flatten().map(|icon| icon.solidity)) < SOLID {
        return None;
    }
    let looks: Vec<Look> = icons.iter().flatten().map(|icon| icon.look).collect();
    let coolness = |group: &Group| group.colour()[2] - group.colour()[0];
    let kinds = match sorted_by(&gather(&looks, 2), coolness)[..] {
        [warm, cool] if difference(warm.look, cool.look) > DISTINCT => {
            vec![(warm, Some(Digit::Zero)), (cool, Some(Digit::One))]
        }
        [only, ..] => {
            vec![(only, Some(if coolness(&only) < 0.0 { Digit::Zero } else { Digit::One }))]
        }
        [] => return None,
    };
    let mark = |icon: Icon| classify(icon.look, &kinds);
    Some(icons.into_iter().map(|icon| icon.map(mark).unwrap_or_default()).collect())
}

impl Icon {
    fn of(patch: &Patch) -> Option<Self> {
        let ground = chroma(patch.ground());
        let is_tinted = |place: Place| chroma(patch.colour(place)) > ground + TINTED;
        let places: Vec<Place> = inside(MARGIN).filter(|&place| is_tinted(place)).collect();
        let is_deep = |&&(x, y): &&Place| {
            let around = [(x - DEPTH, y), (x + DEPTH, y), (x, y - DEPTH), (x, y + DEPTH)];
            around.into_iter().all(is_tinted)
        };
        (places.len() >= SMALLEST).then(|| Self {
            look: rimless(tint(patch.median_colour(&places))),
            solidity: places.iter().filter(is_deep).count() as f32 / places.len() as f32,
        })
    }
}
