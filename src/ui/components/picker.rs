//! The buttons that choose what a tap writes.

use leptos::prelude::*;
use nuleen_engine::Digit;
use nuleen_game::play::position::Input;
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::button::Button;
use super::icon::IconName;

#[component]
pub fn Picker(
    symbols: Signal<Symbols>,
    /// What a tap on a cell does now.
    tap: Signal<Input>,
    on_pick: Callback<Option<Digit>>,
) -> impl IntoView {
    let digit_button = move |digit: Digit| {
        view! {
            <Button
                label=Signal::derive(move || {
                    t!("pick-write", symbol = words::symbol(symbols.get(), digit))
                })
                class=if digit == Digit::Zero { "pick zero" } else { "pick one" }
                hide_label=true
                pressed=Signal::derive(move || tap.get() == Input::Set(Some(digit)))
                on_press=move || on_pick.run(Some(digit))
            >
                <span aria-hidden="true">{move || words::glyph(symbols.get(), digit)}</span>
            </Button>
        }
    };
    view! {
        {digit_button(Digit::Zero)}
        {digit_button(Digit::One)}
        <Button
            label=t!("pick-erase")
            icon=IconName::Erase
            class="pick"
            hide_label=true
            pressed=Signal::derive(move || tap.get() == Input::Set(None))
            on_press=move || on_pick.run(None)
        />
    }
}
