//! The row under the thumb: undo, redo, the digit picker, pencil and hint.

use leptos::prelude::*;

use crate::browser::page;
use crate::game::play::Game;
use crate::game::session::Action;
use crate::ui::components::{Button, IconName, Picker, Variant};
use crate::ui::context::{Playing, Preferences};
use crate::ui::words;

#[component]
pub fn Controls() -> impl IntoView {
    let playing = expect_context::<Playing>();
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let picks = move || settings.read().pick_digit;
    let off_unless = move |test: fn(&Game) -> bool| {
        Signal::derive(move || playing.game_is(Game::is_paused) || !playing.game_is(test))
    };
    let leave_hint = move || {
        playing.play(Action::CloseHelp);
        page::focus(".button.hint");
    };
    view! {
        <div class="controls" class:picking=picks>
            <Button
                label=t!("undo")
                icon=IconName::Undo
                disabled=off_unless(Game::can_undo)
                on_press=move || playing.play(Action::Undo)
            />
            <Button
                label=t!("redo")
                icon=IconName::Redo
                disabled=off_unless(Game::can_redo)
                on_press=move || playing.play(Action::Redo)
            />
            <Show when=picks>
                <Picker symbols tap=preferences.tap() on_pick=preferences.on_pick() />
            </Show>
            <Button
                label=t!("pencil")
                icon=IconName::Pencil
                disabled=off_unless(|_| true)
                pressed=Signal::derive(move || playing.game_is(|game| game.data().pencil))
                on_press=move || playing.play(Action::TogglePencil)
            />
            <Show when=move || playing.hint().is_some()>
                <Button label=t!("hint-leave") class="leave" on_press=leave_hint />
            </Show>
            // One button goes through all presses, so it stays under the thumb and keeps the focus.
            <Button
                label=t!("hint")
                icon=IconName::Hint
                variant=Variant::Primary
                class="hint"
                repeats=true
                disabled=off_unless(|_| true)
                on_press=move || playing.play(Action::Hint)
            >
                {move || playing.hint().as_ref().map(words::next_press)}
            </Button>
        </div>
    }
}
