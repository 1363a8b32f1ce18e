//! The open hint, under the board.

use leptos::prelude::*;
use nuleen_game::play::session::Action;

use super::overlay::{OpenSheet, PlaySheet};
use crate::browser::worker;
use crate::ui::components::{Button, IconName, Reasoning, Variant};
use crate::ui::context::{Playing, Preferences, Workers};
use crate::ui::latest_task::LatestTask;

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
                hint=Signal::derive(move || playing.hint.get())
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
    let (wanted, asking) = (Memo::new(move |_| playing.lookahead.get()), LatestTask::new());
    Effect::new(move || {
        let Some((board, near)) = wanted.get() else { return asking.cancel() };
        asking.run(async move {
            let cell = workers.ask(worker::lookahead_cell(board, near)).await;
            playing.play(cell.map_or(Action::CloseHelp, |cell| Action::LookAheadAt(board, cell)));
        });
    });
}
