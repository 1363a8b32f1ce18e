//! The app's notices on the page. They take their own room, and never lie over anything.

use leptos::prelude::*;
use nuleen_app::Removal;
use nuleen_app::problem::Fault;
use nuleen_app::route::Route;
use nuleen_words as words;

use super::components::{NoticeBar, NoticeButton};
use super::context::{Notice, Notices, Router};
use crate::browser::{history, release};

/// The foremost notice, on any screen but Play, which mixes in some of its own.
#[component]
pub fn NoticeArea() -> impl IntoView {
    let notices = expect_context::<Notices>();
    let foremost = Memo::new(move |_| notices.urgent().or_else(|| notices.lasting()));
    view! {
        <aside class="notices" aria-live="polite" aria-label=t!("notices")>
            {move || foremost.get().map(|notice| view! { <AppNotice notice /> })}
        </aside>
    }
}

#[component]
pub fn AppNotice(notice: Notice) -> impl IntoView {
    let (notices, router) = (expect_context::<Notices>(), expect_context::<Router>());
    let reload = || Some((t!("reload"), Callback::from(history::reload)));
    let (text, action): (String, Option<(String, Callback<()>)>) = match notice.clone() {
        Notice::Waiting => return view! { <NoticeBar text=t!("waiting") /> }.into_any(),
        Notice::Passing(text) => (text, None),
        Notice::Removed(removal) => {
            let text = match &removal {
                Removal::Favorites(_) => t!("favorite-removed"),
                Removal::OwnPuzzle(own) => t!("puzzle-deleted", name = &own.name),
                Removal::Game(_) => t!("game-removed"),
            };
            (text, Some((t!("restore"), Callback::from(move || notices.restore(removal.clone())))))
        }
        Notice::WorkerFailed => (t!("worker-failed"), reload()),
        Notice::Storage(subjects, fault) => {
            let details =
                || Some((t!("details"), Callback::from(move || router.go(Route::Settings))));
            let action = if fault == Fault::Disconnected { reload() } else { details() };
            (words::storage_problem(&subjects, fault), action)
        }
        Notice::Update => {
            (t!("update-ready"), Some((t!("update"), Callback::from(release::update))))
        }
    };
    view! {
        <NoticeBar text on_dismiss=move || notices.dismiss(notice.clone())>
            {action.map(|(label, on_press)| view! { <NoticeButton label on_press /> })}
        </NoticeBar>
    }
    .into_any()
}
