//! The paste box, which shows the grid that it read before it replaces the draft.

use gloo_file::File;
use gloo_file::futures::read_as_bytes;
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use nuleen_engine::{
    Digit, FirstPuzzle, MAX_TEXT_BYTES, Rules, Transform, decode_text, read_first, read_link,
};
use nuleen_game::play::position::Position;
use nuleen_words::{self as words, Tone};

use super::draft_editor::DraftEditor;
use crate::ui::components::board::{Board, BoardDrawing};
use crate::ui::components::{Button, FilePicker, Message, Sheet, Variant};
use crate::ui::context::{PlayerData, Preferences};
use crate::ui::latest_task::LatestTask;

/// A grid, or why there is none.
type Reading = Result<FirstPuzzle, String>;

/// What the box opens with.
#[derive(Clone)]
pub enum Pasted {
    Text(String),
    File(StoredValue<File, LocalStorage>),
}

#[component]
pub fn PasteSheet(pasted: Pasted, on_close: Callback<()>) -> impl IntoView {
    let symbols = expect_context::<Preferences>().symbols;
    let unstated = expect_context::<PlayerData>().draft.read_untracked().rules_for_next_grid();
    let (reading, opening) = (RwSignal::new(None::<Reading>), LatestTask::new());
    let on_pick = Callback::new(move |file: File| {
        opening.run(async move { reading.set(Some(read_file(&file, unstated).await)) });
    });
    let text = match pasted {
        Pasted::Text(text) => text,
        Pasted::File(file) => {
            on_pick.run(file.get_value());
            String::new()
        }
    };
    reading.set(read_typed(&text, unstated));
    let editor = expect_context::<DraftEditor>();
    let swap = move || {
        if let Some(Ok(first)) = &mut *reading.write() {
            [first.grid, first.position] =
                [first.grid, first.position].map(|it| Transform::SWITCH.grid(&it));
        }
    };
    let preview = move |reading: Reading| {
        match reading {
        Err(cause) => {
            view! { <Message statement=Tone::Bad.says(t!("paste-unreadable"), cause) /> }.into_any()
        }
        Ok(FirstPuzzle { grid, position, has_more, may_be_swapped, .. }) => view! {
            <p>
                {t!(
                    "paste-read-as", size = grid.size().to_string(), clues = grid.filled(), signs = grid.signs().count()
                )}
            </p>
            {words::rules(&grid).map(|rules| view! { <p class="tag">{rules}</p> })}
            {has_more.then(|| view! { <p class="detail">{t!("paste-has-more")}</p> })}
            {may_be_swapped
                .then(|| {
                    view! {
                        <p class="detail">{t!("may-be-swapped")}</p>
                        <Button
                            label=t!("swap", symbol = words::symbol(symbols.get(), Digit::Zero))
                            on_press=swap
                        />
                    }
                })}
            <div class="preview">
                <Board
                    drawing=Signal::stored(BoardDrawing::new(&grid, Position::of(position)))
                    symbols
                />
            </div>
        }
        .into_any(),
    }
    };
    let take = move || {
        if let Some(Ok(first)) = reading.get() {
            editor.copy(first.grid, first.position);
            on_close.run(());
        }
    };
    let footer = move || {
        view! {
            <div class="actions sheet-foot">
                <FilePicker label=t!("paste-open-file") on_pick />
                <Show when=move || matches!(*reading.read(), Some(Ok(_)))>
                    <Button label=t!("paste-use") variant=Variant::Primary on_press=take />
                </Show>
            </div>
        }
    };
    view! {
        <Sheet title=t!("paste-title") on_close footer>
            <textarea
                aria-label=t!("paste-field")
                placeholder=t!("paste-placeholder")
                rows="5"
                prop:value=text
                autofocus
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                autocomplete="off"
                {custom_attribute("autocorrect", "off")}
                on:input=move |event| reading.set(read_typed(&event_target_value(&event), unstated))
            ></textarea>
            <div class="stack" aria-live="polite">
                {move || reading.get().map(preview)}
            </div>
        </Sheet>
    }
}

/// `None` while the box is blank.
fn read_typed(text: &str, unstated: Rules) -> Option<Reading> {
    let is_blank = text.len() <= MAX_TEXT_BYTES && text.trim_ascii().is_empty();
    (!is_blank).then(|| read(text, unstated))
}

async fn read_file(file: &File, unstated: Rules) -> Reading {
    // UTF-16 takes two bytes a character; the reader applies the limit itself.
    if file.size() > 2 * MAX_TEXT_BYTES as u64 + 2 {
        return Err(t!("read-too-long"));
    }
    let bytes = read_as_bytes(file).await.map_err(|_| t!("file-unopenable"))?;
    read(&decode_text(&bytes).map_err(|error| words::read_error(&error))?, unstated)
}

fn read(text: &str, unstated: Rules) -> Reading {
    let mut first = read_first(text).map_err(|error| words::read_error(&error))?;
    if first.grid.rules() == Rules::CLASSIC && read_link(text).is_err() {
        first.grid = first.grid.with_rules(unstated);
    }
    Ok(first)
}
