//! Learn: the tutorial, lessons, drills, reviews, and the pages on families and levels.

mod drill;
mod families;
mod lesson;
mod levels;
mod review;
mod tutorial;

use leptos::prelude::*;
use nuleen_engine::{Level, Tactic};

use crate::game::learning::first_level;
use crate::ui::components::{DrillButton, IconName, Link, Page, Variant};
use crate::ui::context::{Library, Router};
use crate::ui::route::Learn;
use crate::ui::words;

#[component]
pub fn LearnScreen(page: Learn) -> impl IntoView {
    match page {
        Learn::Home => view! { <Home /> }.into_any(),
        Learn::Tutorial => view! { <tutorial::Tutorial /> }.into_any(),
        Learn::Lesson(tactic) => view! { <lesson::Lesson tactic /> }.into_any(),
        Learn::Drill(tactic) => view! { <drill::DrillPage tactic /> }.into_any(),
        Learn::Review(clues) => view! { <review::Review clues /> }.into_any(),
        Learn::Families => view! { <families::Families /> }.into_any(),
        Learn::Levels => view! { <levels::Levels /> }.into_any(),
    }
}

#[component]
fn Home() -> impl IntoView {
    let row = |to: Learn, icon: IconName, label: String, detail: String| {
        view! { <Link to icon label detail variant=Variant::Item /> }
    };
    view! {
        <Page title=t!("tab-learn")>
            <div class="list">
                {row(Learn::Tutorial, IconName::Play, t!("tutorial"), t!("tutorial-gist"))}
            </div>
            <h2>{t!("techniques")}</h2>
            <p class="detail">{t!("techniques-intro")}</p>
            <div class="list">
                {Tactic::ALL.iter().map(|&tactic| view! { <TechniqueRow tactic /> }).collect_view()}
            </div>
            <h2>{t!("background")}</h2>
            <div class="list">
                {row(Learn::Levels, IconName::Chart, t!("levels"), t!("levels-gist"))}
                {row(Learn::Families, IconName::Gem, t!("families"), t!("families-gist"))}
            </div>
        </Page>
    }
}

#[component]
fn TechniqueRow(tactic: Tactic) -> impl IntoView {
    let (learning, router) = (expect_context::<Library>().learning, expect_context::<Router>());
    let link = move || {
        let (level, progress) = (first_level(tactic), learning.read().of(tactic));
        let stars = words::stars(level, level == Level::LOOKAHEAD);
        let detail = words::dotted([
            Some(format!("{stars} {}", t!("lesson-gist", tactic = tactic.name()))),
            (progress.tried > 0)
                .then(|| t!("drill-score", right = progress.right, tried = progress.tried)),
        ]);
        view! {
            <Link
                to=Learn::Lesson(tactic)
                label=words::tactic_name(tactic)
                detail
                variant=Variant::Item
            />
        }
    };
    view! {
        <div class="item-row">
            {link} <DrillButton tactic on_go=Callback::new(move |route| router.go(route)) />
        </div>
    }
}
