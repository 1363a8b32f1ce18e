//! The frame of a page, and blocks of text.

use leptos::prelude::*;

use super::{Icon, Link, maybe};
use crate::ui::route::Route;

#[component]
pub fn Page(
    #[prop(into)] title: String,
    /// Where the back arrow leads. Screens with a tab of their own have none.
    #[prop(optional, into)]
    back: Option<Route>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=["page ", class].concat()>
            <div class="page-head">
                {maybe(
                    back,
                    |to| {
                        view! {
                            <Link to label="Back" icon="back" class="button icon-only plain" />
                        }
                    },
                )} <h1 tabindex="-1">{title}</h1>
            </div>
            {children()}
        </div>
    }
}

/// A `div` of one class.
#[component]
pub fn Block(class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=class.to_owned()>{children()}</div> }
}

pub fn paragraph(class: &str, text: impl Into<String>) -> AnyView {
    fn erased(class: &str, text: String) -> AnyView {
        view! { <p class=class.to_owned()>{text}</p> }.into_any()
    }
    erased(class, text.into())
}

pub fn span(class: &str, text: impl Into<String>) -> AnyView {
    fn erased(class: &str, text: String) -> AnyView {
        view! { <span class=class.to_owned()>{text}</span> }.into_any()
    }
    erased(class, text.into())
}

pub fn heading(text: impl Into<String>) -> AnyView {
    fn erased(text: String) -> AnyView {
        view! { <h2>{text}</h2> }.into_any()
    }
    erased(text.into())
}

/// A headline with a line below it. `tone` is `good`, `bad`, `warn`, `calm` or empty.
pub fn message(tone: &str, (title, detail): (String, String)) -> AnyView {
    view! {
        <div class=["message ", tone]
            .concat()>{paragraph("title", title)} {paragraph("detail", detail)}</div>
    }
    .into_any()
}

/// A large number over its caption.
pub fn figure(value: String, caption: &str) -> AnyView {
    view! { <div class="figure">{span("value", value)} " " {span("detail", caption)}</div> }
        .into_any()
}

/// What a screen shows when it has nothing to show, or cannot show it.
#[component]
pub fn Empty(
    icon: &'static str,
    title: &'static str,
    #[prop(into)] text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <Block class="empty">
            <Icon name=icon />
            {heading(title)}
            {paragraph("muted", text)}
            {maybe(children, |children| children())}
        </Block>
    }
}

/// A table whose first row and first column are headers.
pub fn table(rows: Vec<Vec<String>>) -> AnyView {
    let cell = |role: &str, text: String| view! { <span role=role.to_owned()>{text}</span> };
    let row = |(down, cells): (usize, Vec<String>)| {
        let role = |across| {
            if down == 0 {
                "columnheader"
            } else if across == 0 {
                "rowheader"
            } else {
                "cell"
            }
        };
        let cells =
            super::each(cells.into_iter().enumerate(), |(across, text)| cell(role(across), text));
        view! { <div role="row">{cells}</div> }
    };
    view! {
        <div class="table" role="table">
            {super::each(rows.into_iter().enumerate(), row)}
        </div>
    }
    .into_any()
}
