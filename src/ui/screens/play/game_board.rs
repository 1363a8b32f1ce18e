//! The board, or what stands in its place while the game is paused or missing.

use leptos::prelude::*;
use nuleen_engine::{Cell, Grid, Size};
use nuleen_game::play::comparison::Comparison;
use nuleen_game::play::game::Game;
use nuleen_game::play::hint::Hint;
use nuleen_game::play::position::Input;
use nuleen_game::play::session::Action;
use nuleen_game::play::status::shown_violations;
use nuleen_game::settings::ShowErrors;

use crate::ui::components::board::{Board, BoardDrawing, Unsettled};
use crate::ui::components::{Button, Empty, IconName, Motion, Variant};
use crate::ui::context::{Dealer, Playing, Preferences, Workers};

#[component]
pub fn GameBoard(
    unsettled: Unsettled,
    motion: RwSignal<Motion>,
    comparison: RwSignal<Option<Comparison>>,
) -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let workers = expect_context::<Workers>();
    let drawing = Signal::derive(move || {
        let (hint, show_errors) = (playing.hint.read(), settings.read().show_errors);
        let shown = playing.game(|game| drawing(game, hint.as_ref(), unsettled, show_errors));
        shown.unwrap_or_else(|| BoardDrawing::of_clues(&Grid::empty(Size::SIX)))
    });
    let on_input = Callback::new(move |(cell, input): (Cell, Input)| {
        if playing.enter(cell, input)
            && let Some(board) = playing.game(|game| game.seen().all)
        {
            unsettled.touch(cell, board);
        }
    });
    view! {
        <div class=move || motion.get().stage_class()>
            <Board
                drawing
                symbols
                on_input
                tap=preferences.tap()
                has_counts=preferences.has_counts()
                comparison
                game=Signal::derive(move || dealer.games_opened.get())
            />
            <Show when=move || playing.phase.read().is_paused>
                <Empty icon=IconName::Pause title=t!("paused") text=t!("paused-detail")>
                    <Button
                        label=t!("continue")
                        variant=Variant::Primary
                        on_press=move || playing.play(Action::Continue)
                    />
                </Empty>
            </Show>
            <Show when=move || workers.has_failed.get() && playing.puzzle.read().is_none()>
                <Empty icon=IconName::Warning title=t!("no-puzzle-yet") text=t!("worker-failed")>
                    <Button
                        label=t!("try-again")
                        variant=Variant::Primary
                        on_press=move || dealer.new_puzzle()
                    />
                </Empty>
            </Show>
        </div>
    }
}

/// The board that rules are held against: without the cell that may still be on its way to 1.
pub fn settled_board(game: &Game, unsettled: Unsettled) -> Grid {
    if game.is_over() { game.seen().all } else { unsettled.spare(game.seen().all) }
}

fn drawing(
    game: &Game,
    hint: Option<&Hint>,
    unsettled: Unsettled,
    show_errors: ShowErrors,
) -> BoardDrawing {
    if game.is_paused() {
        return BoardDrawing::of_clues(&Grid::empty(game.seen_size()));
    }
    if let Some(hint) = hint {
        return BoardDrawing::of_hint(&game.seen_clues(), hint);
    }
    let mut drawing = BoardDrawing::new(&game.seen_clues(), game.seen());
    drawing.solved = game.is_solved();
    let board = settled_board(game, unsettled);
    drawing.mark_broken(&shown_violations(&board, show_errors), &board);
    drawing
}
