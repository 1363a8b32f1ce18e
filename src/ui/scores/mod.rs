//! Scores: totals, best times, the chart and the history.

mod chart;
pub mod history;

use nuleen_engine::{Level, Size};

use super::prelude::*;
use crate::game::records::Record;
use crate::game::scores::{Category, solved_families};
use crate::store::Subject;

#[component]
pub fn Scores() -> impl IntoView {
    let count = || app().library.with_results(<[Record]>::len);
    view! {
        <Page title="Scores">
            {when(
                move || count() == Some(0),
                || nothing_yet(
                    Subject::Results,
                    "chart",
                    "No solves yet",
                    "Solve a puzzle and your times will be here.",
                ),
            )} {when(move || { count() > Some(0) }, || view! { <Overview /> })}
        </Page>
    }
}

/// An empty list or, since stored data is never taken for none, the reason that it looks empty.
pub fn nothing_yet(
    subject: Subject,
    icon: &'static str,
    title: &'static str,
    text: &'static str,
) -> AnyView {
    live(move || {
        match app().notices.problems.get().into_iter().find(|(about, _)| *about == subject) {
            Some((_, fault)) => view! {
                <Empty
                    icon="warning"
                    title="This cannot be shown now"
                    text=words::storage_problem(&[subject], fault)
                />
            }
            .into_any(),
            None => view! {
                <Empty icon title text>
                    <Link to=Route::Play label="Play a puzzle" class="button primary" />
                </Empty>
            }
            .into_any(),
        }
    })
}

/// A view of the results, built again when they change.
pub fn from_results(view: impl Fn(&[Record]) -> AnyView + Send + Sync + 'static) -> AnyView {
    live(move || maybe(app().library.with_results(&view), |view| view))
}

#[component]
fn Overview() -> impl IntoView {
    let latest = app().library.with_results(|all| {
        all.iter().rfind(|it| !it.puzzle.outline).map(|it| Category::of(&it.puzzle))
    });
    let category = RwSignal::new(latest.flatten().unwrap_or(app().settings.read().choice()));
    view! {
        {from_results(totals)}
        {heading("Best times")}
        <SizeChoice
            chosen=move || category.get().size
            on_choose=move |size: Size| category.write().size = size
        />
        {choice_of(
            "Type",
            TYPES,
            move || category.get().rare,
            move |rare| category.write().rare = rare,
        )}
        <Block class="levels">
            {each(Level::GENERATED, move |&level| best_row(level, category))}
        </Block>
        {from_results(move |all| chart::chart(category.get(), all))}
        {heading("History")}
        <history::History />
    }
}

fn totals(all: &[Record]) -> AnyView {
    let minutes = all.iter().map(|record| u64::from(record.ms)).sum::<u64>() / 60_000;
    let played = if minutes < 60 {
        format!("{minutes} min")
    } else {
        format!("{} h", words::number((minutes / 60) as usize))
    };
    let (solves, families) = (all.len(), solved_families(all).len());
    view! {
        <Block class="figures card">
            {figure(words::number(solves), "solved")}
            {figure(words::number(families), if families == 1 { "family" } else { "families" })}
            {figure(played, "played")}
        </Block>
    }
    .into_any()
}

fn best_row(level: Level, chosen: RwSignal<Category>) -> AnyView {
    let standing = move |all: &[Record]| {
        let category = Category { level, ..chosen.get() };
        let best = category.best(all).map_or("–".to_owned(), |best| words::time(best.ms.into()));
        view! {
            {span(
                "needs muted",
                format!(" {} solved ", words::number(category.solves(all).count())),
            )}
            {span("best", best)}
        }
        .into_any()
    };
    view! {
        <Button
            label=""
            class="level"
            pressed=move || chosen.get().level == level
            on_press=move || chosen.write().level = level
        >
            <Stars level />
            {from_results(standing)}
        </Button>
    }
    .into_any()
}
