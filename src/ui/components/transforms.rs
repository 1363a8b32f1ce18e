//! The buttons that turn, mirror and switch a board, and the movement that goes with them.

use leptos::prelude::*;
use nuleen_engine::{Digit, Transform};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::button::{Button, Variant};
use super::icon::IconName;

/// The last transformation of a board, which the style sheet plays as a movement.
#[derive(Clone, Copy, Default)]
pub struct Motion {
    last: Option<Transform>,
    /// An animation starts again only under a new name, so two take turns.
    is_off_beat: bool,
}

impl Motion {
    pub fn play(&mut self, by: Transform) {
        *self = Self { last: Some(by), is_off_beat: !self.is_off_beat };
    }

    /// The class of the element round the board.
    pub fn stage_class(self) -> String {
        let beat = if self.is_off_beat { 'a' } else { 'b' };
        self.last
            .map_or("stage".to_owned(), |by| format!("stage from-{} beat-{beat}", by.index() % 8))
    }
}

#[component]
pub fn TransformButtons(
    symbols: Signal<Symbols>,
    on_transform: Callback<Transform>,
    /// An odd grid has no switch.
    #[prop(optional, into)]
    is_odd: Signal<bool>,
) -> impl IntoView {
    let movements = [
        (Transform::TURN, t!("turn"), IconName::Turn),
        (Transform::MIRROR_LEFT_RIGHT, t!("mirror-left-right"), IconName::MirrorAcross),
        (Transform::MIRROR_TOP_BOTTOM, t!("mirror-top-bottom"), IconName::MirrorDown),
        (Transform::MIRROR_DIAGONAL, t!("mirror-diagonal"), IconName::MirrorDiagonal),
    ];
    let button = |(by, label, icon): (Transform, String, IconName)| {
        view! { <Button label icon variant=Variant::IconOnly on_press=move || on_transform.run(by) /> }
    };
    view! {
        {movements.into_iter().map(button).collect_view()}
        <Show when=move || !is_odd.get()>
            <Button
                label=Signal::derive(move || {
                    t!("swap", symbol = words::symbol(symbols.get(), Digit::Zero))
                })
                variant=Variant::Plain
                hide_label=true
                on_press=move || on_transform.run(Transform::SWITCH)
            >
                <span aria-hidden="true">
                    {move || {
                        Digit::BOTH.map(|digit| words::glyph(symbols.get(), digit)).join("⇄")
                    }}
                </span>
            </Button>
        </Show>
    }
}
