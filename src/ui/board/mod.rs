//! The one board that play, the editor and the lessons all use.

mod cell;
mod input;
mod picture;
mod settling;

use std::cell::RefCell;

use leptos::html::Div;
use nuleen_engine::{Axis, Cell, Digit, LineId, Size};

use self::cell::{Face, digit_class};
use self::input::BoardInput;
pub use self::input::{is_command, on_key, undo_or_redo};
use self::picture::Outline;
pub use self::picture::{Accent, Picture};
pub use self::settling::Unsettled;
use super::prelude::*;
use crate::game::position::Input;

/// A cell and what the player did to it.
pub type Stroke = (Cell, Input);

#[component]
pub fn Board(
    #[prop(into)] picture: Getter<Picture>,
    /// Without this the board is only looked at.
    #[prop(optional, into)]
    on_input: Option<Handler<Stroke>>,
    /// Typing moves on to the next cell.
    #[prop(optional)]
    typewriter: bool,
    /// Shows counts beside the lines, if the player wants them.
    #[prop(optional)]
    counts: bool,
) -> impl IntoView {
    let picture = Memo::new(move |_| picture.get());
    let size = Memo::new(move |_| picture.read().size());
    let element = NodeRef::<Div>::new();
    let input = on_input.map(|on_input| BoardInput::attach(element, size, on_input, typewriter));
    let has_counts = move || counts && app().settings.read().show_counts;
    let class = move || {
        let solved = if picture.read().solved { " solved" } else { "" };
        let counted = if has_counts() { " counted" } else { "" };
        let active = if input.is_some() { " active" } else { "" };
        format!("board size-{}{solved}{counted}{active}", size.get().side())
    };
    let outlines = move || live(move || each(picture.read().outlines.clone(), outline));
    let cells = move || {
        let size = size.get();
        keep_painted(element, size, picture, input);
        empty_cells(size)
    };
    view! {
        <div class=class>
            <div class="cells" role="grid" aria-label="Puzzle" node_ref=element>
                {live(cells)}
            </div>
            <div class="overlay" aria-hidden="true">
                {when(move || !picture.read().outlines.is_empty(), outlines)}
                {live(move || only(has_counts(), || line_counts(&picture.read())))}
            </div>
        </div>
    }
}

fn empty_cells(size: Size) -> AnyView {
    each(0..size.side(), |row| {
        let cells = each(0..size.side(), |column| {
            let index = size.index(Cell::new(row, column)).to_string();
            view! {
                <div role="gridcell">
                    <button type="button" data-cell=index></button>
                </div>
            }
        });
        view! {
            <div role="row" class=format!("at-{row}")>
                {cells}
            </div>
        }
    })
}

/// One effect paints the cells that changed. With effects of their own, the hundred cells took
/// most of the time of a tap and of the start.
fn keep_painted(
    element: NodeRef<Div>,
    size: Size,
    picture: Memo<Picture>,
    input: Option<BoardInput>,
) {
    let painted = RefCell::new(vec![None; size.area()]);
    effect(move || {
        let (picture, symbols) = (picture.read(), app().symbols());
        let tab_stop = input.map_or(Cell::new(0, 0), BoardInput::cursor);
        let Some(board) = element.get().filter(|_| picture.size() == size) else { return };
        for (cell, painted) in size.cells().zip(painted.borrow_mut().iter_mut()) {
            let face =
                Face { cell, look: picture.look(cell), symbols, is_tab_stop: cell == tab_stop };
            if painted.replace(face) != Some(face) {
                let row = board.children().item(cell.row() as u32);
                let button = row.and_then(|row| {
                    row.children().item(cell.column() as u32)?.first_element_child()
                });
                button.inspect(|button| face.paint(button));
            }
        }
    });
}

fn line_class(kind: &str, line: LineId) -> String {
    let axis = if line.axis() == Axis::Row { "row" } else { "column" };
    format!("{kind} {axis} at-{}", line.index())
}

/// A frame round a line, with the number that the text calls it by.
fn outline(Outline { line, tone }: Outline) -> AnyView {
    let number = span("number", (line.index() + 1).to_string());
    view! { <div class=line_class(&["outline ", tone].concat(), line)>{number}</div> }.into_any()
}

fn line_counts(picture: &Picture) -> AnyView {
    each(picture.size().lines(), |line| {
        let count = |digit| {
            let count = picture.position.all.count(line, digit);
            let state = if count == picture.size().half() { " done" } else { "" };
            span(&[digit_class(Some(digit)), state].concat(), count.to_string())
        };
        view! { <div class=line_class("counts", line)>{each(Digit::BOTH, count)}</div> }
    })
}

/// One line on its own, as wide as the board: each cell's digit and further classes.
pub fn strip(class: &str, label: String, cells: Vec<(Option<Digit>, &str)>) -> AnyView {
    let symbols = app().symbols();
    let name = |&(digit, _): &(Option<Digit>, _)| digit.map_or("empty", |it| symbols.name(it));
    let label = format!("{label}: {}", cells.iter().map(name).collect::<Vec<_>>().join(" "));
    let cell = |(digit, class): (Option<Digit>, &str)| {
        let glyph = digit.map_or("", |digit| symbols.glyph(digit));
        span(&["cell ", class, digit_class(digit)].concat(), glyph)
    };
    view! {
        <div class=["strip ", class].concat() role="img" aria-label=label>
            {each(cells, cell)}
        </div>
    }
    .into_any()
}
