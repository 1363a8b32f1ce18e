//! The row under the thumb: undo, redo, the digit picker, pencil and hint.

use nuleen_engine::Digit;

use crate::game::hint::{Advice, Stage};
use crate::game::play::Game;
use crate::ui::prelude::*;

#[component]
pub fn Controls() -> impl IntoView {
    let session = &app().session;
    let picks = || app().settings.read().pick_digit;
    // One button goes through all three presses, so it stays under the thumb and keeps the focus.
    let next_stage = move || match session.seen_hint().map(|hint| (hint.advice, hint.stage)) {
        None => "",
        Some((Advice::Mistakes(_), Stage::Where)) => "Show where",
        Some((Advice::Mistakes(_), _)) => "Go back",
        Some((Advice::Reveal(_), _)) => "Reveal the cell",
        Some((_, Stage::Where)) => "Show why",
        Some(_) => "Fill in",
    };
    let leave_hint = move || {
        session.close_hint();
        crate::platform::page::focus(".button.hint");
    };
    view! {
        <div class=move || if picks() { "controls picking" } else { "controls" }.to_owned()>
            <Button
                label="Undo"
                icon="undo"
                enabled=move || session.ask(Game::can_undo)
                on_press=move || session.play(&Game::undo)
            />
            <Button
                label="Redo"
                icon="redo"
                enabled=move || session.ask(Game::can_redo)
                on_press=move || session.play(&Game::redo)
            />
            {when(picks, || live(|| each([Some(Digit::Zero), Some(Digit::One), None], picker)))}
            <Button
                label="Pencil"
                icon="pencil"
                pressed=move || session.pencil.get()
                on_press=move || session.pencil.set(!session.pencil.get_untracked())
            />
            {when(
                move || session.has_hint(),
                move || view! { <Button label="I see it" class="leave" on_press=leave_hint /> },
            )}
            <Button
                label="Hint"
                icon="hint"
                class="primary hint"
                on_press=move || session.press_hint()
            >
                {when(move || session.has_hint(), move || live(move || next_stage().to_owned()))}
            </Button>
        </div>
    }
}

fn picker(digit: Option<Digit>) -> AnyView {
    let (picked, symbols) = (app().session.picked, app().symbols());
    let (class, icon) = match digit {
        Some(Digit::Zero) => ("pick zero", ""),
        Some(Digit::One) => ("pick one", ""),
        None => ("pick", "erase"),
    };
    let label = digit.map_or("Erase".to_owned(), |digit| format!("Write {}", symbols.name(digit)));
    let glyph = digit.map_or("", |digit| symbols.glyph(digit)).to_owned();
    view! {
        <Button
            label
            class
            icon
            pressed=move || picked.get() == digit
            on_press=move || picked.set(digit)
        >
            <span aria-hidden="true">{glyph}</span>
        </Button>
    }
    .into_any()
}
