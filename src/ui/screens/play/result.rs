//! What follows a game: how it went, and what to do next.

use leptos::prelude::*;

use super::overlay::{OpenSheet, PlaySheet};
use crate::game::deal::Origin;
use crate::game::play::Game;
use crate::game::records::Record;
use crate::game::scores::{Category, Standing};
use crate::ui::components::{Button, Figure, IconName, Variant};
use crate::ui::context::{Dealer, Library, Playing, Router};
use crate::ui::route::{Learn, Route};
use crate::ui::words;

#[component]
pub fn Outcome() -> impl IntoView {
    let playing = expect_context::<Playing>();
    let record = Memo::new(move |_| playing.game(Game::record).flatten());
    move || record.get().map(|record| view! { <Summary record /> })
}

#[component]
fn Summary(record: Record) -> impl IntoView {
    let results = expect_context::<Library>().results();
    let (ms, hints, members) = (record.ms, record.hints, record.family.members().len());
    let remarks = move || results.get().map(|all| remarks(&record, &Standing::of(&record, &all)));
    view! {
        <div class="panel result" tabindex="0" role="group" aria-label=t!("result")>
            <div class="figures">
                <Figure value=words::time(ms) caption=t!("result-time") />
                <Figure value=hints.to_string() caption=t!("result-hints", count = hints) />
                <a href=Route::from(Learn::Families).hash()>
                    <Figure value=members.to_string() caption=t!("result-members") />
                </a>
            </div>
            <p>{remarks}</p>
        </div>
    }
}

fn remarks(record: &Record, standing: &Standing) -> String {
    let met_before = standing.family_before.as_ref().map(|before| {
        let stars = words::stars(before.puzzle.level, before.puzzle.outline);
        t!("result-met-before", result = words::result(before), stars = stars)
    });
    let collected = standing.joins_collection.then(|| t!("result-collected"));
    let best = match (standing.sets_best, standing.best_before_ms.map(words::time)) {
        (true, None) => t!("result-first-best"),
        (true, Some(before)) => t!("result-new-best", time = before),
        (false, Some(best)) if record.could_set_best() => t!("result-best-stands", time = best),
        _ => t!("result-no-best"),
    };
    [met_before, collected, Some(best)].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[component]
pub fn NextSteps() -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let (router, sheet) = (expect_context::<Router>(), expect_context::<OpenSheet>());
    let review = move || {
        if let Some(review) =
            playing.game(|game| Learn::Review(game.seen_clues(), Some(game.data().at)))
        {
            router.go(review.into());
        }
    };
    let share = move || {
        let is_daily = playing
            .game_is(|game| game.is_solved() && matches!(game.data().origin, Origin::Daily(_)));
        sheet.open(if is_daily { PlaySheet::DailyResult } else { PlaySheet::Share });
    };
    let next = move || match playing.game(|game| (game.data().origin, game.data().puzzle)) {
        Some((Origin::Generated, puzzle)) => dealer.generate(Category::of(&puzzle)),
        _ => dealer.new_puzzle(),
    };
    view! {
        <div class="controls">
            <Button label=t!("review") icon=IconName::Learn on_press=review />
            <Button label=t!("share") icon=IconName::Share on_press=share />
            <Button
                label=t!("next-puzzle")
                variant=Variant::Primary
                class="next-puzzle"
                on_press=next
            />
        </div>
    }
}
