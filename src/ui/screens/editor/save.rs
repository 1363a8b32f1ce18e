//! Saving the draft as an own puzzle.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::puzzles::saved::{LONGEST_NAME, bounded_name, unused_name};

use crate::ui::components::{Button, Sheet, Variant};
use crate::ui::context::{AppHandle, PlayerData};

#[component]
pub fn SaveSheet(puzzle: Deal, on_close: Callback<()>) -> impl IntoView {
    let (app, data) = (expect_context::<AppHandle>(), expect_context::<PlayerData>());
    let puzzles = data.own_puzzles.get_untracked().unwrap_or_default();
    let unnamed = StoredValue::new(unused_name(&puzzles, puzzles.len() + 1, |number| {
        t!("default-name", number = number)
    }));
    let original =
        puzzles.iter().find(|own| own.is_edited_in(&data.draft.read_untracked())).cloned();
    let first_name = original.as_ref().map(|own| own.name.clone()).unwrap_or_default();
    let copy_name = StoredValue::new(unused_name(&puzzles, 2, |number| {
        t!("copy-name", name = &first_name, number = number)
    }));
    let (is_edit, original) = (original.is_some(), StoredValue::new(original));
    let typed = RwSignal::new(first_name.clone());
    let keeps_name = move || {
        original.read_value().as_ref().is_some_and(|own| own.name == bounded_name(&typed.read()))
    };

    let save = move |replaces: bool| {
        let name = match typed.get() {
            blank if blank.trim().is_empty() => unnamed.get_value(),
            _ if keeps_name() && !replaces => copy_name.get_value(),
            name => name,
        };
        let original = original.get_value().filter(|_| replaces);
        on_close.run(());
        app.act(|app| app.save_puzzle(&name, puzzle, original));
    };
    // Return does what the dark button does, and under a new name that is to keep both.
    let save_on_return = move |event: KeyboardEvent| {
        if event.key().eq_ignore_ascii_case("enter") && !event.is_composing() {
            event.prevent_default();
            save(keeps_name());
        }
    };
    let button = move |label: String, replaces: bool| {
        move || {
            let variant = if keeps_name() == replaces { Variant::Primary } else { Variant::Filled };
            view! { <Button label=label.clone() variant on_press=move || save(replaces) /> }
        }
    };
    view! {
        <Sheet title=t!("save-puzzle") on_close>
            <input
                type="text"
                aria-label=t!("name")
                maxlength=LONGEST_NAME.to_string()
                autofocus
                placeholder=unnamed.get_value()
                value=first_name
                on:input=move |event| typed.set(event_target_value(&event))
                on:keydown=save_on_return
            />
            <div class="actions">
                {button(if is_edit { t!("save-as-new") } else { t!("save") }, false)}
                {is_edit.then(|| button(t!("save-changes"), true))}
            </div>
        </Sheet>
    }
}
