//! Every change to the draft, with what it means for a picture being checked.

use leptos::prelude::*;
use nuleen_engine::{Cell, Edge, Grid, Rules, Size};
use nuleen_game::editor::draft::{Draft, Layer};
use nuleen_game::editor::place::{Clue, Place};
use nuleen_game::editor::typing::{Key, Typing};
use nuleen_game::play::position::Input;

use crate::ui::components::board::Unsettled;
use crate::ui::context::{DraftPicture, PlayerData, ReadPicture};

/// A context of the editor.
#[derive(Clone, Copy)]
pub struct DraftEditor {
    pub picture: DraftPicture,
    pub unsettled: Unsettled,
    /// Taps on the board set signs.
    pub takes_signs: RwSignal<bool>,
    wants_picture: RwSignal<bool>,
    data: PlayerData,
}

impl DraftEditor {
    pub fn provide() -> Self {
        let editor = Self {
            picture: expect_context(),
            unsettled: Unsettled::new(),
            takes_signs: RwSignal::new(false),
            wants_picture: RwSignal::new(false),
            data: expect_context(),
        };
        provide_context(editor);
        editor
    }

    pub fn is_empty(self) -> bool {
        self.data.draft.read().is_empty()
    }

    pub fn typing(self) -> Typing {
        self.data.typing.get()
    }

    /// Whether there is more than the clues to tell apart: own digits, the wish for some, or a picture.
    pub fn has_layers(self) -> bool {
        let has_own_digits = self.data.draft.read().last_digit(Layer::Mine).is_some();
        has_own_digits || self.typing().layer() == Layer::Mine || self.unsure().is_some()
    }

    /// The places left to check, if the draft was read from a picture.
    pub fn unsure(self) -> Option<Vec<Place>> {
        self.picture.get().map(|picture| picture.unsure)
    }

    /// The picture, while it lies over the board.
    pub fn shown_picture(self) -> Option<ReadPicture> {
        self.picture.get().filter(|_| self.wants_picture.get())
    }

    pub fn show_picture(self) {
        self.wants_picture.set(true);
    }

    pub fn tap(self, cell: Cell, input: Input) {
        self.correct(Place::Cell(cell), |typing, draft| {
            draft.tap(typing.layer(), cell, input);
            typing.move_to(cell);
        });
        self.unsettled.touch(cell, self.data.draft.read_untracked().grid());
    }

    pub fn press(self, key: Key) {
        self.correct(self.typing().place_of(key), |typing, draft| typing.press(key, draft));
    }

    pub fn cycle_sign(self, edge: Edge) {
        self.correct(Place::Edge(edge), |_, draft| draft.cycle_sign(edge));
    }

    pub fn add_clue(self, clue: Clue) {
        match clue {
            Clue::Digit(cell, digit) => self.correct(Place::Cell(cell), |_, draft| {
                draft.enter(Layer::Printed, cell, Input::Set(Some(digit)));
            }),
            Clue::Sign(edge, sign) => {
                self.correct(Place::Edge(edge), |_, draft| draft.set_sign(edge, Some(sign)));
            }
        }
    }

    pub fn move_to(self, cell: Cell) {
        self.data.type_in_draft(|typing, _| typing.move_to(cell));
    }

    pub fn choose_layer(self, layer: Layer) {
        self.edit(|typing, draft| typing.choose_layer(layer, draft));
    }

    pub fn undo(self) {
        self.edit(Typing::undo);
    }

    pub fn redo(self) {
        self.edit(Typing::redo);
    }

    pub fn set_rules(self, rules: Rules) {
        self.edit(|_, draft| draft.set_rules(rules));
    }

    pub fn swap_digits(self) {
        self.correct(Place::Cell(self.typing().cursor()), |_, draft| draft.swap_digits());
    }

    pub fn start_afresh(self, size: Size) {
        self.begin(|draft| draft.start_afresh(size));
    }

    pub fn load(self, clues: Grid, saved_as: Option<String>) {
        self.begin(|draft| draft.replace(clues, saved_as));
    }

    pub fn copy(self, clues: Grid, position: Grid) {
        self.begin(|draft| draft.copy(clues, position));
    }

    pub fn load_picture(self, clues: Grid, position: Grid, picture: ReadPicture) {
        self.copy(clues, position);
        self.picture.keep(picture);
    }

    fn begin(self, change: impl FnOnce(&mut Draft)) {
        self.takes_signs.set(false);
        self.edit(|typing, draft| {
            change(draft);
            *typing = Typing::home(draft, Layer::Printed);
        });
    }

    fn correct(self, place: Place, edit: impl FnOnce(&mut Typing, &mut Draft)) {
        self.picture.correct(place, || self.edit(edit));
    }

    fn edit(self, edit: impl FnOnce(&mut Typing, &mut Draft)) {
        self.wants_picture.set(false);
        self.data.type_in_draft(edit);
    }
}
