//! The tutorial: each rule with a cell to tap, and then a small puzzle with a coach.

mod coached;
mod rule;

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_game::learn::tutorial::Rule;

use self::coached::CoachedPuzzle;
use self::rule::RuleTask;
use crate::browser::page;
use crate::ui::components::Page;
use crate::ui::context::Preferences;

#[component]
pub fn Tutorial() -> impl IntoView {
    expect_context::<Preferences>().choose(|it| it.offer_tutorial = Some(false));
    let step = RwSignal::new(0_usize);
    let on_done = Callback::from(move || {
        *step.write() += 1;
        page::go_to_top();
    });
    move || match Rule::ALL.get(step.get()) {
        Some(&rule) => view! {
            <Page title=t!("tutorial") parent=Learn::Home class="tutorial">
                <RuleTask rule on_done />
            </Page>
        }
        .into_any(),
        None => view! {
            <Page title=t!("coach-title") parent=Learn::Home class="with-board coached">
                <CoachedPuzzle />
            </Page>
        }
        .into_any(),
    }
}
