//! Makes the PDF, and shows what came of it.

use leptos::prelude::*;
use nuleen_app::device::Time;
use nuleen_engine::Size;
use nuleen_game::editor::verdict::Verdict;
use nuleen_game::puzzles::printing::Kept;
use nuleen_game::scores::bests::Category;
use nuleen_paper::sheet::{self, Entry, Layout, Pdf};
use nuleen_words::{self as words, Tone};

use super::wording::{sheet_entry, sheet_wording};
use crate::browser::time::Clocks;
use crate::browser::worker::{self, Failure};
use crate::browser::{random_seed, share};
use crate::ui::components::{Handover, Message, Sheet};
use crate::ui::context::PlayerData;
use crate::ui::latest_task::LatestTask;

#[derive(Clone, PartialEq)]
pub enum ToPrint {
    New(Size, Vec<Category>),
    Kept(Vec<Kept>),
}

impl ToPrint {
    pub fn count(&self) -> usize {
        match self {
            Self::New(_, categories) => categories.len(),
            Self::Kept(kept) => kept.len(),
        }
    }

    pub fn largest(&self) -> Option<Size> {
        match self {
            Self::New(size, _) => Some(*size),
            Self::Kept(kept) => kept
                .iter()
                .map(|it| it.puzzle.clues.size())
                .max_by_key(|it| (it.longest(), it.area())),
        }
    }

    /// Or why there is none.
    async fn entry(&self, index: usize) -> Result<Entry, String> {
        let failed = |_: Failure| t!("worker-failed");
        match self {
            Self::New(_, categories) => {
                let made = worker::make_aside(categories[index], random_seed());
                let made = made.await.map_err(failed)?;
                Ok(sheet_entry(made.deal(false), made.solution, None))
            }
            Self::Kept(kept) => {
                let Kept { puzzle, name, .. } = &kept[index];
                match worker::verdict(puzzle.clues).await.map_err(failed)? {
                    Verdict::Unique { solution, .. } => {
                        Ok(sheet_entry(*puzzle, solution, name.as_deref()))
                    }
                    _ => Err(words::dotted([name.clone(), Some(t!("review-nothing-detail"))])),
                }
            }
        }
    }
}

#[derive(Clone)]
enum State {
    Idle,
    Making { done: usize, total: usize },
    Made { pdf: Pdf, puzzles: usize },
    Failed(String),
}

#[derive(Clone, Copy)]
pub struct PdfMaker {
    state: RwSignal<State>,
    making: LatestTask,
    data: PlayerData,
}

impl PdfMaker {
    pub fn new() -> Self {
        Self {
            state: RwSignal::new(State::Idle),
            making: LatestTask::new(),
            data: expect_context(),
        }
    }

    pub fn is_busy(self) -> bool {
        matches!(*self.state.read(), State::Making { .. })
    }

    pub fn label(self) -> String {
        match *self.state.read() {
            State::Making { done, total } => t!("print-making", done = done + 1, total = total),
            _ => t!("print-make"),
        }
    }

    pub fn run(self, puzzles: ToPrint, layout: Layout) {
        self.making.run(async move {
            self.state.set(self.make(puzzles, layout).await.unwrap_or_else(State::Failed));
        });
    }

    async fn make(self, puzzles: ToPrint, layout: Layout) -> Result<State, String> {
        let (total, mut entries) = (puzzles.count(), Vec::new());
        for done in 0..total {
            self.state.set(State::Making { done, total });
            entries.push(puzzles.entry(done).await?);
        }
        if layout.answers && matches!(puzzles, ToPrint::Kept(_)) {
            entries.iter().for_each(|entry| self.data.see_solution(&entry.solution));
        }
        let pdf = sheet::write(&entries, layout, &sheet_wording(&entries, layout.marks));
        Ok(State::Made { pdf, puzzles: total })
    }

    pub fn outcome_sheet(self) -> Option<impl IntoView> {
        let on_close = Callback::from(move || self.state.set(State::Idle));
        match self.state.get() {
            State::Idle | State::Making { .. } => None,
            State::Made { pdf, puzzles } => {
                Some(view! { <Made pdf puzzles on_close /> }.into_any())
            }
            State::Failed(cause) => Some(
                view! {
                    <Sheet title=t!("print") on_close>
                        <Message statement=Tone::Bad.says(t!("print-failed"), cause) />
                    </Sheet>
                }
                .into_any(),
            ),
        }
    }
}

#[component]
fn Made(pdf: Pdf, puzzles: usize, on_close: Callback<()>) -> impl IntoView {
    let Pdf { bytes, pages, lost_letters } = pdf;
    view! {
        <Sheet title=t!("print-ready") on_close>
            <p>{t!("print-contents", puzzles = puzzles, pages = pages)}</p>
            {lost_letters.then(|| view! { <p>{t!("print-letters-lost")}</p> })}
            <p class="detail">{t!("print-how")}</p>
            <Handover file=share::pdf_file(&format!("nuleen-{}.pdf", Clocks.today()), &bytes) />
        </Sheet>
    }
}
