//! Puzzles that the player keeps: favorites and own puzzles.

use nuleen_engine::Family;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::editor::draft::Draft;
use crate::puzzles::deal::Deal;
use crate::{Order, Timestamp};

/// The most characters in the name of an own puzzle.
pub const LONGEST_NAME: usize = 80;

/// One set of clues under a family's heart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Favorite {
    pub puzzle: Deal,
    pub family: Family,
    pub at: Timestamp,
    #[serde(default)]
    pub order: Order,
}

/// One entry for each family, in the order in which the families first come up.
pub fn by_family(favorites: &[Favorite]) -> Vec<Vec<Favorite>> {
    let mut places = FxHashMap::<Family, usize>::default();
    let mut families: Vec<Vec<Favorite>> = Vec::new();
    for &favorite in favorites {
        let place = *places.entry(favorite.family).or_insert(families.len());
        match families.get_mut(place) {
            Some(sets) => sets.push(favorite),
            None => families.push(vec![favorite]),
        }
    }
    families
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnPuzzle {
    /// Shared by all of its edits.
    pub id: String,
    pub name: String,
    pub puzzle: Deal,
    /// When it was last saved.
    pub at: Timestamp,
    #[serde(default)]
    pub order: Order,
    /// Names this edit.
    #[serde(default)]
    pub revision: String,
    /// The revisions that it was made from.
    #[serde(default)]
    pub replaces: Vec<String>,
}

impl OwnPuzzle {
    pub fn key(&self) -> String {
        format!("{}/{}", self.id, self.revision)
    }

    /// Whether the draft is an edit of it. An older draft names it by its id alone.
    pub fn is_edited_in(&self, draft: &Draft) -> bool {
        draft.saved_as().is_some_and(|key| key == self.key() || key == self.id)
    }
}

/// `name` within the limit, without space at its ends.
pub fn bounded_name(name: &str) -> String {
    name.trim().chars().take(LONGEST_NAME).collect()
}

/// The first numbered name, from `first` on, that none of `puzzles` has.
pub fn unused_name(
    puzzles: &[OwnPuzzle],
    first: usize,
    numbered: impl Fn(usize) -> String,
) -> String {
    let taken: FxHashSet<&str> = puzzles.iter().map(|own| &*own.name).collect();
    let mut names = (first..=first + puzzles.len()).map(numbered);
    names.find(|name| !taken.contains(&**name)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use nuleen_engine::Level;

    use super::*;
    use crate::testing::six;

    #[test]
    fn a_default_name_is_never_one_in_use() {
        let own = |name: &str| OwnPuzzle {
            id: String::new(),
            name: name.to_owned(),
            puzzle: Deal::estimated(six(""), Level::ONE),
            at: 0,
            order: 0,
            revision: String::new(),
            replaces: Vec::new(),
        };
        let after =
            |names: &[OwnPuzzle]| unused_name(names, names.len() + 1, |number| number.to_string());
        assert_eq!(after(&[]), "1");
        assert_eq!(after(&[own("3"), own("4")]), "5");
    }
}
