//! Enter puzzle: copying, photographing, pasting and composing clues.

mod actions;
mod analyst;
mod corners;
mod draft_editor;
mod grids;
mod keypad;
mod own;
mod paste;
mod photo;
mod save;
mod sources;
mod verdict;

use leptos::prelude::*;
use nuleen_engine::Size;
use nuleen_game::editor::draft::Layer;

use self::actions::{FurtherActions, MainActions};
use self::analyst::Analyst;
use self::corners::PictureCanvas;
use self::draft_editor::DraftEditor;
use self::keypad::{Keypad, LayerChoice};
use self::own::OwnPuzzles;
use self::paste::PasteSheet;
use self::photo::{PhotoReader, PhotoSheet};
use self::sources::{SourceButtons, accept_transfers};
use self::verdict::VerdictPanel;
use crate::ui::components::board::{Board, Typewriter};
use crate::ui::components::keys::{HistoryKey, history_key, on_key};
use crate::ui::components::{Button, IconName, MoreSizes, Page, Picker, SizeChoice, Variant};
use crate::ui::context::{PlayerData, Preferences};

#[component]
pub fn Editor() -> impl IntoView {
    let preferences @ Preferences { settings, symbols, .. } = expect_context();
    let (editor, pasted) = (DraftEditor::provide(), RwSignal::new(None));
    let (analyst, reader) = (Analyst::start(editor), PhotoReader::new(editor));
    accept_transfers(reader, pasted);
    on_key(move |key, event| {
        match history_key(key, event) {
            Some(HistoryKey::Undo) => editor.undo(),
            Some(HistoryKey::Redo) => editor.redo(),
            None => return false,
        }
        true
    });
    let is_empty = Memo::new(move |_| editor.is_empty());
    let draft = expect_context::<PlayerData>().draft;
    let size = Signal::derive(move || draft.read().grid().size());
    let on_choose = Callback::new(move |chosen: Size| {
        if chosen != size.get() {
            editor.start_afresh(chosen);
        }
    });
    let tools = move || {
        view! {
            <HistoryButtons />
            <Show when=move || !is_empty.get()>
                <SourceButtons reader pasted is_leading=false />
            </Show>
        }
    };
    let on_close = Callback::from(move || pasted.set(None));
    view! {
        <Page title=t!("enter-puzzle") class="with-board editor" tools>
            <EditedName />
            <DraftBoard analyst />
            <div class="beside">
                <div class="workbench">
                    <Show when=move || is_empty.get()>
                        <SizeChoice chosen=size on_choose />
                    </Show>
                    <Show when=move || !is_empty.get() && editor.has_layers()>
                        <LayerChoice />
                    </Show>
                    <VerdictPanel analyst is_reading=reader.is_reading.into() />
                    <Show when=move || !is_empty.get() && !editor.has_layers()>
                        <Button
                            label=t!("layer-add")
                            variant=Variant::Text
                            on_press=move || editor.choose_layer(Layer::Mine)
                        />
                    </Show>
                    <Show when=move || settings.read().pick_digit>
                        <div class="controls picker">
                            <span class="detail">{t!("a-tap-writes")}</span>
                            <Picker symbols tap=preferences.tap() on_pick=preferences.on_pick() />
                        </div>
                    </Show>
                    <Show when=move || editor.shown_picture().is_some() fallback=Keypad>
                        <Button label=t!("corners-adjust") on_press=move || reader.adjust() />
                    </Show>
                    <div class="controls">
                        <Show
                            when=move || is_empty.get()
                            fallback=move || view! { <MainActions analyst /> }
                        >
                            <SourceButtons reader pasted is_leading=true />
                        </Show>
                    </div>
                </div>
                <FurtherActions analyst />
                <Show when=move || !is_empty.get()>
                    <SizeChoice chosen=size on_choose />
                </Show>
                <MoreSizes chosen=size on_choose has_sides=true />
                <OwnPuzzles />
            </div>
        </Page>
        <PhotoSheet reader />
        {move || pasted.get().map(|pasted| view! { <PasteSheet pasted on_close /> })}
    }
}

/// The board or, in its place, the straightened picture.
#[component]
fn DraftBoard(analyst: Analyst) -> impl IntoView {
    let preferences @ Preferences { symbols, .. } = expect_context();
    let editor = expect_context::<DraftEditor>();
    let typewriter = Typewriter {
        cursor: Signal::derive(move || editor.typing().cursor()),
        on_move: Callback::new(move |cell| editor.move_to(cell)),
        on_key: Callback::new(move |key| editor.press(key)),
        takes_signs: editor.takes_signs.into(),
        on_edge: Callback::new(move |edge| editor.cycle_sign(edge)),
    };
    let picture = move || {
        let (pixels, size) = (editor.shown_picture()?.straightened, analyst.clues.get().size());
        Some(view! {
            <div
                class="straightened"
                style=("--columns", size.columns().to_string())
                style=("--rows", size.rows().to_string())
            >
                <PictureCanvas pixels label=t!("straightened-picture") />
            </div>
        })
    };
    view! {
        <div class="stage" class:pinned=analyst.shows_removals>
            <Board
                drawing=Signal::derive(move || analyst.drawing())
                symbols
                on_input=Callback::new(move |(cell, input)| editor.tap(cell, input))
                typewriter
                tap=preferences.tap()
                has_counts=preferences.has_counts()
            />
            {picture}
        </div>
    }
}

#[component]
fn HistoryButtons() -> impl IntoView {
    let (editor, draft) = (expect_context::<DraftEditor>(), expect_context::<PlayerData>().draft);
    view! {
        <Button
            label=t!("undo")
            icon=IconName::Undo
            variant=Variant::IconOnly
            disabled=Signal::derive(move || !draft.read().can_undo())
            on_press=move || editor.undo()
        />
        <Button
            label=t!("redo")
            icon=IconName::Redo
            variant=Variant::IconOnly
            disabled=Signal::derive(move || !draft.read().can_redo())
            on_press=move || editor.redo()
        />
        <Button
            label=t!("clear")
            icon=IconName::Trash
            variant=Variant::IconOnly
            disabled=Signal::derive(move || editor.is_empty())
            on_press=move || editor.start_afresh(draft.get().grid().size())
        />
    }
}

#[component]
fn EditedName() -> impl IntoView {
    let data = expect_context::<PlayerData>();
    move || {
        let (puzzles, draft) = (data.own_puzzles.read(), data.draft.read());
        let own = puzzles.iter().flatten().find(|own| own.is_edited_in(&draft))?;
        Some(view! { <p class="detail edited">{t!("editing", name = &own.name)}</p> })
    }
}
