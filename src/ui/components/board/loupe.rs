//! Shows, clear of the finger, the cell that it is on.

use leptos::prelude::*;
use nuleen_engine::Cell;
use nuleen_game::settings::Symbols;

use super::cell::Face;
use super::drawing::BoardDrawing;

/// The cell among its neighbours, with bands along its row and its column.
#[component]
pub fn Loupe(cell: Cell, drawing: Memo<BoardDrawing>, symbols: Signal<Symbols>) -> impl IntoView {
    let (drawing, symbols) = (drawing.read(), symbols.get());
    let neighbour = |index: usize| {
        let row = (cell.row() + index / 3).checked_sub(1)?;
        let cell = Cell::new(row, (cell.column() + index % 3).checked_sub(1)?);
        let face = Face::of(cell, &drawing, symbols)?;
        Some(view! { <span class=face.class()>{face.symbol()}</span> })
    };
    view! {
        <div
            class="aim"
            style=("--row", cell.row().to_string())
            style=("--column", cell.column().to_string())
        >
            <div class="loupe">
                {(0..9).map(|index| view! { <div>{neighbour(index)}</div> }).collect_view()}
            </div>
        </div>
    }
}
