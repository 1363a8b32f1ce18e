//! The list of solves, and the sheet that each one opens.

use std::sync::Arc;

use leptos::prelude::*;
use nuleen_app::route::{Learn, Reviewed};
use nuleen_game::scores::records::Record;

use crate::ui::components::{
    Button, FamilyDetails, HeartButton, IconName, Link, PAGE_LENGTH, ResultSummary, ShareSheet,
    Sheet, ShowMore, Thumb, Variant,
};
use crate::ui::context::{Dealer, PlayerData};

#[component]
pub fn History(results: Signal<Arc<Vec<Record>>>) -> impl IntoView {
    let (shown, opened) = (RwSignal::new(PAGE_LENGTH), RwSignal::new(None::<Record>));
    let latest = move || results.get().iter().rev().take(shown.get()).cloned().collect::<Vec<_>>();
    let on_open = Callback::new(move |record| opened.set(Some(record)));
    let on_close = Callback::from(move || opened.set(None));
    view! {
        <div class="list history">
            <For each=latest key=|it| (it.id.clone(), it.at, it.ms, it.is_repeat) let:record>
                <Row record on_open />
            </For>
        </div>
        <ShowMore shown total=Signal::derive(move || results.get().len()) />
        {move || opened.get().map(|record| view! { <ResultSheet record results on_close /> })}
    }
}

#[component]
fn Row(record: Record, on_open: Callback<Record>) -> impl IntoView {
    let data = expect_context::<PlayerData>();
    let (puzzle, family, summary) = (record.deal(), record.family.get(), record.clone());
    view! {
        <div class="item-row">
            <Button
                label=t!("result")
                variant=Variant::Item
                hide_label=true
                on_press=move || on_open.run(record.clone())
            >
                <Thumb grid=puzzle.solution_in(&family).unwrap_or(puzzle.clues) />
                <ResultSummary record=summary />
            </Button>
            <HeartButton
                is_lit=Signal::derive(move || data.is_favorite(&family))
                on_press=move || data.toggle_favorite(puzzle, family)
            />
        </div>
    }
}

#[component]
fn ResultSheet(
    record: Record,
    results: Signal<Arc<Vec<Record>>>,
    on_close: Callback<()>,
) -> impl IntoView {
    let (data, dealer) = (expect_context::<PlayerData>(), expect_context::<Dealer>());
    let (puzzle, family, record) = (record.deal(), record.family.get(), StoredValue::new(record));
    let is_sharing = RwSignal::new(false);
    view! {
        <Show when=move || !is_sharing.get()>
            <Sheet title=t!("result") on_close>
                <div class="item">
                    <ResultSummary record=record.get_value() />
                </div>
                <div class="actions">
                    <Button
                        label=t!("replay")
                        variant=Variant::Primary
                        on_press=move || dealer.replay(puzzle, &family)
                    />
                    <Link
                        to=Learn::Review(Reviewed::solve(puzzle.clues, record.read_value().at))
                        label=t!("review")
                    />
                    <Button label=t!("share") on_press=move || is_sharing.set(true) />
                </div>
                <Show when=move || {
                    data.is_favorite(&family) && !data.has_clues(&puzzle, &family)
                }>
                    <Button
                        label=t!("save-clues-to-favorite")
                        icon=IconName::Heart
                        on_press=move || data.add_favorite(puzzle, family)
                    />
                </Show>
                {move || view! { <FamilyDetails family results=results.get() /> }}
            </Sheet>
        </Show>
        <Show when=move || is_sharing.get()>
            <ShareSheet clues=puzzle.clues on_close />
        </Show>
    }
}
