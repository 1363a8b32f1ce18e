//! Scores: totals, best times, the chart and the history.

mod chart;
mod history;

use std::sync::Arc;

use leptos::prelude::*;
use nuleen_app::problem::Subject;
use nuleen_app::route::Route;
use nuleen_engine::Level;
use nuleen_game::scores::bests::Category;
use nuleen_game::scores::records::Record;
use nuleen_words as words;

use self::chart::Chart;
use self::history::History;
use crate::ui::components::{
    AnySizeChoice, Figure, IconName, LevelButton, NothingYet, Page, TypeChoice,
};
use crate::ui::context::{PlayerData, Preferences};

/// In the order of solving.
type Results = Signal<Arc<Vec<Record>>>;

#[component]
pub fn Scores() -> impl IntoView {
    let data = expect_context::<PlayerData>();
    let stored = data.results();
    let results = Signal::derive(move || stored.get().unwrap_or_default());
    let nothing_yet = move || {
        stored.read().as_ref()?;
        let problem = data.problem_with(Subject::Results);
        Some(view! {
            <NothingYet
                icon=IconName::Chart
                title=t!("scores-none")
                text=t!("scores-none-detail")
                problem
            />
        })
    };
    view! {
        <Page title=t!("scores") parent=Route::More class="columns">
            <Show when=move || !results.read().is_empty() fallback=move || nothing_yet>
                <div class="stack">
                    {move || view! { <Totals results=results.get() /> }} <BestTimes results />
                </div>
                <div class="stack">
                    <h2>{t!("history")}</h2>
                    <History results />
                </div>
            </Show>
        </Page>
    }
}

#[component]
fn Totals(results: Arc<Vec<Record>>) -> impl IntoView {
    let played = words::minutes(results.iter().map(|record| u64::from(record.ms)).sum());
    view! {
        <div class="figures card">
            <Figure
                value=t!("number", number = results.len())
                caption=t!("total-solved", count = results.len())
            />
            <Figure value=played caption=t!("total-played") />
        </div>
    }
}

#[component]
fn BestTimes(results: Results) -> impl IntoView {
    let latest =
        results.get_untracked().iter().rfind(|it| !it.puzzle.outline).map(Record::category);
    let chosen = RwSignal::new(
        latest.unwrap_or(expect_context::<Preferences>().settings.get_untracked().choice()),
    );
    let size = Signal::derive(move || chosen.get().size);
    let choose_size = Callback::new(move |size| {
        chosen.update(|it| *it = Category::new(size, it.level.nearest_in(size), it.kind))
    });
    let levels = Memo::new(move |_| Level::of(chosen.get().size));
    let on_choose = Callback::new(move |level| chosen.write().level = level);
    let row = move |&level: &Level| {
        let category = move || Category { level, ..chosen.get() };
        let figure = |caption: String, ms: Option<u32>| {
            ms.map(|ms| {
                view! {
                    " "
                    <Figure value=words::time(ms) caption />
                }
            })
        };
        let usual = move || figure(t!("time-usual"), category().usual_ms(results.get().iter()));
        let best = move || figure(t!("time-best"), category().best(&results.get()).map(|it| it.ms));
        view! {
            <LevelButton
                level
                is_chosen=Signal::derive(move || chosen.get().level == level)
                on_choose
            >
                <span class="needs muted">
                    {move || t!("level-solved", count = category().solves(&results.get()).count())}
                </span>
                {usual}
                {best}
            </LevelButton>
        }
    };
    view! {
        <h2>{t!("best-times")}</h2>
        <AnySizeChoice chosen=size on_choose=choose_size />
        <TypeChoice
            category=chosen.into()
            on_choose=Callback::new(move |kind| chosen.write().kind = kind)
        />
        <div class="levels">{move || levels.get().iter().map(row).collect_view()}</div>
        {move || view! { <Chart category=chosen.get() results=results.get() /> }}
    }
}
