//! Choosing one of a few options.

use leptos::prelude::*;
use nuleen_engine::{Level, Size};
use nuleen_game::scores::bests::Category;
use nuleen_words as words;

use super::button::Button;
use super::pictures::Stars;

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
) -> impl IntoView {
    view! {
        <Choice
            label=t!("size")
            options=among.iter().map(|&size| (size, size.to_string())).collect()
            chosen=move || chosen.get()
            on_choose=move |size| on_choose.run(size)
        />
    }
}

/// Random or Rare.
#[component]
pub fn TypeChoice(category: Signal<Category>, on_choose: Callback<bool>) -> impl IntoView {
    view! {
        <Choice
            label=t!("type")
            disabled=Signal::derive(move || !category.get().size.has_census())
            options=vec![(false, t!("type-random")), (true, t!("type-rare"))]
            chosen=move || category.get().rare
            on_choose=move |rare| on_choose.run(rare)
        />
    }
}

/// The five levels, each with what it needs.
#[component]
pub fn LevelChoice(
    #[prop(optional)] chosen: Option<Signal<Level>>,
    on_choose: Callback<Level>,
) -> impl IntoView {
    let option = |&level: &Level| {
        view! {
            <LevelButton
                level
                is_chosen=Signal::derive(move || chosen.get() == Some(level))
                on_choose
            >
                <span class="needs">{t!("level-needs", level = level.number())}</span>
            </LevelButton>
        }
    };
    view! {
        <div class="levels" role="group" aria-label=t!("level")>
            {Level::GENERATED.iter().map(option).collect_view()}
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
