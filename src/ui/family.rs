//! A solved family: its members, its symmetries and the player's results.

use nuleen_engine::{Family, Grid, Level, Transform};

use super::prelude::*;
use super::scores::{from_results, history};
use crate::game::records::Record;
use crate::game::scores::family_best;

const MOST_RESULTS: usize = 20;

#[component]
pub fn FamilyDetails(family: Family) -> impl IntoView {
    let members = family.members();
    view! {
        {heading(format!("A family of {} members", members.len()))}
        <Block class="tiles">{each(members, |grid| view! { <Thumb grid /> })}</Block>
        {paragraph("detail", symmetries(family.name()))}
        {heading("Your results in this family")}
        {from_results(move |all| results(&family, all))}
    }
}

/// Which transformations leave this very member of its family as it is.
pub fn symmetries(member: &Grid) -> String {
    let fixing = Transform::all().skip(1).filter(|by| by.grid(member) == *member);
    let names: Vec<String> = fixing.map(words::transform_name).collect();
    match names[..] {
        [] => "Every turn, mirror and swap of colours changes the grid.".to_owned(),
        _ => format!("These leave the first one unchanged:\n• {}", names.join("\n• ")),
    }
}

fn results(family: &Family, all: &[Record]) -> AnyView {
    let best = |level| {
        let best = family_best(all, family, level)?;
        Some(format!("{} {}", words::stars(level, best.puzzle.outline), words::result(best)))
    };
    let bests: Vec<String> =
        Level::GENERATED.iter().copied().chain([Level::LOOKAHEAD]).filter_map(best).collect();
    let solves = all.iter().rev().filter(|record| record.family == *family).take(MOST_RESULTS);
    let rows = each(solves, |record| {
        let summary = history::summary(record);
        view! { <Block class="item">{summary}</Block> }
    });
    view! {
        {paragraph("", format!("Best: {}", bests.join(" · ")))}
        <Block class="list">{rows}</Block>
    }
    .into_any()
}
