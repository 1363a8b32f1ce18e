//! The open hint, under the board.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::worker;
use crate::game::session::{Action, Session};
use crate::ui::components::{Button, IconName, Reasoning, Variant};
use crate::ui::context::{Playing, Preferences, Workers};

#[component]
pub fn HintPanel() -> impl IntoView {
    let (playing, sheet) = (expect_context::<Playing>(), expect_context::<OpenSheet>());
    let symbols = expect_context::<Preferences>().symbols;
    view! {
        <div class="panel" tabindex="0" role="group" aria-label=t!("hint-details")>
            <Button
                label=t!("views")
                icon=IconName::Turn
                variant=Variant::IconOnly
                class="views"
                on_press=move || sheet.open(PlaySheet::Views)
            />
            <Reasoning
                hint=Signal::derive(move || playing.hint())
                symbols
                on_stage=Callback::new(move |stage| playing.play(Action::ShowHintStage(stage)))
                linked=true
                has_pencil=Signal::derive(move || {
                    playing.game_is(|game| game.position().has_pencil())
                })
            />
        </div>
    }
}

/// A hint that takes lookahead waits for the worker.
pub fn ask_worker_when_needed() {
    let (playing, workers) = (expect_context::<Playing>(), expect_context::<Workers>());
    let wanted = Memo::new(move |_| playing.session.read().as_ref().and_then(Session::lookahead));
    Effect::new(move || {
        let Some((board, near)) = wanted.get() else { return };
        spawn_local(async move {
            match workers.ask(worker::lookahead_cell(board, near)).await {
                Ok(cell) => playing.play(Action::LookAheadAt(board, cell)),
                Err(_)
                    if wanted.try_get_untracked().is_none_or(|now| now == Some((board, near))) =>
                {
                    playing.play(Action::CloseHelp);
                }
                Err(_) => {}
            }
        });
    });
}
