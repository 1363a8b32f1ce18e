//! The daily puzzle: today's board, the player's figures and the calendar.

use leptos::prelude::*;
use nuleen_app::GameRequest;
use nuleen_app::problem::Subject;
use nuleen_game::day::Day;
use nuleen_game::puzzles::daily::{Dailies, DayMark, plan};
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::scores::records::Record;
use nuleen_words as words;

use crate::browser::intl;
use crate::ui::components::{
    Button, DailyResultSheet, Figure, IconName, Page, Stars, Thumb, Variant,
};
use crate::ui::context::{Dealer, Environment, PlayerData};

type Solves = Memo<Option<Dailies>>;

#[component]
pub fn Daily() -> impl IntoView {
    let (data, dealer) = (expect_context::<PlayerData>(), expect_context::<Dealer>());
    let (solves, today) = (data.dailies(), expect_context::<Environment>().today);
    let today = Memo::new(move |_| today.get());
    let sharing = RwSignal::new(None::<(Day, Record)>);
    let on_open = Callback::new(move |day: Day| match solve(solves, day) {
        Some(record) => sharing.set(Some((day, record))),
        None => dealer.play(GameRequest::daily(day)),
    });
    let result_sheet = move |(day, record): (Day, Record)| {
        let streak = untrack(|| solves.get().map_or(0, |it| it.streak(today.get())));
        view! { <ResultSheet day streak record on_close=Callback::from(move || sharing.set(None)) /> }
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
                    {move || {
                        solves.get().map(|dailies| view! { <Figures dailies today=today.get() /> })
                    }}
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

fn solve(solves: Solves, day: Day) -> Option<Record> {
    solves.read().as_ref()?.solve(day).cloned()
}

/// It opens once the solve's log has been read.
#[component]
fn ResultSheet(day: Day, streak: usize, record: Record, on_close: Callback<()>) -> impl IntoView {
    let (data, dealer) = (expect_context::<PlayerData>(), expect_context::<Dealer>());
    let (puzzle, family, record) = (record.deal(), record.family.get(), StoredValue::new(record));
    let games = data.solved_games(move |_| vec![record.get_value()]);
    move || {
        let (game, on_replay) = (games.get()?.pop(), move || dealer.replay(puzzle, &family));
        Some(
            view! { <DailyResultSheet day streak record=record.get_value() game on_replay on_close /> },
        )
    }
}

#[component]
fn Today(today: Memo<Day>, solves: Solves, on_open: Callback<Day>) -> impl IntoView {
    let data = expect_context::<PlayerData>();
    let (saved, board) = (data.saved_games(), data.daily_board(solves, today.into()));
    let begun_ms = move || {
        let (saved, origin) = (saved.get()?, Origin::Daily(today.get()));
        Some(saved.unfinished().find(|game| game.data().origin == origin)?.data().elapsed_ms)
    };
    let words = Memo::new(move |_| match (solve(solves, today.get()), begun_ms()) {
        (Some(record), _) => (
            format!(
                "{}\n{}",
                t!("daily-solved", result = words::result(&record)),
                t!("daily-next")
            ),
            t!("share-form", form = "score"),
        ),
        (None, Some(ms)) => (t!("daily-begun", time = words::time(ms)), t!("daily-continue")),
        (None, None) => (t!("daily-gold-today"), t!("daily-play")),
    });
    let head = move || {
        let (size, level) = plan(today.get());
        view! {
            <h2>{words::long_date(today.get())}</h2>
            <span class="deal">
                {size.to_string()} " " <Stars level /> " "
                <span class="tag muted">{words::level_name(level)}</span>
            </span>
        }
    };
    view! {
        <div class="card today">
            <div class="picture">
                {move || board.get().map(|grid| view! { <Thumb grid is_tiled=true /> })}
            </div>
            <div class="lines">{head} <p class="detail">{move || words.get().0}</p></div>
            <Button
                label=Signal::derive(move || words.get().1)
                variant=Variant::Primary
                on_press=move || on_open.run(today.get())
            />
        </div>
    }
}

#[component]
fn Figures(dailies: Dailies, today: Day) -> impl IntoView {
    let (streak, gold, solved) =
        (dailies.streak(today), dailies.gold_days(), dailies.solved_days());
    view! {
        <div class="figures card">
            <Figure value=t!("number", number = streak) caption=t!("daily-streak", days = streak) />
            <Figure value=t!("number", number = gold) caption=t!("daily-gold", days = gold) />
            <Figure
                value=t!("number", number = solved)
                caption=t!("total-solved", count = solved)
            />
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
        let (label, class) = match solves.read().as_ref().map(|it| it.mark(day)) {
            Some(DayMark::Gold) => (t!("daily-day-gold", date = date), "day solved gold"),
            Some(DayMark::Solved) => (t!("daily-day-solved", date = date), "day solved"),
            _ => (date, if day == today { "day now" } else { "day" }),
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
