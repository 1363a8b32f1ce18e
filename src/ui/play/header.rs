//! The row above the board: the puzzle's chip, the clock, the heart and the menu.

use super::menu;
use crate::platform::clock;
use crate::platform::timer::Timer;
use crate::ui::new_puzzle;
use crate::ui::prelude::*;

const TICK_MS: u32 = 250;

#[component]
pub fn Header() -> impl IntoView {
    let (session, library) = (&app().session, &app().library);
    let puzzle = Memo::new(move |_| session.ask(|game| Some((game.facts().puzzle, game.family()))));
    let toggle_favorite = move || {
        if let Some((puzzle, family)) = puzzle.get_untracked() {
            library.toggle_favorite(puzzle, family);
        }
    };
    view! {
        <Block class="play-head">
            <Button label="New puzzle" class="chip unlabelled" on_press=new_puzzle::open>
                {live(move || maybe(puzzle.get(), |(puzzle, _)| view! { <DealLabel puzzle /> }))}
                <Icon name="down" />
            </Button>
            <PauseButton />
            <Button
                label="Favorite"
                icon="heart"
                class="icon-only plain heart"
                pressed=move || puzzle.get().is_some_and(|(_, family)| library.is_favorite(&family))
                on_press=toggle_favorite
            />
            <Button label="Game menu" icon="menu" class="icon-only plain" on_press=menu::open />
        </Block>
    }
}

#[component]
fn PauseButton() -> impl IntoView {
    let session = &app().session;
    let time = RwSignal::new(String::new());
    let tick = move || {
        let ended = session.ask(|game| game.is_over().then_some(game.facts().elapsed_ms));
        let now = words::time(
            ended.unwrap_or_else(|| session.clock.get().elapsed_ms(clock::steady_ms())).into(),
        );
        if *time.read_untracked() != now {
            time.set(now);
        }
    };
    effect(tick);
    keep(Timer::every(TICK_MS, move || untrack(tick)));
    view! {
        <Button
            label="Pause"
            icon="pause"
            class="plain clock unlabelled"
            enabled=move || !session.is_over()
            pressed=move || session.paused.get()
            on_press=move || session.paused.set(!session.paused.get_untracked())
        >
            {when(
                || app().settings.read().show_clock,
                move || live(move || span("time", time.get())),
            )}
        </Button>
    }
}
