//! The screens, a folder or file each. None imports another.

mod collection;
mod daily;
mod editor;
mod favorites;
mod learn;
mod mine;
mod play;
mod scores;
mod settings;

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::components::{Button, Empty, IconName, Link, Page, Variant};
use super::route::Route;

type Render = fn(Route) -> AnyView;

/// The screens that the first board can do without. They are a wasm module of their own.
#[derive(Clone, Copy, Default)]
pub struct OtherScreens(RwSignal<Option<Result<Render, ()>>>);

impl OtherScreens {
    /// Fetches them, unless they are here.
    pub fn load(self) {
        if !matches!(self.0.get_untracked(), Some(Ok(_))) {
            spawn_local(async move {
                let loaded = load_other_screens().await.map_err(drop);
                self.0.maybe_update(|state| !matches!(state.replace(loaded), Some(Ok(_))));
            });
        }
    }
}

#[wasm_split(screens, fallible)]
fn load_other_screens() -> Result<Render, SplitLoaderError> {
    Ok(|route| match route {
        Route::Enter => view! { <editor::Editor /> }.into_any(),
        Route::Scores => view! { <scores::Scores /> }.into_any(),
        Route::Favorites => view! { <favorites::Favorites /> }.into_any(),
        Route::Collection => view! { <collection::Collection /> }.into_any(),
        Route::Daily => view! { <daily::Daily /> }.into_any(),
        Route::Settings => view! { <settings::SettingsPage /> }.into_any(),
        Route::More => view! { <mine::Mine /> }.into_any(),
        Route::Learn(page) => view! { <learn::LearnScreen page /> }.into_any(),
        _ => view! { <NotFound /> }.into_any(),
    })
}

#[component]
pub fn Screen(route: Route, others: OtherScreens) -> impl IntoView {
    match route {
        Route::Play => view! { <play::Play /> }.into_any(),
        Route::Shared(_) => view! { <OpeningLink /> }.into_any(),
        _ => view! { <OtherScreen route others /> }.into_any(),
    }
}

#[component]
fn OtherScreen(route: Route, others: OtherScreens) -> impl IntoView {
    others.load();
    move || match others.0.get() {
        Some(Ok(render)) => render(route.clone()),
        None => view! { <p class="page muted">{t!("one-moment")}</p> }.into_any(),
        Some(Err(())) => view! {
            <Page title=t!("app-name")>
                <Empty
                    icon=IconName::Warning
                    title=t!("cannot-be-shown")
                    text=t!("screen-not-loaded")
                >
                    <Button
                        label=t!("try-again")
                        variant=Variant::Primary
                        on_press=move || others.load()
                    />
                </Empty>
            </Page>
        }
        .into_any(),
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
