//! How long the player takes over each technique, and the drill that would help most.

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_game::learn::pace::{MOST_GAMES, Pace, Trend, drill_to_take, latest};
use nuleen_words as words;

use crate::browser::worker;
use crate::ui::components::{Link, Table, Variant};
use crate::ui::context::{PlayerData, Workers};

/// It shows nothing until there is enough to go on.
#[component]
pub fn YourPace() -> impl IntoView {
    let workers = expect_context::<Workers>();
    let games = expect_context::<PlayerData>()
        .solved_games(|results| results[results.len().saturating_sub(MOST_GAMES)..].to_vec());
    let paces = LocalResource::new(move || {
        let games = games.get().filter(|games| !games.is_empty());
        async move { workers.ask(worker::paces(latest(&games?))).await.ok() }
    });
    move || {
        let paces: Vec<Pace> = paces.get()?.filter(|paces| !paces.is_empty())?;
        let head = vec![t!("pace-technique"), t!("pace-usual"), t!("pace-trend")];
        let advice = drill_to_take(&paces).map(|pace| view! { <Advice pace /> });
        Some(view! {
            <section class="stack pace">
                <h2>{t!("pace")}</h2>
                {advice}
                <Table head rows=paces.iter().map(row).collect() />
                <p class="detail">{t!("pace-method")}</p>
            </section>
        })
    }
}

fn row(pace: &Pace) -> (String, Vec<String>) {
    let before = pace.earlier_ms.map(words::seconds).unwrap_or_default();
    let trend = match pace.trend() {
        Some(Trend::Faster) => t!("pace-faster", time = before),
        Some(Trend::Slower) => t!("pace-slower", time = before),
        Some(Trend::Steady) => t!("pace-steady"),
        None => t!("pace-no-trend"),
    };
    (words::tactic_name(pace.technique), vec![words::seconds(pace.usual_ms), trend])
}

#[component]
fn Advice(pace: Pace) -> impl IntoView {
    let technique = words::tactic_name(pace.technique);
    view! {
        <div class="card stack">
            <p>{t!("pace-advice", technique = &technique, time = words::seconds(pace.usual_ms))}</p>
            <Link
                to=Learn::Drill(pace.technique)
                label=t!("pace-practise", technique = &technique)
                variant=Variant::Primary
            />
        </div>
    }
}
