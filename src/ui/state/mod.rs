//! The state that outlives a screen. A page has one of it, reached through [`app`].

mod backup;
mod dealer;
mod keeper;
mod library;
mod lifecycle;
mod notices;
mod rare;
mod session;
mod stored;

use std::sync::OnceLock;

use leptos::prelude::*;

pub use self::backup::Imported;
pub use self::notices::{Notice, Topic};
use self::{
    dealer::Dealer, keeper::Keeper, library::Library, notices::Notices, rare::Rare,
    session::Session, stored::Stored,
};
use super::route::Route;
use super::widgets::Getter;
use crate::game::day::Day;
use crate::game::draft::Draft;
use crate::game::learning::Learning;
use crate::game::settings::{Settings, Symbols};
use crate::platform::page;
use crate::platform::release::{self, Release};

#[derive(Clone)]
pub struct Sheet {
    pub title: String,
    pub contents: Getter<AnyView>,
    /// The player can study the position in it, so the clock keeps running.
    pub shows_board: bool,
}

pub struct App {
    pub route: RwSignal<Route>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub today: RwSignal<Day>,
    pub release: RwSignal<Release>,
    pub settings: Stored<Settings>,
    pub draft: Stored<Draft>,
    pub learning: Stored<Learning>,
    pub notices: Notices,
    pub library: Library,
    pub rare: Rare,
    pub keeper: Keeper,
    pub session: Session,
    pub dealer: Dealer,
}

static APP: OnceLock<App> = OnceLock::new();

pub fn app() -> &'static App {
    APP.get_or_init(|| App {
        route: RwSignal::new(Route::Play),
        sheet: RwSignal::new(None),
        // Loading the time zone is slow, so this is set when a screen may need it.
        today: RwSignal::new(Day::EARLIEST),
        release: RwSignal::new(release::current()),
        settings: Stored::default(),
        draft: Stored::default(),
        learning: Stored::default(),
        notices: Notices::default(),
        library: Library::default(),
        rare: Rare::default(),
        keeper: Keeper::default(),
        session: Session::default(),
        dealer: Dealer::default(),
    })
}

/// Called once, by the root of the page, which thereby owns the signals.
pub fn start() {
    app();
    lifecycle::start();
}

impl App {
    pub fn symbols(&self) -> Symbols {
        self.settings.read().symbols
    }

    pub fn go(&self, route: Route) {
        self.close_sheet();
        page::go_to(&route.hash());
    }

    pub fn open_sheet<V: IntoAny>(
        &self,
        title: &str,
        contents: impl Fn() -> V + Send + Sync + 'static,
    ) {
        self.show_sheet(title, (move || contents().into_any()).into());
    }

    fn show_sheet(&self, title: &str, contents: Getter<AnyView>) {
        self.sheet.set(Some(Sheet { title: title.to_owned(), contents, shows_board: false }));
    }

    pub fn close_sheet(&self) {
        if self.sheet.read_untracked().is_some() {
            page::close_dialog();
            self.sheet.set(None);
        }
    }
}
