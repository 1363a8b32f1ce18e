//! Learn: the tutorial, lessons, drills, reviews, and the pages on families and levels.

mod drill;
mod families;
mod lesson;
mod levels;
mod pace;
mod review;
mod tutorial;

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::{Level, Tactic};
use nuleen_game::learn::learning::Progress;
use nuleen_game::learn::round::POSITIONS;
use nuleen_words as words;

use crate::ui::components::{DrillButton, IconName, Link, Page, RulePictures, Variant};
use crate::ui::context::{PlayerData, Preferences, Router};

#[component]
pub fn LearnScreen(page: Learn) -> impl IntoView {
    match page {
        Learn::Home => view! { <Home /> }.into_any(),
        Learn::Tutorial => view! { <tutorial::Tutorial /> }.into_any(),
        Learn::Lesson(tactic) => view! { <lesson::Lesson tactic /> }.into_any(),
        Learn::Drill(tactic) => view! { <drill::DrillPage tactic /> }.into_any(),
        Learn::Review(reviewed) => view! { <review::ReviewPage reviewed /> }.into_any(),
        Learn::Families => view! { <families::Families /> }.into_any(),
        Learn::Levels => view! { <levels::Levels /> }.into_any(),
    }
}

#[component]
fn Home() -> impl IntoView {
    let Preferences { settings, symbols, .. } = expect_context();
    let row = |to: Learn, icon: IconName, label: String, detail: String| {
        view! { <Link to icon label detail variant=Variant::Item /> }
    };
    let tutorial = move || {
        let done = settings.read().had_tutorial.then(|| t!("done"));
        let icon = if done.is_some() { IconName::Check } else { IconName::Play };
        row(Learn::Tutorial, icon, t!("tutorial"), words::dotted([Some(t!("tutorial-gist")), done]))
    };
    let techniques = |with_signs| {
        let tactics = Tactic::ALL.iter().filter(move |it| it.needs_signs() == with_signs);
        tactics.map(|&tactic| view! { <TechniqueRow tactic /> }).collect_view()
    };
    view! {
        <Page title=t!("tab-learn") class="columns">
            <div class="stack">
                <div class="list" class:done=move || settings.read().had_tutorial>
                    {tutorial}
                </div>
                <h2>{t!("techniques")}</h2>
                <p class="detail">{t!("techniques-intro")}</p>
                <div class="list">{techniques(false)}</div>
                <h2>{t!("with-signs")}</h2>
                <div class="list">{techniques(true)}</div>
            </div>
            <div class="stack spread">
                <pace::YourPace />
                <h2>{t!("background")}</h2>
                <div class="list">
                    {row(Learn::Levels, IconName::Chart, t!("levels"), t!("levels-gist"))}
                    {row(Learn::Families, IconName::Gem, t!("families"), t!("families-gist"))}
                </div>
                <h2>{t!("rules")}</h2>
                <div class="card">{move || view! { <RulePictures symbols=symbols.get() /> }}</div>
            </div>
        </Page>
    }
}

#[component]
fn TechniqueRow(tactic: Tactic) -> impl IntoView {
    let (learning, router) = (expect_context::<PlayerData>().learning, expect_context::<Router>());
    let link = move || {
        let (level, progress) = (Level::first_with(tactic), learning.read().of(tactic));
        let stars = words::stars(level, level == Level::LOOKAHEAD);
        let gist = format!("{stars} {}", t!("lesson-gist", tactic = tactic.name()));
        let done =
            words::dotted([progress.had_lesson.then(|| t!("progress-lesson")), drilled(&progress)]);
        view! {
            <Link
                to=Learn::Lesson(tactic)
                label=words::tactic_name(tactic)
                detail=gist
                variant=Variant::Item
            >
                {(!done.is_empty()).then(|| view! { <span class="detail done">{done}</span> })}
            </Link>
        }
    };
    view! {
        <div class="item-row">
            {link} <DrillButton tactic on_go=Callback::new(move |route| router.go(route)) />
        </div>
    }
}

/// The best round at the largest size drilled or, before a whole round, the answers so far.
fn drilled(progress: &Progress) -> Option<String> {
    let Some(best) = progress.bests.last() else {
        let Progress { right, tried, .. } = *progress;
        return (tried > 0).then(|| t!("progress-answers", right = right, tried = tried));
    };
    let (time, size) = (words::time(best.ms), best.size.to_string());
    Some(t!("progress-best", right = best.right, count = POSITIONS, time = time, size = size))
}
