//! Learn: the tutorial, lessons, drills, reviews, and the pages on families and levels.

mod course;
mod drill;
mod exhibit;
mod families;
mod lesson;
mod levels;
mod review;
mod tutorial;

use nuleen_engine::Tactic;

pub use self::families::family_count;
use super::prelude::*;

pub fn screen(page: Learn) -> AnyView {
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
    view! {
        <Page title="Learn">
            <Block class="list">
                <Link
                    to=Learn::Tutorial
                    icon="play"
                    label="Tutorial"
                    detail="The three rules, in a minute"
                    class="item"
                />
            </Block>
            {heading("Techniques")}
            {paragraph(
                "detail",
                "A technique is a way to be sure of a cell without guessing. Read its lesson, then practise it in a drill. The stars show the level that first needs it.",
            )}
            <Block class="list">
                {live(|| each(Tactic::ALL, |&tactic| technique_row(tactic)))}
            </Block>
            {heading("Background")}
            <Block class="list">
                <Link
                    to=Learn::Levels
                    icon="chart"
                    label="Levels"
                    detail="What the stars mean, and which to try next"
                    class="item"
                />
                <Link
                    to=Learn::Families
                    icon="gem"
                    label="Families"
                    detail="Why some solutions are rare"
                    class="item"
                />
            </Block>
        </Page>
    }
}

fn technique_row(tactic: Tactic) -> AnyView {
    let (name, progress) = (words::tactic_name(tactic), app().learning.read().of(tactic));
    let mut detail = format!("{} {}", course::stars(tactic), course::of(tactic).gist);
    if progress.tried > 0 {
        detail += &format!(" · {} of {} right", progress.right, progress.tried);
    }
    view! {
        <Block class="item-row">
            <Link to=Learn::Lesson(tactic) label=name detail class="item" />
            <DrillButton tactic />
        </Block>
    }
    .into_any()
}

#[component]
fn DrillButton(tactic: Tactic) -> impl IntoView {
    view! {
        <Button
            label=format!("Drill: {}", words::tactic_name(tactic))
            class="small short"
            on_press=move || app().go(Learn::Drill(tactic).into())
        >
            <span aria-hidden="true">"Drill"</span>
        </Button>
    }
}
