//! Starting up, and following the browser: address, visibility, other tabs, updates.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Topic, app};
use crate::game::settings::Theme;
use crate::platform::events::{Listener, TabNews, on_news_from_other_tabs};
use crate::platform::timer::Timer;
use crate::platform::{clock, page, release};
use crate::store::games;
use crate::ui::route::{Learn, Route};
use crate::ui::settings::install;
use crate::ui::widgets::{effect, keep};

/// The board needs nothing from the database, so it gets this long to appear first.
const BOARD_FIRST_MS: u32 = 200;
const MIDNIGHT_CHECK_MS: u32 = 20_000;

pub(super) fn start() {
    read_storage();
    open_last_game();
    follow_address();
    follow_release();
    make_offers();
    keep(Listener::on_window("hashchange", |_| follow_address()));
    keep(Listener::on_window("storage", |_| read_storage()));
    keep(release::on_change(follow_release));
    keep(Timer::every(MIDNIGHT_CHECK_MS, follow_date));
    follow_visibility();
    effect(apply_theme);
    if app().route.get_untracked() == Route::Play {
        keep(Timer::after(BOARD_FIRST_MS, open_database));
    } else {
        open_database();
    }
}

fn open_database() {
    spawn_local(app().library.reload());
    spawn_local(app().rare.prepare());
    // It listens for as long as the page lives.
    std::mem::forget(on_news_from_other_tabs(|news| match news {
        TabNews::LibraryChanged => spawn_local(app().library.reload()),
        TabNews::Erased => app().start_afresh(),
    }));
}

fn read_storage() {
    let app = app();
    app.settings.reload();
    app.draft.reload();
    app.learning.reload();
    app.session.catch_up();
}

fn open_last_game() {
    if release::is_crash_loop() {
        let text = "Nuleen could not start with your last game. It is kept under New puzzle.";
        return app().notices.show(Topic::Failure, text, None);
    }
    let (mut games, current) = (app().keeper.games(), games::current_id());
    let place = games.iter().position(|game| Some(&game.facts().id) == current.as_ref());
    if let Some(place) = place.or_else(|| games.iter().position(|game| !game.is_over())) {
        app().session.open(games.swap_remove(place));
    }
}

fn follow_address() {
    let (app, route) = (app(), Route::parse(&page::hash()));
    app.close_sheet();
    match &route {
        Route::Shared(_) => app.dealer.open_link(&route.hash()),
        _ if app.session.game.read_untracked().is_none() && !app.dealer.is_busy() => {
            app.dealer.new_puzzle()
        }
        _ => {}
    }
    if route != Route::Play {
        follow_date();
    }
    app.route.set(route);
    retry_storage();
}

/// Storage that failed may be back, as it often is when the app is.
fn retry_storage() {
    if app().notices.problems.read_untracked().iter().any(|(_, fault)| fault.can_pass()) {
        spawn_local(async {
            if app().library.is_behind() {
                app().library.reload().await;
            }
            app().keeper.tidy();
        });
    }
}

fn follow_date() {
    if app().today.get_untracked() != clock::today() {
        app().today.set(clock::today());
    }
}

/// The clock runs only while the board can be seen.
fn follow_visibility() {
    let visible = RwSignal::new(page::is_visible());
    let set_visible = move |is_visible: bool| {
        visible.set(is_visible);
        if is_visible {
            read_storage();
            follow_date();
            retry_storage();
        } else {
            // At once, not in an effect: this may be the last code that runs.
            app().session.run_clock(false);
        }
    };
    keep(Listener::on_window("visibilitychange", move |_| set_visible(page::is_visible())));
    keep(Listener::on_window("pageshow", move |_| set_visible(page::is_visible())));
    keep(Listener::on_window("pagehide", move |_| set_visible(false)));
    effect(move || {
        let (app, session) = (app(), &app().session);
        let in_view = visible.get()
            && *app.route.read() == Route::Play
            && app.sheet.read().as_ref().is_none_or(|sheet| sheet.shows_board);
        let running = session.ask(|game| !game.is_over()) && !session.paused.get() && in_view;
        untrack(|| session.run_clock(running));
    });
}

fn follow_release() {
    let (before, now) = (app().release.get_untracked(), release::current());
    app().release.set(now);
    if now.update_waiting {
        app().notices.show(
            Topic::Update,
            "A new version of Nuleen is ready.",
            Some(("Update", release::update.into())),
        );
    } else if now.ready_offline && !before.ready_offline && page::is_installed() {
        app().notices.tell("Ready offline.");
    }
}

fn make_offers() {
    let settings = untrack(|| *app().settings.read());
    if settings.offer_tutorial {
        let action = ("Tutorial", (|| app().go(Learn::Tutorial.into())).into());
        app().notices.show(Topic::Tutorial, "New here? Learn the rules in a minute.", Some(action));
    }
    if settings.offer_install && page::is_ios_browser_tab() {
        app().notices.show(
            Topic::Install,
            "Add Nuleen to your Home Screen.",
            Some(("How", install::explain.into())),
        );
    }
}

fn apply_theme() {
    let (name, dark) = match app().settings.read().theme {
        Theme::System => ("system", None),
        Theme::Light => ("light", Some(false)),
        Theme::Dark => ("dark", Some(true)),
    };
    page::set_note("data-theme", name);
    page::set_bar_colour(dark);
}
