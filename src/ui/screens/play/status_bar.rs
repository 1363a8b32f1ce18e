//! The status bar, and beside it what to do with pencil marks.

use leptos::prelude::*;
use nuleen_engine::{Grid, Size};
use nuleen_game::play::comparison::Comparison;
use nuleen_game::play::session::Action;
use nuleen_game::play::status::{Status, status};
use nuleen_words::{self as words, Tone};

use super::game_board::settled_board;
use crate::ui::components::board::Unsettled;
use crate::ui::components::{Button, Message, Variant};
use crate::ui::context::{Playing, Preferences};

#[derive(Clone, Copy, PartialEq)]
enum StatusLine {
    NoGame,
    Revealed,
    Compared(Comparison),
    Status(Status),
}

#[component]
pub fn StatusBar(unsettled: Unsettled, comparison: RwSignal<Option<Comparison>>) -> impl IntoView {
    let playing = expect_context::<Playing>();
    let Preferences { settings, symbols, is_practised, .. } = expect_context();
    let shown = Memo::new(move |earlier: Option<&StatusLine>| {
        let now = playing.game(|game| match earlier {
            _ if game.data().revealed => StatusLine::Revealed,
            // While a cell is being cycled, the bar stays as it was unless that mends a broken rule.
            Some(
                &kept @ StatusLine::Status(Status::LocalRulesApply | Status::LocalRulesRunOut),
            ) if !game.is_over() && unsettled.is_on(&game.seen().all) => kept,
            _ => StatusLine::Status(status(
                &settled_board(game, unsettled),
                settings.read().show_errors,
            )),
        });
        comparison.get().map(StatusLine::Compared).or(now).unwrap_or(StatusLine::NoGame)
    });
    let clues = move || playing.puzzle.get().map_or(Grid::empty(Size::SIX), |it| it.deal.clues);
    let statement = move || match shown.get() {
        StatusLine::NoGame => Tone::Neutral.says(t!("status-making"), t!("one-moment")),
        StatusLine::Revealed => {
            Tone::Neutral.says(t!("status-revealed"), t!("status-revealed-detail"))
        }
        StatusLine::Compared(comparison) => words::comparison(&comparison, symbols.get()),
        StatusLine::Status(status) => words::status(status, &clues(), symbols.get()),
    };
    let is_quiet = move || {
        is_practised.get()
            && !clues().size().is_odd()
            && shown.get() == StatusLine::Status(Status::LocalRulesApply)
    };
    view! {
        <div class="status-row" class:quiet=is_quiet>
            <div role="status">{move || view! { <Message statement=statement() /> }}</div>
            <Show when=move || {
                playing.game_is(|game| game.position().has_pencil() && !game.is_over())
            }>
                <PencilButton
                    label=t!("keep-pencil")
                    short=t!("keep-pencil-short")
                    action=Action::KeepPencil
                />
                <PencilButton
                    label=t!("drop-pencil")
                    short=t!("drop-pencil-short")
                    action=Action::DropPencil
                />
            </Show>
        </div>
    }
}

#[component]
fn PencilButton(label: String, short: String, action: Action) -> impl IntoView {
    let playing = expect_context::<Playing>();
    view! {
        <Button label variant=Variant::Small hide_label=true on_press=move || playing.play(action)>
            <span aria-hidden="true">{short}</span>
        </Button>
    }
}
