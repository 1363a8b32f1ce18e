//! A puzzle as it is handed to the player, and where it came from.

use nuleen_engine::{Family, Grid, Level, Puzzle, Transform};
use serde::{Deserialize, Serialize};

use crate::day::Day;

/// Clues with their stars and type. Games, results and favorites each keep one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal<Clues = Grid> {
    pub clues: Clues,
    pub level: Level,
    /// The level is an estimate of clues made elsewhere, drawn in outline stars.
    pub outline: bool,
    /// It was asked for as type Rare.
    pub rare: bool,
}

impl<Clues> Deal<Clues> {
    pub fn with_clues<Other>(&self, clues: Other) -> Deal<Other> {
        Deal { clues, level: self.level, outline: self.outline, rare: self.rare }
    }
}

impl Deal {
    pub fn estimated(clues: Grid, level: Level) -> Self {
        Self { clues, level, outline: true, rare: false }
    }

    /// The member of `family` that these clues lead to, with their signs.
    pub fn solution_in(&self, family: &Family) -> Option<Grid> {
        let members = family.members().into_iter().filter(|it| it.rules() == self.clues.rules());
        let mut signed = members.map(|member| member.with_signs_of(&self.clues));
        signed.find(|member| self.clues.is_part_of(member) && member.is_solution())
    }

    /// Whether `family` is a real family, under its own name, that these clues belong to.
    pub fn belongs_to(&self, family: &Family) -> bool {
        family.name().is_solution()
            && Family::of(family.name()) == *family
            && self.solution_in(family).is_some()
    }

    /// The view in which these clues read as `clues`, if they are the same puzzle.
    pub fn view_showing(&self, clues: &Grid) -> Option<Transform> {
        Transform::of(clues.size()).find(|view| view.grid(&self.clues) == *clues)
    }
}

/// What the generator hands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GeneratedPuzzle {
    pub clues: Grid,
    pub solution: Grid,
    pub level: Level,
}

impl GeneratedPuzzle {
    pub fn deal(&self, rare: bool) -> Deal {
        Deal { clues: self.clues, level: self.level, outline: false, rare }
    }
}

impl From<Puzzle> for GeneratedPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        let level = puzzle.rating().level();
        Self { clues: *puzzle.clues(), solution: *puzzle.solution(), level }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Generated,
    Daily(Day),
    /// Clues that were played or saved before.
    Replay,
    /// New clues on a solution that the player knows.
    NewClues,
    Entered,
    Shared,
}

impl Origin {
    /// Whether the device made the puzzle on a solution that the player did not choose.
    pub fn is_fresh(self) -> bool {
        matches!(self, Self::Generated | Self::Daily(_))
    }
}
