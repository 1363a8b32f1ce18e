//! Copying a puzzle cell by cell, with a cursor that moves on by itself.

use nuleen_engine::{Axis, Cell, Digit, Edge, Grid, Sign};
use serde::{Deserialize, Serialize};

use crate::editor::draft::{Draft, Edit, Layer};
use crate::editor::place::Place;
use crate::play::position::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Writes a digit, or empties the cell, and moves on.
    Write(Option<Digit>),
    /// Moves on, and leaves the cell as it is.
    Skip,
    Back,
    /// Puts a sign before the cursor, as in a row that is written out, or takes it away again.
    Sign(Sign),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Typing {
    layer: Layer,
    cursor: Cell,
    /// Where the cursor was left in the other layer.
    parked: Option<Cell>,
    /// The cell that the last key was for, while the cursor is where that key left it.
    just_typed: Option<Cell>,
}

/// Where typing was left, for as long as the draft stays as it was then. Cells are by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    position: Grid,
    layer: Layer,
    cursor: usize,
    parked: Option<usize>,
    just_typed: Option<usize>,
}

impl Typing {
    /// At the first cell of a layer.
    pub fn home(draft: &Draft, layer: Layer) -> Self {
        let cursor = draft.open_cells(layer).first().copied().unwrap_or(Cell::new(0, 0));
        Self { layer, cursor, parked: None, just_typed: None }
    }

    /// Where a bookmark of this draft says, or else after its last clue.
    pub fn resume(draft: &Draft, bookmark: Option<Bookmark>) -> Self {
        let cell = |index| draft.grid().size().cells().nth(index);
        let marked = bookmark.filter(|it| it.position == draft.position()).and_then(|it| {
            let (parked, just_typed) = (it.parked.and_then(cell), it.just_typed.and_then(cell));
            Some(Self { layer: it.layer, cursor: cell(it.cursor)?, parked, just_typed })
        });
        marked.unwrap_or_else(|| Self::after_last_digit(draft, Layer::Printed))
    }

    fn after_last_digit(draft: &Draft, layer: Layer) -> Self {
        let mut typing = Self::home(draft, layer);
        if let Some(last) = draft.last_digit(layer) {
            typing.move_past(last, draft);
        }
        typing
    }

    pub fn bookmark(&self, draft: &Draft) -> Bookmark {
        let index = |cell| draft.grid().size().index(cell);
        Bookmark {
            position: draft.position(),
            layer: self.layer,
            cursor: index(self.cursor),
            parked: self.parked.map(index),
            just_typed: self.just_typed.map(index),
        }
    }

    pub fn layer(&self) -> Layer {
        self.layer
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    /// The edge before the cursor or, at the start of a row, after it.
    fn edge(&self) -> Edge {
        Edge::after(Cell::new(self.cursor.row(), self.cursor.column().saturating_sub(1)), Axis::Row)
    }

    /// Where a key would write.
    pub fn place_of(&self, key: Key) -> Place {
        if matches!(key, Key::Sign(_)) {
            Place::Edge(self.edge())
        } else {
            Place::Cell(self.cursor)
        }
    }

    pub fn move_to(&mut self, cursor: Cell) {
        (self.cursor, self.just_typed) = (cursor, None);
    }

    fn move_past(&mut self, cell: Cell, draft: &Draft) {
        let next = draft.open_cells(self.layer).into_iter().find(|&open| open > cell);
        (self.cursor, self.just_typed) = (next.unwrap_or(cell), Some(cell));
    }

    /// Each layer keeps its own place.
    pub fn choose_layer(&mut self, layer: Layer, draft: &Draft) {
        if layer != self.layer {
            let parked = self.parked.filter(|cell| draft.open_cells(layer).contains(cell));
            let cursor = parked.unwrap_or_else(|| Self::after_last_digit(draft, layer).cursor);
            *self = Self { layer, cursor, parked: Some(self.cursor), just_typed: None };
        }
    }

    pub fn undo(&mut self, draft: &mut Draft) {
        let undone = draft.last_edit();
        draft.undo();
        match undone {
            Some(Edit::Wrote(cell)) => self.follow(Edit::Erased(cell), draft),
            Some(Edit::Erased(cell)) => self.follow(Edit::Wrote(cell), draft),
            Some(edit) => self.follow(edit, draft),
            None => {}
        }
    }

    pub fn redo(&mut self, draft: &mut Draft) {
        if draft.can_redo() {
            draft.redo();
            self.follow(draft.last_edit().unwrap_or(Edit::NoCell), draft);
        }
    }

    /// Puts the cursor where typing this edit would have left it.
    fn follow(&mut self, edit: Edit, draft: &Draft) {
        match edit {
            Edit::NoCell => {}
            Edit::Wrote(cell) => self.move_past(cell, draft),
            Edit::Erased(cell) => self.move_to(cell),
            Edit::Wide => *self = Self::after_last_digit(draft, self.layer),
        }
    }

    pub fn press(&mut self, key: Key, draft: &mut Draft) {
        let (open, here) = (draft.open_cells(self.layer), self.cursor);
        if let Key::Sign(sign) = key {
            let edge = self.edge();
            return draft.set_sign(edge, (draft.grid().sign(edge) != Some(sign)).then_some(sign));
        }
        if key == Key::Back {
            let holds_digit = open.contains(&here) && draft.position().get(here).is_some();
            let before = open.into_iter().rfind(|&cell| cell < here);
            let erased = self.just_typed.or(holds_digit.then_some(here)).or(before).unwrap_or(here);
            draft.enter(self.layer, erased, Input::Set(None));
            return self.move_to(erased);
        }
        if let Key::Write(digit) = key {
            draft.enter(self.layer, here, Input::Set(digit));
        }
        self.move_past(here, draft);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::six;

    /// `<` is Back, a space is Skip, `z` and `y` are Undo and Redo, and `m` and `p` choose a layer.
    fn type_in(typing: &mut Typing, draft: &mut Draft, keys: &str) {
        for key in keys.chars() {
            match key {
                '0' => typing.press(Key::Write(Some(Digit::Zero)), draft),
                '1' => typing.press(Key::Write(Some(Digit::One)), draft),
                '.' => typing.press(Key::Write(None), draft),
                ' ' => typing.press(Key::Skip, draft),
                'z' => typing.undo(draft),
                'y' => typing.redo(draft),
                'm' => typing.choose_layer(Layer::Mine, draft),
                'p' => typing.choose_layer(Layer::Printed, draft),
                _ => typing.press(Key::Back, draft),
            }
        }
    }

    #[test]
    fn back_takes_back_what_was_typed_even_in_the_last_cell() {
        let to_the_end = format!("{}1<0", " ".repeat(35));
        for (keys, expected) in
            [("0.0<1", "0.1"), ("01 <<<<1", "1"), (&to_the_end, &format!("{:.>36}", "0"))]
        {
            let mut draft = Draft::default();
            type_in(&mut Typing::home(&draft, Layer::Printed), &mut draft, keys);
            assert_eq!(draft.grid(), six(expected), "{keys}");
        }
    }

    #[test]
    fn typing_goes_on_in_its_place_after_undo_redo_and_the_other_layer() {
        for (keys, expected) in [
            ("011z0", "010"),
            ("0 1z0", "0.0"),
            ("011zzy0", "010"),
            ("01<z0", "010"),
            ("zy01y0", "010"),
            ("01  m0p1", "010.1"),
        ] {
            let mut draft = Draft::default();
            type_in(&mut Typing::home(&draft, Layer::Printed), &mut draft, keys);
            assert_eq!(draft.position(), six(expected), "{keys}");
        }
    }

    #[test]
    fn a_bookmark_counts_only_for_the_draft_that_it_was_made_of() {
        let mut draft = Draft::default();
        let mut typing = Typing::home(&draft, Layer::Printed);
        type_in(&mut typing, &mut draft, "01  m ");
        let bookmark = Some(typing.bookmark(&draft));
        assert_eq!(Typing::resume(&draft, bookmark), typing);
        draft.replace(six("......1"), None);
        assert_eq!(Typing::resume(&draft, bookmark).cursor(), Cell::new(1, 1));
    }

    #[test]
    fn back_empties_a_cell_that_the_cursor_was_put_on() {
        let mut draft = Draft::default();
        let mut typing = Typing::home(&draft, Layer::Printed);
        type_in(&mut typing, &mut draft, "010");
        typing.move_to(Cell::new(0, 1));
        type_in(&mut typing, &mut draft, "<");
        assert_eq!(draft.grid(), six("0.0"));
    }

    #[test]
    fn the_players_own_digits_go_between_the_clues() {
        let mut draft = Draft::default();
        draft.replace(six("1.11.0"), None);
        type_in(&mut Typing::home(&draft, Layer::Mine), &mut draft, "01<0");
        assert_eq!((draft.grid(), draft.position()), (six("1.11.0"), six("101100")));
    }
}
