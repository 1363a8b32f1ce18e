//! The play screen.

mod controls;
mod header;
mod keys;
mod menu;
mod result;
mod status_bar;
mod transforms;

use nuleen_engine::{Grid, Size};

pub use self::keys::open_list as open_shortcuts;
pub use self::transforms::{Motion, TransformButtons};
use super::board::{Board, Picture, Stroke};
use super::prelude::*;
use super::reasoning::Reasoning;
use super::shell::Notices;
use crate::game::hint::Stage;
use crate::game::play::Game;
use crate::game::status::shown_violations;

#[component]
pub fn Play() -> impl IntoView {
    let session = &app().session;
    let motion = Motion::default();
    keys::listen(motion);
    let class = move || {
        match () {
            () if session.paused.get() => "play paused",
            () if session.has_hint() => "play hinting",
            () if session.is_over() => "play over",
            () => "play",
        }
        .to_owned()
    };
    let hint = move || {
        view! {
            <div class="panel" tabindex="0" role="group" aria-label="Hint details">
                <Button
                    label="Views"
                    icon="turn"
                    class="icon-only plain views"
                    on_press=move || transforms::open_views(motion)
                />
                <Reasoning
                    hint=move || session.seen_hint()
                    on_stage=move |stage: Stage| session.set_hint_stage(stage)
                    linked=true
                />
            </div>
        }
    };
    view! {
        <div class=class>
            <h1 class="unseen" tabindex="-1">
                "Nuleen"
            </h1>
            <header::Header />
            <div class=move || motion.class()>
                <Board
                    picture
                    counts=true
                    on_input=move |(cell, input): Stroke| session.enter(cell, input)
                />
                {when(
                    move || session.paused.get(),
                    move || {
                        view! {
                            <Empty icon="pause" title="Paused" text="The clock is stopped.">
                                <Button
                                    label="Continue"
                                    class="primary"
                                    on_press=move || session.paused.set(false)
                                />
                            </Empty>
                        }
                    },
                )}
                {when(
                    move || app().dealer.failed.get() && session.game.read().is_none(),
                    || {
                        view! {
                            <Empty icon="warning" title="No puzzle yet" text=words::WORKER_FAILED>
                                <Button
                                    label="Try again"
                                    class="primary"
                                    on_press=|| app().dealer.new_puzzle()
                                />
                            </Empty>
                        }
                    },
                )}
            </div>
            <transforms::GameTransforms motion />
            <Block class="middle">
                <status_bar::StatusBar />
                {when(move || session.has_hint(), hint)}
                {when(move || session.is_over(), || view! { <result::Outcome /> })}
                <Notices />
            </Block>
            {when(move || !session.is_over(), || view! { <controls::Controls /> })}
            {when(move || session.is_over(), || view! { <result::NextSteps /> })}
        </div>
    }
}

/// The board that rules are held against: without the cell that may still be on its way to 1.
fn settled_board(game: &Game) -> Grid {
    if game.is_over() { game.seen().all } else { app().session.unsettled.spare(game.seen().all) }
}

fn picture() -> Picture {
    let session = &app().session;
    let (hint, game) = (session.seen_hint(), session.game.read());
    let Some(game) = game.as_ref().filter(|_| !session.paused.get()) else {
        return Picture::of_clues(&Grid::empty(game.as_ref().map_or(Size::SIX, Game::size)));
    };
    let mut picture = Picture::new(&game.seen_clues(), game.seen());
    picture.solved = game.is_solved();
    let board = settled_board(game);
    picture.mark_broken(&shown_violations(&board, app().settings.read().show_errors), &board);
    if let Some(hint) = hint {
        picture.outlines.clear();
        picture.draw_hint(&hint);
    }
    picture
}
