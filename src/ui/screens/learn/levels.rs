//! Levels: what each asks for, and which to try next.

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::{Level, Tactic};
use nuleen_game::learn::learning::{SOLVES_TO_MOVE_UP, level_to_try, unaided_solves};
use nuleen_words as words;

use crate::ui::components::{Button, Link, Page, Variant};
use crate::ui::context::{Dealer, PlayerData, Preferences};

#[component]
pub fn Levels() -> impl IntoView {
    let results = expect_context::<PlayerData>().results();
    let suggestion = move || {
        let all = results.get()?;
        let level = level_to_try(&all);
        Some(view! { <Suggestion level solves=unaided_solves(&all, level) /> })
    };
    let row = |&level: &Level| {
        let tactic = Tactic::ALL
            .iter()
            .copied()
            .find(|tactic| tactic.technique() == level.technique(false))?;
        let detail = t!("level-asks", level = level.number());
        Some(view! {
            <Link
                to=Learn::Lesson(tactic)
                label=format!("{} {}", words::stars(level, false), words::level_name(level))
                detail
                variant=Variant::Item
            />
        })
    };
    view! {
        <Page title=t!("levels") parent=Learn::Home>
            {suggestion}
            <p>{t!("levels-intro")}</p>
            <div class="list starred">{Level::GENERATED.iter().filter_map(row).collect_view()}</div>
            <h2>{t!("with-signs")}</h2>
            <p>{t!("levels-signs-detail")}</p>
            <h2>{t!("levels-outline")}</h2>
            <p>{t!("levels-outline-detail")}</p>
        </Page>
    }
}

#[component]
fn Suggestion(level: Level, solves: usize) -> impl IntoView {
    let (preferences, dealer) = (expect_context::<Preferences>(), expect_context::<Dealer>());
    let why = if level == Level::FIVE && solves >= SOLVES_TO_MOVE_UP {
        t!("levels-mastered")
    } else {
        t!("levels-progress", solves = solves, needed = SOLVES_TO_MOVE_UP)
    };
    let play = move || {
        preferences.choose(|it| it.level = Some(level));
        dealer.new_puzzle();
    };
    view! {
        <div class="card stack">
            <h2>
                {t!(
                    "levels-try-next", stars = words::stars(level, false), name = words::level_name(level)
                )}
            </h2>
            <p class="muted">{why}</p>
            <Button label=t!("levels-play") variant=Variant::Primary on_press=play />
        </div>
    }
}
