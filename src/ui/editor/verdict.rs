//! What the editor says about the clues, and what can be done with them.

use nuleen_engine::{Digit, Grid, Random};

use super::analysis::{Analysis, Finding, clues};
use super::{change, own};
use crate::game::deal::{Deal, Origin};
use crate::game::position::Input;
use crate::game::verdict::{COUNT_LIMIT, Verdict};
use crate::platform::random_seed;
use crate::ui::prelude::*;
use crate::ui::share;

#[component]
pub fn VerdictPanel(analysis: Analysis) -> impl IntoView {
    // The answer is usually milliseconds away; until then the last one stays, faded, not to flicker.
    let shown = Memo::new(move |earlier: Option<&Finding>| match analysis.finding() {
        Finding::Pending => earlier.cloned().unwrap_or(Finding::Pending),
        finding => finding,
    });
    let is_pending = move || analysis.finding() == Finding::Pending;
    let with_puzzle = move |act: fn(Deal, Grid)| {
        move || {
            if let Finding::Found(Verdict::Unique(solution, level)) = untrack(|| analysis.finding())
            {
                act(Deal::estimated(untrack(clues), level), solution);
            }
        }
    };
    let when_unique = move || {
        view! {
            <Block class="actions">
                <Button
                    label="Play"
                    class="primary"
                    enabled=|| !clues().is_full()
                    on_press=with_puzzle(|puzzle, solution| {
                        app().dealer.play(puzzle, solution, Origin::Entered)
                    })
                />
                <Button label="Save" on_press=with_puzzle(|puzzle, _| own::open_save(puzzle)) />
                <Button label="Share" on_press=|| share::open(untrack(clues)) />
            </Block>
            <Block class="list">
                <Toggle label="Mark removable clues" is_on=analysis.show_removals />
                {live(move || maybe(
                    analysis.removable(),
                    |count| paragraph("detail", removable(count)),
                ))}
                <Toggle label="Show solution" is_on=analysis.show_solution />
            </Block>
        }
    };
    view! {
        <div role="status" class="verdict" aria-busy=move || is_pending().to_string()>
            {live(move || {
                let (tone, words) = describe(&shown.get());
                message(tone, words)
            })}
        </div>
        {when(
            move || matches!(shown.get(), Finding::Found(Verdict::Several(..))),
            move || {
                view! {
                    <Block class="actions">
                        <Button
                            label="Add a clue"
                            class="primary"
                            on_press=move || narrow_down(analysis)
                        />
                        <Button
                            label="Share"
                            enabled=|| { clues().filled() > 0 }
                            on_press=|| share::open(untrack(clues))
                        />
                    </Block>
                }
            },
        )}
        {when(move || matches!(shown.get(), Finding::Found(Verdict::Unique(..))), when_unique)}
    }
}

/// Either digit in an open cell leaves some solutions and rules others out.
fn narrow_down(analysis: Analysis) {
    let Finding::Found(Verdict::Several(_, open)) = untrack(|| analysis.finding()) else { return };
    let mut random = Random::from_seed(random_seed());
    if let (Some(&index), digit) = (random.pick(&open), random.pick(&Digit::BOTH).copied()) {
        change(&|draft| draft.enter(draft.grid().size().cell(index as usize), Input::Set(digit)));
    }
}

fn removable(count: usize) -> String {
    match count {
        0 => {
            "Every clue is needed: without any one of them there are several solutions.".to_owned()
        }
        _ => format!(
            "{} can go, one at a time. The number on each is how many stars the puzzle would have without it.",
            words::count(count, "clue")
        ),
    }
}

fn describe(finding: &Finding) -> (&'static str, words::Message) {
    let given = clues().filled();
    match finding {
        Finding::Pending => ("", words::said("Working it out", "One moment.")),
        Finding::Failed => ("bad", words::said("No verdict", words::WORKER_FAILED)),
        Finding::Broken(violation) => ("bad", words::violation(*violation, app().symbols())),
        Finding::Found(Verdict::NoSolution) => (
            "bad",
            words::said(
                "No solution",
                "No rule is broken yet, but every way to finish the grid breaks one.",
            ),
        ),
        Finding::Found(Verdict::NeedsEqualLines) => {
            ("bad", words::said("No solution", NEEDS_EQUAL_LINES))
        }
        Finding::Found(Verdict::Several(count, _)) => {
            let more = if *count > COUNT_LIMIT { "More than " } else { "" };
            let title =
                format!("{more}{} solutions", words::number(COUNT_LIMIT.min(*count) as usize));
            let detail = if given == 0 {
                "Tap cells to add clues, or paste a puzzle."
            } else {
                "The dotted cells are still open. Add clues until one solution is left."
            };
            ("warn", words::said(&title, detail))
        }
        Finding::Found(Verdict::Unique(..)) if clues().is_full() => (
            "good",
            words::said(
                "Already solved",
                "The grid is full and keeps every rule. Remove clues to make a puzzle of it.",
            ),
        ),
        Finding::Found(Verdict::Unique(_, level)) => {
            let detail = format!(
                "{}. The hardest technique is {}.",
                words::count(given, "clue"),
                words::technique_name(level.technique())
            );
            ("good", (format!("One solution: {}", words::stars(*level, true)), detail))
        }
    }
}

const NEEDS_EQUAL_LINES: &str = "These clues can be solved only without the unique-lines rule, with two equal rows or columns. Many published puzzles omit that rule.";
