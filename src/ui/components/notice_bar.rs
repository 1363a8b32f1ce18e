//! One short notice, with what can be done about it.

use leptos::prelude::*;

use super::button::{Button, Variant};
use super::icon::IconName;

#[component]
pub fn NoticeBar(
    text: String,
    /// Without this it goes by itself.
    #[prop(optional, into)]
    on_dismiss: Option<Callback<()>>,
    /// Its button, if it has one.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let dismiss = |on_press: Callback<()>| {
        view! { <Button label=t!("dismiss") icon=IconName::Close variant=Variant::IconOnly on_press /> }
    };
    view! {
        <div class="notice">
            <p>{text}</p>
            {children.map(|children| children())}
            {on_dismiss.map(dismiss)}
        </div>
    }
}

#[component]
pub fn NoticeButton(label: String, #[prop(into)] on_press: Callback<()>) -> impl IntoView {
    view! { <Button label variant=Variant::Plain class="action" on_press /> }
}
