//! Keeps the worker's findings in step with the draft.

use leptos::prelude::*;
use nuleen_engine::{Grid, Rules};
use nuleen_game::editor::analysis::{Analysis, Finding};
use nuleen_game::editor::place::Place;
use nuleen_game::editor::verdict::Verdict;
use nuleen_game::play::position::{Mark, Position};

use super::draft_editor::DraftEditor;
use crate::browser::worker::{self, Failure};
use crate::ui::components::board::{Accent, BoardDrawing};
use crate::ui::context::{PlayerData, Workers};
use crate::ui::latest_task::LatestTask;

#[derive(Clone, Copy)]
pub struct Analyst {
    pub clues: Memo<Grid>,
    pub position: Memo<Grid>,
    pub shows_solution: RwSignal<bool>,
    pub shows_removals: RwSignal<bool>,
    latest: RwSignal<Option<Analysis>>,
    editor: DraftEditor,
    /// The last finding that was not pending, with its clues.
    settled: StoredValue<Option<(Finding, Grid)>>,
}

impl Analyst {
    pub fn start(editor: DraftEditor) -> Self {
        let (data, workers) = (expect_context::<PlayerData>(), expect_context::<Workers>());
        let draft = data.draft;
        let analyst = Self {
            clues: Memo::new(move |_| draft.read().grid()),
            position: Memo::new(move |_| draft.read().position()),
            editor,
            settled: StoredValue::new(None),
            shows_solution: RwSignal::new(false),
            shows_removals: RwSignal::new(false),
            latest: RwSignal::new(None),
        };
        let asking = LatestTask::new();
        Effect::new(move || {
            let (clues, with_removals) = (analyst.clues.get(), analyst.shows_removals.get());
            if clues.with_rules(Rules::EQUAL_LINES).violations().is_empty() {
                asking.run(analyst.ask(workers, clues, with_removals));
            }
        });
        let shown_solution = Memo::new(move |_| {
            analyst.shows_solution.get().then(|| analyst.analysis()?.puzzle()).flatten()
        });
        Effect::new(move || {
            if let Some((_, solution)) = shown_solution.get() {
                data.see_solution(&solution);
            }
        });
        analyst
    }

    async fn ask(self, workers: Workers, clues: Grid, with_removals: bool) {
        let verdict = match workers.ask(worker::verdict(clues)).await {
            Err(Failure::Overtaken) => return,
            verdict => verdict.ok(),
        };
        let analysis = Analysis { clues, verdict, removals: None };
        let solution = |analysis: &Analysis| analysis.puzzle().map(|(_, solution)| solution);
        // The player asked to see one solution, not whichever comes next.
        if solution(&analysis) != self.latest.read_untracked().as_ref().and_then(solution) {
            self.shows_solution.set(false);
        }
        self.latest.set(Some(analysis.clone()));
        if with_removals
            && analysis.puzzle().is_some()
            && let Ok(removals) = workers.ask(worker::removals(clues)).await
        {
            self.latest.set(Some(Analysis { removals: Some(removals), ..analysis }));
        }
    }

    /// What is known of the draft as it is now.
    pub fn analysis(self) -> Option<Analysis> {
        let mut analysis = self.latest.get().filter(|latest| latest.clues == self.clues.get())?;
        analysis.removals = analysis.removals.filter(|_| self.shows_removals.get());
        Some(analysis)
    }

    pub fn finding(self) -> Finding {
        Finding::of(&self.editor.unsettled.spare(self.clues.get()), self.analysis().as_ref())
    }

    /// The answer is usually milliseconds away; until then the last one stays, so as not to flicker.
    pub fn shown(self) -> (Finding, Grid) {
        let now = (self.finding(), self.clues.get());
        if now.0 != Finding::Pending {
            self.settled.set_value(Some(now.clone()));
        }
        self.settled.get_value().unwrap_or(now)
    }

    pub fn drawing(self) -> BoardDrawing {
        let clues = self.clues.get();
        let mut drawing = BoardDrawing::new(&clues, Position::of(self.position.get()));
        let unsure = self.editor.unsure().unwrap_or_default();
        unsure.iter().for_each(|&place| drawing.suspect(place));
        let settled = self.editor.unsettled.spare(clues);
        drawing.mark_broken(&settled.violations(), &settled);
        let Some(Analysis { verdict: Some(verdict), removals, .. }) = self.analysis() else {
            return drawing;
        };
        for (index, cell) in clues.size().cells().enumerate() {
            let look = drawing.at(cell);
            match &verdict {
                Verdict::Several { open, .. }
                    if open.contains(&index)
                        && clues.clue_count() > 0
                        && look.mark == Mark::Empty
                        && !unsure.contains(&Place::Cell(cell)) =>
                {
                    look.accent = Accent::Open
                }
                Verdict::Unique { solution, .. } if !look.is_clue && self.shows_solution.get() => {
                    look.mark = Mark::new(solution.get(cell), false);
                }
                _ => {}
            }
        }
        for (index, place) in Place::all(clues.size()).enumerate() {
            // What was hard to read is the likelier cause, so it comes first.
            if unsure.is_empty() && verdict.suspects().contains(&index) {
                drawing.suspect(place);
            }
            if let Some(level) = removals.as_ref().and_then(|it| *it.levels().get(index)?) {
                drawing.note(place, level);
            }
        }
        drawing
    }
}
