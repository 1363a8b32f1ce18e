//! Stars and thumbnails.

use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, Grid, Level};

use crate::game::deal::Deal;
use crate::ui::words;

#[component]
pub fn Stars(level: Level, #[prop(optional)] outline: bool) -> impl IntoView {
    view! {
        <span class="stars" role="img" aria-label=words::stars_name(level, outline)>
            {words::stars(level, outline)}
        </span>
    }
}

/// The size, the stars and the type of a puzzle.
#[component]
pub fn DealLabel(puzzle: Deal) -> impl IntoView {
    let tag = words::rules(&puzzle.clues).or_else(|| puzzle.rare.then(|| t!("type-rare")));
    view! {
        <span class="deal">
            <span>{puzzle.clues.size().to_string()}</span>
            " "
            <Stars level=puzzle.level outline=puzzle.outline />
            {tag
                .map(|tag| {
                    view! {
                        " "
                        <span class="tag">{tag}</span>
                    }
                })}
        </span>
    }
}

/// A grid as a small picture in the two colours.
#[component]
pub fn Thumb(grid: Grid) -> impl IntoView {
    let side = grid.size().side();
    let squares = |digit| -> String {
        let square = |cell: Cell| format!("M{} {}h1v1h-1z", cell.column(), cell.row());
        grid.size().cells().filter(|&cell| grid.get(cell) == Some(digit)).map(square).collect()
    };
    view! {
        <svg class="thumb" aria-hidden="true" viewBox=format!("0 0 {side} {side}")>
            <path class="zero" d=squares(Digit::Zero) />
            <path class="one" d=squares(Digit::One) />
        </svg>
    }
}
