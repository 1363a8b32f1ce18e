//! The row above the board: the puzzle's chip, the clock, the heart and the menu.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::overlay::{OpenSheet, PlaySheet};
use crate::app::device::Time;
use crate::browser::time::Clocks;
use crate::game::play::Game;
use crate::game::session::Action;
use crate::ui::components::{Button, DealLabel, HeartButton, Icon, IconName, Variant};
use crate::ui::context::{Library, Playing, Preferences};
use crate::ui::words;

const TICK_MS: u32 = 250;

#[component]
pub fn Header() -> impl IntoView {
    let (playing, library) = (expect_context::<Playing>(), expect_context::<Library>());
    let sheet = expect_context::<OpenSheet>();
    let puzzle = Memo::new(move |_| playing.game(|game| (game.seen_puzzle(), game.family())));
    let dealt = Memo::new(move |_| playing.game(|game| (game.data().puzzle, game.data().origin)));
    let toggle_favorite = move || {
        if let Some((puzzle, family)) = puzzle.get() {
            library.toggle_favorite(puzzle, family);
        }
    };
    view! {
        <div class="play-head">
            <Button
                label=t!("new-puzzle")
                class="chip"
                hide_label=true
                on_press=move || sheet.open(PlaySheet::NewPuzzle)
            >
                {move || dealt.get().map(|(puzzle, origin)| view! { <DealLabel puzzle origin /> })}
                <Icon name=IconName::Down />
            </Button>
            <PauseButton />
            <HeartButton
                is_lit=Signal::derive(move || {
                    puzzle.get().is_some_and(|(_, family)| library.is_favorite(&family))
                })
                on_press=toggle_favorite
            />
            <Button
                label=t!("game-menu")
                icon=IconName::Menu
                variant=Variant::IconOnly
                disabled=Signal::derive(move || puzzle.read().is_none())
                on_press=move || sheet.open(PlaySheet::Menu)
            />
        </div>
    }
}

#[component]
fn PauseButton() -> impl IntoView {
    let (playing, settings) =
        (expect_context::<Playing>(), expect_context::<Preferences>().settings);
    let tick = Trigger::new();
    StoredValue::new_local(Interval::new(TICK_MS, move || tick.notify()));
    let time = Memo::new(move |_| {
        tick.track();
        let elapsed_ms =
            playing.session.read().as_ref().map(|it| it.elapsed_ms(Clocks.steady_ms()));
        words::time(elapsed_ms.unwrap_or_default())
    });
    let is_paused = move || playing.game_is(Game::is_paused);
    view! {
        <Button
            label=t!("pause")
            icon=IconName::Pause
            variant=Variant::Plain
            class="clock"
            hide_label=true
            repeats=true
            disabled=Signal::derive(move || playing.game(Game::is_over).unwrap_or(true))
            pressed=Signal::derive(is_paused)
            on_press=move || {
                playing.play(if is_paused() { Action::Continue } else { Action::Pause })
            }
        >
            <Show when=move || settings.read().show_clock>
                <span class="time">{move || time.get()}</span>
            </Show>
        </Button>
    }
}
