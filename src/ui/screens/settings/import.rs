//! Importing a backup, with its progress and what came of it.

use gloo_file::File;
use gloo_file::futures::read_as_bytes;
use leptos::prelude::*;
use nuleen_app::backup::Tally;
use nuleen_app::backup::file::check_start;
use nuleen_app::backup::import::{ImportFailure, Imported, Progress};
use nuleen_app::route::Route;
use nuleen_words as words;

use crate::ui::components::{FilePicker, Sheet};
use crate::ui::context::{ActiveLanguage, AppHandle, Notices, Report};

/// A file is read in slices, since the browser would otherwise hold a second copy of it all.
const SLICE_BYTES: u64 = 4_000_000;

#[component]
pub fn ImportButton() -> impl IntoView {
    let (app, notices) = (expect_context::<AppHandle>(), expect_context::<Notices>());
    let (language, progress) =
        (expect_context::<ActiveLanguage>(), RwSignal::new(Progress::Reading));
    let run = move |file: File| async move {
        progress.set(Progress::Reading);
        let outcome = import(app, &file, &|step| _ = progress.try_set(step)).await;
        // The backup may have brought another language.
        language.follow_setting().await;
        let report = match outcome {
            Ok(imported) => Report { title: t!("import-done"), sentences: describe(imported) },
            Err(cause) => Report { title: t!("import-failed"), sentences: vec![cause] },
        };
        notices.show_report(report, &Route::Settings);
    };
    let importing = Action::new_local(move |file: &File| run(file.clone()));
    let on_pick = Callback::new(move |file: File| _ = importing.dispatch_local(file));
    let report_sheet = move |Report { title, sentences }: Report| {
        view! {
            <Sheet title on_close=move || notices.close_report()>
                {sentences.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            </Sheet>
        }
    };
    view! {
        <Show
            when=move || importing.pending().get()
            fallback=move || view! { <FilePicker label=t!("import-backup") on_pick /> }
        >
            {move || view! { <ProgressBar progress=progress.get() /> }}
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
    let bytes = read(file).await?;
    match app.run(async |app| app.import(bytes, report).await).await {
        Ok(imported) => Ok(imported),
        Err(ImportFailure::Refused(refusal)) => Err(words::refusal(refusal)),
        Err(ImportFailure::Storage(fault)) => {
            Err(t!("import-stopped", fault = words::fault_key(fault)))
        }
    }
}

async fn read(file: &File) -> Result<Vec<u8>, String> {
    let (size, mut bytes) = (file.size(), Vec::new());
    for start in (0..size).step_by(SLICE_BYTES as usize) {
        let slice = read_as_bytes(&file.slice(start, size.min(start + SLICE_BYTES))).await;
        let slice = slice.map_err(|_| t!("file-unopenable"))?;
        if start == 0 {
            check_start(size, &slice).map_err(words::refusal)?;
            bytes.try_reserve_exact(size as usize).map_err(|_| t!("import-no-memory"))?;
        }
        bytes.extend(slice);
    }
    Ok(bytes)
}

fn describe(Imported { added, changed_preferences, bounded, is_waiting }: Imported) -> Vec<String> {
    let sentences = [
        Some(if added == Tally::default() {
            t!("import-nothing-new")
        } else {
            t!("import-added", contents = words::tally(added))
        }),
        changed_preferences.then(|| t!("import-preferences")),
        (bounded.dates > 0).then(|| t!("import-bounded-dates", count = bounded.dates)),
        (bounded.names > 0).then(|| t!("import-bounded-names", count = bounded.names)),
        is_waiting.then(|| t!("import-waiting")),
    ];
    sentences.into_iter().flatten().collect()
}
