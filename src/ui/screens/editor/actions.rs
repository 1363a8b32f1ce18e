//! What can be done with the draft.

use leptos::prelude::*;
use nuleen_app::GameRequest;
use nuleen_app::route::Learn;
use nuleen_engine::{Digit, Grid, Random, Rules};
use nuleen_game::editor::analysis::Finding;
use nuleen_game::editor::verdict::{Removals, Verdict};
use nuleen_game::puzzles::deal::{Deal, Origin};
use nuleen_words as words;

use super::analyst::Analyst;
use super::draft_editor::DraftEditor;
use super::save::SaveSheet;
use crate::browser::{page, random_seed};
use crate::ui::components::{Button, Link, ShareSheet, Variant, after_render};
use crate::ui::context::{Dealer, PlayerData, Preferences};

/// The way on from the verdict. It stands under the thumb.
#[component]
pub fn MainActions(analyst: Analyst) -> impl IntoView {
    let editor = expect_context::<DraftEditor>();
    let is_open = move || matches!(analyst.shown().0, Finding::Found(Verdict::Several { .. }));
    let needs_equal_lines = move || {
        matches!(
            analyst.shown().0,
            Finding::Found(Verdict::NoSolution { is_unique_with_equal_lines: true, .. })
        )
    };
    let otherwise = move || {
        view! {
            <Show when=needs_equal_lines fallback=move || view! { <PlayButtons analyst /> }>
                <Button
                    label=t!("use-equal-lines")
                    on_press=move || editor.set_rules(Rules::EQUAL_LINES)
                />
            </Show>
        }
    };
    view! {
        <Show when=is_open fallback=otherwise>
            <AddClue analyst />
        </Show>
    }
}

/// The draft as a puzzle, with its solution. A full grid is none.
fn playable(analyst: Analyst) -> Option<(Deal, Grid)> {
    analyst.analysis()?.puzzle().filter(|(puzzle, _)| !puzzle.clues.is_full())
}

#[component]
fn PlayButtons(analyst: Analyst) -> impl IntoView {
    let (dealer, draft) = (expect_context::<Dealer>(), expect_context::<PlayerData>().draft);
    let request = move || {
        let (puzzle, solution) = playable(analyst)?;
        Some(GameRequest { puzzle, solution, origin: Origin::Entered })
    };
    let is_solved = move || request().is_some_and(|it| it.solution == draft.read().position());
    let play = move |wants_hint| match request() {
        Some(request) if is_solved() => dealer.play(request),
        Some(request) => dealer.play_draft(request, draft.get(), wants_hint),
        None => {}
    };
    view! {
        <Button
            label=Signal::derive(move || if is_solved() { t!("play-again") } else { t!("play") })
            disabled=Signal::derive(move || request().is_none())
            on_press=move || play(false)
        />
        <Button
            label=t!("next-step")
            variant=Variant::Primary
            disabled=Signal::derive(move || request().is_none() || is_solved())
            on_press=move || play(true)
        />
    }
}

#[component]
pub fn AddClue(analyst: Analyst) -> impl IntoView {
    let editor = expect_context::<DraftEditor>();
    let add_clue = move || {
        let (clues, mut random) = (analyst.clues.get(), Random::from_seed(random_seed()));
        let verdict = analyst.analysis().and_then(|analysis| analysis.verdict);
        if let Some(clue) = verdict.and_then(|it| it.narrowing_clue(&clues, &mut random)) {
            editor.add_clue(clue);
        }
    };
    let has_no_open_cell = move || matches!(analyst.finding(), Finding::Found(Verdict::Several { open, .. }) if open.is_empty());
    view! {
        <Button label=t!("add-clue") disabled=Signal::derive(has_no_open_cell) on_press=add_clue />
    }
}

/// Saving, sharing and the switches.
#[component]
pub fn FurtherActions(analyst: Analyst) -> impl IntoView {
    let editor = expect_context::<DraftEditor>();
    let symbols = expect_context::<Preferences>().symbols;
    let (saving, sharing) = (RwSignal::new(None::<Deal>), RwSignal::new(None::<[Grid; 2]>));
    let is_unique = move || matches!(analyst.shown().0, Finding::Found(Verdict::Unique { .. }));
    let puzzle = move || playable(analyst).map(|(puzzle, _)| puzzle);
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
    // The board stays at the top meanwhile, so the switch belongs at the foot of the screen.
    Effect::new(move || {
        if analyst.shows_removals.get() {
            after_render(|| page::scroll_to_foot(".removable > .switch"));
        }
    });
    let allows_equal_lines = move || analyst.clues.get().rules().allows_equal_lines();
    let switch_rules = move || {
        editor.set_rules(if allows_equal_lines() { Rules::CLASSIC } else { Rules::EQUAL_LINES })
    };
    let on_saved = Callback::from(move || saving.set(None));
    view! {
        <div class="actions">
            <Show
                when=move || editor.is_empty()
                fallback=move || {
                    view! {
                        <Button
                            label=t!("save")
                            disabled=Signal::derive(move || puzzle().is_none())
                            on_press=move || saving.set(puzzle())
                        />
                        <Button
                            label=t!("share")
                            on_press=move || {
                                sharing.set(Some([analyst.clues.get(), analyst.position.get()]))
                            }
                        />
                    }
                }
            >
                <AddClue analyst />
            </Show>
        </div>
        <Show when=move || analyst.clues.get().size().is_odd()>
            <p class="detail">{move || words::quotas(analyst.clues.get().size(), symbols.get())}</p>
            <Button
                label=Signal::derive(move || {
                    t!("swap", symbol = words::symbol(symbols.get(), Digit::Zero))
                })
                disabled=Signal::derive(move || editor.is_empty())
                on_press=move || editor.swap_digits()
            />
        </Show>
        <div class="list">
            <Button
                label=t!("equal-lines-allowed")
                variant=Variant::Switch
                pressed=Signal::derive(allows_equal_lines)
                disabled=Signal::derive(move || analyst.clues.get().has_signs())
                on_press=switch_rules
            />
            <Show when=move || is_unique() || analyst.shows_removals.get()>
                <div class="removable">
                    {switch(t!("mark-removable"), analyst.shows_removals)} {removable}
                </div>
            </Show>
            <Show when=is_unique>{switch(t!("show-solution"), analyst.shows_solution)}</Show>
        </div>
        <Show when=is_unique>
            <Link to=Learn::Levels label=t!("what-stars-mean") variant=Variant::Text />
        </Show>
        {move || saving.get().map(|puzzle| view! { <SaveSheet puzzle on_close=on_saved /> })}
        {move || {
            sharing
                .get()
                .map(|[clues, position]| {
                    view! { <ShareSheet clues position on_close=move || sharing.set(None) /> }
                })
        }}
    }
}
