//! What surrounds every screen: the tabs, notices, the open sheet and announcements.

use leptos::html::Dialog;
use wasm_bindgen::JsCast;

use super::prelude::*;
use super::state::{Notice, Sheet, Topic};
use super::{collection, daily, editor, favorites, learn, more, play, scores, settings};
use crate::platform::page;

#[component]
pub fn Shell() -> impl IntoView {
    let route = Memo::new(|_| app().route.get());
    // A new screen starts at its top, and a screen reader starts at its title.
    let is_first = std::cell::Cell::new(true);
    effect(move || {
        route.track();
        if !is_first.replace(false) {
            page::find("main").inspect(|main| main.set_scroll_top(0));
            page::focus("h1");
        }
    });
    view! {
        <div class="app">
            <main>
                {live(move || {
                    let route = route.get();
                    untrack(|| screen(route))
                })}
            </main>
            {when(move || route.get() != Route::Play, || view! { <Notices /> })}
            <Tabs />
            {live(|| maybe(app().sheet.get(), |sheet| untrack(|| sheet_view(sheet))))}
            <div class="unseen" aria-live="polite">
                {live(|| app().notices.announcement.get())}
            </div>
        </div>
    }
}

fn screen(route: Route) -> AnyView {
    match route {
        Route::Play => view! { <play::Play /> }.into_any(),
        Route::Shared(_) => view! {
            <Page title="Opening a puzzle" back=Route::Play>
                ""
            </Page>
        }
        .into_any(),
        Route::Enter => view! { <editor::Editor /> }.into_any(),
        Route::Scores => view! { <scores::Scores /> }.into_any(),
        Route::Favorites => view! { <favorites::Favorites /> }.into_any(),
        Route::Collection => view! { <collection::Collection /> }.into_any(),
        Route::Daily => view! { <daily::Daily /> }.into_any(),
        Route::Settings => view! { <settings::SettingsPage /> }.into_any(),
        Route::More => view! { <more::More /> }.into_any(),
        Route::Learn(page) => learn::screen(page),
        Route::Unknown => view! {
            <Page title="Not found" back=Route::Play>
                <Empty
                    icon="grid"
                    title="There is no such page"
                    text="The address may be mistyped or cut short."
                >
                    <Link to=Route::Play label="Back to the puzzle" class="button primary" />
                </Empty>
            </Page>
        }
        .into_any(),
    }
}

#[component]
fn Tabs() -> impl IntoView {
    let tabs = [
        (Route::Play, "Play", "grid"),
        (Learn::Home.into(), "Learn", "learn"),
        (Route::Collection, "Rare", "gem"),
        (Route::Scores, "Scores", "chart"),
        (Route::More, "More", "more"),
    ];
    let current = || match app().route.get() {
        Route::Shared(_) | Route::Unknown => Route::Play,
        Route::Learn(_) => Learn::Home.into(),
        Route::Enter | Route::Favorites | Route::Daily | Route::Settings => Route::More,
        own_tab => own_tab,
    };
    let tab = |(route, label, icon): (Route, &str, _)| {
        let href = route.hash();
        view! {
            <a href=href aria-current=move || (current() == route).then(|| "page".to_owned())>
                <Icon name=icon />
                {span("label", label)}
            </a>
        }
    };
    view! {
        <nav class="tabs" aria-label="Sections">
            {each(tabs, tab)}
        </nav>
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    view! {
        <div class="notices" aria-live="polite">
            {live(|| maybe(app().notices.foremost(), notice_view))}
        </div>
    }
}

fn notice_view(Notice { topic, text, action }: Notice) -> AnyView {
    let notices = &app().notices;

    let action = maybe(action, |(label, act)| {
        let on_press = move || {
            notices.dismiss(topic);
            act.run();
        };
        view! { <Button label class="plain action" on_press /> }
    });
    view! {
        <Block class=if topic <= Topic::Link {
            "notice offer"
        } else {
            "notice"
        }>
            {paragraph("", text)} {action}
            <Button
                label="Dismiss"
                icon="close"
                class="icon-only plain"
                on_press=move || notices.dismiss(topic)
            />
        </Block>
    }
    .into_any()
}

fn sheet_view(Sheet { title, contents, .. }: Sheet) -> AnyView {
    let element = NodeRef::<Dialog>::new();
    effect(move || {
        if let Some(dialog) = element.get().filter(|dialog| !dialog.open()) {
            let _ = dialog.show_modal();
        }
    });
    let close_on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target().is_some_and(|target| target.has_type::<web_sys::HtmlDialogElement>()) {
            app().close_sheet();
        }
    };
    let name = title.clone();
    view! {
        <dialog
            class="sheet"
            aria-label=name
            node_ref=element
            on:click=close_on_backdrop
            on:cancel=|_: web_sys::Event| app().close_sheet()
        >
            <div class="sheet-head">
                {heading(title)}
                <Button
                    label="Close"
                    icon="close"
                    class="icon-only plain"
                    on_press=|| app().close_sheet()
                />
            </div>
            <div class="sheet-body">{contents.get()}</div>
        </dialog>
    }
    .into_any()
}
