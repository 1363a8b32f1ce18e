//! Settings, with the state of storage and of the installed app.

mod erase;
mod export;
mod import;

use leptos::prelude::*;
use nuleen_app::problem::Problem;
use nuleen_app::route::Route;
use nuleen_game::language::Language;
use nuleen_game::settings::{Choices, Settings, ShowErrors, Symbols, Theme};
use nuleen_words::{self as words, Tone};

use self::erase::EraseButton;
use self::export::ExportButton;
use self::import::ImportButton;
use crate::browser::{page, release};
use crate::ui::components::{
    Button, Choice, IconName, InstallSheet, Message, Page, ShortcutsSheet, Variant,
};
use crate::ui::context::{AppHandle, Environment, Preferences};

#[component]
pub fn SettingsPage() -> impl IntoView {
    let problems = expect_context::<AppHandle>().problems;
    let problem = |Problem { subject, fault }: Problem| {
        view! {
            <Message statement=Tone::Bad
                .says(t!("storage-problem-title"), words::storage_problem(&[subject], fault)) />
        }
    };
    let shows_shortcuts = RwSignal::new(false);
    let named = |(language, code): (Language, &str)| (language, t!("language-name", code = code));
    let mut languages = vec![(Language::Device, t!("language-device"))];
    languages.extend(Language::with_codes().map(named));
    let themes = vec![
        (Theme::System, t!("theme-system")),
        (Theme::Light, t!("theme-light")),
        (Theme::Dark, t!("theme-dark")),
    ];
    let symbols = vec![
        (Symbols::Digits, t!("symbols-digits")),
        (Symbols::Shapes, t!("symbols-shapes")),
        (Symbols::Letters, t!("symbols-letters")),
    ];
    let inputs = vec![(false, t!("input-cycle")), (true, t!("input-pick"))];
    let errors = vec![
        (ShowErrors::AsIPlay, t!("errors-as-i-play")),
        (ShowErrors::WhenFull, t!("errors-when-full")),
    ];
    view! {
        <Page title=t!("settings") parent=Route::More>
            {move || problems.read().iter().map(problem).collect_view()}
            <div class="stack languages">
                <Setting
                    label=t!("language")
                    options=languages
                    get=|it| it.language
                    field=|it| &mut it.language
                />
            </div>
            <Setting label=t!("theme") options=themes get=|it| it.theme field=|it| &mut it.theme />
            <Setting
                label=t!("symbols-setting")
                options=symbols
                get=|it| it.symbols
                field=|it| &mut it.symbols
            />
            <Setting
                label=t!("input")
                options=inputs
                get=|it| it.pick_digit
                field=|it| &mut it.pick_digit
            />
            <Setting
                label=t!("errors")
                options=errors
                get=|it| it.show_errors
                field=|it| &mut it.show_errors
            />
            <div class="list">
                <Switch
                    label=t!("show-counts")
                    get=|it| it.show_counts
                    field=|it| &mut it.show_counts
                />
                <Switch
                    label=t!("show-clock")
                    get=|it| it.show_clock
                    field=|it| &mut it.show_clock
                />
                <Button
                    label=t!("shortcuts")
                    icon=IconName::Keyboard
                    class="for-keyboard"
                    variant=Variant::Item
                    on_press=move || shows_shortcuts.set(true)
                />
            </div>
            <h2>{t!("your-data")}</h2>
            <p class="detail">{t!("your-data-detail")}</p>
            <div class="actions">
                <ExportButton />
                <ImportButton />
            </div>
            <EraseButton />
            <ThisApp />
        </Page>
        <Show when=move || shows_shortcuts.get()>
            <ShortcutsSheet on_close=move || shows_shortcuts.set(false) />
        </Show>
    }
}

#[component]
fn Setting<T>(
    label: String,
    options: Vec<(T, String)>,
    get: fn(Settings) -> T,
    field: fn(&mut Choices) -> &mut Option<T>,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let preferences = expect_context::<Preferences>();
    view! {
        <Choice
            is_labelled=true
            label
            options
            chosen=move || get(preferences.settings.get())
            on_choose=move |value| preferences.choose(|it| *field(it) = Some(value))
        />
    }
}

#[component]
fn Switch(
    label: String,
    get: fn(Settings) -> bool,
    field: fn(&mut Choices) -> &mut Option<bool>,
) -> impl IntoView {
    let preferences = expect_context::<Preferences>();
    let is_on = Signal::derive(move || get(preferences.settings.get()));
    let toggle = move || {
        let wanted = !is_on.get();
        preferences.choose(|it| *field(it) = Some(wanted));
    };
    view! { <Button label variant=Variant::Switch pressed=is_on on_press=toggle /> }
}

#[component]
fn ThisApp() -> impl IntoView {
    let (state, explains_install) = (expect_context::<Environment>().release, RwSignal::new(false));
    let offline = |is_ready| match is_ready {
        true => Tone::Good.says(t!("ready-offline"), t!("ready-offline-detail")),
        false => Tone::Warning.says(t!("not-offline"), t!("not-offline-detail")),
    };
    view! {
        <h2>{t!("this-app")}</h2>
        {move || state.get().ready_offline.map(|it| view! { <Message statement=offline(it) /> })}
        <Show when=move || state.get().update_waiting>
            <Button label=t!("update-now") variant=Variant::Primary on_press=release::update />
        </Show>
        <Show when=page::is_ios_browser_tab>
            <Button label=t!("install") on_press=move || explains_install.set(true) />
        </Show>
        <p class="detail">
            {t!("version", version = env!("CARGO_PKG_VERSION"), build = release::build_id())}
        </p>
        <Show when=move || explains_install.get()>
            <InstallSheet on_close=move || explains_install.set(false) />
        </Show>
    }
}
