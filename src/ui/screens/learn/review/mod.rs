//! The review: the player's own solve, and the puzzle's solution step by step.

mod own;
mod path;
mod timeline;

use leptos::prelude::*;
use nuleen_app::route::{Reviewed, Route};
use nuleen_engine::Grid;
use nuleen_game::Timestamp;
use nuleen_game::learn::exhibit::Exhibit;
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::Deal;
use nuleen_game::scores::records::Record;

use self::own::OwnSolve;
use self::path::SolutionPath;
use crate::ui::components::board::{Board, BoardDrawing};
use crate::ui::components::{Choice, Page};
use crate::ui::context::{PlayerData, Playing, Preferences};

#[component]
pub fn ReviewPage(reviewed: Reviewed) -> impl IntoView {
    let Reviewed { clues, solved_at, stall } = reviewed;
    let symbols = expect_context::<Preferences>().symbols;
    let (own, shows_own) = (own_game(clues, solved_at), RwSignal::new(true));
    let exhibit = RwSignal::new(Exhibit::of_clues(clues));
    let choice = move || {
        own.read().as_ref()?.as_ref()?;
        Some(view! {
            <Choice
                label=t!("review")
                options=vec![(true, t!("review-your-solve")), (false, t!("review-solution"))]
                chosen=move || shows_own.get()
                on_choose=move |chosen| shows_own.set(chosen)
            />
        })
    };
    let chosen_part = move || {
        Some(match own.get()? {
            Some(game) if shows_own.get() => view! { <OwnSolve game stall exhibit /> }.into_any(),
            own => {
                let clues = own.map_or(clues, |game| game.seen_clues());
                view! { <SolutionPath clues exhibit /> }.into_any()
            }
        })
    };
    view! {
        <Page title=t!("review") parent=Route::Play class="with-board study review">
            {choice}
            <div class="stage">
                <Board
                    drawing=Signal::derive(move || BoardDrawing::of_exhibit(&exhibit.read()))
                    symbols
                />
            </div>
            <div class="beside">{chosen_part}</div>
        </Page>
    }
}

/// The player's finished game of these clues, if there is one; `None` until that is known.
fn own_game(clues: Grid, solved_at: Option<Timestamp>) -> Signal<Option<Option<Game>>> {
    let is_meant = move |puzzle: Deal, at| {
        solved_at.is_none_or(|meant| meant == at) && puzzle.view_showing(&clues).is_some()
    };
    let on_screen = untrack(|| expect_context::<Playing>().game(Game::clone));
    if let Some(game) =
        on_screen.filter(|it| it.is_over() && is_meant(it.data().puzzle, it.data().at))
    {
        return Signal::stored(Some(Some(game).filter(|game| !game.data().log.is_empty())));
    }
    let games = expect_context::<PlayerData>().solved_games(move |results: &[Record]| {
        Vec::from_iter(results.iter().rfind(|it| is_meant(it.deal(), it.at)).cloned())
    });
    Memo::new(move |_| Some(games.get()?.pop())).into()
}
