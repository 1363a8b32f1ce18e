//! Icons, stars and thumbnails.

use std::fmt::Write;

use leptos::prelude::*;
use nuleen_engine::{Digit, Grid, Level};

use crate::game::deal::Deal;
use crate::ui::words;

/// A drawing. `markup` is only ever built from numbers and our own constants.
pub fn drawing(class: &str, label: Option<String>, view_box: String, markup: String) -> AnyView {
    let (role, hidden) = if label.is_some() {
        (Some("img".to_owned()), None)
    } else {
        (None, Some("true".to_owned()))
    };
    view! {
        <svg
            class=class.to_owned()
            role=role
            aria-hidden=hidden
            aria-label=label
            viewBox=view_box
            inner_html=markup
        ></svg>
    }
    .into_any()
}

/// One of the symbols in `index.html`. The control that holds it carries the name.
#[component]
pub fn Icon(name: &'static str) -> impl IntoView {
    drawing("icon", None, "0 0 24 24".into(), format!(r##"<use href="#icon-{name}"/>"##))
}

#[component]
pub fn Stars(level: Level, #[prop(optional)] outline: bool) -> impl IntoView {
    let (name, stars) = (words::stars_name(level, outline), words::stars(level, outline));
    view! {
        <span class="stars" role="img" aria-label=name>
            {stars}
        </span>
    }
}

/// The size, the stars and the type of a puzzle.
#[component]
pub fn DealLabel(puzzle: Deal) -> impl IntoView {
    view! {
        <span class="deal">
            {puzzle.clues.size().to_string()} " "
            <Stars level=puzzle.level outline=puzzle.outline />
            {super::only(puzzle.rare, || super::span("tag", " Rare"))}
        </span>
    }
}

/// A grid as a small picture in the two colours.
#[component]
pub fn Thumb(grid: Grid) -> impl IntoView {
    let side = grid.size().side();
    let mut markup = String::new();
    for (digit, class) in [(Digit::Zero, "zero"), (Digit::One, "one")] {
        let _ = write!(markup, r#"<path class="{class}" d=""#);
        for cell in grid.size().cells().filter(|&cell| grid.get(cell) == Some(digit)) {
            let _ = write!(markup, "M{} {}h1v1h-1z", cell.column(), cell.row());
        }
        markup.push_str(r#""/>"#);
    }
    drawing("thumb", None, format!("0 0 {side} {side}"), markup)
}
