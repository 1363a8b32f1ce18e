//! The review: a puzzle's solution step by step, and the moments of the player's own solve.

use nuleen_engine::Grid;

use super::exhibit::Exhibit;
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::moments::{Kind, Moment, moments};
use crate::game::verdict::Verdict;
use crate::game::walkthrough::{Stop, walk};
use crate::platform::page;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::reasoning::{Pager, Reasoning};
use crate::worker;

/// More would bury the ones that matter.
const MOST_MOMENTS: usize = 8;

#[component]
pub fn Review(clues: Grid) -> impl IntoView {
    let stops = RwSignal::new(Vec::<Stop>::new());
    let (index, is_no_puzzle) = (RwSignal::new(0_usize), RwSignal::new(false));
    let exhibit = RwSignal::new(Exhibit::of(clues));
    let show = move |board, advice: Option<Advice>| {
        exhibit.set(Exhibit {
            clues,
            board,
            hint: advice.map(Hint::explaining),
            filled: true,
            wrong: None,
        });
    };
    let go_to = move |step: usize| {
        index.set(step);
        stops
            .read_untracked()
            .get(step)
            .inspect(|stop| show(stop.board, Some(stop.advice.clone())));
    };
    spawn_local(async move {
        let notices = &app().notices;
        let solution = match notices.answer(worker::verdict(clues).await) {
            Some(Verdict::Unique(solution, _)) if !clues.is_full() => solution,
            verdict => return is_no_puzzle.set(verdict.is_some()),
        };
        let Some(cells) = notices.answer(worker::lookahead_cells(clues, solution).await) else {
            return;
        };
        let mut cells = cells.into_iter();
        if stops.try_set(walk(clues, &solution, &mut |_, _| cells.next())).is_none() {
            go_to(0);
        }
    });
    let on_moment: Handler<Moment> = (move |moment: Moment| {
        show(moment.board, moment.step.map(Advice::Step));
        if let Kind::Mistake(wrong) = moment.kind {
            exhibit.write().wrong = Some(wrong);
        }
        page::focus("h1");
    })
    .into();
    view! {
        <Page title="Review" back=Route::Play class="with-board study">
            <Block class="stage">
                <Board picture=move || exhibit.read().picture() />
            </Block>
            <Block class="beside">
                {when(
                    move || is_no_puzzle.get(),
                    || message(
                        "bad",
                        words::said(
                            "Nothing to review",
                            "These clues are not a puzzle with exactly one solution.",
                        ),
                    ),
                )}
                {when(
                    move || !stops.read().is_empty(),
                    move || {
                        view! {
                            <Timeline stops index on_go=go_to>
                                <Block class="panel">
                                    <Reasoning
                                        hint=move || exhibit.get().hint
                                        on_stage=move |stage: Stage| {
                                            exhibit.write().set_stage(stage)
                                        }
                                        linked=true
                                    />
                                </Block>
                            </Timeline>
                        }
                    },
                )} {own_moments(&clues, &on_moment)}
            </Block>
        </Page>
    }
}

#[component]
fn Timeline(
    stops: RwSignal<Vec<Stop>>,
    index: RwSignal<usize>,
    #[prop(into)] on_go: Handler<usize>,
    children: Children,
) -> impl IntoView {
    let stalls: Vec<bool> = stops.read().iter().map(Stop::is_stall).collect();
    let (count, stalled) = (stalls.len(), stalls.iter().filter(|&&stall| stall).count());
    let marks = each(stalls.clone(), |stall| span(if stall { "stall" } else { "" }, ""));
    let next_stall = move || {
        (1..=count).map(|ahead| (index.get_untracked() + ahead) % count).find(|&at| stalls[at])
    };
    let (slide, jump) = (on_go.clone(), on_go.clone());
    let legend = match stalled {
        0 => "Pairs, gaps and counts solve this puzzle all the way.".to_owned(),
        _ => format!(
            "Diamonds mark where pairs, gaps and counts run out: {} on this path.",
            words::count(stalled, "time")
        ),
    };
    view! {
        <Pager noun="step" place=move || (index.get(), count) on_turn=on_go />
        <Block class="timeline">
            <Block class="marks">{marks}</Block>
            <input
                type="range"
                aria-label="Timeline"
                min="0"
                max=(count - 1).to_string()
                prop:value=move || index.get().to_string()
                on:input=move |event| {
                    slide.run(event_target_value(&event).parse().unwrap_or_default())
                }
            />
        </Block>
        {children()}
        <Block class="legend">
            {paragraph("detail", legend)}
            {only(
                stalled > 0,
                || {
                    view! {
                        <Button
                            label="Next diamond"
                            class="small"
                            on_press=move || next_stall().into_iter().for_each(|at| jump.run(at))
                        />
                    }
                },
            )}
        </Block>
    }
}

/// The log is there only while the finished game is still on the play screen.
fn own_moments(clues: &Grid, on_show: &Handler<Moment>) -> AnyView {
    let game =
        app().session.game.get().filter(|game| game.is_over() && game.seen_clues() == *clues);
    let Some(game) = game.filter(|game| !game.facts().log.is_empty()) else { return ().into_any() };
    let (view, size) = (game.facts().view, game.size());
    let row = |moment: Moment| {
        let (tactic, on_show) = (moment.tactic(), on_show.clone());
        let kind = match moment.kind {
            Kind::Mistake(wrong) => Kind::Mistake(view.placement(wrong, size)),
            other => other,
        };
        let title = match kind {
            Kind::LongestPause(ms) => format!("Longest pause: {}", words::time(ms.into())),
            Kind::Mistake((cell, _)) => format!("Went wrong in {}", words::place(cell)),
            Kind::Hint => "Took a hint".to_owned(),
        };
        let name = words::tactic_name(tactic);
        let detail =
            format!("At {}. This position needed: {name}", words::time(moment.at_ms.into()));
        let seen = Moment {
            kind,
            board: view.grid(&moment.board),
            step: moment.step.map(|step| step.transformed(view, size)),
            ..moment
        };
        view! {
            <Block class="item-row">
                <Button label=title class="item stacked" on_press=move || on_show.run(seen.clone())>
                    {span("detail", detail)}
                </Button>
                <super::DrillButton tactic />
            </Block>
        }
    };
    let rows = each(moments(&game).into_iter().take(MOST_MOMENTS), row);
    view! {
        {heading("Your solve")}
        <Block class="list">{rows}</Block>
    }
    .into_any()
}
