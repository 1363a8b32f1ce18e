//! The one board that play, the editor and the lessons all use.

mod input;
mod picture;
mod settling;

use leptos::html::Div;
use nuleen_engine::{Axis, Cell, Digit, LineId, Size};

use self::input::Controls;
pub use self::input::{is_command, on_key, undo_or_redo};
pub use self::picture::{Accent, Picture};
use self::picture::{Look, Outline};
pub use self::settling::Unsettled;
use super::prelude::*;
use crate::game::position::{Input, Mark};

/// A cell and what the player did to it.
pub type Entry = (Cell, Input);

#[component]
pub fn Board(
    #[prop(into)] picture: Getter<Picture>,
    /// Without this the board is only looked at.
    #[prop(optional, into)]
    on_input: Option<Handler<Entry>>,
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
    let controls = on_input.map(|on_input| Controls::attach(element, size, on_input, typewriter));
    let class = move || {
        let solved = if picture.read().solved { " solved" } else { "" };
        let counted = if counts && app().settings.read().show_counts { " counted" } else { "" };
        let active = if controls.is_some() { " active" } else { "" };
        format!("board size-{}{solved}{counted}{active}", size.get().side())
    };
    let rows = move || {
        let size = size.get();
        each(size.lines().take(size.side()), |row| {
            let cells = each(row.cells(size), |cell| cell_view(cell, size, picture, controls));
            view! {
                <div role="row" class=format!("at-{}", row.index())>
                    {cells}
                </div>
            }
        })
    };
    view! {
        <div class=class>
            <div class="cells" role="grid" aria-label="Puzzle" node_ref=element>
                {live(rows)}
            </div>
            <div class="overlay" aria-hidden="true">
                {live(move || each(picture.read().outlines.clone(), outline))}
                {when(
                    move || counts && app().settings.read().show_counts,
                    move || live(move || line_counts(size.get(), picture)),
                )}
            </div>
        </div>
    }
}

fn cell_view(
    cell: Cell,
    size: Size,
    picture: Memo<Picture>,
    controls: Option<Controls>,
) -> AnyView {
    let look = Memo::new(move |_| picture.read().look(cell));
    let name = move || {
        let Look { mark, is_clue, is_broken, note, .. } = look.get();
        let clue = if is_clue { ", clue" } else { "" };
        let broken = if is_broken { ", breaks a rule" } else { "" };
        let note = note.map_or(String::new(), |level| {
            format!(", removable for {}", words::stars_name(level, true))
        });
        format!("{}{clue}{broken}{note}", words::cell(cell, mark, app().symbols()))
    };
    let face = move || {
        let look = look.get();
        let asks = if matches!(look.accent, Accent::Target | Accent::Chosen) { "?" } else { "" };
        look.ghost
            .or(look.mark.digit())
            .map_or(asks, |digit| app().symbols().glyph(digit))
            .to_owned()
    };
    let note = move || {
        look.get().note.map(|level| {
            if level.number() > 5 { "5+".to_owned() } else { level.number().to_string() }
        })
    };
    let is_stop =
        move || controls.map_or(cell == Cell::new(0, 0), |controls| controls.cursor() == cell);
    view! {
        <div role="gridcell">
            <button
                type="button"
                class=move || cell_class(look.get())
                data-cell=size.index(cell).to_string()
                data-note=note
                tabindex=move || if is_stop() { "0" } else { "-1" }.to_owned()
                aria-label=name
            >
                {live(face)}
            </button>
        </div>
    }
    .into_any()
}

pub fn digit_class(digit: Option<Digit>) -> &'static str {
    digit.map_or("", |digit| if digit == Digit::Zero { " zero" } else { " one" })
}

fn cell_class(look: Look) -> String {
    let kind = match look.mark {
        _ if look.ghost.is_some() => " ghost",
        Mark::Pencil(_) => " pencil",
        _ if look.is_clue => " clue",
        _ => "",
    };
    let accent = match look.accent {
        Accent::None => "",
        Accent::Evidence => " evidence",
        Accent::Target | Accent::Chosen => " target",
        Accent::Wrong => " wrong",
        Accent::Open => " open",
    };
    let broken = if look.is_broken { " broken" } else { "" };
    ["cell", digit_class(look.ghost.or(look.mark.digit())), kind, accent, broken].concat()
}

fn line_class(kind: &str, line: LineId) -> String {
    format!(
        "{kind} {} at-{}",
        if line.axis() == Axis::Row { "row" } else { "column" },
        line.index()
    )
}

/// A frame round a line, with the number that the text calls it by.
fn outline(Outline { line, tone }: Outline) -> AnyView {
    view! {
        <div class=line_class(
            &["outline ", tone].concat(),
            line,
        )>{span("number", (line.index() + 1).to_string())}</div>
    }
    .into_any()
}

fn line_counts(size: Size, picture: Memo<Picture>) -> AnyView {
    each(size.lines(), |line| {
        let count = move |digit| {
            let count = picture.read().position.all.count(line, digit);
            let state = if count == size.half() { " done" } else { "" };
            span(&[digit_class(Some(digit)), state].concat(), count.to_string())
        };
        view! { <div class=line_class("counts", line)>{live(move || each(Digit::BOTH, count))}</div> }
    })
}

/// One line on its own, as wide as the board: each cell's digit and further classes.
pub fn strip(class: &str, label: String, cells: Vec<(Option<Digit>, &str)>) -> AnyView {
    let symbols = app().symbols();
    let names: Vec<&str> =
        cells.iter().map(|(digit, _)| digit.map_or("empty", |it| symbols.name(it))).collect();
    let label = format!("{label}: {}", names.join(" "));
    let cell = |(digit, class): (Option<Digit>, &str)| {
        span(
            &["cell ", class, digit_class(digit)].concat(),
            digit.map_or("", |digit| symbols.glyph(digit)),
        )
    };
    view! {
        <div class=["strip ", class].concat() role="img" aria-label=label>
            {each(cells, cell)}
        </div>
    }
    .into_any()
}
