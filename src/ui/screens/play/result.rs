//! The win: a headline, the story of the solve, and the one thing that matters most about it.

use leptos::prelude::*;
use nuleen_engine::Family;
use nuleen_game::day::Day;
use nuleen_game::play::game::Game;
use nuleen_game::scores::records::Record;
use nuleen_game::scores::win::{Highlight, Win};
use nuleen_words as words;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::intl;
use crate::ui::components::{Button, Story, Thumb, Variant, Week, note_while_shown};
use crate::ui::context::{Environment, PlayerData, Playing};

#[component]
pub fn Outcome() -> impl IntoView {
    let (playing, results) =
        (expect_context::<Playing>(), expect_context::<PlayerData>().results());
    let solve = Memo::new(move |_| playing.game(Game::record).flatten());
    let win = Memo::new(move |_| {
        let record = solve.get()?;
        // Without the earlier results there is nothing to compare it with.
        let plain = Win { highlight: Highlight::Plain, usual_ms: None };
        let win = results.get().map_or(plain, |all| Win::of(&record, &all));
        Some((record, win))
    });
    view! {
        <Show when=move || solve.read().is_some()>
            <div class="panel result" tabindex="0" role="group" aria-label=t!("result")>
                {move || win.get().map(|(record, win)| view! { <Summary record win /> })}
            </div>
        </Show>
    }
}

#[component]
fn Summary(record: Record, win: Win) -> impl IntoView {
    let facts = words::dotted([
        Some(words::time(record.ms)),
        Some(t!("hint-count", hints = record.hints)),
        win.usual_ms.map(|usual_ms| words::against_usual(record.ms, usual_ms)),
    ]);
    let game = untrack(|| expect_context::<Playing>().game(Game::clone));
    let line = |text: String| view! { <p>{text}</p> }.into_any();
    let (headline, more) = match win.highlight {
        Highlight::Daily(day) => (
            t!("win-daily", weekday = words::weekday_name(day)),
            view! { <Streak day /> }.into_any(),
        ),
        Highlight::RareFind { found, total } => {
            (t!("win-rare"), view! { <Find family=record.family.get() found total /> }.into_any())
        }
        Highlight::NewBest { before_ms } => {
            (t!("win-best"), line(t!("win-best-before", time = words::time(before_ms))))
        }
        Highlight::FamilyMet(before) => {
            let stars = words::stars(before.puzzle.level, before.puzzle.outline);
            let text = t!("win-met-before", result = words::result(&before), stars = stars);
            (
                t!("win-solved-again"),
                view! {
                    {line(text)}
                    <FamilyButton />
                }
                .into_any(),
            )
        }
        Highlight::FirstOfItsKind => {
            let (size, name) =
                (record.puzzle.clues.size().to_string(), words::level_name(record.puzzle.level));
            let signs = words::signs(record.puzzle.clues.has_signs());
            (t!("win-first"), line(t!("win-first-detail", size = size, name = name, signs = signs)))
        }
        Highlight::Plain => (t!("status-solved"), ().into_any()),
    };
    view! {
        <h2>{headline}</h2>
        <p class="facts">{facts}</p>
        {game.map(|game| view! { <Story game /> })}
        {more}
    }
}

#[component]
fn Streak(day: Day) -> impl IntoView {
    let (dailies, today) =
        (expect_context::<PlayerData>().dailies(), expect_context::<Environment>().today);
    move || {
        let dailies = dailies.get()?;
        Some(view! {
            <div class="streak">
                <Week days=dailies.week(day, intl::first_weekday()) this=day />
                <p class="title">{t!("streak", days = dailies.streak(today.get()))}</p>
            </div>
        })
    }
}

#[component]
fn Find(family: Family, found: usize, total: u64) -> impl IntoView {
    note_while_shown("data-find");
    view! {
        <div class="find">
            <Thumb grid=*family.name() />
            <div>
                <p class="title">{t!("win-rare-count", found = found, total = total)}</p>
                <FamilyButton />
            </div>
        </div>
    }
}

#[component]
fn FamilyButton() -> impl IntoView {
    let sheet = expect_context::<OpenSheet>();
    view! {
        <Button
            label=t!("see-family")
            variant=Variant::Text
            on_press=move || sheet.open(PlaySheet::Family)
        />
    }
}
