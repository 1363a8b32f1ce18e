//! The frame of a page, and blocks of text.

use leptos::ev::MouseEvent;
use leptos::prelude::*;
use leptos::task::{spawn_local, tick};
use nuleen_app::problem::Problem;
use nuleen_app::route::Route;
use nuleen_words::{self as words, Statement, Tone};

use super::button::{Button, Link, Variant};
use super::icon::{Icon, IconName};
use crate::browser::{history, page};

/// A long list shows this many items at first.
pub const PAGE_LENGTH: usize = 20;

#[component]
pub fn Page(
    title: String,
    /// Where the back arrow leads if the player came from nowhere. A tab's own screen has none.
    #[prop(optional, into)]
    parent: Option<Route>,
    #[prop(optional)] class: &'static str,
    /// Buttons beside the title.
    #[prop(optional, into)]
    tools: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("page {class}")>
            <div class="page-head">
                {parent.map(|parent| view! { <BackArrow parent /> })} <h1 tabindex="-1">{title}</h1>
                {tools.run()}
            </div>
            {children()}
        </div>
    }
}

#[component]
fn BackArrow(parent: Route) -> impl IntoView {
    let go_back = |event: MouseEvent| {
        if history::go_back() {
            event.prevent_default();
        }
    };
    view! {
        <a class="button icon-only plain" href=parent.hash() aria-label=t!("back") on:click=go_back>
            <Icon name=IconName::Back />
        </a>
    }
}

#[component]
pub fn Message(statement: Statement) -> impl IntoView {
    let class = match statement.tone {
        Tone::Neutral => "message",
        Tone::Calm => "message calm",
        Tone::Good => "message good",
        Tone::Warning => "message warn",
        Tone::Bad => "message bad",
    };
    view! {
        <div class=class>
            <p class="title">{statement.title}</p>
            <p class="detail">{statement.detail}</p>
        </div>
    }
}

/// A large number over its caption.
#[component]
pub fn Figure(value: String, caption: String) -> impl IntoView {
    view! {
        <div class="figure">
            <span class="value">{value}</span>
            " "
            <span class="detail">{caption}</span>
        </div>
    }
}

/// What a screen shows when it has nothing to show, or cannot show it.
#[component]
pub fn Empty(
    icon: IconName,
    title: String,
    text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="empty">
            <Icon name=icon />
            <h2>{title}</h2>
            <p class="muted">{text}</p>
            {children.map(|children| children())}
        </div>
    }
}

/// An empty list or, since stored data is never taken for none, the reason that it looks empty.
#[component]
pub fn NothingYet(
    icon: IconName,
    title: String,
    text: String,
    problem: Option<Problem>,
) -> impl IntoView {
    match problem {
        Some(Problem { subject, fault }) => {
            let text = words::storage_problem(&[subject], fault);
            view! { <Empty icon=IconName::Warning title=t!("cannot-be-shown") text /> }.into_any()
        }
        None => view! {
            <Empty icon title text>
                <Link to=Route::Play label=t!("play-a-puzzle") variant=Variant::Primary />
            </Empty>
        }
        .into_any(),
    }
}

/// Lengthens a list that shows only its first `shown` items.
#[component]
pub fn ShowMore(shown: RwSignal<usize>, total: Signal<usize>) -> impl IntoView {
    view! {
        <Show when=move || { total.get() > shown.get() }>
            <Button label=t!("show-more") on_press=move || *shown.write() += 2 * PAGE_LENGTH />
        </Show>
    }
}

/// A table whose first row and first column are headers.
#[component]
pub fn Table(head: Vec<String>, rows: Vec<(String, Vec<String>)>) -> impl IntoView {
    let row = |(name, cells): (String, Vec<String>)| {
        view! {
            <tr>
                <th scope="row">{name}</th>
                {cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table class="table">
            <thead>
                <tr>
                    {head
                        .into_iter()
                        .map(|text| view! { <th scope="col">{text}</th> })
                        .collect_view()}
                </tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

/// Runs `act` once the views that are due have been drawn, as moving the focus has to.
pub fn after_render(act: fn()) {
    spawn_local(async move {
        tick().await;
        act();
    });
}

/// Leaves the style sheet a note for as long as the calling component is shown.
pub fn note_while_shown(name: &'static str) {
    page::set_note(name, "");
    on_cleanup(move || page::remove_note(name));
}
