//! What stands at the top of each page.

use leptos::prelude::*;

use crate::ui::components::{Button, Variant};

/// About what two lines hold, beside the line for a name.
const LONGEST_TITLE: usize = 80;

#[derive(Clone, Default)]
pub struct Heading {
    /// As it was typed. Without one, the sheet has the usual title.
    pub title: String,
    pub has_name_line: bool,
}

#[component]
pub fn HeadingChoices(heading: RwSignal<Heading>) -> impl IntoView {
    view! {
        <label class="print-title">
            <span class="field-name">{t!("print-title")}</span>
            <input
                type="text"
                maxlength=LONGEST_TITLE.to_string()
                placeholder=t!("sheet-title")
                on:input=move |event| heading.write().title = event_target_value(&event)
            />
        </label>
        <div class="list">
            <Button
                label=t!("print-name-line")
                variant=Variant::Switch
                pressed=Signal::derive(move || heading.read().has_name_line)
                on_press=move || heading.write().has_name_line ^= true
            />
        </div>
    }
}
