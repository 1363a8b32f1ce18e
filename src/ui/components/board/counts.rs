//! The counts beside the lines. Touching one brings out its line and those that it could copy.

use leptos::prelude::*;
use nuleen_engine::{Axis, Cell, Digit, LineId, Size};
use nuleen_game::play::comparison::{Comparison, lacks};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::cell::digit_class;
use super::drawing::{BoardDrawing, Outline};
use crate::ui::components::keys::{is_command, on_key};
use crate::ui::components::{Icon, IconName};

#[derive(Clone, Copy)]
pub struct Comparer {
    pub shown: RwSignal<Option<Comparison>>,
    drawing: Memo<BoardDrawing>,
    /// `None` on a board that is only looked at.
    cursor: Option<Signal<Cell>>,
}

impl Comparer {
    pub fn new(
        shown: RwSignal<Option<Comparison>>,
        drawing: Memo<BoardDrawing>,
        cursor: Option<Signal<Cell>>,
        has_counts: Signal<bool>,
    ) -> Self {
        // A hint or a broken rule brings frames of its own, which then take over.
        Effect::new(move |before: Option<(Vec<Outline>, bool)>| {
            let drawing = drawing.read();
            let now = (drawing.outlines.clone(), has_counts.get());
            let kept = shown.get_untracked().filter(|_| before.as_ref() == Some(&now));
            let carried = kept.and_then(|it| it.carried_to(drawing.position.all));
            shown.maybe_update(|shown| std::mem::replace(shown, carried) != carried);
            now
        });
        let comparer = Self { shown, drawing, cursor };
        on_key(move |key, event| !is_command(event) && comparer.press(key));
        comparer
    }

    fn press(self, key: &str) -> bool {
        match (key, self.cursor) {
            ("r", Some(cursor)) => self.toggle(cursor.get().line(Axis::Row)),
            ("c", Some(cursor)) => self.toggle(cursor.get().line(Axis::Column)),
            ("escape", _) if self.shown.read().is_some() => self.shown.set(None),
            _ => return false,
        }
        true
    }

    fn is_on(self, line: LineId) -> bool {
        self.shown.get().is_some_and(|it| it.line == line)
    }

    fn toggle(self, line: LineId) {
        let board = self.drawing.read().position.all;
        self.shown.set((!self.is_on(line)).then_some(Comparison { board, line }));
    }
}

#[component]
pub fn LineCounts(size: Size, comparer: Comparer, symbols: Signal<Symbols>) -> impl IntoView {
    view! {
        <div role="group" aria-label=t!("show-counts")>
            {size.lines().map(|line| view! { <Count line comparer symbols /> }).collect_view()}
        </div>
    }
}

#[component]
fn Count(line: LineId, comparer: Comparer, symbols: Signal<Symbols>) -> impl IntoView {
    let Comparer { drawing, cursor, .. } = comparer;
    let state = Memo::new(move |_| {
        let drawing = drawing.read();
        (lacks(&drawing.position.all, line), drawing.broken_lines.contains(&line))
    });
    let name = move || {
        state.track();
        words::lack(&drawing.read_untracked().position.all, line, symbols.get())
    };
    let figure = |(digit, count): (Digit, usize)| {
        (count > 0).then(|| view! { <span class=digit_class(Some(digit))>{count}</span> })
    };
    let contents = move || match state.get() {
        ([0, 0], false) => view! { <Icon name=IconName::Check /> }.into_any(),
        ([0, 0], true) => view! { <Icon name=IconName::Warning /> }.into_any(),
        (lacks, _) => Digit::BOTH.into_iter().zip(lacks).map(figure).collect_view().into_any(),
    };
    // Tab goes from the cursor's cell to the two counts of that cell.
    let is_tab_stop = move || cursor.is_none_or(|cursor| cursor.get().line(line.axis()) == line);
    view! {
        <button
            type="button"
            class=format!("counts {}", words::axis(line.axis()))
            style=("--at", line.index().to_string())
            aria-label=name
            aria-pressed=move || comparer.is_on(line).to_string()
            tabindex=move || if is_tab_stop() { "0" } else { "-1" }
            on:click=move |_| comparer.toggle(line)
        >
            {contents}
        </button>
    }
}
