//! What the editor says about the draft.

use leptos::prelude::*;
use nuleen_engine::Grid;
use nuleen_game::editor::analysis::Finding;
use nuleen_game::editor::place::Place;
use nuleen_game::editor::verdict::{COUNT_LIMIT, Verdict};
use nuleen_game::settings::Symbols;
use nuleen_words::{self as words, Statement, Tone};

use super::analyst::Analyst;
use super::draft_editor::DraftEditor;
use crate::ui::components::Message;
use crate::ui::context::{PlayerData, Preferences};

#[component]
pub fn VerdictPanel(analyst: Analyst, is_reading: Signal<bool>) -> impl IntoView {
    let (editor, symbols) =
        (expect_context::<DraftEditor>(), expect_context::<Preferences>().symbols);
    let draft = expect_context::<PlayerData>().draft;
    let statement = move || {
        if is_reading.get() {
            return Tone::Neutral.says(t!("picture-reading"), t!("picture-stays-here"));
        }
        if editor.is_empty() {
            return Tone::Neutral.says(t!("editor-empty"), t!("editor-empty-detail"));
        }
        let (finding, clues) = analyst.shown();
        let mut statement = describe(&finding, &clues, &draft.read().position(), symbols.get());
        match editor.unsure() {
            Some(unsure) if unsure.iter().any(|it| matches!(it, Place::Edge(_))) => {
                statement.detail = t!("picture-unsure-signs", count = unsure.len());
            }
            Some(unsure) if !unsure.is_empty() => {
                statement.detail = t!("picture-unsure", count = unsure.len());
            }
            Some(_) if statement.tone == Tone::Good => statement.detail = t!("picture-check"),
            _ => {}
        }
        statement
    };
    let is_busy = move || is_reading.get() || analyst.finding() == Finding::Pending;
    view! {
        <div role="status" class="verdict" aria-busy=move || is_busy().to_string()>
            {move || view! { <Message statement=statement() /> }}
        </div>
    }
}

fn describe(finding: &Finding, clues: &Grid, position: &Grid, symbols: Symbols) -> Statement {
    let verdict = match finding {
        Finding::Pending => return Tone::Neutral.says(t!("verdict-pending"), t!("one-moment")),
        Finding::Failed => return Tone::Bad.says(t!("verdict-failed"), t!("worker-failed")),
        Finding::Broken(violation) => return words::violation(*violation, symbols),
        Finding::Found(verdict) => verdict,
    };
    match *verdict {
        Verdict::NoSolution { ref suspects, is_unique_with_equal_lines } => {
            let count = suspects.len();
            let detail = match is_unique_with_equal_lines {
                true => t!("verdict-suspects-or-equal-lines", count = count),
                false => t!("verdict-suspects", count = count),
            };
            Tone::Bad.says(t!("verdict-none"), detail)
        }
        Verdict::GaveUp => Tone::Warning.says(t!("verdict-gave-up"), t!("verdict-gave-up-detail")),
        Verdict::Several { count, has_all_open, ref suspects, .. } => {
            let title = match count {
                Some(count @ ..=COUNT_LIMIT) => t!("verdict-several", count = count),
                Some(_) => t!("verdict-more-than", count = COUNT_LIMIT),
                None => t!("verdict-uncounted"),
            };
            let detail = if has_all_open || !suspects.is_empty() {
                t!("verdict-several-detail", count = suspects.len())
            } else {
                t!("verdict-several-gave-up")
            };
            Tone::Warning.says(title, detail)
        }
        Verdict::Unique { .. } if clues.is_full() => {
            Tone::Good.says(t!("verdict-full"), t!("verdict-full-detail"))
        }
        Verdict::Unique { solution, .. } if solution == *position => {
            Tone::Good.says(t!("verdict-solved"), t!("verdict-solved-detail"))
        }
        Verdict::Unique { estimate, .. } => Tone::Good.says(
            t!(
                "verdict-unique",
                stars = words::stars(estimate, true),
                name = words::level_name(estimate)
            ),
            t!(
                "verdict-unique-detail",
                clues = clues.clue_count(),
                technique = estimate.technique(clues.has_signs()).name(),
                signs = words::signs(clues.has_signs())
            ),
        ),
    }
}
