//! One rule of the tutorial, with a right and a wrong example and a cell to tap.

use leptos::prelude::*;
use nuleen_engine::{Cell, Digit, LineId};
use nuleen_game::learn::tutorial::{Rule, grid_of};
use nuleen_game::play::position::{Input, Position};
use nuleen_words::{self as words, Tone};

use crate::ui::components::board::{Accent, Board, BoardDrawing, Strip, StripCell, Unsettled};
use crate::ui::components::{Button, Message, Variant};
use crate::ui::context::Preferences;

#[component]
pub fn RuleTask(rule: Rule, on_done: Callback<()>) -> impl IntoView {
    let symbols = expect_context::<Preferences>().symbols;
    let (clues, cell, answer) = rule.task();
    let (entered, unsettled) = (RwSignal::new(None::<Digit>), Unsettled::new());
    let (number, zero) = (rule as usize + 1, move || words::symbol(symbols.get(), Digit::Zero));
    let board = move || rule.answered(entered.get());
    let violations = move || unsettled.spare(board()).violations();
    let drawing = Signal::derive(move || {
        let mut drawing = BoardDrawing::new(&clues, Position::of(board()));
        drawing.accent(&[cell], Accent::Target);
        drawing.mark_broken(&violations(), &board());
        drawing
    });
    let on_input = Callback::new(move |(tapped, input): (Cell, Input)| {
        if tapped == cell {
            entered.set(input.applied_to(entered.get()));
            unsettled.touch(cell, board());
        }
    });
    let is_right = move || entered.get() == Some(answer);
    let feedback = move || match violations().first() {
        _ if is_right() => {
            Tone::Good.says(t!("right"), t!("tutorial-reason", rule = number, symbol = zero()))
        }
        Some(&broken) => {
            Tone::Bad.says(words::violation(broken, symbols.get()).detail, t!("tutorial-again"))
        }
        None => Tone::Neutral.says(t!("tutorial-your-turn"), t!("tutorial-how", symbol = zero())),
    };
    let (right, wrong) = rule.examples();
    view! {
        <h2>{t!("tutorial-rule-title", rule = number)}</h2>
        <p>{move || t!("tutorial-rule", rule = number, symbol = zero())}</p>
        <div class="examples">
            <Example title=t!("right") class="example good" rows=right />
            <Example title=t!("wrong") class="example bad" rows=wrong />
        </div>
        <div class="stage">
            <Board drawing symbols on_input />
        </div>
        <div class="instruction">
            <div role="status">{move || view! { <Message statement=feedback() /> }}</div>
            <Show when=is_right>
                <Button label=t!("next") variant=Variant::Primary on_press=on_done />
            </Show>
        </div>
    }
}

#[component]
fn Example(title: String, class: &'static str, rows: &'static [&'static str]) -> impl IntoView {
    let symbols = expect_context::<Preferences>().symbols.get_untracked();
    let grid = grid_of(rows);
    let broken: Vec<Cell> =
        grid.violations().iter().flat_map(|violation| violation.cells(&grid)).collect();
    let look = |cell| {
        (grid.get(cell), if broken.contains(&cell) { StripCell::Broken } else { StripCell::Plain })
    };
    let strip = |line: LineId| {
        let cells = line.cells(grid.size()).map(look).collect();
        view! { <Strip label=title.clone() cells symbols /> }
    };
    let strips = grid.size().lines().skip(1).take(rows.len()).map(strip).collect_view();
    view! {
        <div class=class>
            <p class="title">{title}</p>
            {strips}
        </div>
    }
}
