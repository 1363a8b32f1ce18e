//! A hint's words, completions and chain, under the board that draws it.

use leptos::prelude::*;
use nuleen_engine::{Axis, Completion, Evidence, Step};

use super::board::{Strip, StripCell};
use super::button::{Button, Variant};
use super::icon::IconName;
use super::layout::Message;
use crate::game::hint::{Hint, Stage};
use crate::game::settings::Symbols;
use crate::ui::route::{Learn, Route};
use crate::ui::words;

#[component]
pub fn Reasoning(
    /// As the player sees it.
    hint: Signal<Option<Hint>>,
    symbols: Signal<Symbols>,
    on_stage: Callback<Stage>,
    /// Links to the technique's lesson.
    #[prop(optional)]
    linked: bool,
) -> impl IntoView {
    let hint = Memo::new(move |_| hint.get());
    let place = Signal::derive(move || match &*hint.read() {
        Some(hint @ Hint { stage: Stage::Why(page), .. }) => (*page, hint.pages()),
        _ => (0, 1),
    });
    let statement = move || {
        hint.get().map(|hint| view! { <Message statement=words::hint(&hint, symbols.get()) /> })
    };
    let lesson = move || {
        let tactic = hint.get()?.advice.tactic().filter(|_| linked)?;
        let href = Route::from(Learn::Lesson(tactic)).hash();
        Some(view! {
            <a class="lesson-link" href=href>
                {t!("lesson")}
            </a>
        })
    };
    let completions = move || {
        let step = hint.get()?.step_on_show()?.clone();
        Some(view! { <Completions step symbols=symbols.get() /> })
    };
    view! {
        <div class="reasoning">
            <div aria-live="polite">{statement}</div>
            {lesson}
            {completions}
            <Show when=move || { place.get().1 > 1 }>
                <Pager
                    unit=Unit::Part
                    place
                    on_turn=Callback::new(move |page| on_stage.run(Stage::Why(page)))
                />
            </Show>
        </div>
    }
}

/// What a [`Pager`] goes through.
#[derive(Clone, Copy)]
pub enum Unit {
    Part,
    Step,
}

#[component]
pub fn Pager(
    unit: Unit,
    /// Which item is shown, from 0, and how many there are.
    place: Signal<(usize, usize)>,
    on_turn: Callback<usize>,
) -> impl IntoView {
    let unit = match unit {
        Unit::Part => "part",
        Unit::Step => "step",
    };
    let arrow = move |label: String, icon: IconName, by: isize| {
        let target = move || place.get().0.checked_add_signed(by).filter(|&it| it < place.get().1);
        let turn = move || {
            if let Some(target) = target() {
                on_turn.run(target);
            }
        };
        view! {
            <Button
                label
                icon
                variant=Variant::IconOnly
                disabled=Signal::derive(move || target().is_none())
                on_press=turn
            />
        }
    };
    view! {
        <div class="pager">
            {arrow(t!("pager-previous", unit = unit), IconName::Back, -1)}
            <span class="muted">
                {move || {
                    t!("pager-place", unit = unit, place = place.get().0 + 1, count = place.get().1)
                }}
            </span> {arrow(t!("pager-next", unit = unit), IconName::Next, 1)}
        </div>
    }
}

/// Each way to finish the line, cell for cell under the board, with the agreeing cells ringed.
#[component]
fn Completions(step: Step, symbols: Symbols) -> impl IntoView {
    let Evidence::Completions(ways) = step.evidence() else { return None };
    let line = step.line();
    let strip = |(way, number): (&Completion, usize)| {
        let cell = |(at, &digit)| {
            let is_forced = step.forced().iter().any(|&(cell, _)| cell == line.cell(at));
            let varies = ways.iter().any(|other| other.digits()[at] != digit);
            let look = match way.copies() {
                None if is_forced => StripCell::Ringed,
                _ if is_forced || varies => StripCell::Plain,
                _ => StripCell::Given,
            };
            (Some(digit), look)
        };
        let label = match way.copies() {
            Some(copied) => t!("way-copy", number = number, other = words::line_name(copied)),
            None => t!("way", number = number),
        };
        let cells = way.digits().iter().enumerate().map(cell).collect();
        view! { <Strip label cells symbols is_struck=way.copies().is_some() /> }
    };
    let strips = ways.iter().zip(1..).map(strip).collect_view();
    let turned = (line.axis() == Axis::Column)
        .then(|| view! { <p class="detail">{t!("column-on-its-side")}</p> });
    Some(view! { <div class="completions">{strips} {turned}</div> })
}
