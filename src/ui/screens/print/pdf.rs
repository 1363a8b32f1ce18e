//! Makes the PDF, and shows what came of it.

use gloo_file::{Blob, ObjectUrl};
use leptos::prelude::*;
use nuleen_app::device::Time;
use nuleen_game::editor::verdict::Verdict;
use nuleen_game::puzzles::daily;
use nuleen_game::puzzles::printing::{Kept, ToPrint};
use nuleen_paper::sheet::{Entry, Layout, Pdf};
use nuleen_words::{self as words, Tone};

use super::heading::Heading;
use super::wording::{sheet_entry, sheet_wording};
use crate::browser::time::Clocks;
use crate::browser::worker::{self, Failure};
use crate::browser::{paper, share};
use crate::ui::components::{Handover, Message, Sheet};
use crate::ui::context::PlayerData;
use crate::ui::latest_task::LatestTask;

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

    pub fn run(self, puzzles: ToPrint, layout: Layout, heading: Heading) {
        self.making.run(async move {
            self.state.set(self.make(puzzles, layout, heading).await.unwrap_or_else(State::Failed));
        });
    }

    async fn make(
        self,
        puzzles: ToPrint,
        layout: Layout,
        heading: Heading,
    ) -> Result<State, String> {
        let (total, mut entries) = (puzzles.count(), Vec::new());
        for done in 0..total {
            self.state.set(State::Making { done, total });
            entries.push(entry(&puzzles, done).await?);
        }
        let wording = sheet_wording(&entries, layout.marks, &heading);
        let pdf =
            paper::print(&entries, layout, &wording).await.ok_or_else(|| t!("print-not-loaded"))?;
        if layout.answers && !matches!(puzzles, ToPrint::New(_)) {
            entries.iter().for_each(|entry| self.data.see_solution(&entry.solution));
        }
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

/// Or why there is none.
async fn entry(puzzles: &ToPrint, index: usize) -> Result<Entry, String> {
    let failed = |_: Failure| t!("worker-failed");
    match puzzles {
        ToPrint::New(batch) => {
            let made = worker::make_aside(batch.categories()[index]).await.map_err(failed)?;
            Ok(sheet_entry(made.deal(false), made.solution, None))
        }
        ToPrint::Dailies(week) => {
            let day = week.days()[index];
            let made = daily::puzzle(day);
            Ok(sheet_entry(made.deal(false), made.solution, Some(&words::long_date(day))))
        }
        ToPrint::Kept(kept) => {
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

#[component]
fn Made(pdf: Pdf, puzzles: usize, on_close: Callback<()>) -> impl IntoView {
    let Pdf { bytes, preview, pages, lost_letters } = pdf;
    let file = share::pdf_file(&format!("nuleen-{}.pdf", Clocks.today()), &bytes);
    let preview = Blob::new_with_options(preview.as_str(), Some("image/svg+xml"));
    // Stored, so that its address lasts as long as the sheet.
    let preview = StoredValue::new_local(ObjectUrl::from(preview));
    view! {
        <Sheet title=t!("print-ready") on_close>
            <img
                class="print-preview"
                alt=t!("print-preview")
                src=preview.read_value().to_string()
            />
            {lost_letters.then(|| view! { <p class="refused">{t!("print-letters-lost")}</p> })}
            <p>{t!("print-contents", puzzles = puzzles, pages = pages)}</p>
            <p class="detail">{t!("print-how")}</p>
            <Handover file />
        </Sheet>
    }
}
