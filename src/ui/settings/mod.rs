//! Settings, with the state of storage and of the installed app.

mod data;
pub mod install;

use super::play::open_shortcuts;
use super::prelude::*;
use crate::game::settings::{Settings, ShowErrors, Symbols, Theme};
use crate::platform::{page, release};

const THEMES: &[(Theme, &str)] =
    &[(Theme::System, "System"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
const SYMBOLS: &[(Symbols, &str)] =
    &[(Symbols::Digits, "Digits"), (Symbols::Shapes, "Shapes"), (Symbols::Letters, "X and O")];
const INPUTS: &[(bool, &str)] = &[(false, "Tap to cycle"), (true, "Pick, then tap")];
const ERRORS: &[(ShowErrors, &str)] =
    &[(ShowErrors::AsIPlay, "As I play"), (ShowErrors::WhenFull, "When the grid is full")];

/// Reaches one field of the settings.
type Field<T> = fn(&mut Settings) -> &mut T;

fn get<T: Copy>(field: Field<T>) -> T {
    *field(&mut { *app().settings.read() })
}

fn set<T>(field: Field<T>, value: T) {
    app().settings.change(|settings| *field(settings) = value);
}

fn choice<T: Copy + PartialEq + Send + Sync>(
    label: &'static str,
    options: &'static [(T, &str)],
    field: Field<T>,
) -> AnyView {
    view! {
        {paragraph("field-name", label)}
        {choice_of(label, options, move || get(field), move |value| set(field, value))}
    }
    .into_any()
}

fn switch(label: &'static str, field: Field<bool>) -> AnyView {
    view! {
        <Button
            label
            class="switch"
            pressed=move || get(field)
            on_press=move || set(field, !untrack(|| get(field)))
        />
    }
    .into_any()
}

#[component]
pub fn SettingsPage() -> impl IntoView {
    let release = app().release;
    let offline = move || match release.get().ready_offline {
        true => message(
            "good",
            words::said(
                "Ready offline",
                "Nuleen is stored on this device and works without a network.",
            ),
        ),
        false => message(
            "warn",
            words::said(
                "Not stored for offline use yet",
                "That takes a moment online, and an address that starts with https.",
            ),
        ),
    };
    view! {
        <Page title="Settings" back=Route::More>
            {live(|| each(
                app().notices.problems.get(),
                |(subject, fault)| {
                    message(
                        "bad",
                        words::said("Storage problem", &words::storage_problem(&[subject], fault)),
                    )
                },
            ))}
            {choice("Theme", THEMES, |it| &mut it.theme)}
            {choice("Symbols", SYMBOLS, |it| &mut it.symbols)}
            {choice("Input", INPUTS, |it| &mut it.pick_digit)}
            {choice("Mark broken rules", ERRORS, |it| &mut it.show_errors)}
            <Block class="list">
                {switch("Counts beside each line", |it| &mut it.show_counts)}
                {switch("Show the clock", |it| &mut it.show_clock)}
                <Button
                    label="Keyboard shortcuts"
                    icon="keyboard"
                    class="item"
                    on_press=open_shortcuts
                />
            </Block>
            <data::YourData />
            {heading("This app")}
            {live(offline)}
            {when(
                move || release.get().update_waiting,
                || {
                    view! {
                        <Button
                            label="Update to the new version"
                            class="primary"
                            on_press=release::update
                        />
                    }
                },
            )}
            {only(
                page::is_ios_browser_tab(),
                || view! { <Button label="Add to Home Screen" on_press=install::explain /> },
            )}
            {paragraph(
                "detail",
                format!(
                    "Nuleen {}, build {}. It has no account and sends nothing anywhere.",
                    env!("CARGO_PKG_VERSION"),
                    release::build_id(),
                ),
            )}
        </Page>
    }
}
