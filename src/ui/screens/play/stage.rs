//! The board, or what stands in its place while the game is paused or missing.

use leptos::prelude::*;
use nuleen_engine::{Cell, Grid, Size};

use crate::game::play::Game;
use crate::game::position::Input;
use crate::game::session::{Action, Session};
use crate::game::settings::ShowErrors;
use crate::game::status::shown_violations;
use crate::ui::components::board::{Board, Picture, Unsettled};
use crate::ui::components::{Button, Empty, IconName, Motion, Variant};
use crate::ui::context::{Dealer, Playing, Preferences, Workers};

#[component]
pub fn Stage(unsettled: Unsettled, motion: RwSignal<Motion>) -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let workers = expect_context::<Workers>();
    let picture = Signal::derive(move || match &*playing.session.read() {
        Some(session) if !session.game.is_paused() => {
            picture(session, unsettled, settings.read().show_errors)
        }
        hidden => {
            Picture::of_clues(&Grid::empty(hidden.as_ref().map_or(Size::SIX, |it| it.game.size())))
        }
    });
    let on_input = Callback::new(move |(cell, input): (Cell, Input)| {
        let board = || playing.game(|game| game.seen().all);
        let before = board();
        playing.play(Action::Enter(cell, input));
        if let Some(after) = board().filter(|&after| Some(after) != before) {
            unsettled.touch(cell, after);
        }
    });
    view! {
        <div class=move || motion.get().stage_class()>
            <Board
                picture
                symbols
                on_input
                tap=preferences.tap()
                has_counts=preferences.has_counts()
            />
            <Show when=move || playing.game_is(Game::is_paused)>
                <Empty icon=IconName::Pause title=t!("paused") text=t!("paused-detail")>
                    <Button
                        label=t!("continue")
                        variant=Variant::Primary
                        on_press=move || playing.play(Action::Continue)
                    />
                </Empty>
            </Show>
            <Show when=move || workers.has_failed.get() && playing.session.read().is_none()>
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

fn picture(session: &Session, unsettled: Unsettled, show_errors: ShowErrors) -> Picture {
    let game = &session.game;
    if let Some(hint) = session.seen_hint() {
        return Picture::of_hint(&game.seen_clues(), &hint);
    }
    let mut picture = Picture::new(&game.seen_clues(), game.seen());
    picture.solved = game.is_solved();
    let board = settled_board(game, unsettled);
    picture.mark_broken(&shown_violations(&board, show_errors), &board);
    picture
}
