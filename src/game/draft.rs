//! The grid in the editor, with its undo history.

use nuleen_engine::{Cell, Grid, Rules, Size};
use serde::{Deserialize, Serialize};

use super::position::{Input, OpenStep};

/// The draft is stored on every change, so its history has an end.
const UNDO_STEPS: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Version {
    clues: Grid,
    /// The key of the own puzzle that it is an edit of.
    saved_as: Option<String>,
    /// The player's own digits, in cells without a clue; `None` if there are none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mine: Option<Grid>,
}

impl Version {
    fn new(clues: Grid, position: &Grid, saved_as: Option<String>) -> Self {
        let mut mine = Grid::empty(clues.size());
        for cell in clues.size().cells().filter(|&cell| clues.get(cell).is_none()) {
            mine.set(cell, position.get(cell));
        }
        Self { clues, saved_as, mine: (mine.filled() > 0).then_some(mine) }
    }

    fn position(&self) -> Grid {
        let mut position = self.clues;
        for cell in position.size().cells() {
            position.set(cell, self.clues.get(cell).or_else(|| self.mine?.get(cell)));
        }
        position
    }
}

/// What a digit of a copied puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Printed,
    /// The player wrote it.
    Mine,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    current: Version,
    undo: Vec<Version>,
    redo: Vec<Version>,
    #[serde(skip)]
    open_step: Option<OpenStep>,
}

impl Default for Draft {
    fn default() -> Self {
        let current = Version { clues: Grid::empty(Size::SIX), saved_as: None, mine: None };
        Self { current, undo: Vec::new(), redo: Vec::new(), open_step: None }
    }
}

impl Draft {
    pub fn grid(&self) -> Grid {
        self.current.clues
    }

    /// The clues and the player's own digits.
    pub fn position(&self) -> Grid {
        self.current.position()
    }

    /// The cells that a layer can write in, row by row.
    pub fn open_cells(&self, layer: Layer) -> Vec<Cell> {
        let clues = self.grid();
        clues
            .size()
            .cells()
            .filter(|&at| layer == Layer::Printed || clues.get(at).is_none())
            .collect()
    }

    /// The key of the own puzzle that saving would replace.
    pub fn saved_as(&self) -> Option<&str> {
        self.current.saved_as.as_deref()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn enter(&mut self, layer: Layer, cell: Cell, input: Input) {
        let (mut clues, mut position) = (self.grid(), self.position());
        let digit = input.applied_to(position.get(cell));
        let is_painted_over = matches!(input, Input::Paint { .. }) && digit == position.get(cell);
        if layer == Layer::Printed && !is_painted_over {
            clues.set(cell, digit);
        }
        position.set(cell, digit);
        let next = Version::new(clues, &position, self.current.saved_as.clone());
        let step = input.opens(cell);
        if step.is_some() && step == self.open_step && !input.begins_stroke() {
            self.undo();
            self.redo.clear();
        }
        let changed = next != self.current;
        self.advance(next);
        self.open_step = step.filter(|_| changed);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.advance(Version { clues: self.grid().with_rules(rules), ..self.current.clone() });
    }

    /// Takes a puzzle with the player's position in it, as read from a picture.
    pub fn copy(&mut self, clues: Grid, position: Grid) {
        self.advance(Version::new(clues.with_rules(self.rules_for_next_grid()), &position, None));
    }

    /// For a pasted grid that states none: rules that were set for an empty draft were meant for it.
    pub fn rules_for_next_grid(&self) -> Rules {
        if self.grid().filled() == 0 { self.grid().rules() } else { Rules::CLASSIC }
    }

    /// An empty grid. Its rules stay, since the next puzzle is often from the same source.
    pub fn start_afresh(&mut self, size: Size) {
        self.replace(Grid::empty(size).with_rules(self.grid().rules()), None);
    }

    /// Puts another grid in the editor, as a step that can be undone.
    pub fn replace(&mut self, clues: Grid, saved_as: Option<String>) {
        self.advance(Version { clues, saved_as, mine: None });
    }

    fn advance(&mut self, next: Version) {
        if next != self.current {
            self.undo.push(std::mem::replace(&mut self.current, next));
            self.undo.drain(..self.undo.len().saturating_sub(UNDO_STEPS));
            self.redo.clear();
        }
        self.open_step = None;
    }

    pub fn mark_saved_as(&mut self, key: String) {
        self.current.saved_as = Some(key);
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop() {
            self.redo.push(std::mem::replace(&mut self.current, earlier));
        }
        self.open_step = None;
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo.push(std::mem::replace(&mut self.current, later));
        }
        self.open_step = None;
    }

    /// Takes another draft if ours is untouched; otherwise Undo leads to its grid in the end.
    pub fn merge(&mut self, other: &Self) {
        let is_same =
            |it: &Version| (it.clues, it.mine) == (other.current.clues, other.current.mine);
        let is_known = self.undo.iter().chain(&self.redo).chain([&self.current]).any(is_same);
        if self.position().filled() == 0 && !self.can_undo() && !self.can_redo() {
            self.clone_from(other);
        } else if other.position().filled() > 0 && !is_known {
            self.undo.insert(0, other.current.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::Digit;

    use super::*;
    use crate::game::testing::six;

    #[test]
    fn cycling_is_one_step_and_replacing_can_be_undone() {
        let mut draft = Draft::default();
        draft.enter(Layer::Printed, Cell::new(0, 0), Input::Cycle);
        (0..5).for_each(|_| draft.enter(Layer::Printed, Cell::new(0, 1), Input::Cycle));
        draft.replace(Grid::empty(Size::TEN), None);
        let mut seen = Vec::new();
        while draft.can_undo() {
            draft.undo();
            seen.push(draft.grid());
        }
        assert_eq!(seen, [six("01"), six("0"), six("")]);
        draft.redo();
        assert_eq!(draft.grid(), six("0"));
    }

    #[test]
    fn a_stroke_and_a_change_of_rules_are_one_step_each() {
        let mut draft = Draft::default();
        draft.enter(Layer::Printed, Cell::new(0, 1), Input::Cycle);
        for column in 0..3 {
            let paint = Input::Paint { digit: Some(Digit::One), is_first: column == 0 };
            draft.enter(Layer::Printed, Cell::new(0, column), paint);
        }
        draft.set_rules(Rules::EQUAL_LINES);
        for expected in [six("101").with_rules(Rules::EQUAL_LINES), six("101"), six(".0")] {
            assert_eq!(draft.grid(), expected);
            draft.undo();
        }
    }

    #[test]
    fn a_clue_outranks_the_players_digit_and_both_are_stored() {
        let mut draft = Draft::default();
        draft.copy(six("1"), six("100"));
        draft.enter(Layer::Mine, Cell::new(0, 0), Input::Set(None));
        draft.enter(Layer::Printed, Cell::new(0, 1), Input::Cycle);
        let stored: Draft = serde_json::from_value(serde_json::json!(draft)).unwrap();
        assert_eq!((stored.grid(), stored.position()), (six("11"), six("110")));
        draft.undo();
        assert_eq!((draft.grid(), draft.position()), (six("1"), six("100")));
    }

    #[test]
    fn undoing_a_load_forgets_which_puzzle_saving_replaces() {
        let mut draft = Draft::default();
        draft.replace(six("1"), Some("id".into()));
        draft.enter(Layer::Printed, Cell::new(1, 1), Input::Cycle);
        assert_eq!(draft.saved_as(), Some("id"));
        draft.undo();
        draft.undo();
        assert_eq!(draft.saved_as(), None);
    }
}
