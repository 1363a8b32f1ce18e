//! The daily puzzle: today's card, the streak and the calendar.

use leptos::prelude::*;
use nuleen_app::GameRequest;
use nuleen_app::problem::Subject;
use nuleen_game::day::Day;
use nuleen_game::puzzles::daily::{DailyStanding, plan, solves, streak};
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::scores::records::Record;
use nuleen_words::{self as words, Tone};
use rustc_hash::FxHashMap;

use crate::browser::intl;
use crate::ui::components::{
    Button, DailyResultSheet, Figure, IconName, Message, Page, Stars, Variant,
};
use crate::ui::context::{Dealer, Environment, PlayerData};

type Solves = Memo<Option<FxHashMap<Day, Record>>>;

#[component]
pub fn Daily() -> impl IntoView {
    let (data, dealer) = (expect_context::<PlayerData>(), expect_context::<Dealer>());
    let (results, today) = (data.results(), expect_context::<Environment>().today);
    let today = Memo::new(move |_| today.get());
    let solves: Solves = Memo::new(move |_| results.get().map(|all| solves(&all)));

    let sharing = RwSignal::new(None::<(Day, Record)>);
    let on_open =
        Callback::new(move |day: Day| match solves.get().and_then(|mut all| all.remove(&day)) {
            Some(record) => sharing.set(Some((day, record))),
            None => dealer.play(GameRequest::daily(day)),
        });
    let result_sheet = move |(day, record): (Day, Record)| {
        let (puzzle, family) = (record.puzzle, record.family);
        view! {
            <DailyResultSheet
                standing=DailyStanding::of(
                    day,
                    &results.get_untracked().unwrap_or_default(),
                    today.get_untracked(),
                )
                record
                on_replay=move || dealer.replay(puzzle, &family)
                on_close=move || sharing.set(None)
            />
        }
    };
    let problem = move || {
        let problem = data.problem_with(Subject::Results)?;
        Some(
            view! { <p class="detail">{words::storage_problem(&[problem.subject], problem.fault)}</p> },
        )
    };
    view! {
        <Page title=t!("daily-puzzle") class="columns">
            <Show when=move || solves.read().is_some()>
                <div class="stack">
                    <Today today solves on_open />
                    {problem}
                </div>
                <div class="stack">
                    <Calendar today solves on_open />
                    <p class="detail">{t!("daily-intro")}</p>
                </div>
            </Show>
        </Page>
        {move || sharing.get().map(result_sheet)}
    }
}

fn is_solved(solves: Solves, day: Day) -> bool {
    solves.read().as_ref().is_some_and(|solves| solves.contains_key(&day))
}

#[component]
fn Today(today: Memo<Day>, solves: Solves, on_open: Callback<Day>) -> impl IntoView {
    let saved = expect_context::<PlayerData>().saved_games();
    let is_begun = move || {
        let origin = Origin::Daily(today.get());
        saved.read().iter().flat_map(|it| it.unfinished()).any(|game| game.data().origin == origin)
    };
    let label = Signal::derive(move || match (is_solved(solves, today.get()), is_begun()) {
        (true, _) => t!("share-form", form = "score"),
        (false, true) => t!("daily-continue"),
        (false, false) => t!("daily-play"),
    });
    let head = move || {
        let ((size, level), streak) =
            (plan(today.get()), streak(|day| is_solved(solves, day), today.get()));
        view! {
            <div class="lines">
                <h2>{words::long_date(today.get())}</h2>
                <span class="deal">
                    {size.to_string()} " " <Stars level /> " "
                    <span class="tag muted">{words::level_name(level)}</span>
                </span>
            </div>
            <Figure value=t!("number", number = streak) caption=t!("daily-streak", days = streak) />
        }
    };
    let result = move || {
        let result = words::result(solves.read().as_ref()?.get(&today.get())?);
        Some(view! {
            <Message statement=Tone::Good
                .says(t!("daily-solved", result = result), t!("daily-next")) />
        })
    };
    view! {
        <div class="card stack">
            <div class="today">{head}</div>
            {result}
            <Button label variant=Variant::Primary on_press=move || on_open.run(today.get()) />
        </div>
    }
}

#[component]
fn Calendar(today: Memo<Day>, solves: Solves, on_open: Callback<Day>) -> impl IntoView {
    let month = RwSignal::new(today.get_untracked().first_of_month());
    Effect::new(move || month.set(today.get().first_of_month()));
    let turn = move |days| month.set(month.get().plus(days).first_of_month());
    let day_button = move |day: Day| {
        let (date, today) = (words::long_date(day), today.get());
        let (label, class) = match is_solved(solves, day) {
            true => (t!("daily-day-solved", date = date), "day solved"),
            false => (date, if day == today { "day now" } else { "day" }),
        };
        let disabled = day > today;
        view! {
            <Button label class hide_label=true disabled on_press=move || on_open.run(day)>
                <span aria-hidden="true">{day.of_month().to_string()}</span>
            </Button>
        }
    };
    let days = move || {
        let first = month.get();
        let blanks = first.place_in_week(intl::first_weekday()) as i32;
        let name = |weekday| view! { <span class="detail">{words::weekday(first.plus(weekday - blanks))}</span> };
        view! {
            {(0..7).map(name).collect_view()}
            {(0..blanks).map(|_| view! { <span></span> }).collect_view()}
            {first.days_of_month().map(day_button).collect_view()}
        }
    };
    view! {
        <div class="pager">
            <Button
                label=t!("previous-month")
                icon=IconName::Back
                variant=Variant::IconOnly
                on_press=move || turn(-1)
            />
            <h2>{move || words::month(month.get())}</h2>
            <Button
                label=t!("next-month")
                icon=IconName::Next
                variant=Variant::IconOnly
                disabled=Signal::derive(move || { month.get() >= today.get().first_of_month() })
                on_press=move || turn(31)
            />
        </div>
        <div class="calendar">{days}</div>
    }
}
