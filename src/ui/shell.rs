//! What surrounds every screen: the tabs, notices and announcements.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Route};

use super::components::{Icon, IconName, after_render};
use super::context::{self, ActiveLanguage, Notices, PlayerData, Router};
use super::notices::NoticeArea;
use super::screens::Screen;
use crate::browser::page;

#[component]
pub fn Shell() -> impl IntoView {
    context::provide_all();
    let (route, locale) =
        (expect_context::<Router>().route, expect_context::<ActiveLanguage>().shown);
    let screen = move || (route.track(), locale.track());
    Effect::watch(screen, |_, _, _| after_render(page::go_to_top), false);
    // Views take their words once, so another language needs new views.
    move || {
        locale.track();
        view! { <Frame /> }
    }
}

#[component]
fn Frame() -> impl IntoView {
    let (route, notices) = (expect_context::<Router>().route, expect_context::<Notices>());
    view! {
        <div class="app">
            <div class="room">
                <main>
                    // Keyed by the route, so that no element or focus carries over to the next screen.
                    <For each=move || [route.get()] key=Route::clone let:route>
                        <Screen route />
                    </For>
                </main>
                <Show when=move || route.get() != Route::Play>
                    <NoticeArea />
                </Show>
            </div>
            <Tabs />
            <div class="unseen" aria-live="polite">
                {move || notices.announcement.get()}
            </div>
        </div>
    }
}

#[component]
fn Tabs() -> impl IntoView {
    let route = expect_context::<Router>().route;
    let current = move || match route.get() {
        Route::Shared(_) | Route::Unknown => Route::Play,
        Route::Learn(_) => Learn::Home.into(),
        Route::Scores
        | Route::Favorites
        | Route::Collection
        | Route::Settings
        | Route::Print(_) => Route::More,
        own_tab => own_tab,
    };
    let is_daily_waiting = expect_context::<PlayerData>().is_daily_waiting(expect_context());
    let tabs = [
        (Route::Play, t!("tab-play"), IconName::Grid),
        (Route::Daily, t!("tab-daily"), IconName::Calendar),
        (Route::Enter, t!("tab-enter"), IconName::Camera),
        (Learn::Home.into(), t!("tab-learn"), IconName::Learn),
        (Route::More, t!("tab-mine"), IconName::Person),
    ];
    let tab = |(to, label, name): (Route, String, IconName)| {
        let (href, is_daily) = (to.hash(), to == Route::Daily);
        let is_marked = move || is_daily && is_daily_waiting.get();
        view! {
            <a
                href=href
                aria-current=move || (current() == to).then_some("page")
                class:marked=is_marked
                title=move || is_marked().then(|| t!("daily-waiting"))
            >
                <Icon name />
                <span class="label">{label}</span>
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label=t!("tabs")>
            {tabs.into_iter().map(tab).collect_view()}
        </nav>
    }
}
