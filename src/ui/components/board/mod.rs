//! The one board that play, the editor and the lessons all use.

mod cell;
mod counts;
mod drawing;
mod hint_drawing;
mod input;
mod loupe;
mod overlay;
mod pointer;
mod settling;
mod signs;
mod strip;
mod zoom;

use leptos::ev;
use leptos::prelude::*;
use nuleen_engine::{Axis, Cell, Size};
use nuleen_game::play::comparison::Comparison;
use nuleen_game::play::position::Input;
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use self::cell::{CellButton, cell_signals};
use self::counts::{Comparer, LineCounts};
pub use self::drawing::{Accent, BoardDrawing};
use self::drawing::{Frame, Outline};
use self::input::BoardInput;
pub use self::input::{Typewriter, focus_cell, focus_cursor};
use self::loupe::Loupe;
use self::overlay::{ConsequenceLabel, LineFrame, StretchBracket};
use self::pointer::Pointers;
pub use self::settling::Unsettled;
pub use self::signs::SignGlyph;
use self::signs::{EdgeButtons, Signs};
pub use self::strip::{Strip, StripCell};
use self::zoom::Zoom;

#[component]
pub fn Board(
    drawing: Signal<BoardDrawing>,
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
    /// For a screen that tells of the compared lines itself.
    #[prop(optional)]
    comparison: Option<RwSignal<Option<Comparison>>>,
    /// Changes with each game that the board shows.
    #[prop(optional, into)]
    game: Signal<usize>,
) -> impl IntoView {
    let drawing = Memo::new(move |_| drawing.get());
    let size = Memo::new(move |_| drawing.read().size());
    let input = on_input.map(|on_input| BoardInput::new(size, on_input, typewriter));
    let zoom = Zoom::new(size);
    let pointers = input.map(|input| Pointers::new(input, tap, zoom));
    let loupe = move || pointers?.aim.get().map(|cell| view! { <Loupe cell drawing symbols /> });
    let cursor = input.map(|input| Signal::derive(move || input.cursor()));
    let comparer = Comparer::new(comparison.unwrap_or_default(), drawing, cursor, has_counts);
    // Most taps leave the frames as they are.
    let outlines = Memo::new(move |_| match comparer.shown.get() {
        Some(comparison) => Outline::of_comparison(&comparison),
        None => drawing.read().outlines.clone(),
    });
    if let Some(cursor) = cursor {
        let is_explained =
            move |_: Option<&_>| comparer.shown.read().is_some() || drawing.read().is_hint;
        zoom.follow(cursor, Memo::new(is_explained), game);
    }
    let frames = move || {
        let outlines = outlines.read();
        let columns =
            outlines.iter().filter(|it| it.frame != Frame::Veil && it.line.axis() == Axis::Column);
        let is_tight = size.get().longest() > 8 || columns.count() > 1;
        outlines.iter().map(|&outline| view! { <LineFrame outline is_tight /> }).collect_view()
    };
    let marks = move || {
        let (drawing, size, symbols) = (drawing.read(), size.get(), symbols.get());
        let bracket = |&bracket| view! { <StretchBracket bracket size symbols /> };
        let letter = |&consequence| view! { <ConsequenceLabel consequence size /> };
        (
            drawing.brackets.iter().map(bracket).collect_view(),
            drawing.consequences.iter().map(letter).collect_view(),
        )
    };
    let edges = move || {
        let on_edge = typewriter.filter(|it| it.takes_signs.get())?.on_edge;
        Some(view! { <EdgeButtons size=size.get() drawing on_edge /> })
    };
    let counted_size = Memo::new(move |_| has_counts.get().then(|| size.get()));
    let counts =
        move || counted_size.get().map(|size| view! { <LineCounts size comparer symbols /> });
    let told = move || {
        let told = words::comparison(&comparer.shown.get()?, symbols.get());
        Some(format!("{}. {}", told.title, told.detail))
    };
    view! {
        <div
            class="board"
            class:active=input.is_some()
            class:typed=typewriter.is_some()
            class:solved=move || drawing.read().solved
            class:dense=move || { size.get().longest() > 10 }
            class:vast=move || { size.get().longest() > 14 }
            class:comparing=move || comparer.shown.read().is_some()
            class:counted=move || has_counts.get()
            class:zoomed=move || zoom.viewport.get().is_zoomed()
            style=("--columns", move || size.get().columns().to_string())
            style=("--rows", move || size.get().rows().to_string())
            style=("--zoom", move || zoom.viewport.get().scale.to_string())
            style=("--origin-x", move || zoom.viewport.get().origin[0].to_string())
            style=("--origin-y", move || zoom.viewport.get().origin[1].to_string())
        >
            <div class="frame" node_ref=zoom.frame>
                {move || view! { <Cells size=size.get() drawing symbols input pointers /> }}
            </div>
            {edges}
            <div class="overlay" aria-hidden="true">
                {frames}
                <Signs drawing />
                {marks}
                {loupe}
            </div>
            {counts}
            <Show when=move || comparison.is_none() && (has_counts.get() || input.is_some())>
                <p class="unseen" aria-live="polite">
                    {told}
                </p>
            </Show>
        </div>
    }
}

#[component]
fn Cells(
    size: Size,
    drawing: Memo<BoardDrawing>,
    symbols: Signal<Symbols>,
    input: Option<BoardInput>,
    pointers: Option<Pointers>,
) -> impl IntoView {
    let tab_stop = Signal::derive(move || input.map_or(Cell::new(0, 0), BoardInput::cursor));
    let mut cells = cell_signals(size, drawing, symbols, tab_stop).into_iter().enumerate();
    let cell = |(index, state)| {
        view! {
            <div role="gridcell">
                <CellButton index state />
            </div>
        }
    };
    let row = |row: usize| {
        let cells = cells.by_ref().take(size.columns()).map(cell).collect_view();
        view! {
            <div role="row" style=("--at", row.to_string())>
                {cells}
            </div>
        }
    };
    let rows = (0..size.rows()).map(row).collect_view();
    let grid = view! {
        <div class="cells" role="grid" aria-label=t!("puzzle")>
            {rows}
        </div>
    };
    let Some((input, pointers)) = input.zip(pointers) else { return grid.into_any() };
    grid.into_inner()
        .on(ev::pointerdown, move |event| pointers.on_down(&event))
        .on(ev::pointermove, move |event| pointers.on_move(&event))
        .on(ev::pointerup, move |event| pointers.on_up(&event))
        .on(ev::pointercancel, move |event| _ = pointers.end(&event))
        .on(ev::touchend, |event| Pointers::on_touch_end(&event))
        .on(ev::wheel, move |event| pointers.zoom.on_wheel(&event))
        .on(ev::click, move |event| pointers.on_click(&event))
        .on(ev::contextmenu, move |event| pointers.on_context_menu(&event))
        .on(ev::focusin, move |event| input.on_focus(&event))
        .into_any()
}
