//! The signs between the cells, and the buttons that set them.

use leptos::prelude::*;
use nuleen_engine::{Edge, Sign, Size};
use nuleen_words as words;

use super::cell::note_text;
use super::drawing::{Accent, BoardDrawing, Frame, SignLook};

/// A layer over the cells, which takes no tap from them.
#[component]
pub fn Signs(drawing: Memo<BoardDrawing>) -> impl IntoView {
    let looks = Memo::new(move |_| {
        let drawing = drawing.read();
        let is_framed = |edge: Edge| {
            drawing.outlines.iter().any(|it| it.line == edge.line() && it.frame != Frame::Veil)
        };
        let is_veiled = drawing.outlines.iter().any(|it| it.frame == Frame::Veil);
        Vec::from_iter(
            drawing.signs.iter().map(|(&edge, &look)| (edge, look, is_veiled && !is_framed(edge))),
        )
    });
    let plate = |(edge, look, is_faded): (Edge, SignLook, bool)| {
        let [first, _] = edge.cells();
        view! {
            <span
                class=format!(
                    "sign {} {}",
                    words::axis(edge.axis()),
                    look.sign.map_or("", words::sign_key),
                )
                class:faded=is_faded
                class:broken=look.is_broken
                class:evidence=look.accent == Accent::Evidence
                class:suspect=look.accent == Accent::Suspect
                class:noted=look.note.is_some()
                data-note=look.note.map(note_text)
                style=("--row", first.row().to_string())
                style=("--column", first.column().to_string())
            >
                {look.sign.map(|sign| view! { <SignGlyph sign /> })}
            </span>
        }
    };
    view! { <div class="signs">{move || looks.get().into_iter().map(plate).collect_view()}</div> }
}

/// In strokes, since a font's own would sit off centre.
#[component]
pub fn SignGlyph(sign: Sign) -> impl IntoView {
    let strokes = if sign == Sign::Equal { "M5 7.5h10M5 12.5h10" } else { "M6 6l8 8M14 6l-8 8" };
    view! {
        <svg class="sign-glyph" viewBox="1.5 1.5 17 17" aria-hidden="true">
            <path d=strokes />
        </svg>
    }
}

/// A button on every edge. Together they cover the cells, so that a tap goes to the nearest edge.
#[component]
pub fn EdgeButtons(
    size: Size,
    drawing: Memo<BoardDrawing>,
    on_edge: Callback<Edge>,
) -> impl IntoView {
    let button = move |edge: Edge| {
        let [first, _] = edge.cells();
        view! {
            <button
                type="button"
                class=format!("edge {}", words::axis(edge.axis()))
                tabindex="-1"
                aria-label=move || words::edge(edge, drawing.read().position.all.sign(edge))
                style=("--row", first.row().to_string())
                style=("--column", first.column().to_string())
                on:click=move |_| on_edge.run(edge)
            ></button>
        }
    };
    view! { <div class="overlay edges">{size.edges().map(button).collect_view()}</div> }
}
