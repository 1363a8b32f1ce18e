//! Every change to the draft, with what it means for the cursor and for a picture being checked.

use leptos::prelude::*;
use nuleen_engine::{Cell, Grid, Rules, Size};

use crate::browser::picture::Pixels;
use crate::game::draft::{Draft, Layer};
use crate::game::position::Input;
use crate::game::typing::{Key, Typing};
use crate::ui::components::board::Unsettled;
use crate::ui::context::Library;

/// A draft that was read from a picture.
#[derive(Clone, PartialEq)]
pub struct Checking {
    pub straightened: Pixels,
    /// The cells that were hard to read, less those that the player has been to since.
    pub unsure: Vec<Cell>,
    /// The position as it was read. Undoing that ends the checking.
    read: Grid,
}

/// A context of the editor.
#[derive(Clone, Copy)]
pub struct Desk {
    pub typing: RwSignal<Typing>,
    pub checking: RwSignal<Option<Checking>>,
    /// The picture lies over the board.
    pub shows_picture: RwSignal<bool>,
    pub unsettled: Unsettled,
    library: Library,
}

impl Desk {
    pub fn provide() -> Self {
        let library = expect_context::<Library>();
        let desk = Self {
            typing: RwSignal::new(Typing::home(&library.draft.read_untracked(), Layer::Printed)),
            checking: RwSignal::new(None),
            shows_picture: RwSignal::new(false),
            unsettled: Unsettled::new(),
            library,
        };
        provide_context(desk);
        desk
    }

    pub fn is_empty(self) -> bool {
        self.library.draft.read().position().filled() == 0
    }

    /// The cells left to check in a picture, unless another tab has since changed the draft's size.
    pub fn unsure(self) -> Option<Vec<Cell>> {
        let size = self.library.draft.read().grid().size();
        let checking = self.checking.read();
        checking.as_ref().filter(|it| it.read.size() == size).map(|it| it.unsure.clone())
    }

    pub fn tap(self, cell: Cell, input: Input) {
        let layer = self.typing.read_untracked().layer();
        self.library.edit_draft(|draft| draft.enter(layer, cell, input));
        self.typing.write().move_to(cell);
        self.unsettled.touch(cell, self.library.draft.read_untracked().grid());
        self.mark_checked(cell);
    }

    pub fn press(self, key: Key) {
        self.shows_picture.set(false);
        self.mark_checked(self.typing.read_untracked().cursor());
        let mut typing = self.typing.get_untracked();
        self.library.edit_draft(|draft| typing.press(key, draft));
        self.typing.set(typing);
    }

    pub fn choose_layer(self, layer: Layer) {
        self.shows_picture.set(false);
        if layer != self.typing.read_untracked().layer() {
            self.go_home(layer);
        }
    }

    pub fn undo(self) {
        let position = self.library.draft.read_untracked().position();
        if self.checking.read_untracked().as_ref().is_some_and(|it| it.read == position) {
            self.end_checking();
        }
        self.library.edit_draft(Draft::undo);
    }

    pub fn redo(self) {
        self.library.edit_draft(Draft::redo);
    }

    pub fn set_rules(self, rules: Rules) {
        self.library.edit_draft(|draft| draft.set_rules(rules));
    }

    pub fn start_afresh(self, size: Size) {
        self.begin(|draft| draft.start_afresh(size));
    }

    pub fn load(self, clues: Grid, saved_as: Option<String>) {
        self.begin(|draft| draft.replace(clues, saved_as));
    }

    pub fn load_picture(
        self,
        clues: Grid,
        position: Grid,
        unsure: Vec<Cell>,
        straightened: Pixels,
    ) {
        self.begin(|draft| draft.copy(clues, position));
        let read = self.library.draft.read_untracked().position();
        self.checking.set(Some(Checking { straightened, unsure, read }));
    }

    fn begin(self, change: impl FnOnce(&mut Draft)) {
        self.library.edit_draft(change);
        self.end_checking();
        self.go_home(Layer::Printed);
    }

    fn go_home(self, layer: Layer) {
        self.typing.set(Typing::home(&self.library.draft.read_untracked(), layer));
    }

    fn end_checking(self) {
        self.checking.set(None);
        self.shows_picture.set(false);
    }

    fn mark_checked(self, cell: Cell) {
        if let Some(checking) = &mut *self.checking.write() {
            checking.unsure.retain(|&unsure| unsure != cell);
        }
    }
}
