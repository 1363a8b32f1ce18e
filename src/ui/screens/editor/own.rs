//! The list of the player's own puzzles.

use leptos::prelude::*;
use nuleen_app::problem::Subject;
use nuleen_app::route::{Printed, Route};
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::puzzles::saved::OwnPuzzle;
use nuleen_words as words;

use super::draft_editor::DraftEditor;
use crate::browser::page;
use crate::ui::components::{
    Button, DealLabel, IconName, Link, PAGE_LENGTH, ShowMore, Thumb, Variant,
};
use crate::ui::context::{AppHandle, Dealer, PlayerData};

#[component]
pub fn OwnPuzzles() -> impl IntoView {
    let data = expect_context::<PlayerData>();
    let (puzzles, shown) = (data.own_puzzles, RwSignal::new(PAGE_LENGTH));
    let total = Signal::derive(move || puzzles.read().as_ref().map_or(0, Vec::len));
    let first =
        move || puzzles.read().iter().flatten().take(shown.get()).cloned().collect::<Vec<_>>();
    let remark = move || {
        let problem = data.problem_with(Subject::OwnPuzzles);
        let problem = problem.map(|it| words::storage_problem(&[it.subject], it.fault));
        let text = problem.or_else(|| (total.get() == 0).then(|| t!("own-puzzles-none")))?;
        Some(view! { <p class="muted">{text}</p> })
    };
    view! {
        <h2>{t!("own-puzzles")}</h2>
        {remark}
        <div class="list">
            <For each=first key=OwnPuzzle::key let:own>
                <Row own />
            </For>
        </div>
        <ShowMore shown total />
        <Show when=move || { total.get() > 0 }>
            <Link to=Route::Print(Printed::Own) icon=IconName::Print label=t!("print") />
        </Show>
    }
}

#[component]
fn Row(own: OwnPuzzle) -> impl IntoView {
    let (app, editor) = (expect_context::<AppHandle>(), expect_context::<DraftEditor>());
    let dealer = expect_context::<Dealer>();
    let (puzzle, key, name) = (own.puzzle, own.key(), own.name.clone());
    let edit = move || {
        editor.load(puzzle.clues, Some(key.clone()));
        page::go_to_top();
    };
    let labels = (
        t!("play-named", name = &name),
        t!("edit-named", name = &name),
        t!("delete-named", name = &name),
    );
    view! {
        <div class="item">
            <Thumb grid=puzzle.clues />
            <div class="lines">
                <span class="name">{name}</span>
                <DealLabel puzzle />
            </div>
            <Button
                label=labels.0
                icon=IconName::Play
                variant=Variant::IconOnly
                on_press=move || dealer.open(puzzle.clues, puzzle.clues, Origin::Entered)
            />
            <Button label=labels.1 icon=IconName::Pencil variant=Variant::IconOnly on_press=edit />
            <Button
                label=labels.2
                icon=IconName::Trash
                variant=Variant::IconOnly
                on_press=move || app.act(|app| app.remove_puzzle(own.clone()))
            />
        </div>
    }
}
