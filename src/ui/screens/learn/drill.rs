//! A drill: find a cell that one technique forces.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Cell, Digit, Grid, Size, Tactic};

use crate::browser::{random_seed, worker};
use crate::game::attempt::{Attempt, Feedback, FirstAnswer};
use crate::game::position::Input;
use crate::game::settings::Symbols;
use crate::ui::components::board::{Accent, Board, Picture};
use crate::ui::components::{Button, Link, Message, Page, Reasoning, SizeChoice, Variant};
use crate::ui::context::{AppHandle, Library, Preferences, Workers};
use crate::ui::route::Learn;
use crate::ui::words::{self, Statement, Tone};

#[component]
pub fn DrillPage(tactic: Tactic) -> impl IntoView {
    let (app, workers) = (expect_context::<AppHandle>(), expect_context::<Workers>());
    let (learning, symbols) =
        (expect_context::<Library>().learning, expect_context::<Preferences>().symbols);
    let (size, attempt) = (RwSignal::new(Size::SIX), RwSignal::new(None::<Attempt>));
    let fetch = move |size: Size| {
        spawn_local(async move {
            if let Ok(drill) = workers.ask(worker::drill(size, tactic, random_seed())).await {
                attempt.try_set(Some(Attempt::new(drill)));
            }
        });
    };
    Effect::new(move || fetch(size.get()));

    let act = move |act: &dyn Fn(&mut Attempt) -> Option<FirstAnswer>| {
        let first_answer = attempt.write().as_mut().and_then(act);
        if let Some(answer) = first_answer {
            app.act(|app| app.count_drill(tactic, answer));
        }
    };
    let on_input = Callback::new(move |(cell, input): (Cell, Input)| match input {
        Input::Set(Some(digit)) => act(&|attempt| attempt.answer((cell, digit))),
        _ => attempt.write().iter_mut().for_each(|attempt| attempt.choose(cell)),
    });
    let is_done = move || attempt.read().as_ref().is_none_or(Attempt::is_done);
    let answer_button = move |digit: Digit| {
        view! {
            <Button
                label=Signal::derive(move || {
                    t!("drill-answer", symbol = words::symbol(symbols.get(), digit))
                })
                class=if digit == Digit::Zero { "answer zero" } else { "answer one" }
                disabled=Signal::derive(move || {
                    is_done() || attempt.read().as_ref().is_some_and(|it| it.chosen.is_none())
                })
                on_press=move || act(&|attempt| attempt.answer((attempt.chosen?, digit)))
            />
        }
    };
    let go_on = move || if is_done() { fetch(size.get()) } else { act(&Attempt::give_up) };
    let hint = Signal::derive(move || attempt.get()?.exhibit.hint);
    let on_stage = Callback::new(move |stage| {
        attempt.write().iter_mut().for_each(|it| it.exhibit.set_stage(stage))
    });
    let feedback = move || {
        let statement =
            describe(attempt.read().as_ref().and_then(|it| it.feedback), tactic, symbols.get())?;
        Some(view! { <Message statement /> })
    };
    let progress = move || {
        let progress = learning.read().of(tactic);
        t!("drill-progress", right = progress.right, tried = progress.tried)
    };
    view! {
        <Page
            title=t!("drill-title", technique = words::tactic_name(tactic))
            parent=Learn::Home
            class="with-board study"
        >
            <div class="stage">
                <Board
                    picture=Signal::derive(move || picture(attempt.read().as_ref()))
                    symbols
                    on_input
                />
            </div>
            <div class="beside">
                <div class="actions">
                    {answer_button(Digit::Zero)} {answer_button(Digit::One)}
                    <Button
                        label=Signal::derive(move || {
                            if is_done() { t!("drill-next") } else { t!("drill-show-me") }
                        })
                        on_press=go_on
                    />
                </div>
                <div role="status">{feedback}</div>
                <Show when=move || hint.read().is_some()>
                    <div class="panel">
                        <Reasoning hint symbols on_stage />
                    </div>
                </Show>
                <SizeChoice chosen=size on_choose=Callback::new(move |chosen| size.set(chosen)) />
                <p class="detail">{progress}</p>
                <Link
                    to=Learn::Lesson(tactic)
                    label=t!("drill-read-lesson")
                    variant=Variant::Text
                />
            </div>
        </Page>
    }
}

fn picture(attempt: Option<&Attempt>) -> Picture {
    let Some(Attempt { exhibit, chosen, .. }) = attempt else {
        return Picture::of_clues(&Grid::empty(Size::SIX));
    };
    let mut picture = Picture::of_exhibit(exhibit);
    picture.accent(chosen.filter(|_| exhibit.hint.is_none()).as_slice(), Accent::Target);
    picture
}

fn describe(feedback: Option<Feedback>, tactic: Tactic, symbols: Symbols) -> Option<Statement> {
    let symbol = |digit| words::symbol(symbols, digit);
    Some(match feedback {
        None => Tone::Neutral.says(t!("drill-task", tactic = tactic.name()), t!("drill-how")),
        Some(Feedback::GaveUp) => return None,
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
    })
}
