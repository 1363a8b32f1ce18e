//! The Mine tab: all that the player has gathered, at a glance, and the way to the settings.

use leptos::prelude::*;
use nuleen_app::route::{Printed, Route};
use nuleen_engine::{Grid, Size};
use nuleen_game::puzzles::families::collectable_count;
use nuleen_game::puzzles::saved::by_family;
use nuleen_game::scores::bests::finds;
use nuleen_words as words;

use crate::ui::components::{Icon, IconName, Link, Page, Thumb, Variant};
use crate::ui::context::{Environment, PlayerData};

/// A card's picture, and its figure. Without either, it says what it is for.
#[derive(Clone, PartialEq)]
struct Glance {
    grid: Option<Grid>,
    figure: Option<String>,
}

#[component]
pub fn Mine() -> impl IntoView {
    let (data, today) = (expect_context::<PlayerData>(), expect_context::<Environment>().today);
    let (results, dailies) = (data.results(), data.dailies());
    let board = data.daily_board(dailies, Signal::derive(move || today.get()));
    let daily = Memo::new(move |_| {
        let streak = dailies.read().as_ref().map(|it| it.streak(today.get()));
        Glance { grid: board.get(), figure: streak.map(|days| t!("streak", days = days)) }
    });
    let scores = Memo::new(move |_| {
        let all = results.get().unwrap_or_default();
        let played = words::minutes(all.iter().map(|record| u64::from(record.ms)).sum());
        Glance {
            grid: all.last().and_then(|last| last.deal().solution_in(&last.family.get())),
            figure: all.last().map(|_| {
                words::dotted([Some(t!("level-solved", count = all.len())), Some(played)])
            }),
        }
    });
    let favorites = Memo::new(move |_| {
        let all = data.favorites.get().unwrap_or_default();
        Glance {
            grid: all.first().map(|newest| newest.puzzle.clues),
            figure: all.first().map(|_| t!("favorites-count", count = by_family(&all).len())),
        }
    });
    let collection = Memo::new(move |_| {
        let all = results.get().unwrap_or_default();
        let (found, total) = (finds(&all), Size::with_census().map(collectable_count).sum::<u64>());
        Glance {
            grid: found.first().map(|newest| *newest.family.get().name()),
            figure: found.first().map(|_| t!("win-rare-count", found = found.len(), total = total)),
        }
    });
    let row = |to: Route, icon: IconName, label: String, detail: String| {
        view! { <Link to icon label detail variant=Variant::Item /> }
    };
    view! {
        <Page title=t!("tab-mine") class="mine">
            <div class="glances">
                <Card
                    to=Route::Scores
                    icon=IconName::Chart
                    name=t!("scores")
                    gist=t!("scores-gist")
                    glance=scores
                />
                <Card
                    to=Route::Daily
                    icon=IconName::Calendar
                    name=t!("daily-puzzle")
                    gist=t!("one-moment")
                    glance=daily
                />
                <Card
                    to=Route::Favorites
                    icon=IconName::Heart
                    name=t!("favorites")
                    gist=t!("favorites-gist")
                    glance=favorites
                />
                <Card
                    to=Route::Collection
                    icon=IconName::Gem
                    name=t!("collection")
                    gist=t!("collection-gist")
                    glance=collection
                />
            </div>
            <div class="list">
                {row(Route::Print(Printed::New), IconName::Print, t!("print"), t!("print-gist"))}
                {row(Route::Settings, IconName::Settings, t!("settings"), t!("settings-gist"))}
            </div>
        </Page>
    }
}

#[component]
fn Card(
    to: Route,
    icon: IconName,
    name: String,
    gist: String,
    glance: Memo<Glance>,
) -> impl IntoView {
    let picture = move || match glance.read().grid {
        Some(grid) => view! { <Thumb grid is_tiled=true /> }.into_any(),
        None => view! { <Icon name=icon /> }.into_any(),
    };
    view! {
        <a class="button glance" href=to.hash()>
            <span class="picture">{picture}</span>
            <span class="label">{name}</span>
            " "
            <span class="detail">
                {move || glance.get().figure.unwrap_or_else(|| gist.clone())}
            </span>
        </a>
    }
}
