//! The buttons that follow a game.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Reviewed};
use nuleen_engine::Level;
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::scores::bests::Category;
use nuleen_game::scores::win::level_to_offer;
use nuleen_words as words;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::{focus, page};
use crate::ui::components::{Button, IconName, Variant, after_render};
use crate::ui::context::{Dealer, PlayerData, Playing, Preferences, Router};

/// After Enter or Space the result gets the focus instead, so that one too many does not skip it.
pub fn focus_way_on() {
    let wanted = match focus::is_pressing_by_key() {
        true => [".result", ".play h1"],
        false => [".next-level", ".next-puzzle"],
    };
    if let Some(selector) = wanted.into_iter().find(|it| page::find(it).is_some()) {
        page::focus(selector);
    }
}

#[component]
pub fn NextSteps() -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let (router, sheet) = (expect_context::<Router>(), expect_context::<OpenSheet>());
    let results = expect_context::<PlayerData>().results();
    let offered =
        Memo::new(move |_| level_to_offer(&playing.game(Game::record)??, &results.get()?));
    let review = move || {
        if let Some(review) =
            playing.game(|game| Learn::Review(Reviewed::solve(game.seen_clues(), game.data().at)))
        {
            router.go(review.into());
        }
    };
    let share = move || {
        let is_daily = playing
            .game_is(|game| game.is_solved() && matches!(game.data().origin, Origin::Daily(_)));
        sheet.open(if is_daily { PlaySheet::DailyResult } else { PlaySheet::Share });
    };
    view! {
        <div class="controls" class:moving-up=move || offered.get().is_some()>
            <Button label=t!("review") icon=IconName::Learn class="minor" on_press=review />
            <Button label=t!("share") icon=IconName::Share class="minor" on_press=share />
            <Button
                label=t!("next-puzzle")
                variant=Variant::Primary
                class="next-puzzle"
                on_press=move || dealer.next_puzzle()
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
    after_render(focus_way_on);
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
