//! The row under the thumb: undo, redo, the digit picker, pencil and hint.

use leptos::prelude::*;
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_words as words;

use crate::browser::page;
use crate::ui::components::{Button, IconName, Picker, Variant};
use crate::ui::context::{Playing, Preferences};

#[component]
pub fn Controls() -> impl IntoView {
    let playing = expect_context::<Playing>();
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let picks = move || settings.read().pick_digit;
    let is_paused = Signal::derive(move || playing.phase.read().is_paused);
    let off_unless = move |test: fn(&Game) -> bool| {
        Signal::derive(move || is_paused.get() || !playing.game_is(test))
    };
    let is_off = Signal::derive(move || is_paused.get() || playing.puzzle.read().is_none());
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
                disabled=is_off
                pressed=Signal::derive(move || playing.phase.read().writes_pencil)
                on_press=move || playing.play(Action::TogglePencil)
            />
            <Show when=move || playing.hint.read().is_some()>
                <Button label=t!("hint-leave") class="leave" on_press=leave_hint />
            </Show>
            // One button goes through all presses, so it stays under the thumb and keeps the focus.
            <Button
                label=t!("hint")
                icon=IconName::Hint
                variant=Variant::Primary
                class="hint"
                repeats=true
                disabled=is_off
                on_press=move || playing.play(Action::Hint)
            >
                {move || playing.hint.read().as_ref().map(words::next_press)}
            </Button>
        </div>
    }
}
