//! The one board that play, the editor and the lessons all use.

mod cell;
mod drawing;
mod gesture;
mod input;
mod loupe;
mod overlay;
mod picture;
mod pinch;
mod pointer;
mod settling;
mod strip;

use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;
use nuleen_engine::{Cell, Size};

use self::cell::Face;
use self::input::BoardInput;
pub use self::input::{Typewriter, focus_cell, focus_cursor};
use self::loupe::Loupe;
use self::overlay::{ConsequenceLabel, LineCounts, LineFrame, StretchBracket};
pub use self::picture::{Accent, Picture};
use self::pointer::Pointers;
pub use self::settling::Unsettled;
pub use self::strip::{Strip, StripCell};
use crate::game::position::Input;
use crate::game::settings::Symbols;

#[component]
pub fn Board(
    picture: Signal<Picture>,
    symbols: Signal<Symbols>,
    /// Without this the board is only looked at.
    #[prop(optional)]
    on_input: Option<Callback<(Cell, Input)>>,
    /// What a tap does.
    #[prop(default = Signal::stored(Input::Cycle))]
    tap: Signal<Input>,
    #[prop(optional)] typewriter: Option<Typewriter>,
    /// Shows counts beside the lines.
    #[prop(optional, into)]
    has_counts: Signal<bool>,
) -> impl IntoView {
    let picture = Memo::new(move |_| picture.get());
    let size = Memo::new(move |_| picture.read().size());
    let is_dense = move || size.get() > Size::TEN;
    let input = on_input.map(|on_input| BoardInput::new(size, on_input, typewriter));
    let pointers = input.map(|input| Pointers::new(input, tap));
    let loupe = move || pointers?.aim.get().map(|cell| view! { <Loupe cell picture symbols /> });
    // Most taps leave the frames as they are.
    let outlines = Memo::new(move |_| picture.read().outlines.clone());
    let frames = move || {
        let frame = |&outline| view! { <LineFrame outline is_dense=is_dense() /> };
        outlines.read().iter().map(frame).collect_view()
    };
    let marks = move || {
        let (picture, size, symbols) = (picture.read(), size.get(), symbols.get());
        let bracket = |&bracket| view! { <StretchBracket bracket size symbols /> };
        let letter = |&consequence| view! { <ConsequenceLabel consequence size /> };
        (
            picture.brackets.iter().map(bracket).collect_view(),
            picture.consequences.iter().map(letter).collect_view(),
        )
    };
    let counts = move || {
        has_counts.get().then(|| view! { <LineCounts board=picture.read().position.all /> })
    };
    view! {
        <div
            class="board"
            class:active=input.is_some()
            class:typed=typewriter.is_some()
            class:solved=move || picture.read().solved
            class:dense=is_dense
            class:counted=move || has_counts.get()
            style=("--side", move || size.get().side().to_string())
        >
            {move || view! { <Cells size=size.get() picture symbols input pointers /> }}
            <div class="overlay" aria-hidden="true">
                {frames}
                {marks}
                {counts}
                {loupe}
            </div>
        </div>
    }
}

/// One effect paints the cells that changed. With effects of their own, the hundred cells took
/// most of the time of a tap and of the start.
#[component]
fn Cells(
    size: Size,
    picture: Memo<Picture>,
    symbols: Signal<Symbols>,
    input: Option<BoardInput>,
    pointers: Option<Pointers>,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let mut painted = vec![None; size.area()];
    Effect::new(move || {
        let (picture, symbols) = (picture.read(), symbols.get());
        let tab_stop = input.map_or(Cell::new(0, 0), BoardInput::cursor);
        let Some(grid) = grid.get().filter(|_| picture.size() == size) else { return };
        let buttons = grid.get_elements_by_tag_name("button");
        for (cell, painted) in size.cells().zip(&mut painted) {
            let face =
                Face { cell, look: picture.look(cell), symbols, is_tab_stop: cell == tab_stop };
            if painted.replace(face) != Some(face)
                && let Some(button) = buttons.item(size.index(cell) as u32)
            {
                face.paint(&button);
            }
        }
    });

    let cell = move |index: usize| {
        view! {
            <div role="gridcell">
                <button type="button" data-cell=index.to_string()></button>
            </div>
        }
    };
    let row = move |row: usize| {
        let indices = row * size.side()..(row + 1) * size.side();
        view! {
            <div role="row" style=("--at", row.to_string())>
                {indices.map(cell).collect_view()}
            </div>
        }
    };
    let grid = view! {
        <div class="cells" role="grid" aria-label=t!("puzzle") node_ref=grid>
            {(0..size.side()).map(row).collect_view()}
        </div>
    };
    let Some((input, pointers)) = input.zip(pointers) else { return grid.into_any() };
    grid.into_inner()
        .on(ev::pointerdown, move |event| pointers.on_down(&event))
        .on(ev::pointermove, move |event| pointers.on_move(&event))
        .on(ev::pointerup, move |event| pointers.on_up(&event))
        .on(ev::pointercancel, move |event| _ = pointers.end(&event))
        .on(ev::touchend, |event| Pointers::on_touch_end(&event))
        .on(ev::click, move |event| pointers.on_click(&event))
        .on(ev::contextmenu, move |event| pointers.on_context_menu(&event))
        .on(ev::focusin, move |event| input.on_focus(&event))
        .into_any()
}
