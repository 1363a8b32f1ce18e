//! Which puzzles are made for the sheet: a batch, or a week of dailies.

use leptos::prelude::*;
use nuleen_engine::{Level, Size};
use nuleen_game::puzzles::printing::{Batch, Week};
use nuleen_paper::sheet::MOST_PUZZLES;
use nuleen_words as words;

use super::Refusal;
use crate::ui::components::{AnySizeChoice, Button, IconName, LevelChoice, Variant};
use crate::ui::context::Environment;

#[component]
pub fn NewChoices(batch: RwSignal<Batch>, week: RwSignal<Option<Week>>) -> impl IntoView {
    let today = expect_context::<Environment>().today;
    let this_week = Signal::derive(move || Week::of(today.get()));
    let is_week = Signal::derive(move || week.read().is_some());
    view! {
        <div class="list">
            <Button
                label=t!("print-dailies")
                variant=Variant::Switch
                pressed=is_week
                on_press=move || week.set(week.get().xor(Some(this_week.get())))
            />
        </div>
        <Show when=move || is_week.get() fallback=move || view! { <BatchChoices batch /> }>
            <WeekChoice
                chosen=Signal::derive(move || week.get().unwrap_or(this_week.get()))
                latest=Signal::derive(move || this_week.get().plus(1))
                on_choose=Callback::new(move |chosen| week.set(Some(chosen)))
            />
        </Show>
    }
}

#[component]
fn WeekChoice(
    chosen: Signal<Week>,
    latest: Signal<Week>,
    on_choose: Callback<Week>,
) -> impl IntoView {
    let name = move || t!("print-week", monday = words::short_date(chosen.get().days()[0]));
    view! {
        <div class="pager">
            <Button
                label=t!("print-previous-week")
                icon=IconName::Back
                variant=Variant::IconOnly
                on_press=move || on_choose.run(chosen.get().plus(-1))
            />
            <p class="print-week" aria-live="polite">
                {name}
            </p>
            <Button
                label=t!("print-next-week")
                icon=IconName::Next
                variant=Variant::IconOnly
                disabled=Signal::derive(move || { chosen.get() >= latest.get() })
                on_press=move || on_choose.run(chosen.get().plus(1))
            />
        </div>
    }
}

#[component]
fn BatchChoices(batch: RwSignal<Batch>) -> impl IntoView {
    let size = Signal::derive(move || batch.read().size);
    let choose_size = Callback::new(move |size| batch.write().size = size);
    let is_range = Signal::derive(move || batch.read().is_range);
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
                label=t!("print-range")
                variant=Variant::Switch
                pressed=is_range
                on_press=move || batch.write().is_range ^= true
            />
            <Show when=move || is_range.get()>
                <RangeEnd
                    label=t!("print-range-from")
                    size
                    chosen=Signal::derive(move || batch.read().levels().easiest)
                    on_choose=Callback::new(move |level| batch.write().start_at(level))
                />
                <RangeEnd
                    label=t!("print-range-to")
                    size
                    chosen=Signal::derive(move || batch.read().levels().hardest)
                    on_choose=Callback::new(move |level| batch.write().end_at(level))
                />
            </Show>
        </div>
        <Show when=move || !is_range.get()>
            <LevelChoice
                size
                has_signs
                chosen=Signal::derive(move || batch.read().levels().easiest)
                on_choose=Callback::new(move |level| batch.write().level = level)
            />
        </Show>
    }
}

#[component]
fn RangeEnd(
    label: String,
    size: Signal<Size>,
    chosen: Signal<Level>,
    on_choose: Callback<Level>,
) -> impl IntoView {
    let option = move |&level: &Level| {
        view! {
            <option value=level.number() prop:selected=move || chosen.get() == level>
                {format!("{} {}", words::stars(level, false), words::level_name(level))}
            </option>
        }
    };
    let choose = move |event| {
        if let Some(level) = event_target_value(&event).parse().ok().and_then(Level::new) {
            on_choose.run(level);
        }
    };
    view! {
        <label class="item print-level">
            {label}
            <select on:change=choose>
                {move || Level::of(size.get()).iter().map(option).collect_view()}
            </select>
        </label>
    }
}
