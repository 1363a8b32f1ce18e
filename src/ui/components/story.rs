//! The story of a solve: each stall, how long it held the player, and how they got on from it.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Reviewed, Route};
use nuleen_game::learn::review::Review;
use nuleen_game::learn::stalls::{Escape, Stall};
use nuleen_game::play::game::Game;
use nuleen_words as words;

use super::icon::{Icon, IconName};
use super::layout::Figure;

#[component]
pub fn Story(game: Game) -> impl IntoView {
    let stalls: Vec<Stall> = Review::of(&game).stalls().map(|(_, stall)| stall).collect();
    let solve = Reviewed::solve(game.seen_clues(), game.data().at);
    let share = |ms: u32| (f64::from(ms) / f64::from(game.data().elapsed_ms.max(1))).to_string();
    let stretch = |stall: &Stall| {
        view! {
            <span
                class=look(stall.escape).0
                style=("--from", share(stall.at_ms))
                style=("--length", share(stall.held_ms))
            ></span>
        }
    };
    let link = |(&stall, number): (&Stall, usize)| {
        let (class, name) = look(stall.escape);
        let to = Route::from(Learn::Review(Reviewed { stall: Some(number), ..solve }));
        view! {
            <a
                class=format!("button {class}")
                href=to.hash()
                aria-label=words::stall(number, stall)
            >
                <span class="held">
                    <Icon name />
                    {words::time(stall.held_ms)}
                </span>
                " "
                <span class="escape">{words::escape(stall.escape)}</span>
            </a>
        }
    };
    let course = (!stalls.is_empty()).then(|| {
        view! {
            <div class="course">{stalls.iter().map(stretch).collect_view()}</div>
            <div class="stalls">
                <Figure
                    value=stalls.len().to_string()
                    caption=t!("stall-count", stalls = stalls.len())
                />
                {stalls.iter().zip(1..).map(link).collect_view()}
            </div>
        }
    });
    view! {
        <div class="story">
            <p>{t!("story", stalls = stalls.len())}</p>
            {course}
        </div>
    }
}

fn look(escape: Escape) -> (&'static str, IconName) {
    match escape {
        Escape::Unaided => ("unaided", IconName::Check),
        Escape::AfterSlip => ("slipped", IconName::Undo),
        Escape::Helped => ("helped", IconName::Hint),
    }
}
