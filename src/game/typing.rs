//! Copying a puzzle cell by cell, with a cursor that moves on by itself.

use nuleen_engine::{Cell, Digit};

use super::draft::{Draft, Layer};
use super::position::Input;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Writes a digit, or empties the cell, and moves on.
    Write(Option<Digit>),
    /// Moves on, and leaves the cell as it is.
    Skip,
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typing {
    layer: Layer,
    cursor: Cell,
    /// The cell that the last key was for, while the cursor is where that key left it.
    just_typed: Option<Cell>,
}

impl Typing {
    /// At the first cell of a layer.
    pub fn home(draft: &Draft, layer: Layer) -> Self {
        let cursor = draft.open_cells(layer).first().copied().unwrap_or(Cell::new(0, 0));
        Self { layer, cursor, just_typed: None }
    }

    pub fn layer(&self) -> Layer {
        self.layer
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn move_to(&mut self, cursor: Cell) {
        (self.cursor, self.just_typed) = (cursor, None);
    }

    pub fn press(&mut self, key: Key, draft: &mut Draft) {
        // Undo may have brought a smaller grid back.
        if !draft.grid().has(self.cursor) {
            *self = Self::home(draft, self.layer);
        }
        let (open, here) = (draft.open_cells(self.layer), self.cursor);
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
        self.cursor = open.into_iter().find(|&cell| cell > here).unwrap_or(here);
        self.just_typed = Some(here);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::six;

    /// `<` is Back and a space is Skip.
    fn type_in(typing: &mut Typing, draft: &mut Draft, keys: &str) {
        for key in keys.chars() {
            let key = match key {
                '0' => Key::Write(Some(Digit::Zero)),
                '1' => Key::Write(Some(Digit::One)),
                '.' => Key::Write(None),
                ' ' => Key::Skip,
                _ => Key::Back,
            };
            typing.press(key, draft);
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
