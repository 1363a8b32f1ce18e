//! What the editor says about the clues, and what can be done with them.

use leptos::prelude::*;
use nuleen_engine::{Grid, Random, Rules};

use super::analyst::Analyst;
use super::save::SaveSheet;
use crate::app::Request;
use crate::browser::random_seed;
use crate::game::analysis::Finding;
use crate::game::deal::{Deal, Origin};
use crate::game::position::Input;
use crate::game::settings::Symbols;
use crate::game::verdict::{COUNT_LIMIT, Removals, Verdict};
use crate::ui::components::{Button, Link, Message, ShareSheet, Variant};
use crate::ui::context::{Dealer, Library, Preferences};
use crate::ui::route::Learn;
use crate::ui::words::{self, Statement, Tone};

#[component]
pub fn VerdictPanel(analyst: Analyst) -> impl IntoView {
    let (library, symbols) = (expect_context::<Library>(), expect_context::<Preferences>().symbols);
    // The answer is usually milliseconds away; until then the last one stays, faded, not to flicker.
    let shown =
        Memo::new(move |earlier: Option<&(Finding, Grid)>| match (analyst.finding(), earlier) {
            (Finding::Pending, Some(earlier)) => earlier.clone(),
            (finding, _) => (finding, analyst.clues.get()),
        });
    let statement = move || shown.with(|(finding, clues)| describe(finding, clues, symbols.get()));
    let sharing = RwSignal::new(None::<Grid>);
    let on_share = Callback::from(move || sharing.set(Some(analyst.clues.get())));
    view! {
        <div
            role="status"
            class="verdict"
            aria-busy=move || (analyst.finding() == Finding::Pending).to_string()
        >
            {move || view! { <Message statement=statement() /> }}
        </div>
        <Show when=move || {
            shown.read().0
                == Finding::Found(Verdict::NeedsEqualLines {
                    is_unique: true,
                })
        }>
            <Button
                label=t!("use-equal-lines")
                variant=Variant::Primary
                on_press=move || library.edit_draft(|draft| draft.set_rules(Rules::EQUAL_LINES))
            />
        </Show>
        <Show when=move || matches!(shown.read().0, Finding::Found(Verdict::Several { .. }))>
            <WhileOpen analyst on_share />
        </Show>
        <Show when=move || matches!(shown.read().0, Finding::Found(Verdict::Unique { .. }))>
            <WhenUnique analyst on_share />
        </Show>
        {move || {
            sharing
                .get()
                .map(|clues| view! { <ShareSheet clues on_close=move || sharing.set(None) /> })
        }}
    }
}

#[component]
fn WhileOpen(analyst: Analyst, on_share: Callback<()>) -> impl IntoView {
    let library = expect_context::<Library>();
    let has_no_open_cell = move || matches!(analyst.finding(), Finding::Found(Verdict::Several { open, .. }) if open.is_empty());
    let add_clue = move || {
        let (size, mut random) = (analyst.clues.get().size(), Random::from_seed(random_seed()));
        let verdict = analyst.analysis().and_then(|analysis| analysis.verdict);
        if let Some((cell, digit)) = verdict.and_then(|it| it.narrowing_clue(size, &mut random)) {
            library.edit_draft(|draft| draft.enter(cell, Input::Set(Some(digit))));
        }
    };
    view! {
        <div class="actions">
            <Button
                label=t!("add-clue")
                variant=Variant::Primary
                disabled=Signal::derive(has_no_open_cell)
                on_press=add_clue
            />
            <Button
                label=t!("share")
                disabled=Signal::derive(move || analyst.clues.get().filled() == 0)
                on_press=on_share
            />
        </div>
    }
}

#[component]
fn WhenUnique(analyst: Analyst, on_share: Callback<()>) -> impl IntoView {
    let dealer = expect_context::<Dealer>();
    let saving = RwSignal::new(None::<Deal>);
    let puzzle = move || analyst.analysis()?.puzzle();
    let play = move || {
        if let Some((puzzle, solution)) = puzzle() {
            dealer.play(Request { puzzle, solution, origin: Origin::Entered });
        }
    };
    let switch = |label: String, is_on: RwSignal<bool>| {
        view! {
            <Button
                label
                variant=Variant::Switch
                pressed=is_on
                on_press=move || is_on.set(!is_on.get())
            />
        }
    };
    let removable = move || {
        let text = match analyst.analysis()?.removals? {
            Removals::Found(levels) => {
                t!("removable-clues", count = levels.iter().flatten().count())
            }
            Removals::GaveUp => t!("removable-clues-gave-up"),
        };
        Some(view! { <p class="detail">{text}</p> })
    };
    view! {
        <div class="actions">
            <Button
                label=t!("play")
                variant=Variant::Primary
                disabled=Signal::derive(move || analyst.clues.get().is_full())
                on_press=play
            />
            <Button
                label=t!("save")
                on_press=move || saving.set(puzzle().map(|(puzzle, _)| puzzle))
            />
            <Button label=t!("share") on_press=on_share />
        </div>
        <div class="list">
            {switch(t!("mark-removable"), analyst.shows_removals)} {removable}
            {switch(t!("show-solution"), analyst.shows_solution)}
        </div>
        <Link to=Learn::Levels label=t!("what-stars-mean") variant=Variant::Text />
        {move || {
            saving
                .get()
                .map(|puzzle| {
                    view! { <SaveSheet puzzle on_close=Callback::from(move || saving.set(None)) /> }
                })
        }}
    }
}

fn describe(finding: &Finding, clues: &Grid, symbols: Symbols) -> Statement {
    let verdict = match finding {
        Finding::Pending => return Tone::Neutral.says(t!("verdict-pending"), t!("one-moment")),
        Finding::Failed => return Tone::Bad.says(t!("verdict-failed"), t!("worker-failed")),
        Finding::Broken(violation) => return words::violation(*violation, symbols),
        Finding::Found(verdict) => verdict,
    };
    match *verdict {
        Verdict::NoSolution => Tone::Bad.says(t!("verdict-none"), t!("verdict-none-detail")),
        Verdict::GaveUp => Tone::Warning.says(t!("verdict-gave-up"), t!("verdict-gave-up-detail")),
        Verdict::NeedsEqualLines { is_unique: true } => {
            Tone::Warning.says(t!("verdict-equal-lines"), t!("verdict-equal-lines-detail"))
        }
        Verdict::NeedsEqualLines { .. } => {
            Tone::Bad.says(t!("verdict-none"), t!("verdict-equal-lines-several"))
        }
        Verdict::Several { count, has_all_open, .. } => {
            let title = match count {
                Some(count @ ..=COUNT_LIMIT) => t!("verdict-several", count = count),
                Some(_) => t!("verdict-more-than", count = COUNT_LIMIT),
                None => t!("verdict-uncounted"),
            };
            let detail = if has_all_open {
                t!("verdict-several-detail", clues = clues.filled())
            } else {
                t!("verdict-several-gave-up")
            };
            Tone::Warning.says(title, detail)
        }
        Verdict::Unique { .. } if clues.is_full() => {
            Tone::Good.says(t!("verdict-full"), t!("verdict-full-detail"))
        }
        Verdict::Unique { estimate, .. } => Tone::Good.says(
            t!("verdict-unique", stars = words::stars(estimate, true)),
            t!("verdict-unique-detail", clues = clues.filled(), level = estimate.number()),
        ),
    }
}
