//! The Mine tab: the way to all that the player has gathered, and to the settings.

use leptos::prelude::*;
use nuleen_app::route::{Printed, Route};

use crate::ui::components::{IconName, Link, Page, Variant};

#[component]
pub fn Mine() -> impl IntoView {
    let row = |to: Route, icon: IconName, label: String, detail: String| {
        view! { <Link to icon label detail variant=Variant::Item /> }
    };
    view! {
        <Page title=t!("tab-mine")>
            <div class="list">
                {row(Route::Scores, IconName::Chart, t!("scores"), t!("scores-gist"))}
                {row(Route::Favorites, IconName::Heart, t!("favorites"), t!("favorites-gist"))}
                {row(Route::Collection, IconName::Gem, t!("collection"), t!("collection-gist"))}
            </div>
            <div class="list">
                {row(Route::Print(Printed::New), IconName::Print, t!("print"), t!("print-gist"))}
                {row(Route::Settings, IconName::Settings, t!("settings"), t!("settings-gist"))}
            </div>
        </Page>
    }
}
