//! Enter puzzle: typing, pasting and composing clues.

mod analyst;
mod own;
mod paste;
mod save;
mod verdict;

use leptos::prelude::*;
use nuleen_engine::{Cell, Grid, Rules, Size};

use self::analyst::Analyst;
use self::own::OwnPuzzles;
use self::paste::PasteSheet;
use self::verdict::VerdictPanel;
use crate::game::draft::Draft;
use crate::game::position::Input;
use crate::ui::components::board::Board;
use crate::ui::components::keys::{HistoryKey, history_key, on_key};
use crate::ui::components::{Button, IconName, Page, Picker, SizeChoice, Variant};
use crate::ui::context::{Library, Preferences};

#[component]
pub fn Editor() -> impl IntoView {
    let library = expect_context::<Library>();
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let (draft, analyst, is_pasting) = (library.draft, Analyst::start(), RwSignal::new(false));
    on_key(move |key, event| {
        match history_key(key, event) {
            Some(HistoryKey::Undo) => library.edit_draft(Draft::undo),
            Some(HistoryKey::Redo) => library.edit_draft(Draft::redo),
            None => return false,
        }
        true
    });
    let size = move || draft.read().grid().size();
    let start_with = move |grid: Grid| library.edit_draft(|draft| draft.replace(grid, None));
    let start_afresh = move |size: Size| library.edit_draft(|draft| draft.start_afresh(size));
    let allows_equal_lines = move || draft.read().grid().rules().allows_equal_lines();
    let switch_rules = move || {
        let rules = if allows_equal_lines() { Rules::CLASSIC } else { Rules::EQUAL_LINES };
        library.edit_draft(|draft| draft.set_rules(rules));
    };
    let on_size = Callback::new(move |chosen: Size| {
        if chosen != size() {
            start_afresh(chosen);
        }
    });
    let on_input = Callback::new(move |(cell, input): (Cell, Input)| {
        library.edit_draft(|draft| draft.enter(cell, input));
        analyst.unsettled.touch(cell, draft.read().grid());
    });
    view! {
        <Page title=t!("enter-puzzle") class="with-board editor">
            <SizeChoice chosen=Signal::derive(size) on_choose=on_size />
            <div class="stage">
                <Board
                    picture=Signal::derive(move || analyst.picture())
                    symbols
                    on_input
                    typewriter=true
                    tap=preferences.tap()
                    has_counts=preferences.has_counts()
                />
            </div>
            <div class="beside">
                <Show when=move || settings.read().pick_digit>
                    <div class="controls">
                        <Picker symbols tap=preferences.tap() on_pick=preferences.on_pick() />
                    </div>
                </Show>
                <div class="controls">
                    <Button
                        label=t!("undo")
                        icon=IconName::Undo
                        disabled=Signal::derive(move || !draft.read().can_undo())
                        on_press=move || library.edit_draft(Draft::undo)
                    />
                    <Button
                        label=t!("redo")
                        icon=IconName::Redo
                        disabled=Signal::derive(move || !draft.read().can_redo())
                        on_press=move || library.edit_draft(Draft::redo)
                    />
                    <Button
                        label=t!("clear")
                        icon=IconName::Erase
                        disabled=Signal::derive(move || draft.read().grid().filled() == 0)
                        on_press=move || start_afresh(size())
                    />
                    <Button
                        label=t!("paste")
                        icon=IconName::Paste
                        on_press=move || is_pasting.set(true)
                    />
                </div>
                <VerdictPanel analyst />
                <div class="list">
                    <Button
                        label=t!("equal-lines-allowed")
                        variant=Variant::Switch
                        pressed=Signal::derive(allows_equal_lines)
                        on_press=switch_rules
                    />
                </div>
                <OwnPuzzles />
            </div>
        </Page>
        <Show when=move || is_pasting.get()>
            <PasteSheet
                on_use=Callback::new(start_with)
                on_close=Callback::from(move || is_pasting.set(false))
            />
        </Show>
    }
}
