//! A drill: a round of positions in which to find a cell that one technique forces.

mod coach;
mod summary;

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::{Digit, Grid, Tactic};
use nuleen_game::learn::attempt::{Attempt, Feedback};
use nuleen_game::learn::drill::Drill;
use nuleen_game::learn::round::POSITIONS;
use nuleen_game::settings::Symbols;
use nuleen_words::{self as words, Statement, Tone};

use self::coach::Coach;
use self::summary::Summary;
use crate::ui::components::board::{Board, BoardDrawing};
use crate::ui::components::{Button, Link, Message, Page, Picker, Reasoning, SizeChoice, Variant};
use crate::ui::context::Preferences;

#[component]
pub fn DrillPage(tactic: Tactic) -> impl IntoView {
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let coach = Coach::start(tactic);
    let round = coach.round;
    let drawing = Signal::derive(move || match &round.read().attempt {
        Some(attempt) => BoardDrawing::of_exhibit(&attempt.exhibit),
        None => BoardDrawing::of_clues(&Grid::empty(round.read().size)),
    });
    let hint = Signal::derive(move || round.get().attempt?.exhibit.hint);
    let feedback = Memo::new(move |_| round.read().attempt.as_ref().and_then(|it| it.feedback));
    let score = Memo::new(move |_| round.read().score().filter(|_| coach.is_finished.get()));
    let answering = move || {
        view! {
            <div role="status">
                {move || {
                    view! { <Message statement=describe(feedback.get(), tactic, symbols.get()) /> }
                }}
            </div>
            <Controls coach />
            <Show when=move || hint.read().is_some()>
                <div class="panel">
                    <Reasoning
                        hint
                        symbols
                        on_stage=Callback::new(move |stage| coach.set_stage(stage))
                    />
                </div>
            </Show>
        }
    };
    view! {
        <Page
            title=t!("drill-title", technique = words::tactic_name(tactic))
            parent=Learn::Home
            class="with-board study"
        >
            <Tally coach />
            <div class="stage">
                <Board
                    drawing
                    symbols
                    on_input=Callback::new(move |(cell, input)| coach.enter(cell, input))
                    tap=preferences.tap()
                    has_counts=Signal::derive(move || {
                        tactic.minds_copies() || settings.read().show_counts
                    })
                />
            </div>
            <div class="beside">
                {move || match score.get() {
                    Some(score) => view! { <Summary score coach /> }.into_any(),
                    None => answering().into_any(),
                }}
                <SizeChoice
                    among=Drill::sizes(tactic)
                    chosen=Signal::derive(move || round.read().size)
                    on_choose=Callback::new(move |size| coach.choose_size(size))
                />
                <Link
                    to=Learn::Lesson(tactic)
                    label=t!("drill-read-lesson")
                    variant=Variant::Text
                />
            </div>
        </Page>
    }
}

/// A mark for each position of the round, and the time so far.
#[component]
fn Tally(coach: Coach) -> impl IntoView {
    let settings = expect_context::<Preferences>().settings;
    let outcomes = Memo::new(move |_| coach.round.read().outcomes.clone());
    let mark = move |place: usize| {
        let class = move || match outcomes.read().get(place) {
            Some(true) => "right",
            Some(false) => "missed",
            None => "",
        };
        view! { <span class=class></span> }
    };
    let label = move || t!("drill-place", done = outcomes.read().len(), count = POSITIONS);
    view! {
        <div class="tally">
            <div role="img" aria-label=label>
                {(0..POSITIONS).map(mark).collect_view()}
            </div>
            <Show when=move || settings.read().show_clock>
                <span class="detail">{move || words::time(coach.elapsed_ms())}</span>
            </Show>
        </div>
    }
}

#[component]
fn Controls(coach: Coach) -> impl IntoView {
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let outcome = Memo::new(move |_| {
        coach.round.read().attempt.as_ref().map_or(Some(false), Attempt::outcome)
    });
    let label = move || if outcome.get() == Some(false) { t!("next") } else { t!("show-me") };
    let go_on = move || if outcome.get().is_some() { coach.go_on() } else { coach.give_up() };
    view! {
        <div class="controls">
            <Show when=move || settings.read().pick_digit>
                <Picker symbols tap=preferences.tap() on_pick=preferences.on_pick() />
            </Show>
            <Button
                label=Signal::derive(label)
                disabled=Signal::derive(move || outcome.get() == Some(true))
                on_press=go_on
            />
        </div>
    }
}

fn describe(feedback: Option<Feedback>, tactic: Tactic, symbols: Symbols) -> Statement {
    let symbol = |digit: Digit| words::symbol(symbols, digit);
    match feedback {
        None => Tone::Neutral.says(t!("drill-task", tactic = tactic.name()), t!("drill-how")),
        Some(Feedback::GaveUp) => Tone::Neutral.says(t!("drill-shown"), t!("drill-shown-detail")),
        Some(Feedback::Right) => Tone::Good.says(t!("right"), t!("drill-right-detail")),
        Some(Feedback::TrueButNotForced(given)) => {
            Tone::Warning.says(t!("drill-true"), t!("drill-true-detail", symbol = symbol(given)))
        }
        Some(Feedback::Wrong { given, is_explained: true }) => {
            Tone::Bad.says(t!("wrong"), t!("drill-wrong-explained", symbol = symbol(given)))
        }
        Some(Feedback::Wrong { given, .. }) => {
            Tone::Bad.says(t!("wrong"), t!("drill-wrong-far", symbol = symbol(given)))
        }
    }
}
