//! Exporting a backup.

use gloo_file::Blob;
use leptos::prelude::*;
use nuleen_app::SharedApp;
use nuleen_app::backup::export::{Export, FILE_BYTES};
use nuleen_app::device::Time;
use nuleen_words::{self as words, Tone};

use crate::browser::share;
use crate::browser::time::Clocks;
use crate::ui::components::{Button, Handover, Message, Sheet};
use crate::ui::context::{AppHandle, Workers};

#[component]
pub fn ExportButton() -> impl IntoView {
    let (app, workers) = (expect_context::<AppHandle>(), expect_context::<Workers>());
    let gather = async |app: &SharedApp| app.export(FILE_BYTES, |piece| Blob::new(piece)).await;
    let export = Action::new_local(move |()| workers.wait_for(app.run(gather)));
    let (ready, on_close) = (export.value(), Callback::from(move || export.clear()));
    view! {
        <Button
            label=t!("export-backup")
            disabled=export.pending()
            on_press=move || _ = export.dispatch_local(())
        />
        {move || ready.get().map(|export| view! { <ExportSheet export on_close /> })}
    }
}

#[component]
fn ExportSheet(export: Export<Blob>, on_close: Callback<()>) -> impl IntoView {
    let Export { files, tally, is_whole } = export;
    let (count, contents) = (files.len(), words::tally(tally));
    let summary = match count {
        1 => t!("export-contents", contents = contents),
        _ => t!("export-contents-several", count = count, contents = contents),
    };
    let handover = |(pieces, number): (&Vec<Blob>, usize)| {
        let part = if count > 1 { format!("-{number}-of-{count}") } else { String::new() };
        let name = format!("nuleen-backup-{}{part}.json", Clocks.today());
        let heading = (count > 1).then(|| t!("export-file", number = number, count = count));
        let Ok(file) = share::json_file(&name, pieces) else {
            let statement = Tone::Bad.says(t!("export-failed"), t!("export-failed-detail"));
            return view! { <Message statement /> }.into_any();
        };
        view! {
            {heading.map(|heading| view! { <h2>{heading}</h2> })}
            <Handover file />
        }
        .into_any()
    };
    let handovers = files.iter().zip(1..).map(handover).collect_view();
    view! {
        <Sheet title=t!("export-backup") on_close>
            <p>{summary}</p>
            <Show when=move || !is_whole>
                <Message statement=Tone::Warning
                    .says(t!("export-incomplete"), t!("export-incomplete-detail")) />
            </Show>
            {handovers}
        </Sheet>
    }
}
