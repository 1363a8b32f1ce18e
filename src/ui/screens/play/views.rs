//! The row under the board, which transforms it and shows its counts, and the sheet of all views.

use leptos::prelude::*;
use nuleen_engine::{Level, Transform};
use nuleen_game::play::game::Game;
use nuleen_words as words;

use super::overlay::{OpenSheet, PlaySheet};
use crate::ui::components::{Button, Sheet, Thumb, TransformButtons, Variant};
use crate::ui::context::{Playing, Preferences};

#[component]
pub fn Transforms(on_transform: Callback<Transform>) -> impl IntoView {
    let (playing, sheet) = (expect_context::<Playing>(), expect_context::<OpenSheet>());
    let preferences @ Preferences { symbols, .. } = expect_context();
    let is_odd =
        Memo::new(move |_| playing.puzzle.get().is_some_and(|it| it.deal.clues.size().is_odd()));
    // With one star there is nothing to compare, and the game menu has the switch too.
    let has_stalls = move || playing.puzzle.get().is_some_and(|it| it.deal.level > Level::ONE);
    view! {
        <div class="transforms" role="group" aria-label=t!("board-tools")>
            <TransformButtons symbols on_transform is_odd />
            <Button
                label=t!("views")
                variant=Variant::Plain
                class="worded"
                disabled=Signal::derive(move || playing.puzzle.read().is_none())
                on_press=move || sheet.open(PlaySheet::Views)
            />
            <Show when=has_stalls>
                <Button
                    label=t!("counts")
                    variant=Variant::Plain
                    class="worded"
                    pressed=preferences.has_counts()
                    on_press=move || preferences.toggle_counts()
                />
            </Show>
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
    let size = game.size();
    let detail = if size.is_odd() { t!("all-views-odd") } else { t!("all-views-detail") };
    view! {
        <Sheet title=t!("all-views", count = Transform::of(size).count()) on_close>
            <p class="detail">{detail}</p>
            <div class="tiles">{Transform::of(size).map(tile).collect_view()}</div>
        </Sheet>
    }
}
