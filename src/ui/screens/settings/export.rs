//! Exporting a backup.

use gloo_file::File;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::SharedApp;
use crate::app::backup::{MAX_BYTES, Tally};
use crate::app::device::Time;
use crate::browser::share;
use crate::browser::time::Clocks;
use crate::ui::components::{Button, Handover, Message, Sheet};
use crate::ui::context::{AppHandle, Notices, Workers};
use crate::ui::words::{self, Tone};

#[derive(Clone)]
struct Export {
    file: File,
    tally: Tally,
    is_whole: bool,
}

#[component]
pub fn ExportButton() -> impl IntoView {
    let (app, notices, workers) =
        (expect_context::<AppHandle>(), expect_context::<Notices>(), expect_context::<Workers>());
    let (ready, is_busy) = (RwSignal::new_local(None::<Export>), RwSignal::new(false));
    let export = move || {
        is_busy.set(true);
        spawn_local(async move {
            let (backup, is_whole) = workers.wait_for(app.run(SharedApp::export)).await;
            is_busy.try_set(false);
            let Some(json) = backup.to_json() else {
                return notices.tell(t!("export-too-large", megabytes = MAX_BYTES / 1_000_000));
            };
            let file = share::json_file(&format!("nuleen-backup-{}.json", Clocks.today()), &json);
            ready.try_set(Some(Export { file, tally: backup.tally(), is_whole }));
        });
    };
    view! {
        <Button label=t!("export-backup") disabled=is_busy on_press=export />
        {move || {
            ready
                .get()
                .map(|export| {
                    view! {
                        <ExportSheet export on_close=Callback::from(move || ready.set(None)) />
                    }
                })
        }}
    }
}

#[component]
fn ExportSheet(export: Export, on_close: Callback<()>) -> impl IntoView {
    let Export { file, tally, is_whole } = export;
    let file = StoredValue::new_local(file);
    view! {
        <Sheet title=t!("export-backup") on_close>
            <p>{t!("export-contents", contents = words::tally(tally))}</p>
            <Show when=move || !is_whole>
                <Message statement=Tone::Warning
                    .says(t!("export-incomplete"), t!("export-incomplete-detail")) />
            </Show>
            <Handover file=file.get_value() />
        </Sheet>
    }
}
