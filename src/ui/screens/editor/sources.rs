//! The ways in for a puzzle that is not typed: a picture or a text, chosen, pasted or dropped.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_file::File;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Event};

use super::paste::Pasted;
use super::photo::PhotoReader;
use crate::browser::page;
use crate::ui::components::{Button, FilePicker, IconName, Variant};

#[component]
pub fn SourceButtons(
    reader: PhotoReader,
    pasted: RwSignal<Option<Pasted>>,
    /// They lead the empty editor, and otherwise stand small in its head.
    is_leading: bool,
) -> impl IntoView {
    let [photo, paste] =
        if is_leading { [Variant::Primary, Variant::Filled] } else { [Variant::IconOnly; 2] };
    view! {
        <FilePicker
            label=t!("photo")
            icon=IconName::Camera
            variant=photo
            accept="image/*"
            on_pick=Callback::new(move |file| reader.read(file))
        />
        <Button
            label=t!("paste")
            icon=IconName::Paste
            variant=paste
            on_press=move || pasted.set(Some(Pasted::Text(String::new())))
        />
    }
}

/// Takes what is pasted or dropped on the page, for as long as the calling component is shown.
pub fn accept_transfers(reader: PhotoReader, pasted: RwSignal<Option<Pasted>>) {
    let on_transfer = move |event: &Event| {
        let Some(transfer) = transfer_of(event) else { return };
        let file = transfer.files().and_then(|files| files.get(0)).map(File::from);
        let plain = transfer.get_data("text/plain").unwrap_or_default();
        // A spreadsheet offers its cells both as text and as a picture.
        let is_cells = event.type_() == "paste" && plain.contains('\t');
        match file.filter(|_| !is_cells) {
            Some(file) if file.raw_mime_type().starts_with("image/") => {
                pasted.set(None);
                reader.read(file);
            }
            Some(file) => pasted.set(Some(Pasted::File(StoredValue::new_local(file)))),
            // A sheet's own text field takes the text.
            None if page::open_dialog().is_some() => return,
            None => pasted.set(Some(Pasted::Text(plain))),
        }
        event.prevent_default();
    };
    let active = EventListenerOptions::enable_prevent_default();
    StoredValue::new_local([
        EventListener::new_with_options(&window(), "paste", active, on_transfer),
        EventListener::new_with_options(&window(), "drop", active, on_transfer),
        EventListener::new_with_options(&window(), "dragover", active, Event::prevent_default),
    ]);
}

fn transfer_of(event: &Event) -> Option<DataTransfer> {
    let dropped = || event.dyn_ref::<DragEvent>()?.data_transfer();
    event.dyn_ref::<ClipboardEvent>().map_or_else(dropped, ClipboardEvent::clipboard_data)
}
