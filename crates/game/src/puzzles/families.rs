//! How many families there are, and finding the members of one by hand.

use nuleen_engine::{Family, Grid, Rules, Size, Transform};

/// The numbers of members that a family can have.
pub const MEMBERS: [usize; 4] = [16, 8, 4, 2];

/// How many families have each number of [`MEMBERS`]. Counting them takes seconds.
pub fn counts(size: Size) -> [u64; 4] {
    match size {
        Size::SIX => [203, 107, 7, 4],
        Size::EIGHT => [254_541, 4_764, 79, 16],
        _ => [3_011_001_482, 895_438, 1_988, 108],
    }
}

/// Whether it is one of the rare collection's families.
pub fn is_collectable(family: &Family) -> bool {
    let name = family.name();
    // A half turn fixes every rare grid, and is far quicker to try than all 16.
    let may_be_rare = Transform::HALF_TURN.grid(name) == *name;
    name.size().has_census() && name.rules() == Rules::CLASSIC && may_be_rare && family.is_rare()
}

/// How many families of this size there are to collect.
pub fn collectable_count(size: Size) -> u64 {
    let [.., four, two] = counts(size);
    four + two
}

/// The transformations that leave this very member of its family as it is.
pub fn symmetries(member: &Grid) -> Vec<Transform> {
    Transform::of(member.size()).skip(1).filter(|by| by.grid(member) == *member).collect()
}

/// A solved grid that the player transforms, and the members that it has shown so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    pub shown: Grid,
    pub found: Vec<Grid>,
}

impl Exploration {
    pub fn new(solution: Grid) -> Self {
        Self { shown: solution, found: vec![solution] }
    }

    pub fn transform(&mut self, by: Transform) {
        self.shown = by.grid(&self.shown);
        if !self.found.contains(&self.shown) {
            self.found.push(self.shown);
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::census;

    use super::*;

    #[test]
    fn the_counts_are_those_of_the_census() {
        for size in Size::with_census() {
            let census = census(size, |_, _| {}).unwrap();
            assert_eq!(counts(size), MEMBERS.map(|members| census.families_with(members)));
        }
    }
}
