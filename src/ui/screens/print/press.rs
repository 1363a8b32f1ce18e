//! Makes the PDF, and shows what came of it.

use futures::future::{AbortHandle, abortable};
use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Level, Size};
use nuleen_paper::sheet::{self, Entry, Layout, Pdf};

use crate::app::device::Time;
use crate::browser::time::Clocks;
use crate::browser::worker::{self, Failure};
use crate::browser::{random_seed, share};
use crate::game::printing::Kept;
use crate::game::verdict::Verdict;
use crate::ui::components::{Handover, Message, Sheet};
use crate::ui::context::Library;
use crate::ui::words::{self, Tone};

#[derive(Clone, PartialEq)]
pub enum Job {
    New(Size, Vec<Level>),
    Kept(Vec<Kept>),
}

impl Job {
    pub fn count(&self) -> usize {
        match self {
            Self::New(_, levels) => levels.len(),
            Self::Kept(kept) => kept.len(),
        }
    }

    pub fn largest(&self) -> Option<Size> {
        match self {
            Self::New(size, _) => Some(*size),
            Self::Kept(kept) => kept.iter().map(|it| it.puzzle.clues.size()).max(),
        }
    }

    /// Or why there is none.
    async fn entry(&self, index: usize) -> Result<Entry, String> {
        let failed = |_: Failure| t!("worker-failed");
        match self {
            Self::New(size, levels) => {
                let made = worker::make_aside(*size, levels[index], random_seed());
                let made = made.await.map_err(failed)?;
                Ok(words::sheet_entry(made.deal(false), made.solution, None))
            }
            Self::Kept(kept) => {
                let Kept { puzzle, name, .. } = &kept[index];
                match worker::verdict(puzzle.clues).await.map_err(failed)? {
                    Verdict::Unique { solution, .. } => {
                        Ok(words::sheet_entry(*puzzle, solution, name.as_deref()))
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
pub struct Press {
    state: RwSignal<State>,
    running: StoredValue<Option<AbortHandle>>,
    library: Library,
}

impl Press {
    pub fn new() -> Self {
        let running = StoredValue::new(None::<AbortHandle>);
        // The worker is wanted by the next screen.
        on_cleanup(move || running.read_value().iter().for_each(AbortHandle::abort));
        Self { state: RwSignal::new(State::Idle), running, library: expect_context() }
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

    pub fn run(self, job: Job, layout: Layout) {
        let (work, handle) = abortable(async move {
            self.state.set(self.make(job, layout).await.unwrap_or_else(State::Failed));
        });
        self.running.write_value().replace(handle).iter().for_each(AbortHandle::abort);
        spawn_local(async move { _ = work.await });
    }

    async fn make(self, job: Job, layout: Layout) -> Result<State, String> {
        let (total, mut entries) = (job.count(), Vec::new());
        for done in 0..total {
            self.state.set(State::Making { done, total });
            entries.push(job.entry(done).await?);
        }
        if layout.answers && matches!(job, Job::Kept(_)) {
            entries.iter().for_each(|entry| self.library.see_solution(&entry.solution));
        }
        let pdf = sheet::write(&entries, layout, &words::sheet_wording(&entries, layout.marks));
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
