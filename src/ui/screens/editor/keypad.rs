//! The keys under the thumb for copying a puzzle, and the choice of what they write in.

use leptos::prelude::*;
use nuleen_engine::{Digit, Sign};
use nuleen_game::editor::draft::Layer;
use nuleen_game::editor::typing::Key;
use nuleen_words as words;

use super::draft_editor::DraftEditor;
use crate::ui::components::board::SignGlyph;
use crate::ui::components::{Button, Choice, IconName};
use crate::ui::context::Preferences;

#[component]
pub fn Keypad() -> impl IntoView {
    let (editor, symbols) =
        (expect_context::<DraftEditor>(), expect_context::<Preferences>().symbols);
    let digit_key = move |digit: Digit| {
        view! {
            <Button
                label=Signal::derive(move || words::contents(symbols.get(), Some(digit)))
                class=if digit == Digit::Zero { "key zero" } else { "key one" }
                hide_label=true
                on_press=move || editor.press(Key::Write(Some(digit)))
            >
                <span aria-hidden="true">{move || words::glyph(symbols.get(), digit)}</span>
            </Button>
        }
    };
    view! {
        <div class="controls" role="group" aria-label=t!("keypad")>
            <Show
                when=move || !editor.takes_signs.get()
                fallback=|| view! { <p class="detail how">{t!("key-signs-how")}</p> }
            >
                {digit_key(Digit::Zero)}
                {digit_key(Digit::One)}
                <Button label=t!("key-skip") on_press=move || editor.press(Key::Skip) />
                <Button
                    label=t!("key-back")
                    icon=IconName::Erase
                    hide_label=true
                    on_press=move || editor.press(Key::Back)
                />
            </Show>
            <Button
                label=t!("type-signs")
                class="key-signs"
                hide_label=true
                pressed=editor.takes_signs
                on_press=move || *editor.takes_signs.write() ^= true
            >
                <SignGlyph sign=Sign::Equal />
                <SignGlyph sign=Sign::Cross />
            </Button>
        </div>
    }
}

/// The clues, the player's digits and, for a draft that was read from one, the picture.
#[component]
pub fn LayerChoice() -> impl IntoView {
    let editor = expect_context::<DraftEditor>();
    let has_picture = Memo::new(move |_| editor.unsure().is_some());
    let chosen = move || Some(editor.typing().layer()).filter(|_| editor.shown_picture().is_none());
    let on_choose = move |chosen| match chosen {
        Some(layer) => editor.choose_layer(layer),
        None => editor.show_picture(),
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
