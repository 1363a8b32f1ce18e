//! The week of a daily puzzle, with its solved days.

use leptos::prelude::*;
use nuleen_game::puzzles::daily::DailyStanding;
use nuleen_words as words;

use crate::browser::intl;

#[component]
pub fn Week(standing: DailyStanding) -> impl IntoView {
    let week = standing.week(intl::first_weekday());
    let solved = week.iter().filter(|(_, is_solved)| *is_solved).count();
    let day = |(day, is_solved)| {
        view! {
            <span class:solved=is_solved class:this=day == standing.day>
                {words::weekday_letter(day)}
            </span>
        }
    };
    view! {
        <div class="week" role="img" aria-label=t!("week", solved = solved)>
            {week.into_iter().map(day).collect_view()}
        </div>
    }
}
