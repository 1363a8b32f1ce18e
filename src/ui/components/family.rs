//! A solved family: its members, its symmetries and the player's results.

use std::sync::Arc;

use leptos::prelude::*;
use nuleen_engine::{Family, Level};
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::scores::bests::family_best;
use nuleen_game::scores::records::Record;
use nuleen_words as words;

use super::pictures::{DealLabel, Thumb};
use crate::browser::time::local_day;

const MOST_RESULTS: usize = 20;

#[component]
pub fn FamilyDetails(family: Family, results: Arc<Vec<Record>>) -> impl IntoView {
    let best = |&level: &Level| {
        let best = family_best(&results, &family, level)?;
        Some(format!("{} {}", words::stars(level, best.puzzle.outline), words::result(best)))
    };
    let bests = words::dotted(Level::GENERATED.iter().chain(&[Level::LOOKAHEAD]).map(best));
    let packed = family.into();
    let solves = results.iter().rev().filter(|record| record.family == packed).take(MOST_RESULTS);
    let row = |record: Record| {
        view! {
            <div class="item">
                <ResultSummary record />
            </div>
        }
    };
    let members = family.members();
    view! {
        <h2>{t!("family-of", members = members.len())}</h2>
        <p class="detail">{t!("family-meaning")}</p>
        <div class="tiles">
            {members.into_iter().map(|grid| view! { <Thumb grid /> }).collect_view()}
        </div>
        <p class="detail">{words::symmetries_of(family.name())}</p>
        <h2>{t!("family-results")}</h2>
        <p>{t!("family-bests", list = bests)}</p>
        <div class="list">{solves.cloned().map(row).collect_view()}</div>
    }
}

/// The puzzle, the date, the time and the marks of a solve.
#[component]
pub fn ResultSummary(record: Record) -> impl IntoView {
    let date = words::date(local_day(record.at));
    let hints = (record.hints > 0).then(|| t!("hint-count", hints = record.hints));
    let origin = words::origin(if record.is_repeat { Origin::Replay } else { record.origin });
    view! {
        <div class="lines">
            <DealLabel puzzle=record.deal() />
            <span class="detail">{words::dotted([Some(date), hints, origin])}</span>
        </div>
        <span class="best">{words::time(record.ms)}</span>
    }
}
