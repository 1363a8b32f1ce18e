//! Buttons, links and choices.

use leptos::prelude::*;
use nuleen_engine::Size;

use super::{Command, Getter, Handler, Icon, each, live, only};
use crate::ui::route::Route;

/// With the class `icon-only`, the label is there for screen readers and as a tooltip.
#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Command,
    #[prop(optional)] icon: &'static str,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] enabled: Option<Getter<bool>>,
    #[prop(optional, into)] pressed: Option<Getter<bool>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let tooltip = class.contains("icon-only").then(|| untrack(|| label.get().into_owned()));
    view! {
        <button
            type="button"
            class=["button ", class].concat()
            title=tooltip
            disabled=move || enabled.as_ref().is_some_and(|enabled| !enabled.get())
            aria-pressed=move || pressed.as_ref().map(|pressed| pressed.get().to_string())
            on:click=move |_| on_press.run()
        >
            {only(!icon.is_empty(), || view! { <Icon name=icon /> })}
            <span class="label">{live(move || label.get().into_owned())}</span>
            {super::maybe(children, |children| children())}
        </button>
    }
}

#[component]
pub fn Link(
    #[prop(into)] to: Route,
    #[prop(into)] label: String,
    #[prop(optional)] icon: &'static str,
    #[prop(default = "button")] class: &'static str,
    /// A second line.
    #[prop(optional, into)]
    detail: String,
) -> impl IntoView {
    view! {
        <a class=class.to_owned() href=to.hash()>
            {only(!icon.is_empty(), || view! { <Icon name=icon /> })}
            <span class="label">
                {label}
                {only(!detail.is_empty(), || view! { <span class="detail">{detail}</span> })}
            </span>
        </a>
    }
}

/// One of a few options, side by side.
#[component]
pub fn Choice(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] chosen: Getter<usize>,
    #[prop(into)] on_choose: Handler<usize>,
) -> impl IntoView {
    let option = |(index, label): (usize, String)| {
        let (chosen, on_choose) = (chosen.clone(), on_choose.clone());
        view! {
            <Button
                label
                pressed=move || chosen.get() == index
                on_press=move || on_choose.run(index)
            />
        }
    };
    let options = each(options.into_iter().enumerate(), option);
    view! {
        <div class="choice" role="group" aria-label=label.to_owned()>
            {options}
        </div>
    }
}

/// A [`Choice`] among values, each with its label.
pub fn choice_of<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &'static str,
    options: &'static [(T, &str)],
    chosen: impl Fn() -> T + Send + Sync + 'static,
    on_choose: impl Fn(T) + Send + Sync + 'static,
) -> AnyView {
    view! {
        <Choice
            label
            options=options.iter().map(|&(_, label)| label.to_owned()).collect()
            chosen=move || {
                options.iter().position(|&(value, _)| value == chosen()).unwrap_or_default()
            }
            on_choose=move |index: usize| on_choose(options[index].0)
        />
    }
    .into_any()
}

#[component]
pub fn SizeChoice(
    #[prop(into)] chosen: Getter<Size>,
    #[prop(into)] on_choose: Handler<Size>,
) -> impl IntoView {
    view! {
        <Choice
            label="Size"
            options=Size::ALL.iter().map(Size::to_string).collect()
            chosen=move || {
                Size::ALL.iter().position(|&size| size == chosen.get()).unwrap_or_default()
            }
            on_choose=move |index: usize| on_choose.run(Size::ALL[index])
        />
    }
}

/// Types of puzzle, by whether they are rare.
pub const TYPES: &[(bool, &str)] = &[(false, "Random"), (true, "Rare")];

/// An on-off switch for a signal.
#[component]
pub fn Toggle(
    label: &'static str,
    is_on: RwSignal<bool>,
    #[prop(default = "switch")] class: &'static str,
) -> impl IntoView {
    view! {
        <Button
            label
            class
            pressed=move || is_on.get()
            on_press=move || is_on.set(!is_on.get_untracked())
        />
    }
}

/// Asks before something that cannot be undone.
pub fn confirm(question: &str, consequence: &'static str, label: &'static str, act: Command) {
    let app = crate::ui::state::app();
    app.open_sheet(question, move || {
        let act = act.clone();
        let go_ahead = move || {
            app.close_sheet();
            act.run();
        };
        view! {
            {super::paragraph("", consequence)}
            <super::Block class="actions">
                <Button label="Cancel" on_press=move || app.close_sheet() />
                <Button label class="danger" on_press=go_ahead />
            </super::Block>
        }
    });
}

/// It names no file types, since iOS would grey out the wanted file.
#[component]
pub fn FilePicker(
    label: &'static str,
    #[prop(into)] on_pick: Handler<web_sys::File>,
) -> impl IntoView {
    let pick = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| on_pick.run(file));
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    view! {
        <label class="button">
            {super::span("label", label)} <input class="unseen" type="file" on:change=pick />
        </label>
    }
}
