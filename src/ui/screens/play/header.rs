//! The row above the board: the puzzle's chip, the clock, the heart and the menu.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use nuleen_app::device::Time;
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_words as words;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::time::Clocks;
use crate::ui::components::{Button, DealLabel, HeartButton, Icon, IconName, Variant};
use crate::ui::context::{PlayerData, Playing, Preferences};

const TICK_MS: u32 = 250;

#[component]
pub fn Header() -> impl IntoView {
    let (playing, data) = (expect_context::<Playing>(), expect_context::<PlayerData>());
    let sheet = expect_context::<OpenSheet>();
    let puzzle = playing.puzzle;
    let toggle_favorite = move || {
        if let Some((seen, puzzle)) = playing.game(Game::seen_puzzle).zip(puzzle.get()) {
            data.toggle_favorite(seen, puzzle.family);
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
                {move || {
                    puzzle.get().map(|it| view! { <DealLabel puzzle=it.deal origin=it.origin /> })
                }}
                <Icon name=IconName::Down />
            </Button>
            <PauseButton />
            <HeartButton
                is_lit=Signal::derive(move || {
                    puzzle.get().is_some_and(|it| data.is_favorite(&it.family))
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
        words::time(playing.elapsed_ms(Clocks.steady_ms()))
    });
    let is_paused = move || playing.phase.read().is_paused;
    view! {
        <Button
            label=t!("pause")
            icon=IconName::Pause
            variant=Variant::Plain
            class="clock"
            hide_label=true
            repeats=true
            disabled=Signal::derive(move || {
                playing.puzzle.read().is_none() || playing.phase.read().is_over
            })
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
