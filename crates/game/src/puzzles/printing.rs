//! What goes on paper: new puzzles, or some of those that the player has.

use nuleen_engine::{Level, Size};
use nuleen_paper::sheet::{MOST_PUZZLES, Paper, ramp};

use crate::puzzles::deal::Deal;
use crate::scores::bests::{Category, Kind};

/// Puzzles that are still to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub size: Size,
    pub level: Level,
    /// Where the size has them.
    pub has_signs: bool,
    /// The levels rise from the first puzzle to the last, whatever `level` is.
    pub is_ramp: bool,
    /// As the player has typed it, so it may be out of range.
    pub count: usize,
}

impl Batch {
    /// The category of each puzzle. There are none for a count that one PDF does not hold.
    pub fn categories(&self) -> Vec<Category> {
        let count = if self.count <= MOST_PUZZLES { self.count } else { 0 };
        let level = |index| if self.is_ramp { ramp(index, count) } else { self.level };
        let kind = Kind::of(self.has_signs, false);
        (0..count)
            .map(|it| Category::new(self.size, level(it).nearest_in(self.size), kind))
            .collect()
    }
}

/// A puzzle that the player has, with their name for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    /// What tells it from the others in its list, which may have the same clues.
    pub key: String,
    pub puzzle: Deal,
    pub name: Option<String>,
}

/// Some puzzles of a list. It goes by their keys, since another tab may change the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Selection {
    by_default: bool,
    exceptions: Vec<String>,
}

impl Selection {
    pub const ALL: Self = Self { by_default: true, exceptions: Vec::new() };
    pub const NONE: Self = Self { by_default: false, exceptions: Vec::new() };

    pub fn has(&self, kept: &Kept) -> bool {
        self.by_default != self.exceptions.contains(&kept.key)
    }

    pub fn toggle(&mut self, kept: &Kept) {
        match self.exceptions.iter().position(|key| *key == kept.key) {
            Some(place) => _ = self.exceptions.swap_remove(place),
            None => self.exceptions.push(kept.key.clone()),
        }
    }

    pub fn among(&self, list: &[Kept]) -> Vec<Kept> {
        list.iter().filter(|kept| self.has(kept)).cloned().collect()
    }
}

/// The paper that is at hand where this locale is used.
pub fn usual_paper(tag: &str) -> Paper {
    let has_letter = tag.split('-').skip(1).any(|part| ["US", "CA", "MX", "PH"].contains(&part));
    if has_letter { Paper::Letter } else { Paper::A4 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::six;

    #[test]
    fn a_batch_has_one_level_or_a_ramp_and_is_empty_beyond_the_limit() {
        let batch = Batch {
            size: Size::SIX,
            level: Level::TWO,
            has_signs: false,
            is_ramp: false,
            count: 5,
        };
        let levels = |it: Batch| Vec::from_iter(it.categories().iter().map(|it| it.level));
        assert_eq!(levels(batch), [Level::TWO; 5]);
        assert_eq!(levels(Batch { is_ramp: true, ..batch }), Level::GENERATED);
        assert_eq!(levels(Batch { count: MOST_PUZZLES, ..batch }).len(), MOST_PUZZLES);
        assert_eq!(levels(Batch { count: MOST_PUZZLES + 1, ..batch }), []);
        let kind = |size| Batch { size, has_signs: true, ..batch }.categories()[0].kind;
        assert_eq!([Size::TEN, Size::TWELVE].map(kind), [Kind::Signs, Kind::Random]);
    }

    #[test]
    fn a_selection_stays_with_its_puzzles_when_the_list_changes() {
        let puzzle = Deal::estimated(six("01"), Level::ONE);
        let [a, b, c] = ["a", "b", "c"].map(|key| Kept { key: key.into(), puzzle, name: None });
        let (mut all_but, mut only) = (Selection::ALL, Selection::NONE);
        all_but.toggle(&b);
        only.toggle(&b);
        let later = [c.clone(), a.clone(), b.clone()];
        assert_eq!((all_but.among(&later), only.among(&later)), (vec![c, a], vec![b.clone()]));
        only.toggle(&b);
        assert_eq!(only, Selection::NONE);
    }

    #[test]
    fn letter_is_for_the_regions_that_use_it() {
        assert_eq!(["en-US", "fr-CA"].map(usual_paper), [Paper::Letter; 2]);
        assert_eq!(["en-GB", "de", "fr-CH"].map(usual_paper), [Paper::A4; 3]);
    }
}
