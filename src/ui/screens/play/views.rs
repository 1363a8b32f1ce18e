//! The row under the board, which transforms it and opens the rules, and the sheet of all 16 views.

use leptos::prelude::*;
use nuleen_engine::Transform;
use nuleen_game::play::game::Game;
use nuleen_words as words;

use super::overlay::{OpenSheet, PlaySheet};
use crate::ui::components::{Button, Sheet, Thumb, TransformButtons, Variant};
use crate::ui::context::{Playing, Preferences};

#[component]
pub fn Transforms(on_transform: Callback<Transform>) -> impl IntoView {
    let (playing, sheet) = (expect_context::<Playing>(), expect_context::<OpenSheet>());
    let symbols = expect_context::<Preferences>().symbols;
    let text_button = move |label: String, opens: PlaySheet| {
        view! {
            <Button
                label
                variant=Variant::Plain
                class="worded"
                disabled=Signal::derive(move || playing.puzzle.read().is_none())
                on_press=move || sheet.open(opens)
            />
        }
    };
    view! {
        <div class="transforms" role="group" aria-label=t!("board-tools")>
            <TransformButtons symbols on_transform />
            {text_button(t!("views"), PlaySheet::Views)}
            {text_button(t!("rules"), PlaySheet::Rules)}
        </div>
    }
}

#[component]
pub fn ViewsSheet(
    game: Game,
    on_transform: Callback<Transform>,
    on_close: Callback<()>,
) -> impl IntoView {
    let current = game.data().view;
    let board = current.inverse().grid(&game.seen().all);
    let tile = move |view: Transform| {
        let choose = move || {
            on_close.run(());
            on_transform.run(current.inverse().then(view));
        };
        let is_original = view == Transform::IDENTITY;
        view! {
            <Button
                label=if is_original {
                    t!("view-original")
                } else {
                    t!("view-tile", view = words::transform_name(view))
                }
                class=if is_original { "tile original" } else { "tile" }
                hide_label=!is_original
                pressed=view == current
                on_press=choose
            >
                <Thumb grid=view.grid(&board) />
            </Button>
        }
    };
    view! {
        <Sheet title=t!("all-views") on_close>
            <p class="detail">{t!("all-views-detail")}</p>
            <div class="tiles">{Transform::all().map(tile).collect_view()}</div>
        </Sheet>
    }
}
