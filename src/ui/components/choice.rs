//! Choosing one of a few options.

use leptos::prelude::*;
use nuleen_engine::{Axis, Level, Size};
use nuleen_game::scores::bests::{Category, Kind};
use nuleen_words as words;

use super::after_render;
use super::button::{Button, Variant};
use super::pictures::Stars;
use crate::browser::page;

/// Options side by side, each a value with its label.
#[component]
pub fn Choice<T>(
    label: String,
    options: Vec<(T, String)>,
    chosen: impl Fn() -> T + Copy + Send + Sync + 'static,
    on_choose: impl Fn(T) + Copy + Send + Sync + 'static,
    /// Only the chosen option is to be had.
    #[prop(optional)]
    disabled: Signal<bool>,
    /// The label stands above the options. Otherwise it is left to screen readers.
    #[prop(optional)]
    is_labelled: bool,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let option = |(value, label): (T, String)| Offer {
        label,
        is_chosen: Signal::derive(move || chosen() == value),
        on_choose: Callback::from(move || on_choose(value)),
    };
    view! { <Offers label offers=options.into_iter().map(option).collect() disabled is_labelled /> }
}

struct Offer {
    label: String,
    is_chosen: Signal<bool>,
    on_choose: Callback<()>,
}

/// Not generic, so that all choices share its code.
#[component]
fn Offers(
    label: String,
    offers: Vec<Offer>,
    disabled: Signal<bool>,
    is_labelled: bool,
) -> impl IntoView {
    let button = |Offer { label, is_chosen, on_choose }| {
        view! {
            <Button
                label
                pressed=is_chosen
                disabled=Signal::derive(move || disabled.get() && !is_chosen.get())
                on_press=on_choose
            />
        }
    };
    let heading = is_labelled.then(|| view! { <p class="field-name">{label.clone()}</p> });
    view! {
        {heading}
        <div class="choice" role="group" aria-label=label>
            {offers.into_iter().map(button).collect_view()}
        </div>
    }
}

#[component]
pub fn SizeChoice(
    #[prop(into)] chosen: Signal<Size>,
    on_choose: Callback<Size>,
    #[prop(default = Size::PLAYED.to_vec())] among: Vec<Size>,
    #[prop(default = t!("size"))] label: String,
) -> impl IntoView {
    view! {
        <Choice
            label
            options=among.iter().map(|&size| (size, size.to_string())).collect()
            chosen=move || chosen.get()
            on_choose=move |size| on_choose.run(size)
        />
    }
}

/// The usual sizes, and the way to the others.
#[component]
pub fn AnySizeChoice(
    #[prop(into)] chosen: Signal<Size>,
    on_choose: Callback<Size>,
) -> impl IntoView {
    view! {
        <SizeChoice chosen on_choose />
        <MoreSizes chosen on_choose />
    }
}

/// The sizes beyond the usual five, once they are asked for or one of them is chosen.
#[component]
pub fn MoreSizes(
    #[prop(into)] chosen: Signal<Size>,
    on_choose: Callback<Size>,
    /// Any other shape can be given by its sides.
    #[prop(optional)]
    has_sides: bool,
) -> impl IntoView {
    let is_asked = RwSignal::new(false);
    let is_open = Memo::new(move |was_open: Option<&bool>| {
        was_open == Some(&true) || is_asked.get() || !Size::PLAYED.contains(&chosen.get())
    });
    let ask = move || {
        is_asked.set(true);
        after_render(|| page::focus(".more-sizes .button"));
    };
    let offer =
        move || view! { <Button label=t!("more-sizes") variant=Variant::Text on_press=ask /> };
    view! {
        <div class="more-sizes">
            <Show when=move || is_open.get() fallback=offer>
                <SizeChoice label=t!("more-sizes") among=Size::MORE.to_vec() chosen on_choose />
                <Show when=move || has_sides>
                    <div class="sides">
                        <Side axis=Axis::Row chosen on_choose />
                        <Side axis=Axis::Column chosen on_choose />
                    </div>
                </Show>
            </Show>
        </div>
    }
}

/// The length of the lines along one axis. The other side follows where the shape needs that.
#[component]
fn Side(axis: Axis, chosen: Signal<Size>, on_choose: Callback<Size>) -> impl IntoView {
    let choose = move |length: usize| {
        let wide = Size::of(length, chosen.get().length(axis.other())).or(Size::new(length))?;
        on_choose.try_run(if axis == Axis::Row { wide } else { wide.transposed() })
    };
    let option = move |length: usize| {
        view! { <option prop:selected=move || chosen.get().length(axis) == length>{length}</option> }
    };
    view! {
        <label>
            {if axis == Axis::Row { t!("size-columns") } else { t!("size-rows") }}
            <select on:change=move |event| {
                _ = event_target_value(&event).parse().map(choose);
            }>{(Size::MIN_SIDE..=Size::MAX_SIDE).map(option).collect_view()}</select>
        </label>
    }
}

/// Random, Rare or Signs.
#[component]
pub fn TypeChoice(category: Signal<Category>, on_choose: Callback<Kind>) -> impl IntoView {
    view! {
        <Choice
            label=t!("type")
            disabled=Signal::derive(move || {
                ![Kind::Rare, Kind::Signs].iter().all(|it| it.is_made_in(category.get().size))
            })
            options=vec![
                (Kind::Random, t!("type-random")),
                (Kind::Rare, t!("type-rare")),
                (Kind::Signs, t!("type-signs")),
            ]
            chosen=move || category.get().kind
            on_choose=move |kind| on_choose.run(kind)
        />
    }
}

/// The levels that a size has, each with what it needs.
#[component]
pub fn LevelChoice(
    #[prop(into)] size: Signal<Size>,
    #[prop(into)] has_signs: Signal<bool>,
    #[prop(optional)] chosen: Option<Signal<Level>>,
    on_choose: Callback<Level>,
) -> impl IntoView {
    let levels = Memo::new(move |_| Level::of(size.get()));
    let option = move |&level: &Level| {
        view! {
            <LevelButton
                level
                is_chosen=Signal::derive(move || chosen.get() == Some(level))
                on_choose
            >
                <span class="needs">
                    {move || match has_signs.get() {
                        true => t!("level-needs-signs", level = level.number()),
                        false => t!("level-needs", level = level.number()),
                    }}
                </span>
            </LevelButton>
        }
    };
    view! {
        <div class="levels" role="group" aria-label=t!("level")>
            {move || levels.get().iter().map(option).collect_view()}
        </div>
    }
}

#[component]
pub fn LevelButton(
    level: Level,
    is_chosen: Signal<bool>,
    on_choose: Callback<Level>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="button level"
            aria-pressed=move || is_chosen.get().to_string()
            on:click=move |_| on_choose.run(level)
        >
            <span class="named">
                <Stars level />
                " "
                {words::level_name(level)}
            </span>
            " "
            {children()}
        </button>
    }
}
