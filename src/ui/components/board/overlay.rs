//! What is drawn over the cells: frames, brackets and letters.

use leptos::prelude::*;
use nuleen_engine::{Cell, LineId, Size};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::cell::digit_class;
use super::drawing::{Bracket, Consequence, Frame, Outline};

/// A frame round a line, with the number that the text calls it by.
#[component]
pub fn LineFrame(outline: Outline, is_tight: bool) -> impl IntoView {
    let Outline { line, frame } = outline;
    let class = match frame {
        Frame::Focus => "outline focus",
        Frame::Aside => "outline aside",
        Frame::Error => "outline error",
        Frame::Veil => "veil",
    };
    // With its axis, so that it is not taken for a count or a digit.
    let (axis, number) = (words::axis(line.axis()), line.index() + 1);
    let tag = if is_tight {
        t!("line-tag-short", axis = axis, line = number)
    } else {
        t!("line-tag", axis = axis, line = number)
    };
    let number = (frame != Frame::Veil).then(|| view! { <span class="number">{tag}</span> });
    view! {
        <div class=format!("{class} {axis}") style=("--at", line.index().to_string())>
            {number}
        </div>
    }
}

#[component]
pub fn StretchBracket(bracket: Bracket, size: Size, symbols: Symbols) -> impl IntoView {
    let Bracket { line, first, length, digit } = bracket;
    let class = format!("cell{}", digit_class(Some(digit)));
    view! {
        <Beside kind="bracket" line cell=first length size>
            <span class=class>{words::glyph(symbols, digit)}</span>
        </Beside>
    }
}

#[component]
pub fn ConsequenceLabel(consequence: Consequence, size: Size) -> impl IntoView {
    let Consequence { line, cell, place } = consequence;
    view! {
        <Beside kind="letter" line cell size>
            <span>{words::order_letter(place)}</span>
        </Beside>
    }
}

/// Stands beside a cell, on the side of its line that faces the middle of the board.
#[component]
fn Beside(
    kind: &'static str,
    line: LineId,
    cell: Cell,
    #[prop(default = 1)] length: usize,
    size: Size,
    children: Children,
) -> impl IntoView {
    let side = if line.index() < size.length(line.axis().other()) / 2 { "after" } else { "before" };
    let from = cell.position(line.axis());
    view! {
        <div
            class=format!("aside-mark {kind} {} {side}", words::axis(line.axis()))
            style=("--at", line.index().to_string())
            style=("--from", from.to_string())
            style=("--length", length.to_string())
        >
            {children()}
        </div>
    }
}
