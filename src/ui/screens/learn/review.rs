//! The review: a puzzle's solution step by step, and the moments of the player's own solve.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::Grid;

use crate::browser::page;
use crate::browser::worker::{self, Failure};
use crate::game::exhibit::Exhibit;
use crate::game::moments::{Kind, Moment, moments};
use crate::game::verdict::Verdict;
use crate::game::walkthrough::{Stop, walk};
use crate::ui::components::board::{Board, Picture};
use crate::ui::components::{Button, DrillButton, Message, Page, Pager, Reasoning, Unit, Variant};
use crate::ui::context::{Playing, Preferences, Router, Workers};
use crate::ui::route::Route;
use crate::ui::words::{self, Tone};

/// More would bury the ones that matter.
const MOST_MOMENTS: usize = 8;

#[component]
pub fn Review(clues: Grid) -> impl IntoView {
    let (workers, symbols) = (expect_context::<Workers>(), expect_context::<Preferences>().symbols);
    let (stops, exhibit) = (RwSignal::new(None::<Vec<Stop>>), RwSignal::new(Exhibit::of(clues)));
    spawn_local(async move {
        if let Ok(found) = workers.ask(find_stops(clues)).await {
            stops.try_set(Some(found));
        }
    });
    let on_stop = Callback::new(move |stop: Stop| exhibit.set(Exhibit::of_stop(clues, &stop)));
    let on_moment = Callback::new(move |moment: Moment| {
        exhibit.set(Exhibit::of_moment(clues, &moment));
        page::go_to_top();
    });
    let timeline = move |stops: Vec<Stop>| {
        if stops.is_empty() {
            return view! { <Message statement=Tone::Bad.says(t!("review-nothing"), t!("review-nothing-detail")) /> }.into_any();
        }
        view! {
            <Timeline stops on_stop>
                <div class="panel">
                    <Reasoning
                        hint=Signal::derive(move || exhibit.get().hint)
                        symbols
                        on_stage=Callback::new(move |stage| exhibit.write().set_stage(stage))
                        linked=true
                    />
                </div>
            </Timeline>
        }
        .into_any()
    };
    view! {
        <Page title=t!("review") parent=Route::Play class="with-board study">
            <div class="stage">
                <Board
                    picture=Signal::derive(move || Picture::of_exhibit(&exhibit.read()))
                    symbols
                />
            </div>
            <div class="beside">
                {move || stops.get().map(timeline)} <OwnMoments clues on_moment />
            </div>
        </Page>
    }
}

/// There are none if the clues are no puzzle.
async fn find_stops(clues: Grid) -> Result<Vec<Stop>, Failure> {
    let Verdict::Unique { solution, .. } = worker::verdict(clues).await? else {
        return Ok(Vec::new());
    };
    let mut cells = worker::lookahead_cells(clues, solution).await?.into_iter();
    Ok(walk(clues, &solution, &mut |_, _| cells.next()))
}

#[component]
fn Timeline(stops: Vec<Stop>, on_stop: Callback<Stop>, children: Children) -> impl IntoView {
    let (count, stalls) = (stops.len(), stops.iter().filter(|stop| stop.is_stall()).count());
    let marks =
        stops.iter().map(|stop| view! { <span class:stall=stop.is_stall()></span> }).collect_view();
    let (stops, index) = (StoredValue::new(stops), RwSignal::new(0_usize));
    Effect::new(move || {
        if let Some(stop) = stops.read_value().get(index.get()) {
            on_stop.run(stop.clone());
        }
    });
    let go_to_next_stall = move || {
        let mut ahead = (1..=count).map(|steps| (index.get() + steps) % count);
        if let Some(stall) = ahead.find(|&at| stops.read_value()[at].is_stall()) {
            index.set(stall);
        }
    };
    view! {
        <Pager
            unit=Unit::Step
            place=Signal::derive(move || (index.get(), count))
            on_turn=Callback::new(move |step| index.set(step))
        />
        <div class="timeline">
            <div class="marks">{marks}</div>
            <input
                type="range"
                aria-label=t!("review-timeline")
                min="0"
                max=(count - 1).to_string()
                prop:value=move || index.get().to_string()
                on:input=move |event| {
                    index.set(event_target_value(&event).parse().unwrap_or_default())
                }
            />
        </div>
        {children()}
        <div class="legend">
            <p class="detail">{t!("review-legend", stalls = stalls)}</p>
            <Show when=move || { stalls > 0 }>
                <Button
                    label=t!("review-next-stall")
                    variant=Variant::Small
                    on_press=go_to_next_stall
                />
            </Show>
        </div>
    }
}

/// They are shown while the finished game is still on the play screen.
#[component]
fn OwnMoments(clues: Grid, on_moment: Callback<Moment>) -> impl IntoView {
    let game = expect_context::<Playing>().session.get_untracked()?.game;
    if !game.is_over() || game.seen_clues() != clues || game.data().log.is_empty() {
        return None;
    }
    let seen =
        moments(&game).into_iter().take(MOST_MOMENTS).map(|it| it.transformed(game.data().view));
    let rows = seen.map(|moment| view! { <MomentRow moment on_moment /> }).collect_view();
    Some(view! {
        <h2>{t!("review-your-solve")}</h2>
        <div class="list">{rows}</div>
    })
}

#[component]
fn MomentRow(moment: Moment, on_moment: Callback<Moment>) -> impl IntoView {
    let (router, tactic) = (expect_context::<Router>(), moment.tactic());
    let label = match moment.kind {
        Kind::LongestPause(ms) => t!("moment-pause", time = words::time(ms)),
        Kind::Mistake((cell, _)) => {
            t!("moment-mistake", row = words::place(cell).0, column = words::place(cell).1)
        }
        Kind::Hint => t!("moment-hint"),
    };
    let detail = t!(
        "moment-detail",
        time = words::time(moment.at_ms),
        technique = words::tactic_name(tactic)
    );
    view! {
        <div class="item-row">
            <Button
                label
                variant=Variant::Item
                class="stacked"
                on_press=move || on_moment.run(moment.clone())
            >
                <span class="detail">{detail}</span>
            </Button>
            <DrillButton tactic on_go=Callback::new(move |route| router.go(route)) />
        </div>
    }
}
