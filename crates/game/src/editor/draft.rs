//! The grid in the editor, with its undo history.

use nuleen_engine::{Cell, Edge, Grid, Rules, Sign, Size, Transform};
use serde::{Deserialize, Serialize};

use crate::play::position::{Input, OpenStep};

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

    /// The layer of the digit in a cell; `None` if it is empty.
    fn layer_at(&self, cell: Cell) -> Option<Layer> {
        let mine = || self.mine?.get(cell).map(|_| Layer::Mine);
        self.clues.get(cell).map(|_| Layer::Printed).or_else(mine)
    }

    fn edit_to(&self, later: &Self) -> Edit {
        let size = self.clues.size();
        let digits =
            |it: &Self, cell| (it.clues.get(cell), it.mine.and_then(|mine| mine.get(cell)));
        let mut changed = size.cells().filter(|&cell| digits(self, cell) != digits(later, cell));
        match (changed.next(), changed.next()) {
            _ if size != later.clues.size() => Edit::Wide,
            (None, _) => Edit::NoCell,
            (Some(cell), None) if later.layer_at(cell).is_none() => Edit::Erased(cell),
            (Some(cell), None) => Edit::Wrote(cell),
            (Some(_), Some(_)) => Edit::Wide,
        }
    }
}

/// What one undo step did to the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    NoCell,
    Wrote(Cell),
    Erased(Cell),
    /// A stroke, or another grid.
    Wide,
}

/// What a digit of a copied puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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

    /// Whether it has neither a digit nor a sign.
    pub fn is_empty(&self) -> bool {
        self.position().clue_count() == 0
    }

    /// The positions that Undo leads to, the earliest first.
    pub fn earlier_positions(&self) -> impl Iterator<Item = Grid> {
        self.undo.iter().map(Version::position)
    }

    /// The last cell, row by row, that has a digit of this layer.
    pub fn last_digit(&self, layer: Layer) -> Option<Cell> {
        self.grid().size().cells().filter(|&cell| self.current.layer_at(cell) == Some(layer)).last()
    }

    /// What Undo would take back.
    pub fn last_edit(&self) -> Option<Edit> {
        Some(self.undo.last()?.edit_to(&self.current))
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

    /// A tap corrects a digit that the player wrote as theirs, whichever layer is chosen.
    pub fn tap(&mut self, layer: Layer, cell: Cell, input: Input) {
        // Cycling passes through empty, so the step before tells whose the cell was.
        let before = self.undo.last().filter(|_| self.last_edit() == Some(Edit::Erased(cell)));
        let is_mine = before.unwrap_or(&self.current).layer_at(cell) == Some(Layer::Mine);
        self.enter(if is_mine { Layer::Mine } else { layer }, cell, input);
    }

    /// A further tap on the cell that was being cycled is a step of its own.
    pub fn end_cycling(&mut self) {
        self.open_step.take_if(|step| matches!(step, OpenStep::Cycling(_)));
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

    pub fn set_sign(&mut self, edge: Edge, sign: Option<Sign>) {
        let mut next = self.current.clone();
        next.clues.set_sign(edge, sign);
        self.advance(next);
    }

    /// None, `=`, `×`, none.
    pub fn cycle_sign(&mut self, edge: Edge) {
        let next = match self.grid().sign(edge) {
            None => Some(Sign::Equal),
            Some(Sign::Equal) => Some(Sign::Cross),
            Some(Sign::Cross) => None,
        };
        self.set_sign(edge, next);
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.advance(Version { clues: self.grid().with_rules(rules), ..self.current.clone() });
    }

    /// For an odd grid that was read the wrong way round.
    pub fn swap_digits(&mut self) {
        let [clues, position] =
            [self.grid(), self.position()].map(|it| Transform::SWITCH.grid(&it));
        self.advance(Version::new(clues, &position, self.current.saved_as.clone()));
    }

    /// Takes a puzzle with the player's position in it, as read from a picture.
    pub fn copy(&mut self, clues: Grid, position: Grid) {
        self.advance(Version::new(clues, &position, None));
    }

    /// For a grid that states none: rules that were set for an empty draft were meant for it.
    pub fn rules_for_next_grid(&self) -> Rules {
        let is_chosen =
            self.grid().clue_count() == 0 && self.grid().size().has_room_for_unique_lines();
        if is_chosen { self.grid().rules() } else { Rules::CLASSIC }
    }

    pub fn start_afresh(&mut self, size: Size) {
        let rules = if size.has_room_for_unique_lines() {
            self.rules_for_next_grid()
        } else {
            Rules::EQUAL_LINES
        };
        self.replace(Grid::empty(size).with_rules(rules), None);
    }

    /// Puts another grid in the editor, as a step that can be undone.
    pub fn replace(&mut self, clues: Grid, saved_as: Option<String>) {
        self.advance(Version { clues, saved_as, mine: None });
    }

    fn advance(&mut self, next: Version) {
        if next != self.current {
            self.undo.push(std::mem::replace(&mut self.current, next));
            self.shorten_history();
            self.redo.clear();
        }
        self.open_step = None;
    }

    /// Old keystrokes go first, so that a grid that was replaced or imported outlasts the typing of
    /// the next one.
    fn shorten_history(&mut self) {
        while self.undo.len() > UNDO_STEPS {
            let is_keystroke =
                |&at: &usize| self.undo[at].edit_to(&self.undo[at + 1]) != Edit::Wide;
            self.undo.remove((1..UNDO_STEPS / 2).find(is_keystroke).unwrap_or(0));
        }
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
        // What only Redo leads to goes with the next key, so it does not count.
        let is_known = self.undo.iter().chain([&self.current]).any(is_same);
        if self.is_empty() && !self.can_undo() && !self.can_redo() {
            self.clone_from(other);
        } else if !other.is_empty() && !is_known {
            self.undo.insert(0, other.current.clone());
        }
    }
}

#[cfg(test)]
mod tests;
