//! Which puzzles are printed.

use leptos::prelude::*;
use nuleen_app::problem::Subject;
use nuleen_app::route::Printed;
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::puzzles::printing::{Batch, Kept, Selection};
use nuleen_paper::sheet::MOST_PUZZLES;
use nuleen_words as words;

use crate::ui::components::{
    AnySizeChoice, Button, DealLabel, LevelChoice, PAGE_LENGTH, ShowMore, Thumb, Variant,
};
use crate::ui::context::{PlayerData, Playing};

#[component]
pub fn BatchChoices(batch: RwSignal<Batch>) -> impl IntoView {
    let size = Signal::derive(move || batch.read().size);
    let choose_size = Callback::new(move |size| batch.write().size = size);
    let is_ramp = Signal::derive(move || batch.read().is_ramp);
    let has_signs =
        Signal::derive(move || batch.read().has_signs && size.get().is_made_with_signs());
    let refusal = move || match batch.read().count {
        0 => Some(t!("print-count-range", count = MOST_PUZZLES)),
        1..=MOST_PUZZLES => None,
        _ => Some(t!("print-limit", count = MOST_PUZZLES)),
    };
    view! {
        <AnySizeChoice chosen=size on_choose=choose_size />
        <div class="list">
            <label class="item count">
                {t!("print-count")}
                <input
                    type="number"
                    inputmode="numeric"
                    min="1"
                    max=MOST_PUZZLES.to_string()
                    value=batch.read_untracked().count.to_string()
                    on:input=move |event| {
                        batch.write().count = event_target_value(&event).parse().unwrap_or(0)
                    }
                />
            </label>
            {move || refusal().map(|text| view! { <Refusal text /> })}
            <Show when=move || size.get().is_made_with_signs()>
                <Button
                    label=t!("with-signs")
                    variant=Variant::Switch
                    pressed=has_signs
                    on_press=move || batch.write().has_signs ^= true
                />
            </Show>
            <Button
                label=t!("print-ramp")
                variant=Variant::Switch
                pressed=is_ramp
                on_press=move || batch.write().is_ramp ^= true
            />
        </div>
        <Show when=move || !is_ramp.get()>
            <LevelChoice
                size
                has_signs
                chosen=Signal::derive(move || batch.read().level.nearest_in(batch.read().size))
                on_choose=Callback::new(move |level| batch.write().level = level)
            />
        </Show>
    }
}

#[component]
fn Refusal(text: String) -> impl IntoView {
    view! {
        <p class="detail refused" role="alert">
            {text}
        </p>
    }
}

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
