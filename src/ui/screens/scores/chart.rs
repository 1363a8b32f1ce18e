//! The chart of times over time.

use std::sync::Arc;

use leptos::prelude::*;
use nuleen_game::scores::bests::Category;
use nuleen_game::scores::records::Record;
use nuleen_words as words;

use crate::browser::time::local_day;

const MOST_SOLVES: usize = 60;
// The edges of the plot, in a drawing of 360 by 150.
const LEFT: u64 = 52;
const RIGHT: u64 = 348;
const TOP: u64 = 12;
const BOTTOM: u64 = 122;

#[component]
pub fn Chart(category: Category, results: Arc<Vec<Record>>) -> impl IntoView {
    let mut solves: Vec<&Record> = category.solves(&results).rev().take(MOST_SOLVES).collect();
    solves.reverse();
    let [first, .., last] = solves[..] else {
        return view! { <p class="detail">{t!("chart-none")}</p> }.into_any();
    };
    let slowest = solves.iter().map(|solve| solve.ms).max().unwrap_or_default().max(1_000);
    let y = |ms: u32| BOTTOM - (BOTTOM - TOP) * u64::from(ms) / u64::from(slowest);
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as u64 / (solves.len() as u64 - 1);

    let rule = |ms: u32| {
        view! {
            <path class="rule" d=format!("M{LEFT} {}H{RIGHT}", y(ms)) />
            <Label class="end" x=LEFT - 8 y=y(ms) + 4 text=words::time(ms) />
        }
    };
    let dot = |(index, solve): (usize, &&Record)| {
        let class = if solve.could_set_best() { "dot" } else { "dot marked" };
        view! { <circle class=class cx=x(index).to_string() cy=y(solve.ms).to_string() r="3.5" /> }
    };
    let points: String = solves
        .iter()
        .enumerate()
        .map(|(index, solve)| format!("{},{} ", x(index), y(solve.ms)))
        .collect();
    let label =
        t!("chart", count = solves.len(), first = words::result(first), last = words::result(last));
    let [from, to] = [first, last].map(|solve| words::date(local_day(solve.at)));
    view! {
        <div class="card">
            <svg class="chart" role="img" aria-label=label viewBox="0 0 360 150">
                {[slowest, slowest / 2, 0].into_iter().map(rule).collect_view()}
                <polyline points=points />
                {solves.iter().enumerate().map(dot).collect_view()}
                <Label class="start" x=LEFT y=144 text=from />
                <Label class="end" x=RIGHT y=144 text=to />
            </svg>
            <p class="detail">{t!("chart-legend")}</p>
        </div>
    }
    .into_any()
}

#[component]
fn Label(class: &'static str, x: u64, y: u64, text: String) -> impl IntoView {
    view! {
        <text class=class x=x.to_string() y=y.to_string()>
            {text}
        </text>
    }
}
