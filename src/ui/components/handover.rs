//! Hands a file to the share sheet, or downloads it.

use gloo_file::File;
use leptos::prelude::*;
use nuleen_words::Tone;

use super::button::{Button, Variant};
use super::icon::IconName;
use super::layout::Message;
use crate::browser::page;
use crate::browser::share::{self, Sent};

/// The file is made first, because a browser shares only during the tap.
#[component]
pub fn Handover(
    file: File,
    /// It is one way among others.
    #[prop(optional)]
    is_minor: bool,
) -> impl IntoView {
    let can_share = share::can_share_file(&file);
    // In the installed iPhone app, a download can open a preview with no way back.
    let can_download = !(can_share && page::is_installed_on_ios());
    let file = StoredValue::new_local(file);
    let sharing = Action::new_local(move |()| share::share_file(&file.read_value()).outcome());
    let outcome = sharing.value();
    let download =
        move || outcome.set(share::download(&file.read_value()).err().map(|_| Sent::Failed));
    let share = move || _ = sharing.dispatch(());
    let leading = if is_minor { Variant::Filled } else { Variant::Primary };
    view! {
        <Show when=move || outcome.get() == Some(Sent::Failed)>
            <Message statement=Tone::Bad.says(t!("export-failed"), t!("export-failed-detail")) />
        </Show>
        <div class="actions">
            <Show when=move || can_share>
                <Button
                    label=t!("share-file")
                    icon=IconName::Share
                    variant=leading
                    on_press=share
                />
            </Show>
            <Show when=move || can_download>
                <Button
                    label=t!("download")
                    variant=if can_share { Variant::Filled } else { leading }
                    on_press=download
                />
            </Show>
        </div>
    }
}
