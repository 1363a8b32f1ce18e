//! Pictures of puzzles, drawn from a seed. The tests use them too.

pub mod camera;
mod hand;
pub mod page;
pub mod sign;

use std::ops::Range;

use nuleen_engine::{Goal, Grid, Level, Random, Size, generate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy, PartialEq)]
pub enum Symbols {
    /// 0 and 1.
    Digits,
    /// O and X.
    Letters,
}

pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn from_seed(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn within(&mut self, range: Range<f32>) -> f32 {
        self.0.random_range(range)
    }

    /// A number at most `reach` from 0.
    pub fn around(&mut self, reach: f32) -> f32 {
        self.within(-reach..reach)
    }

    pub fn happens(&mut self, probability: f64) -> bool {
        self.0.random_bool(probability)
    }

    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }
}

/// A puzzle's clues, and a position with about half of its other cells filled in rightly.
pub fn deal(size: Size, chance: &mut Chance) -> (Grid, Grid) {
    deal_for(Level::TWO.into(), size, chance)
}

/// The same with signs.
pub fn deal_signs(size: Size, chance: &mut Chance) -> (Grid, Grid) {
    deal_for(Goal::from(Level::TWO).with_signs(), size, chance)
}

fn deal_for(goal: Goal, size: Size, chance: &mut Chance) -> (Grid, Grid) {
    let puzzle = generate(size, goal, &mut Random::from_seed(chance.seed()));
    let mut position = *puzzle.clues();
    for cell in size.cells().filter(|_| chance.happens(0.5)) {
        position.set(cell, puzzle.solution().get(cell));
    }
    (*puzzle.clues(), position)
}
