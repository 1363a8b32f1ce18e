//! The paste box, which shows the grid that it read before it replaces the draft.

use nuleen_engine::{Grid, MAX_TEXT_BYTES, decode_text, read_grid};
use web_sys::File;

use super::change;
use crate::platform::share::read_file;
use crate::ui::board::{Board, Picture};
use crate::ui::prelude::*;

pub fn open() {
    app().open_sheet("Paste a puzzle", || view! { <Paste /> });
}

#[component]
fn Paste() -> impl IntoView {
    let reading = RwSignal::new(None::<Result<Grid, String>>);
    let read = move |text: &str| {
        let is_blank = text.len() <= MAX_TEXT_BYTES && text.trim_ascii().is_empty();
        reading.try_set((!is_blank).then(|| read_grid(text).map_err(|error| error.to_string())));
    };
    let read_chosen = move |file: File| {
        spawn_local(async move {
            match text_of(&file).await {
                Ok(text) => read(&text),
                Err(cause) => drop(reading.try_set(Some(Err(cause)))),
            }
        });
    };
    let preview = |reading: Result<Grid, String>| match reading {
        Err(cause) => {
            message("bad", words::said("That cannot be read", &(words::capitalised(cause) + ".")))
        }
        Ok(grid) => {
            let take = move || {
                change(&|draft| draft.replace(grid, None));
                app().close_sheet();
            };
            view! {
                {paragraph(
                    "",
                    format!("Read as {} with {}.", grid.size(), words::count(grid.filled(), "clue")),
                )}
                <Block class="preview">
                    <Board picture=move || Picture::of_clues(&grid) />
                </Block>
                <Button label="Use this grid" class="primary" on_press=take />
            }
            .into_any()
        }
    };
    view! {
        <textarea
            aria-label="Puzzle text, code or link"
            placeholder="A grid in rows, a Nuleen code or a link"
            rows="5"
            autofocus
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            {leptos::attr::custom::custom_attribute("autocorrect", "off")}
            on:input=move |event| read(&event_target_value(&event))
        ></textarea>
        <div class="stack" aria-live="polite">
            {live(move || maybe(reading.get(), preview))}
        </div>
        <FilePicker label="Open a text file" on_pick=read_chosen />
    }
}

async fn text_of(file: &File) -> Result<String, String> {
    // UTF-16 takes two bytes a character; the reader applies the limit itself.
    if file.size() > (2 * MAX_TEXT_BYTES + 2) as f64 {
        return Err("the file is over 64 KB, far more than a puzzle takes".to_owned());
    }
    let bytes = read_file(file).await.ok_or("the file cannot be opened")?;
    decode_text(&bytes).map_err(|error| error.to_string())
}
