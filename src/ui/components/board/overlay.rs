//! What is drawn over the cells: frames, brackets and counts.

use leptos::prelude::*;
use nuleen_engine::{Axis, Digit, Grid, LineId};

use super::cell::digit_class;
use super::picture::{Bracket, Frame, Outline};
use crate::game::settings::Symbols;
use crate::ui::words;

/// A frame round a line, with the number that the text calls it by.
#[component]
pub fn LineFrame(outline: Outline) -> impl IntoView {
    let Outline { line, frame } = outline;
    let class = match frame {
        Frame::Focus => "outline focus",
        Frame::Aside => "outline aside",
        Frame::Error => "outline error",
        Frame::Veil => "veil",
    };
    let number = (frame != Frame::Veil)
        .then(|| view! { <span class="number">{(line.index() + 1).to_string()}</span> });
    view! {
        <div
            class=format!("{class} {}", words::axis(line.axis()))
            style=("--at", line.index().to_string())
        >
            {number}
        </div>
    }
}

/// It stands on the side of its line that faces the middle of the board.
#[component]
pub fn StretchBracket(bracket: Bracket, half: usize, symbols: Symbols) -> impl IntoView {
    let Bracket { line, first, digit } = bracket;
    let side = if line.index() < half { "after" } else { "before" };
    let from = if line.axis() == Axis::Row { first.column() } else { first.row() };
    view! {
        <div
            class=format!("bracket {} {side}", words::axis(line.axis()))
            style=("--at", line.index().to_string())
            style=("--from", from.to_string())
        >
            <span class=format!(
                "cell{}",
                digit_class(Some(digit)),
            )>{words::glyph(symbols, digit)}</span>
        </div>
    }
}

#[component]
pub fn LineCounts(board: Grid) -> impl IntoView {
    let counts = |line: LineId| {
        let count = |digit: Digit| {
            let count = board.count(line, digit);
            let state = if count == board.size().half() { "done" } else { "" };
            view! { <span class=format!("{state}{}", digit_class(Some(digit)))>{count.to_string()}</span> }
        };
        view! {
            <div
                class=format!("counts {}", words::axis(line.axis()))
                style=("--at", line.index().to_string())
            >
                {Digit::BOTH.into_iter().map(count).collect_view()}
            </div>
        }
    };
    board.size().lines().map(counts).collect_view()
}
