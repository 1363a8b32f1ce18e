//! The puzzle that ends the tutorial.

use leptos::prelude::*;
use nuleen_app::route::Route;
use nuleen_engine::{Cell, Digit, Tactic};
use nuleen_game::learn::coaching::Coaching;
use nuleen_game::play::hint::{Advice, Hint, HintStage};
use nuleen_game::play::position::{Input, Position};
use nuleen_game::settings::Symbols;
use nuleen_words::{self as words, Statement, Tone};

use crate::ui::components::board::{Accent, Board, BoardDrawing, Unsettled};
use crate::ui::components::{Button, Link, Message, Variant};
use crate::ui::context::Preferences;

#[component]
pub fn CoachedPuzzle() -> impl IntoView {
    let preferences @ Preferences { symbols, .. } = expect_context();
    let (coaching, unsettled) = (RwSignal::new(Coaching::default()), Unsettled::new());
    // The board for which the player asked to be shown the cell.
    let asked_for = RwSignal::new(None);
    let hint = Memo::new(move |_| {
        let (now, board) = (coaching.get(), coaching.get().board);
        let stage =
            if asked_for.get() == Some(board) { HintStage::Why(0) } else { HintStage::Where };
        let step = now.step().filter(|_| now.sought().is_some() || stage != HintStage::Where)?;
        Some(Hint { stage, ..Hint::opening(board, Advice::Step(step)) })
    });
    let is_refused =
        move || coaching.get().refused.is_some() && !unsettled.is_on(&coaching.get().shown());
    let drawing = Signal::derive(move || drawing(&coaching.get(), hint.get(), is_refused()));
    let on_input = Callback::new(move |(cell, input): (Cell, Input)| {
        coaching.write().enter(cell, input);
        unsettled.touch(cell, coaching.get().shown());
        if coaching.get().sought().is_none() {
            preferences.choose(|it| it.had_tutorial = Some(true));
        }
    });
    let statement = move || advise(&coaching.get(), hint.get(), is_refused(), symbols.get());
    let is_solved = move || coaching.get().board.is_full();
    view! {
        <div class="stage">
            <Board drawing symbols on_input />
        </div>
        <div class="beside">
            <div role="status">{move || view! { <Message statement=statement() /> }}</div>
            <div class="actions">
                <Show when=move || !is_solved()>
                    <Button
                        label=t!("coach-show")
                        on_press=move || asked_for.set(Some(coaching.get().board))
                    />
                </Show>
                {move || {
                    let variant = if is_solved() { Variant::Primary } else { Variant::Filled };
                    let start = || {
                        view! { <Link to=Route::Play label=t!("tutorial-start-playing") variant /> }
                    };
                    coaching.get().sought().is_none().then(start)
                }}
            </div>
        </div>
    }
}

fn drawing(coaching: &Coaching, hint: Option<Hint>, is_refused: bool) -> BoardDrawing {
    let mut drawing = match &hint {
        Some(hint) => BoardDrawing::of_hint(&coaching.clues, hint),
        None => BoardDrawing::new(&coaching.clues, Position::of(coaching.board)),
    };
    drawing.solved = coaching.board.is_full();
    if let Some(entry @ (cell, _)) = coaching.refused {
        drawing.at(cell).mark = Position::of(coaching.shown()).mark(cell);
        if is_refused && !coaching.is_true(entry) {
            drawing.accent(&[cell], Accent::Wrong);
        }
    }
    drawing
}

fn advise(
    coaching: &Coaching,
    hint: Option<Hint>,
    is_refused: bool,
    symbols: Symbols,
) -> Statement {
    let (zero, sought) = (words::symbol(symbols, Digit::Zero), coaching.sought().map(Tactic::name));
    match (coaching.refused.filter(|_| is_refused), hint, sought) {
        (Some(entry), _, Some(tactic)) if coaching.is_true(entry) => {
            Tone::Warning.says(t!("coach-later"), t!("coach-later-detail", tactic = tactic))
        }
        (Some((_, digit)), ..) => Tone::Bad
            .says(t!("coach-wrong", symbol = words::symbol(symbols, digit)), t!("tutorial-again")),
        (_, Some(hint), _) if hint.stage != HintStage::Where => {
            let told = words::hint(&hint, symbols);
            Tone::Calm.says(told.so.unwrap_or(told.title), told.because)
        }
        (.., Some(tactic)) if coaching.is_move_begun() => {
            Tone::Calm.says(t!("coach-go-on", tactic = tactic), t!("coach-go-on-detail"))
        }
        (.., Some(tactic)) => Tone::Calm.says(
            t!("coach-find", tactic = tactic),
            t!("coach-find-detail", tactic = tactic, symbol = zero),
        ),
        _ if coaching.board.is_full() => {
            Tone::Good.says(t!("coach-solved"), t!("coach-solved-detail"))
        }
        _ => Tone::Good.says(t!("coach-finish"), t!("coach-finish-detail")),
    }
}
