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

use leptos::prelude::*;
use nuleen_app::route::Route;

use super::components::{Empty, IconName, Link, Page, Variant};
use super::context::{Dealer, Preferences};

#[component]
pub fn Screen(route: Route) -> impl IntoView {
    match route {
        Route::Play => view! { <PlayOrWelcome /> }.into_any(),
        Route::Shared(_) => view! { <OpeningLink /> }.into_any(),
        Route::Enter => view! { <editor::Editor /> }.into_any(),
        Route::Scores => view! { <scores::Scores /> }.into_any(),
        Route::Favorites => view! { <favorites::Favorites /> }.into_any(),
        Route::Collection => view! { <collection::Collection /> }.into_any(),
        Route::Daily => view! { <daily::Daily /> }.into_any(),
        Route::Settings => view! { <settings::SettingsPage /> }.into_any(),
        Route::More => view! { <mine::Mine /> }.into_any(),
        Route::Print(first) => view! { <print::Print first /> }.into_any(),
        Route::Learn(page) => view! { <learn::LearnScreen page /> }.into_any(),
        Route::Unknown => view! { <NotFound /> }.into_any(),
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
