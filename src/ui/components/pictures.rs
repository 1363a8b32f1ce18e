//! Stars, thumbnails and QR codes.

use std::fmt::Write;

use leptos::prelude::*;
use nuleen_engine::{Axis, Cell, Digit, Edge, Grid, Level};
use nuleen_game::puzzles::deal::{Deal, Origin};
use nuleen_words as words;
use qrcode::{Color, EcLevel, QrCode};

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
    let signs = puzzle.clues.has_signs().then(|| t!("type-signs"));
    let (tag, class) = match signs.or(words::rules(&puzzle.clues)).or(daily).or(rare) {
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
pub fn Thumb(
    grid: Grid,
    /// Large enough to part its cells.
    #[prop(optional)]
    is_tiled: bool,
) -> impl IntoView {
    let (columns, rows) = (grid.size().columns(), grid.size().rows());
    // A stroke for each run of a digit, since the browser takes its time over a long path.
    let strokes = |digit| {
        let mut path = String::new();
        for row in 0..rows {
            let has = |&column: &usize| grid.get(Cell::new(row, column)) == Some(digit);
            for start in (0..columns).filter(|it| has(it) && (*it == 0 || !has(&(it - 1)))) {
                let _ = write!(path, "M{start} {row}h{}", (start..columns).take_while(has).count());
            }
        }
        path
    };
    let joints = || {
        let upright = (1..columns).map(|at| format!("M{at} -1V{rows}"));
        String::from_iter(upright.chain((1..rows).map(|at| format!("M0 {}.5H{columns}", at - 1))))
    };
    // A link between the two cells, since a sign would be too small to read.
    let link = |edge: Edge| {
        let (row, column) = (edge.cells()[0].row(), edge.cells()[0].column());
        match edge.axis() {
            Axis::Row => format!("M{column}.7 {row}h.6"),
            Axis::Column => format!("M{column}.5 {row}.2v.6"),
        }
    };
    let is_open = |edge: &Edge| edge.cells().iter().any(|&cell| grid.get(cell).is_none());
    let links = String::from_iter(grid.signs().map(|(edge, _)| edge).filter(is_open).map(link));
    view! {
        <svg class="thumb" aria-hidden="true" viewBox=format!("0 -0.5 {columns} {rows}")>
            <path class="zero" d=strokes(Digit::Zero) />
            <path class="one" d=strokes(Digit::One) />
            {(!links.is_empty()).then(|| view! { <path class="links" d=links /> })}
            {is_tiled.then(|| view! { <path class="joints" d=joints() /> })}
        </svg>
    }
}

/// Black on white in any theme, with the margin that a camera needs. Nothing, for too long a text.
#[component]
pub fn Qr(text: String, label: String) -> impl IntoView {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let (side, modules) = (code.width(), code.into_colors());
    let dark = (0..side * side).filter(|&at| modules[at] == Color::Dark);
    let squares: String = dark.map(|at| format!("M{} {}h1v1h-1z", at % side, at / side)).collect();
    Some(view! {
        <svg class="qr" role="img" aria-label=label viewBox=format!("-4 -4 {0} {0}", side + 8)>
            <path d=squares />
        </svg>
    })
}
