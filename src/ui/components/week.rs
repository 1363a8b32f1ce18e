//! The week of a daily puzzle, with its solved days.

use leptos::prelude::*;
use nuleen_game::day::Day;
use nuleen_game::puzzles::daily::DayMark;
use nuleen_words as words;

#[component]
pub fn Week(days: [(Day, DayMark); 7], this: Day) -> impl IntoView {
    let count = |wanted| days.iter().filter(|&&(_, mark)| mark == wanted).count();
    let name = t!("week", solved = 7 - count(DayMark::Open), gold = count(DayMark::Gold));
    let day = |(day, mark)| {
        view! {
            <span
                class:solved=mark != DayMark::Open
                class:gold=mark == DayMark::Gold
                class:this=day == this
            >
                {words::weekday_letter(day)}
            </span>
        }
    };
    view! {
        <div class="week" role="img" aria-label=name>
            {days.into_iter().map(day).collect_view()}
        </div>
    }
}
