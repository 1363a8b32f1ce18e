//! Importing a backup, with its progress and what came of it.

use gloo_file::File;
use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::app::backup::{Backup, Tally};
use crate::app::import::{ImportFailure, Imported, Progress};
use crate::ui::components::{FilePicker, Sheet};
use crate::ui::context::{AppHandle, Notices, Report, Speech};
use crate::ui::route::Route;
use crate::ui::words;

/// Enough of a file to tell whether it can be a backup.
const START_BYTES: u64 = 4_096;

#[component]
pub fn ImportButton() -> impl IntoView {
    let (app, notices) = (expect_context::<AppHandle>(), expect_context::<Notices>());
    let (speech, progress) = (expect_context::<Speech>(), RwSignal::new(None::<Progress>));
    let on_pick = Callback::new(move |file: File| {
        progress.set(Some(Progress::Reading));
        spawn_local(async move {
            let outcome = import(app, &file, &|step| _ = progress.try_set(Some(step))).await;
            // The backup may have brought another language.
            speech.follow_setting().await;
            progress.try_set(None);
            let report = match outcome {
                Ok(imported) => Report { title: t!("import-done"), sentences: describe(imported) },
                Err(cause) => Report { title: t!("import-failed"), sentences: vec![cause] },
            };
            notices.show_report(report, &Route::Settings);
        });
    });
    let report_sheet = move |Report { title, sentences }: Report| {
        view! {
            <Sheet title on_close=move || notices.close_report()>
                {sentences.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            </Sheet>
        }
    };
    view! {
        <Show
            when=move || progress.read().is_some()
            fallback=move || view! { <FilePicker label=t!("import-backup") on_pick /> }
        >
            {move || progress.get().map(|progress| view! { <ProgressBar progress /> })}
        </Show>
        {move || notices.report.get().map(report_sheet)}
    }
}

#[component]
fn ProgressBar(progress: Progress) -> impl IntoView {
    let (text, count) = match progress {
        Progress::Reading => (t!("import-reading"), None),
        Progress::Checking { done, of } => {
            (t!("import-checking", done = done, total = of), Some((done, of)))
        }
        Progress::Adding { done, of } => {
            (t!("import-adding", done = done, total = of), Some((done, of)))
        }
    };
    view! {
        <label class="progress">
            <span class="detail">{text}</span>
            <progress
                value=count.map(|(done, _)| done.to_string())
                max=count.map(|(_, of)| of.to_string())
            ></progress>
        </label>
    }
}

async fn import(
    app: AppHandle,
    file: &File,
    report: &dyn Fn(Progress),
) -> Result<Imported, String> {
    let unopenable = |_| t!("file-unopenable");
    let start =
        read_as_bytes(&file.slice(0, START_BYTES.min(file.size()))).await.map_err(unopenable)?;
    Backup::check_start(file.size(), &start).map_err(words::refusal)?;
    let bytes = read_as_bytes(file).await.map_err(unopenable)?;
    match app.run(async |app| app.import(bytes, report).await).await {
        Ok(imported) => Ok(imported),
        Err(ImportFailure::Refused(refusal)) => Err(words::refusal(refusal)),
        Err(ImportFailure::Storage(fault)) => {
            Err(t!("import-stopped", fault = words::fault_key(fault)))
        }
    }
}

fn describe(Imported { added, changed_singles, bounded, is_waiting }: Imported) -> Vec<String> {
    let sentences = [
        Some(if added == Tally::default() {
            t!("import-nothing-new")
        } else {
            t!("import-added", contents = words::tally(added))
        }),
        changed_singles.then(|| t!("import-singles")),
        (bounded.dates > 0).then(|| t!("import-bounded-dates", count = bounded.dates)),
        (bounded.names > 0).then(|| t!("import-bounded-names", count = bounded.names)),
        is_waiting.then(|| t!("import-waiting")),
    ];
    sentences.into_iter().flatten().collect()
}
