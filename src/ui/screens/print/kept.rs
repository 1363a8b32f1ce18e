//! Which of the player's puzzles are printed.

use leptos::prelude::*;
use nuleen_app::problem::Subject;
use nuleen_app::route::Printed;
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::puzzles::printing::{Kept, Selection};
use nuleen_paper::sheet::MOST_PUZZLES;
use nuleen_words as words;

use super::Refusal;
use crate::ui::components::{Button, DealLabel, PAGE_LENGTH, ShowMore, Thumb, Variant};
use crate::ui::context::{PlayerData, Playing};

/// The puzzles that the player has there. The game's are as its board shows them.
pub fn kept_in(source: RwSignal<Printed>) -> Memo<Vec<Kept>> {
    let (playing, data) = (expect_context::<Playing>(), expect_context::<PlayerData>());
    let unnamed = |puzzle: Deal| Kept { key: puzzle.clues.to_string(), puzzle, name: None };
    Memo::new(move |_| match source.get() {
        Printed::New => Vec::new(),
        Printed::Game => Vec::from_iter(playing.game(|game| unnamed(game.seen_puzzle()))),
        Printed::Own => (data.own_puzzles.get().into_iter().flatten())
            .map(|own| Kept { key: own.key(), puzzle: own.puzzle, name: Some(own.name) })
            .collect(),
        Printed::Favorites => {
            data.favorites.read().iter().flatten().map(|it| unnamed(it.puzzle)).collect()
        }
    })
}

#[component]
pub fn KeptChoices(
    source: Printed,
    kept: Memo<Vec<Kept>>,
    selection: RwSignal<Selection>,
) -> impl IntoView {
    let (data, shown) = (expect_context::<PlayerData>(), RwSignal::new(PAGE_LENGTH));
    let total = Signal::derive(move || kept.read().len());
    let chosen = move || selection.read().among(&kept.read()).len();
    let remark = move || {
        let (subject, none) = match source {
            Printed::Own => (Subject::OwnPuzzles, t!("own-puzzles-none")),
            Printed::Favorites => (Subject::Favorites, t!("favorites-none-detail")),
            _ => (Subject::Games, t!("print-no-game")),
        };
        let problem = data.problem_with(subject);
        let problem = problem.map(|it| words::storage_problem(&[subject], it.fault));
        (total.get() == 0).then(|| view! { <p class="muted">{problem.unwrap_or(none)}</p> })
    };
    let row = move |kept: &Kept| view! { <Row kept=kept.clone() selection /> };
    view! {
        {remark}
        <Show when=move || { total.get() > 1 }>
            <div class="actions">
                <Button
                    label=t!("print-choose-all")
                    on_press=move || selection.set(Selection::ALL)
                />
                <Button
                    label=t!("print-choose-none")
                    on_press=move || selection.set(Selection::NONE)
                />
            </div>
        </Show>
        <Show when=move || { chosen() > MOST_PUZZLES }>
            <Refusal text=t!("print-limit", count = MOST_PUZZLES) />
        </Show>
        <div class="list">
            {move || kept.read().iter().take(shown.get()).map(row).collect_view()}
        </div>
        <ShowMore shown total />
    }
}

#[component]
fn Row(kept: Kept, selection: RwSignal<Selection>) -> impl IntoView {
    let Kept { puzzle, name, .. } = kept.clone();
    let kept = StoredValue::new(kept);
    view! {
        <Button
            label=t!("print")
            variant=Variant::Switch
            hide_label=true
            pressed=Signal::derive(move || selection.read().has(&kept.read_value()))
            on_press=move || selection.write().toggle(&kept.read_value())
        >
            <Thumb grid=puzzle.clues />
            <div class="lines">
                {name.map(|name| view! { <span class="name">{name}</span> })} <DealLabel puzzle />
            </div>
        </Button>
    }
}
