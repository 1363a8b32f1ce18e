//! Typed contexts that hold the app's values in signals, and pass the player's wishes to it.
//!
//! A screen takes what it needs with `expect_context`. A tap goes one way: a component's callback,
//! one method of the app, the save, a signal, the screen.

mod app_handle;
mod dealer;
mod draft_picture;
mod environment;
mod language;
mod notices;
mod player_data;
mod playing;
mod preferences;
mod rare;
mod router;
mod stock;
mod workers;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use nuleen_app::App;
use nuleen_app::route::Route;

pub use self::app_handle::AppHandle;
pub use self::dealer::Dealer;
pub use self::draft_picture::{DraftPicture, ReadPicture};
pub use self::environment::Environment;
pub use self::language::ActiveLanguage;
pub use self::notices::{Notice, Notices, Report};
pub use self::player_data::PlayerData;
pub use self::playing::Playing;
pub use self::preferences::Preferences;
pub use self::rare::RareCollection;
pub use self::router::Router;
pub use self::workers::Workers;
use crate::browser::release;

/// The board needs nothing from the database, so it gets this long to appear first.
const BOARD_FIRST_MS: u32 = 200;

/// Starts the app, and provides its contexts to the whole page.
pub fn provide_all() {
    let (app, router, workers, rare) =
        (AppHandle::new(), Router::new(), Workers::new(), RareCollection::new());
    let environment = Environment::new(app);
    let (preferences, playing, data) =
        (Preferences::new(app), Playing::new(app), PlayerData::new(app));
    let notices = Notices::new(app, router, workers, data, preferences, environment);
    let language = ActiveLanguage::new(preferences, notices);

    if release::is_crash_loop() {
        notices.tell(t!("crash-loop"));
    } else {
        app.act(App::open_last_game);
    }
    let dealer = Dealer::new(app, router, workers, notices, rare);

    let start_the_rest = move || {
        app.open_database();
        rare.prepare();
    };
    if router.route.get_untracked() == Route::Play {
        Timeout::new(BOARD_FIRST_MS, start_the_rest).forget();
    } else {
        start_the_rest();
    }

    provide_context(app);
    provide_context(router);
    provide_context(workers);
    provide_context(rare);
    provide_context(environment);
    provide_context(preferences);
    provide_context(playing);
    provide_context(data);
    provide_context(DraftPicture::new(data));
    provide_context(notices);
    provide_context(language);
    provide_context(dealer);
}
