//! From a picture to the draft.

use gloo_file::File;
use leptos::prelude::*;
use nuleen_engine::{Cell, Edge, Size};
use nuleen_game::editor::place::Place;
use nuleen_paper::MAX_MEGAPIXELS;
use nuleen_paper::reply::{Found, Located, Read};
use nuleen_words::{Statement, Tone};

use super::corners::{CornersSheet, Framing};
use super::draft_editor::DraftEditor;
use super::grids::GridsSheet;
use crate::browser::paper::{self, Corners};
use crate::browser::picture::{self, Unreadable};
use crate::ui::context::{Notices, PlayerData, ReadPicture};
use crate::ui::latest_task::LatestTask;

/// Where the handles start if no grid was found.
const MIDDLE: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

/// What the player is asked about a picture.
#[derive(Clone)]
enum Question {
    Where(Framing, Statement),
    Which(Framing, Vec<Located>),
}

#[derive(Clone, Copy)]
pub struct PhotoReader {
    pub is_reading: RwSignal<bool>,
    question: RwSignal<Option<Question>>,
    reading: LatestTask,
    editor: DraftEditor,
    data: PlayerData,
    notices: Notices,
}

impl PhotoReader {
    pub fn new(editor: DraftEditor) -> Self {
        Self {
            is_reading: RwSignal::new(false),
            question: RwSignal::new(None),
            reading: LatestTask::new(),
            editor,
            data: expect_context(),
            notices: expect_context(),
        }
    }

    pub fn read(self, file: File) {
        let rules = self.data.draft.read_untracked().rules_for_next_grid();
        self.run(async move {
            let pixels = picture::decode(file).await.map_err(|cause| match cause {
                Unreadable::NoPicture => t!("picture-none"),
                Unreadable::TooLarge => t!("picture-too-large", megapixels = MAX_MEGAPIXELS),
            })?;
            let found = paper::scan(&pixels, None).await.map_err(|_| t!("picture-failed"))?;
            Ok((Framing { pixels, corners: MIDDLE, size: Size::TEN, rules }, found))
        });
    }

    /// It is the same puzzle that is read again, so its rules stay.
    pub fn adjust(self) {
        let Some(ReadPicture { whole, corners, .. }) = self.editor.picture.get() else { return };
        let clues = self.data.draft.read_untracked().grid();
        let framing = Framing { pixels: whole, corners, size: clues.size(), rules: clues.rules() };
        let statement = Tone::Neutral.says(t!("corners-adjust"), t!("corners-how"));
        self.question.set(Some(Question::Where(framing, statement)));
    }

    fn read_within(self, framing: Framing) {
        self.run(async move {
            let found = paper::scan(&framing.pixels, Some((framing.corners, framing.size))).await;
            Ok((framing, found.map_err(|_| t!("picture-failed"))?))
        });
    }

    fn run(self, work: impl Future<Output = Result<(Framing, Found), String>> + 'static) {
        self.question.set(None);
        self.is_reading.set(true);
        self.reading.run(async move {
            let outcome = work.await;
            self.is_reading.set(false);
            match outcome {
                Ok((framing, found)) => self.take(framing, found),
                Err(cause) => self.notices.tell(cause),
            }
        });
    }

    /// Only a puzzle replaces the draft.
    fn take(self, mut framing: Framing, found: Found) {
        let (problem, advice) = match found {
            Found::Read(reading) => return self.load(framing, *reading),
            Found::Several(grids) => {
                return self.question.set(Some(Question::Which(framing, grids)));
            }
            Found::NotPlayed { columns, rows, corners } => {
                framing.corners = corners;
                let size = format!("{columns}×{rows}");
                let problem = match (columns, rows) {
                    (9, 9) => t!("picture-sudoku"),
                    _ => t!("picture-grid-is", size = size),
                };
                let is_played = Size::of(columns, rows).is_some();
                (problem, if is_played { t!("picture-not-binary") } else { t!("picture-sizes") })
            }
            Found::OtherSize { size } => {
                framing.size = size;
                (t!("picture-grid-is", size = framing.size.to_string()), t!("picture-size-chosen"))
            }
            Found::CutOff => (t!("picture-cut-off"), t!("picture-cut-off-detail")),
            Found::NoPuzzle => (t!("picture-no-puzzle"), t!("corners-how")),
            Found::NoGrid => (t!("picture-no-grid"), t!("corners-how")),
        };
        self.question.set(Some(Question::Where(framing, Tone::Warning.says(problem, advice))));
    }

    fn load(self, Framing { pixels, rules, .. }: Framing, reading: Read) {
        let Read { corners, puzzle, position, unsure, unsure_signs, may_be_swapped, straightened } =
            reading;
        if may_be_swapped {
            self.notices.tell(t!("may-be-swapped"));
        }
        let cell = |(row, column)| Cell::new(row, column);
        let edges = unsure_signs
            .into_iter()
            .filter_map(|[one, other]| Edge::between(cell(one), cell(other)));
        let unsure =
            unsure.into_iter().map(cell).map(Place::Cell).chain(edges.map(Place::Edge)).collect();
        let picture =
            ReadPicture { whole: pixels, corners, straightened: straightened.into(), unsure };
        self.editor.load_picture(puzzle.with_rules(rules), position, picture);
    }
}

#[component]
pub fn PhotoSheet(reader: PhotoReader) -> impl IntoView {
    let on_read = Callback::new(move |framing| reader.read_within(framing));
    let on_close = Callback::from(move || reader.question.set(None));
    move || {
        Some(match reader.question.get()? {
            Question::Where(framing, statement) => {
                view! { <CornersSheet framing statement on_read on_close /> }.into_any()
            }
            Question::Which(framing, grids) => {
                view! { <GridsSheet framing grids on_read on_close /> }.into_any()
            }
        })
    }
}
