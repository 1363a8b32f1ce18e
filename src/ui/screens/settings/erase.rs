//! Erasing everything.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::ui::components::{Button, ConfirmSheet, Variant};
use crate::ui::context::{Environment, Notices};
use crate::ui::words;

#[component]
pub fn EraseButton() -> impl IntoView {
    let (environment, notices) = (expect_context::<Environment>(), expect_context::<Notices>());
    let is_asking = RwSignal::new(false);
    let erase = move || {
        spawn_local(async move {
            if let Err(fault) = environment.erase().await {
                notices.tell(t!("erase-failed", fault = words::fault_key(fault)));
            }
        });
    };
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
                on_confirm=erase
                on_close=move || is_asking.set(false)
            />
        </Show>
    }
}
