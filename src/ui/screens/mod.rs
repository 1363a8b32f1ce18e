//! The screens, a folder or file each. None imports another.

mod collection;
mod daily;
mod editor;
mod favorites;
mod learn;
mod mine;
mod play;
mod print;
mod scores;
mod settings;
mod welcome;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::components::{Button, Empty, IconName, Link, Page, Variant};
use super::context::{Dealer, Preferences};
use super::later::{Later, Part, Render};
use super::route::Route;

pub fn fetch_later_module() -> LocalBoxFuture<'static, Option<Render>> {
    later_module().map(Result::ok).boxed_local()
}

/// `wasm_split` moves out whatever only this function reaches.
#[wasm_split(screens, fallible)]
fn later_module() -> Result<Render, SplitLoaderError> {
    Ok(|part| match part {
        Part::HintPanel => view! { <play::HintPanel /> }.into_any(),
        Part::Reference => view! { <play::Reference /> }.into_any(),
        Part::Outcome => view! { <play::Outcome /> }.into_any(),
        Part::Sheet(on_transform) => view! { <play::Sheets on_transform /> }.into_any(),
        Part::Screen(route) => later_screen(route),
    })
}

fn later_screen(route: Route) -> AnyView {
    match route {
        Route::Enter => view! { <editor::Editor /> }.into_any(),
        Route::Scores => view! { <scores::Scores /> }.into_any(),
        Route::Favorites => view! { <favorites::Favorites /> }.into_any(),
        Route::Collection => view! { <collection::Collection /> }.into_any(),
        Route::Daily => view! { <daily::Daily /> }.into_any(),
        Route::Settings => view! { <settings::SettingsPage /> }.into_any(),
        Route::More => view! { <mine::Mine /> }.into_any(),
        Route::Print(first) => view! { <print::Print first /> }.into_any(),
        Route::Learn(page) => view! { <learn::LearnScreen page /> }.into_any(),
        _ => view! { <NotFound /> }.into_any(),
    }
}

#[component]
pub fn Screen(route: Route) -> impl IntoView {
    match route {
        Route::Play => view! { <PlayOrWelcome /> }.into_any(),
        Route::Shared(_) => view! { <OpeningLink /> }.into_any(),
        _ => view! { <LaterScreen route /> }.into_any(),
    }
}

#[component]
fn PlayOrWelcome() -> impl IntoView {
    let (settings, dealer) = (expect_context::<Preferences>().settings, expect_context::<Dealer>());
    view! {
        <Show
            when=move || {
                dealer.began_untouched && settings.with(|it| it.is_newcomer && it.offer_tutorial)
            }
            fallback=play::Play
        >
            <welcome::Welcome />
        </Show>
    }
}

#[component]
fn LaterScreen(route: Route) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let failure = move || {
        view! {
            <Page title=t!("app-name")>
                <Empty
                    icon=IconName::Warning
                    title=t!("cannot-be-shown")
                    text=t!("screen-not-loaded")
                >
                    <Button
                        label=t!("try-again")
                        variant=Variant::Primary
                        on_press=move || has_failed.set(false)
                    />
                </Empty>
            </Page>
        }
    };
    view! {
        <Show when=move || !has_failed.get() fallback=failure>
            <Later
                part=Part::Screen(route.clone())
                awaited=|| view! { <p class="page muted">{t!("one-moment")}</p> }
                on_failure=move || has_failed.set(true)
            />
        </Show>
    }
}

#[component]
fn OpeningLink() -> impl IntoView {
    view! {
        <Page title=t!("opening-link") parent=Route::Play>
            <p class="muted">{t!("one-moment")}</p>
        </Page>
    }
}

#[component]
fn NotFound() -> impl IntoView {
    view! {
        <Page title=t!("not-found") parent=Route::Play>
            <Empty icon=IconName::Grid title=t!("no-such-page") text=t!("no-such-page-detail")>
                <Link to=Route::Play label=t!("back-to-puzzle") variant=Variant::Primary />
            </Empty>
        </Page>
    }
}
