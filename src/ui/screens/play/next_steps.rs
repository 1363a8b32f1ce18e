//! The buttons that follow a game.

use leptos::prelude::*;
use nuleen_engine::Level;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::page;
use crate::game::deal::Origin;
use crate::game::play::Game;
use crate::game::scores::Category;
use crate::game::win::level_to_offer;
use crate::ui::components::{Button, IconName, Variant, after_render};
use crate::ui::context::{Dealer, Library, Playing, Preferences, Router};
use crate::ui::route::Learn;
use crate::ui::words;

#[component]
pub fn NextSteps() -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let (router, sheet) = (expect_context::<Router>(), expect_context::<OpenSheet>());
    let results = expect_context::<Library>().results();
    let offered =
        Memo::new(move |_| level_to_offer(&playing.game(Game::record)??, &results.get()?));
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
        <div class="controls" class:moving-up=move || offered.get().is_some()>
            <Button label=t!("review") icon=IconName::Learn class="minor" on_press=review />
            <Button label=t!("share") icon=IconName::Share class="minor" on_press=share />
            <Button
                label=t!("next-puzzle")
                variant=Variant::Primary
                class="next-puzzle"
                on_press=next
            />
            {move || offered.get().map(|level| view! { <NextLevel level /> })}
        </div>
    }
}

#[component]
fn NextLevel(level: Level) -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let preferences = expect_context::<Preferences>();
    let move_up = move || {
        preferences.choose(|it| it.level = Some(level));
        if let Some(solved) = playing.game(|game| Category::of(&game.data().puzzle)) {
            dealer.generate(Category { level, ..solved });
        }
    };
    after_render(|| page::focus(".next-level"));
    view! {
        <Button
            label=t!(
                "next-level", name = words::level_name(level), stars = words::stars(level, false)
            )
            variant=Variant::Primary
            class="next-level"
            on_press=move_up
        />
    }
}
