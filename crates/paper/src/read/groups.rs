//! Sorting cells into groups by their look.

use nuleen_engine::Digit;

use super::mark::{Doubt, Mark};
use super::patch::Colour;
use crate::statistics::sorted_by;

/// Red, green, blue, and how sharply a disc's rim stands out.
pub type Look = [f32; 4];

#[derive(Clone, Copy)]
pub struct Group {
    /// The mean of its members.
    pub look: Look,
    pub members: f32,
}

/// Looks that are closer than this are one group from the start.
const SAME_LOOK: f32 = 12.0;
/// A cell is doubtful if its group is further than this share of the way to the next.
const DOUBTFUL: f32 = 0.6;

/// At most `count` groups, merged so that they stay as tight as can be (Ward's method).
pub fn gather(looks: &[Look], count: usize) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &look in looks {
        let single = Group { look, members: 1.0 };
        match groups.iter_mut().find(|group| difference(group.look, look) < SAME_LOOK) {
            Some(group) => group.absorb(single),
            None => groups.push(single),
        }
    }
    while groups.len() > count {
        let pairs = (0..groups.len()).flat_map(|later| (0..later).map(move |first| (first, later)));
        let costs = pairs.map(|(first, later)| (first, later, groups[first].cost(&groups[later])));
        let Some((first, later, _)) = costs.min_by(|a, b| a.2.total_cmp(&b.2)) else { break };
        let absorbed = groups.swap_remove(later);
        groups[first].absorb(absorbed);
    }
    groups
}

/// The mark of the nearest of these groups.
pub fn classify(look: Look, kinds: &[(Group, Option<Digit>)]) -> Mark {
    let differences: Vec<_> =
        kinds.iter().map(|&(group, digit)| (difference(group.look, look), digit)).collect();
    let ranked = sorted_by(&differences, |&(difference, _)| difference);
    let Some(&(nearest, digit)) = ranked.first() else { return Mark::default() };
    let doubt = ranked.get(1).and_then(|&(next, otherwise)| {
        Doubt::unless_clear(otherwise, (1.0 - nearest / next) / (1.0 - DOUBTFUL))
    });
    Mark { digit, is_clue: true, doubt }
}

/// The look of a colour alone.
pub fn rimless([red, green, blue]: Colour) -> Look {
    [red, green, blue, 0.0]
}

pub fn difference(a: Look, b: Look) -> f32 {
    a.iter().zip(b).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
}

impl Group {
    pub fn colour(&self) -> [f32; 3] {
        let [red, green, blue, _] = self.look;
        [red, green, blue]
    }

    pub fn rim(&self) -> f32 {
        self.look[3]
    }

    fn cost(&self, other: &Self) -> f32 {
        let weight = self.members * other.members / (self.members + other.members);
        weight * difference(self.look, other.look).powi(2)
    }

    fn absorb(&mut self, other: Self) {
        self.members += other.members;
        for (mean, value) in self.look.iter_mut().zip(other.look) {
            *mean += (value - *mean) * other.members / self.members;
        }
    }
}
