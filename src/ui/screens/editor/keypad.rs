//! The keys under the thumb for copying a puzzle, and the choice of what they write in.

use leptos::prelude::*;
use nuleen_engine::Digit;

use super::desk::Desk;
use crate::game::draft::Layer;
use crate::game::typing::Key;
use crate::ui::components::{Button, Choice, IconName};
use crate::ui::context::Preferences;
use crate::ui::words;

#[component]
pub fn Keypad() -> impl IntoView {
    let (desk, symbols) = (expect_context::<Desk>(), expect_context::<Preferences>().symbols);
    let digit_key = move |digit: Digit| {
        view! {
            <Button
                label=Signal::derive(move || words::contents(symbols.get(), Some(digit)))
                class=if digit == Digit::Zero { "key zero" } else { "key one" }
                hide_label=true
                on_press=move || desk.press(Key::Write(Some(digit)))
            >
                <span aria-hidden="true">{move || words::glyph(symbols.get(), digit)}</span>
            </Button>
        }
    };
    view! {
        <div class="controls" role="group" aria-label=t!("keypad")>
            {digit_key(Digit::Zero)}
            {digit_key(Digit::One)}
            <Button label=t!("key-skip") on_press=move || desk.press(Key::Skip) />
            <Button
                label=t!("key-back")
                icon=IconName::Erase
                hide_label=true
                on_press=move || desk.press(Key::Back)
            />
        </div>
    }
}

/// Printed, Mine and, for a draft that was read from one, the picture.
#[component]
pub fn LayerChoice() -> impl IntoView {
    let desk = expect_context::<Desk>();
    let has_picture = Memo::new(move |_| desk.unsure().is_some());
    let chosen = move || Some(desk.typing().layer()).filter(|_| desk.shown_picture().is_none());
    let on_choose = move |chosen| match chosen {
        Some(layer) => desk.choose_layer(layer),
        None => desk.show_picture(),
    };
    move || {
        let mut options = vec![
            (Some(Layer::Printed), t!("layer-printed")),
            (Some(Layer::Mine), t!("layer-mine")),
        ];
        options.extend(has_picture.get().then(|| (None, t!("layer-picture"))));
        view! { <Choice label=t!("layers") options chosen on_choose /> }
    }
}
