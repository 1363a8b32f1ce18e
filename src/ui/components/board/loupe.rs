//! Shows, clear of the finger, the cell that it is on.

use leptos::prelude::*;
use nuleen_engine::Cell;

use super::cell::Face;
use super::picture::Picture;
use crate::game::settings::Symbols;

/// The cell among its neighbours, with bands along its row and its column.
#[component]
pub fn Loupe(cell: Cell, picture: Memo<Picture>, symbols: Signal<Symbols>) -> impl IntoView {
    let (picture, symbols) = (picture.read(), symbols.get());
    let neighbour = |index: usize| {
        let row = (cell.row() + index / 3).checked_sub(1)?;
        let cell = Cell::new(row, (cell.column() + index % 3).checked_sub(1)?);
        let look = picture.position.all.has(cell).then(|| picture.look(cell))?;
        let face = Face { cell, look, symbols, is_tab_stop: false };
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
