//! Buttons, and links that look like them.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Route};
use nuleen_engine::Tactic;
use nuleen_words as words;

use super::icon::{Icon, IconName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Variant {
    #[default]
    Filled,
    Primary,
    Plain,
    Danger,
    Small,
    /// The label is there for screen readers and as a tooltip.
    IconOnly,
    /// A row of a list.
    Item,
    Switch,
    /// Text in the colour of a link.
    Text,
}

impl Variant {
    fn class(self) -> &'static str {
        match self {
            Self::Filled => "button",
            Self::Primary => "button primary",
            Self::Plain => "button plain",
            Self::Danger => "button danger",
            Self::Small => "button small",
            Self::IconOnly => "button icon-only plain",
            Self::Item => "button item",
            Self::Switch => "button switch",
            Self::Text => "text-link",
        }
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] variant: Variant,
    #[prop(optional)] icon: Option<IconName>,
    #[prop(optional)] class: &'static str,
    /// The children are shown in the label's place, and it is left to screen readers.
    #[prop(optional)]
    hide_label: bool,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    /// Fast taps all count, even though its words change in between.
    #[prop(optional)]
    repeats: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let is_icon = variant == Variant::IconOnly;
    let label_class = if hide_label || is_icon { "label unseen" } else { "label" };
    view! {
        <button
            type="button"
            class=format!("{} {class}", variant.class())
            title=is_icon.then(|| label.get_untracked())
            disabled=move || disabled.is_some_and(|disabled| disabled.get())
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            data-repeats=repeats
            on:click=move |_| on_press.run(())
        >
            {icon.map(|name| view! { <Icon name /> })}
            <span class=label_class>{move || label.get()}</span>
            {children.map(|children| children())}
        </button>
    }
}

#[component]
pub fn Link(
    #[prop(into)] to: Route,
    label: String,
    #[prop(optional)] variant: Variant,
    #[prop(optional)] icon: Option<IconName>,
    /// A second line.
    #[prop(optional)]
    detail: Option<String>,
    /// Further lines.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class=variant.class() href=to.hash()>
            {icon.map(|name| view! { <Icon name /> })}
            <span class="label">
                {label} {detail.map(|detail| view! { <span class="detail">{detail}</span> })}
                {children.map(|children| children())}
            </span>
        </a>
    }
}

#[component]
pub fn HeartButton(
    #[prop(into)] is_lit: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button
            label=t!("favorite")
            icon=IconName::Heart
            variant=Variant::IconOnly
            class="heart"
            pressed=is_lit
            on_press
        />
    }
}

#[component]
pub fn DrillButton(tactic: Tactic, on_go: Callback<Route>) -> impl IntoView {
    view! {
        <Button
            label=t!("drill-title", technique = words::tactic_name(tactic))
            variant=Variant::Small
            hide_label=true
            on_press=move || on_go.run(Learn::Drill(tactic).into())
        >
            <span aria-hidden="true">{t!("drill")}</span>
        </Button>
    }
}

#[component]
pub fn FilePicker(
    label: String,
    on_pick: Callback<gloo_file::File>,
    #[prop(optional)] variant: Variant,
    #[prop(optional)] icon: Option<IconName>,
    /// Only for pictures: with any other type, iOS would grey out the wanted file.
    #[prop(optional)]
    accept: Option<&'static str>,
) -> impl IntoView {
    let is_icon = variant == Variant::IconOnly;
    let pick = move |event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_pick.run(file.into());
        }
        // Otherwise choosing the same file again would do nothing.
        input.set_value("");
    };
    view! {
        <label class=variant.class() title=is_icon.then(|| label.clone())>
            {icon.map(|name| view! { <Icon name /> })}
            <span class="label" class:unseen=is_icon>
                {label.clone()}
            </span>
            <input class="unseen" type="file" accept=accept on:change=pick />
        </label>
    }
}
