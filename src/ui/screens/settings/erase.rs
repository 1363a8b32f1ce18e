//! Erasing everything.

use leptos::prelude::*;
use nuleen_app::SharedApp;
use nuleen_words as words;

use crate::ui::components::{Button, ConfirmSheet, Variant};
use crate::ui::context::{AppHandle, Notices};

#[component]
pub fn EraseButton() -> impl IntoView {
    let (app, notices) = (expect_context::<AppHandle>(), expect_context::<Notices>());
    let is_asking = RwSignal::new(false);
    let erase = Action::new_local(move |()| async move {
        if let Err(fault) = app.run(SharedApp::erase).await {
            notices.tell(t!("erase-failed", fault = words::fault_key(fault)));
        }
    });
    view! {
        <Button
            label=t!("erase-everything")
            variant=Variant::Plain
            class="danger"
            on_press=move || is_asking.set(true)
        />
        <Show when=move || is_asking.get()>
            <ConfirmSheet
                question=t!("erase-question")
                consequence=t!("erase-consequence")
                label=t!("erase")
                on_confirm=move || _ = erase.dispatch(())
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}
