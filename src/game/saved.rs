//! Puzzles that the player keeps: favorites and own puzzles.

use nuleen_engine::Family;
use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::{Timestamp, newest_first, sorted_by};

/// One set of clues under a family's heart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Favorite {
    pub puzzle: Deal,
    pub family: Family,
    pub at: Timestamp,
}

/// One entry for each family, the most recently saved first.
pub fn by_family(favorites: &[Favorite]) -> Vec<Vec<Favorite>> {
    let mut families: Vec<Vec<Favorite>> = Vec::new();
    for favorite in sorted_by(favorites.to_vec(), |favorite| newest_first(favorite.at)) {
        match families.iter_mut().find(|sets| sets[0].family == favorite.family) {
            Some(sets) => sets.push(favorite),
            None => families.push(vec![favorite]),
        }
    }
    families
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    pub id: String,
    pub name: String,
    pub puzzle: Deal,
    /// When it was last saved.
    pub at: Timestamp,
}
