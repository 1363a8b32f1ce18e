//! The daily puzzle: today's card, the streak and the calendar.

use super::prelude::*;
use super::scores::from_results;
use super::share::Shareable;
use crate::game::daily::{plan, solves, streak};
use crate::game::day::Day;
use crate::game::deal::Origin;
use crate::game::records::Record;
use crate::platform::page;

type Solves = [(Day, Record)];

fn solve_of(solves: &Solves, day: Day) -> Option<&Record> {
    solves.iter().find(|(solved, _)| *solved == day).map(|(_, record)| record)
}

#[component]
pub fn Daily() -> impl IntoView {
    let today = app().today;
    let month = RwSignal::new(today.get_untracked().first_of_month());
    let turn = move |days| month.set(month.get_untracked().plus(days).first_of_month());
    view! {
        <Page title="Daily puzzle" back=Route::More>
            {from_results(move |all| card(today.get(), &solves(all)))}
            <Block class="pager">
                <Button
                    label="Previous month"
                    icon="back"
                    class="icon-only plain"
                    on_press=move || turn(-1)
                />
                {live(move || heading(words::month(month.get())))}
                <Button
                    label="Next month"
                    icon="next"
                    class="icon-only plain"
                    enabled=move || { month.get() < today.get().first_of_month() }
                    on_press=move || turn(31)
                />
            </Block>
            {from_results(move |all| calendar(month.get(), today.get(), &solves(all)))}
            {paragraph(
                "detail",
                "Puzzles grow from Monday to Sunday. You can play any past day, and it counts for your streak.",
            )}
        </Page>
    }
}

fn card(today: Day, solves: &Solves) -> AnyView {
    let (size, level) = plan(today);
    let streak = streak(|day| solve_of(solves, day).is_some(), today);
    let is_begun = app()
        .keeper
        .games()
        .iter()
        .any(|game| game.facts().origin == Origin::Daily(today) && !game.is_over());
    let action = match solve_of(solves, today).cloned() {
        Some(record) => view! {
            {message(
                "good",
                words::said(
                    &format!("Solved in {}", words::result(&record)),
                    "The next puzzle comes at midnight.",
                ),
            )}
            <Button
                label="Share result"
                icon="share"
                class="primary"
                on_press=move || share_result(today, &record)
            />
        }
        .into_any(),
        None => view! {
            <Button
                label=if is_begun { "Continue today’s puzzle" } else { "Play today’s puzzle" }
                class="primary"
                on_press=move || app().dealer.daily(today)
            />
        }
        .into_any(),
    };
    view! {
        <Block class="card stack">
            <Block class="today">
                <Block class="lines">
                    {heading(words::long_date(today))}
                    <span class="deal">{size.to_string()} " " <Stars level /></span>
                </Block>
                {figure(
                    streak.to_string(),
                    if streak == 1 { "day in a row" } else { "days in a row" },
                )}
            </Block>
            {action}
        </Block>
    }
    .into_any()
}

fn calendar(month: Day, today: Day, solves: &Solves) -> AnyView {
    let days = each(month.days_of_month(), |day| {
        let record = solve_of(solves, day).cloned();
        let label = words::long_date(day) + if record.is_some() { ", solved" } else { "" };
        let class = match (&record, day == today) {
            (Some(_), _) => "day unlabelled solved",
            (None, true) => "day unlabelled now",
            (None, false) => "day unlabelled",
        };
        let open = move || match &record {
            Some(record) => share_result(day, record),
            None => app().dealer.daily(day),
        };
        view! {
            <Button label class enabled=move || { day <= today } on_press=open>
                <span aria-hidden="true">{day.of_month().to_string()}</span>
            </Button>
        }
    });
    let names = each(words::WEEKDAYS, |name| span("detail", &name[..2]));
    let blanks = each(0..month.weekday_index(), |_| span("", ""));
    view! { <Block class="calendar">{names} {blanks} {days}</Block> }.into_any()
}

/// The text has the date, the level and the time, and nothing of the grid.
pub fn share_result(day: Day, record: &Record) {
    let Record { puzzle, family, ms, hints, .. } = *record;
    let text = format!(
        "Nuleen daily, {}\n{} {} in {}, {}\n{}{}",
        words::date(day),
        puzzle.clues.size(),
        words::stars(puzzle.level, false),
        words::time(ms.into()),
        words::hints(hints),
        page::address(),
        Route::Daily.hash(),
    );
    app().open_sheet(&words::long_date(day), move || {
        view! {
            <Shareable name="result" text=text.clone() />
            <Block class="actions">
                <Button label="Play again" on_press=move || app().dealer.replay(puzzle, &family) />
                <Button label="Share puzzle" on_press=move || super::share::open(puzzle.clues) />
            </Block>
        }
    });
}
