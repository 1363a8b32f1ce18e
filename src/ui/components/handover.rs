//! Hands a file to the share sheet, or downloads it.

use gloo_file::File;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::{Button, Variant};
use super::icon::IconName;
use super::layout::Message;
use crate::browser::page;
use crate::browser::share::{self, Sent};
use crate::ui::words::Tone;

/// The file is made first, because a browser shares only during the tap.
#[component]
pub fn Handover(file: File) -> impl IntoView {
    let can_share = share::can_share_file(&file);
    // In the installed iPhone app, a download can open a preview with no way back.
    let can_download = !(can_share && page::is_installed_on_ios());
    let (file, has_failed) = (StoredValue::new_local(file), RwSignal::new(false));
    let download = move || has_failed.set(share::download(&file.read_value()).is_err());
    let share = move || {
        let sharing = share::share_file(&file.read_value());
        spawn_local(async move {
            has_failed.try_set(sharing.outcome().await == Sent::Failed);
        });
    };
    view! {
        <Show when=move || has_failed.get()>
            <Message statement=Tone::Bad.says(t!("export-failed"), t!("export-failed-detail")) />
        </Show>
        <div class="actions">
            <Show when=move || can_share>
                <Button
                    label=t!("share-file")
                    icon=IconName::Share
                    variant=Variant::Primary
                    on_press=share
                />
            </Show>
            <Show when=move || can_download>
                <Button
                    label=t!("download")
                    variant=if can_share { Variant::Filled } else { Variant::Primary }
                    on_press=download
                />
            </Show>
        </div>
    }
}
