//! Sheets: dialogs that rise over the screen. One is open for as long as it is mounted.

use leptos::ev::{Event, MouseEvent, PointerEvent};
use leptos::html::Dialog;
use leptos::prelude::*;

use super::button::{Button, Variant};
use super::icon::IconName;
use super::layout::Table;

#[component]
pub fn Sheet(
    title: String,
    #[prop(into)] on_close: Callback<()>,
    /// Stays in view under the scrolling contents.
    #[prop(optional, into)]
    footer: ViewFn,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || {
        if let Some(dialog) = dialog.get().filter(|dialog| !dialog.open()) {
            let _ = dialog.show_modal();
        }
    });
    // Closing it properly, before it is removed, gives the focus back to whatever opened it.
    on_cleanup(move || {
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            dialog.close();
        }
    });

    // A file picker's `cancel` bubbles up to here, and so does the click that ends a selection.
    let is_own = |event: &Event| event.target() == event.current_target();
    let began_outside = StoredValue::new(false);
    let close_if = move |is_meant: bool| {
        if is_meant {
            on_close.run(());
        }
    };
    let is_closed = move || dialog.try_get_untracked().flatten().is_some_and(|it| !it.open());
    let name = title.clone();
    view! {
        <dialog
            aria-label=name
            node_ref=dialog
            on:pointerdown=move |event: PointerEvent| began_outside.set_value(is_own(&event))
            on:click=move |event: MouseEvent| close_if(is_own(&event) && began_outside.get_value())
            on:cancel=move |event: Event| close_if(is_own(&event))
            on:close=move |_: Event| close_if(is_closed())
        >
            <div class="sheet">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    <Button
                        label=t!("close")
                        icon=IconName::Close
                        variant=Variant::IconOnly
                        on_press=on_close
                    />
                </div>
                <div class="sheet-body">{children()}</div>
                {footer.run()}
            </div>
        </dialog>
    }
}

/// Asks before something that cannot be undone.
#[component]
pub fn ConfirmSheet(
    question: String,
    consequence: String,
    label: String,
    #[prop(into)] on_confirm: Callback<()>,
    #[prop(into)] on_close: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        on_close.run(());
        on_confirm.run(());
    };
    view! {
        <Sheet title=question on_close>
            <p>{consequence}</p>
            <div class="actions">
                <Button label=t!("cancel") on_press=on_close />
                <Button label variant=Variant::Danger on_press=confirm />
            </div>
        </Sheet>
    }
}

/// How to put the app on an iPhone's home screen. iOS has no prompt for it.
#[component]
pub fn InstallSheet(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    view! {
        <Sheet title=t!("install") on_close>
            <p>{t!("install-step-share")}</p>
            <p>{t!("install-step-add")}</p>
            <p>{t!("install-step-open")}</p>
            <p>{t!("install-early")}</p>
            <p>{t!("install-eviction")}</p>
        </Sheet>
    }
}

#[component]
pub fn ShortcutsSheet(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    let keys = [
        "arrows", "write", "empty", "sign", "tap", "back", "undo", "redo", "hint", "leave",
        "pencil", "compare", "turn", "new", "list",
    ];
    let rows =
        keys.map(|key| (t!("shortcut-keys", key = key), vec![t!("shortcut-effect", key = key)]));
    view! {
        <Sheet title=t!("shortcuts") on_close>
            <div class="shortcuts" tabindex="0">
                <Table head=vec![t!("shortcuts-key"), t!("shortcuts-effect")] rows=rows.to_vec() />
            </div>
        </Sheet>
    }
}
