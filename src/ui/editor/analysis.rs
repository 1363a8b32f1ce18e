//! Keeps the worker's findings in step with the draft.

use nuleen_engine::{Grid, Level, Violation};

use crate::game::position::Mark;
use crate::game::verdict::Verdict;
use crate::ui::board::{Accent, Picture, Unsettled};
use crate::ui::prelude::*;
use crate::worker::{self, Failure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Pending,
    Failed,
    Broken(Violation),
    Found(Verdict),
}

impl Finding {
    fn solution(&self) -> Option<Grid> {
        match self {
            Self::Found(Verdict::Unique(solution, _)) => Some(*solution),
            _ => None,
        }
    }
}

/// What the worker last said, and of which clues.
#[derive(Clone)]
struct Answer {
    clues: Grid,
    finding: Finding,
    removals: Option<Vec<Option<Level>>>,
}

#[derive(Clone, Copy)]
pub struct Analysis {
    pub unsettled: Unsettled,
    pub show_solution: RwSignal<bool>,
    pub show_removals: RwSignal<bool>,
    answer: RwSignal<Option<Answer>>,
}

pub fn clues() -> Grid {
    app().draft.read().grid()
}

impl Analysis {
    pub fn start() -> Self {
        let analysis = Self {
            unsettled: Unsettled::default(),
            show_solution: RwSignal::new(false),
            show_removals: RwSignal::new(false),
            answer: RwSignal::new(None),
        };
        effect(move || {
            let (clues, with_removals) = (clues(), analysis.show_removals.get());
            if clues.violations().is_empty() {
                spawn_local(analysis.ask(clues, with_removals));
            }
        });
        analysis
    }

    async fn ask(self, clues: Grid, with_removals: bool) {
        let finding = match worker::verdict(clues).await {
            Ok(verdict) => Finding::Found(verdict),
            Err(Failure::Broken) => Finding::Failed,
            Err(Failure::Overtaken) => return,
        };
        let earlier = self.answer.try_get_untracked().flatten();
        // The player asked to see one solution, not whichever comes next.
        if finding.solution() != earlier.and_then(|answer| answer.finding.solution()) {
            self.show_solution.try_set(false);
        }
        let is_unique = finding.solution().is_some();
        let answer = Answer { clues, finding, removals: None };
        self.answer.try_set(Some(answer.clone()));
        if is_unique
            && with_removals
            && let Ok(removals) = worker::removals(clues).await
        {
            self.answer.try_set(Some(Answer { removals: Some(removals), ..answer }));
        }
    }

    fn answer(self) -> Option<Answer> {
        self.answer.get().filter(|answer| answer.clues == clues())
    }

    pub fn finding(self) -> Finding {
        match self.unsettled.spare(clues()).violations().first() {
            Some(&violation) => Finding::Broken(violation),
            None => self.answer().map_or(Finding::Pending, |answer| answer.finding),
        }
    }

    /// How many clues can go; `None` unless asked for and known.
    pub fn removable(self) -> Option<usize> {
        Some(self.answer()?.removals.filter(|_| self.show_removals.get())?.iter().flatten().count())
    }

    pub fn picture(self) -> Picture {
        let (clues, answer) = (clues(), self.answer());
        let mut picture = Picture::of_clues(&clues);
        let settled = self.unsettled.spare(clues);
        picture.mark_broken(&settled.violations(), &settled);
        let Some(Answer { finding: Finding::Found(verdict), removals, .. }) = answer else {
            return picture;
        };
        for (index, cell) in clues.size().cells().enumerate() {
            let look = picture.at(cell);
            match &verdict {
                Verdict::Several(_, open) if open.contains(&(index as u32)) => {
                    look.accent = Accent::Open
                }
                Verdict::Unique(solution, _) if !look.is_clue && self.show_solution.get() => {
                    look.mark = Mark::new(solution.get(cell), false);
                }
                _ => {}
            }
            look.note = removals
                .as_ref()
                .filter(|_| self.show_removals.get())
                .and_then(|levels| *levels.get(index)?);
        }
        picture
    }
}
