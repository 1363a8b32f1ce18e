//! Stars and thumbnails.

use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, Grid, Level};

use crate::game::deal::{Deal, Origin};
use crate::ui::words;

#[component]
pub fn Stars(level: Level, #[prop(optional)] outline: bool) -> impl IntoView {
    view! {
        <span class="stars" role="img" aria-label=words::stars_name(level, outline)>
            {words::stars(level, outline)}
        </span>
    }
}

/// The size and the stars of a puzzle, and what else sets it apart.
#[component]
pub fn DealLabel(
    puzzle: Deal,
    /// Given this, a daily puzzle says which day it is.
    #[prop(optional)]
    origin: Option<Origin>,
) -> impl IntoView {
    let daily = origin.filter(|origin| matches!(origin, Origin::Daily(_))).and_then(words::origin);
    let rare = puzzle.rare.then(|| t!("type-rare"));
    let (tag, class) = match words::rules(&puzzle.clues).or(daily).or(rare) {
        Some(tag) => (tag, "tag"),
        None => (words::level_name(puzzle.level), "tag muted"),
    };
    view! {
        <span class="deal">
            <span>{puzzle.clues.size().to_string()}</span>
            " "
            <Stars level=puzzle.level outline=puzzle.outline />
            " "
            <span class=class>{tag}</span>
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
