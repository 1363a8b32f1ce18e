//! Backup, import and erasing everything.

use send_wrapper::SendWrapper;
use web_sys::File;

use crate::platform::share::{can_share_file, download, json_file, read_file, share_file};
use crate::store::Fault;
use crate::store::backup::{Backup, MAX_BYTES, Refusal};
use crate::ui::prelude::*;
use crate::ui::state::Imported;

#[component]
pub fn YourData() -> impl IntoView {
    let import = |file: File| {
        spawn_local(async move {
            let (title, text) = import(&file)
                .await
                .map_or_else(|cause| ("Not imported", cause), |done| ("Backup imported", done));
            app().open_sheet(title, move || paragraph("", text.clone()));
        });
    };
    let erase = || {
        spawn_local(async {
            if let Err(fault) = app().erase().await {
                app().notices.tell(&format!("Not everything could be erased: {}.", cause(fault)));
            }
        })
    };
    let consequence = "This removes all games, results, favorites, own puzzles and settings from this device. It cannot be undone, so export a backup first if you may want them.";
    view! {
        {heading("Your data")}
        {paragraph(
            "detail",
            "Everything stays on this device. Removing the app removes its data, so export a backup first. Importing one adds to what is here.",
        )}
        <Block class="actions">
            <Button label="Export backup" on_press=|| spawn_local(export()) />
            <FilePicker label="Import backup" on_pick=import />
        </Block>
        <Button
            label="Erase everything"
            class="plain danger"
            on_press=move || confirm("Erase everything?", consequence, "Erase", erase.into())
        />
    }
}

fn cause(fault: Fault) -> &'static str {
    match fault {
        Fault::Full => "storage is full",
        Fault::Newer => "storage belongs to a newer Nuleen",
        _ => "storage cannot be reached",
    }
}

fn contents(results: usize, favorites: usize, puzzles: usize, games: usize) -> String {
    let parts = [
        (results, "result"),
        (favorites, "favorite"),
        (puzzles, "own puzzle"),
        (games, "unfinished game"),
    ];
    words::listed(&parts.map(|(count, noun)| words::count(count, noun)))
}

/// The file is made first, so that the tap which shares it has nothing to wait for.
async fn export() {
    let backup = app().gather_backup().await;
    let name = format!("nuleen-backup-{}.json", app().today.get_untracked());
    let Some(file) = json_file(&name, &backup.to_json()) else {
        return app().notices.tell("The browser would not make the file.");
    };
    let summary = contents(
        backup.results.len(),
        backup.favorites.len(),
        backup.puzzles.len(),
        backup.games.len(),
    );
    let (can_share, file) = (can_share_file(&file), SendWrapper::new(file));
    app().open_sheet("Export backup", move || {
        let (shared, saved) = (file.clone(), file.clone());
        let share = move || {
            let (sharing, file) = (share_file(&shared), shared.clone());
            spawn_local(async move {
                if sharing.outcome().await == Some(false) {
                    download(&file);
                }
            });
        };
        view! {
            {paragraph(
                "",
                format!("The file holds {summary}, with your settings, draft and drill progress."),
            )}
            {only(
                !app().notices.problems.read().is_empty(),
                || message(
                    "warn",
                    words::said(
                        "It may be incomplete",
                        "Whatever storage cannot give us is left out, and stays on this device.",
                    ),
                ),
            )}
            <Block class="actions">
                {only(
                    can_share,
                    || {
                        view! {
                            <Button
                                label="Share file"
                                icon="share"
                                class="primary"
                                on_press=share
                            />
                        }
                    },
                )}
                <Button
                    label="Download"
                    on_press=move || {
                        download(&saved);
                    }
                />
            </Block>
        }
    });
}

async fn import(file: &File) -> Result<String, String> {
    if file.size() > MAX_BYTES as f64 {
        return Err(words::refusal(&Refusal::TooLarge));
    }
    let bytes = read_file(file).await.ok_or("The file cannot be opened. Nothing was changed.")?;
    let backup = Backup::read(&bytes).map_err(|refusal| words::refusal(&refusal))?;
    let imported = app()
        .import(backup)
        .await
        .map_err(|fault| format!("Nothing was changed, because {}.", cause(fault)))?;
    let Imported { results, favorites, puzzles, games, complete } = imported;
    let added = match results + favorites + puzzles + games {
        0 => "Its results, favorites, puzzles and games were all here already.".to_owned(),
        _ => format!("Added {}.", contents(results, favorites, puzzles, games)),
    };
    Ok(if complete {
        added
    } else {
        added
            + " Some games or settings could not be saved; import the file again once storage works."
    })
}
