//! The play screen.

mod controls;
mod game_board;
mod header;
mod hint_panel;
mod keys;
mod menu;
mod new_puzzle;
mod next_steps;
mod notices;
mod overlay;
mod reference;
mod result;
mod sheets;
mod status_bar;
mod views;

use leptos::prelude::*;
use nuleen_engine::Transform;
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;

use self::controls::Controls;
use self::game_board::GameBoard;
use self::header::Header;
use self::hint_panel::HintPanel;
use self::next_steps::{NextSteps, focus_way_on};
use self::notices::PlayNotices;
use self::overlay::{OpenSheet, PlaySheet};
use self::reference::Reference;
use self::result::Outcome;
use self::sheets::Sheets;
use self::status_bar::StatusBar;
use self::views::Transforms;
use crate::browser::page;
use crate::ui::components::board::{Unsettled, focus_cell, focus_cursor};
use crate::ui::components::{Motion, after_render};
use crate::ui::context::{Dealer, Environment, Playing};

#[component]
pub fn Play() -> impl IntoView {
    let playing = expect_context::<Playing>();
    let sheet = OpenSheet::provide();
    let (unsettled, motion) = (Unsettled::new(), RwSignal::new(Motion::default()));
    let comparison = RwSignal::new(None);
    let is_over = Memo::new(move |_| playing.phase.read().is_over);
    let is_paused = move || playing.phase.read().is_paused;
    let has_hint = move || playing.hint.read().is_some();
    let on_transform = Callback::new(move |by: Transform| {
        if !is_paused() {
            playing.play(Action::Transform(by));
            motion.write().play(by);
        }
    });
    let is_tall =
        Memo::new(move |_| playing.game_is(|it| it.seen_size().rows() > it.seen_size().columns()));
    let has_room = reference::has_room();
    keys::listen(on_transform);
    run_clock_while_in_view(sheet);
    guide_focus(is_over, sheet);
    prepare_next_puzzle(is_over);
    hint_panel::ask_worker_when_needed();

    view! {
        <div
            class="play"
            class:paused=is_paused
            class:hinting=has_hint
            class:over=is_over
            class:tall=is_tall
        >
            <h1 class="unseen" tabindex="-1">
                {t!("app-name")}
            </h1>
            <Header />
            <GameBoard unsettled motion comparison />
            <div class="middle">
                <StatusBar unsettled comparison />
                <Show when=move || has_room.get()>
                    <Reference />
                </Show>
                <Show when=has_hint>
                    <HintPanel />
                </Show>
                <Show when=move || is_over.get()>
                    <Outcome />
                </Show>
            </div>
            <PlayNotices />
            <Transforms on_transform />
            <Show when=move || is_over.get() fallback=Controls>
                <NextSteps />
            </Show>
        </div>
        <Sheets on_transform />
    }
}

/// Only the sheet of views lets the player study the position.
fn run_clock_while_in_view(sheet: OpenSheet) {
    let (playing, environment) = (expect_context::<Playing>(), expect_context::<Environment>());
    Effect::new(move || {
        let is_uncovered = matches!(sheet.get(), None | Some(PlaySheet::Views));
        playing.set_board_in_view(environment.is_visible.get() && is_uncovered);
    });
    on_cleanup(move || playing.set_board_in_view(false));
}

/// From the first move on, so that it takes nothing from the start. The choice under New puzzle may
/// change until the end.
fn prepare_next_puzzle(is_over: Memo<bool>) {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let is_started = Memo::new(move |_| playing.game_is(Game::is_started));
    Effect::new(move || {
        if is_over.get() || is_started.get() {
            dealer.prepare_next();
        }
    });
}

/// The keyboard goes on from Next puzzle after a game, from the first cell of a new one, and from
/// where it was after a pause.
fn guide_focus(is_over: Memo<bool>, sheet: OpenSheet) {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let has_game = StoredValue::new(playing.puzzle.read_untracked().is_some());
    Effect::watch(
        move || (dealer.games_opened.get(), is_over.get()),
        move |&(_, is_over), _, _| {
            let had_game = std::mem::replace(&mut *has_game.write_value(), true);
            // A sheet that speaks of the game before must not act on this one.
            if !matches!(untrack(|| sheet.get()), Some(PlaySheet::NewPuzzle | PlaySheet::Shortcuts))
            {
                sheet.close();
            }
            if is_over {
                after_render(focus_way_on);
            } else if had_game {
                after_render(|| focus_cell(0));
            }
        },
        false,
    );
    let is_paused = Memo::new(move |_| playing.phase.read().is_paused);
    Effect::watch(
        move || is_paused.get(),
        move |&is_paused, _, _| {
            // The clock's own button stays, and keeps the focus.
            if !is_paused && !is_over.get_untracked() && page::find(".clock:focus").is_none() {
                after_render(focus_cursor);
            }
        },
        false,
    );
}
