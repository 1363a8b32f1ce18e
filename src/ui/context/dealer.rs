//! Gets a puzzle from the worker or from a link, has the app deal it, and goes to the play screen.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_app::route::Route;
use nuleen_app::{App, Event, GameRequest, SavedGames, SharedApp, Ticket};
use nuleen_engine::{Family, Grid, Level, position_code, read_link, read_position};
use nuleen_game::editor::draft::Draft;
use nuleen_game::editor::verdict::Verdict;
use nuleen_game::play::game::Game;
use nuleen_game::puzzles::deal::{Deal, GeneratedPuzzle, Origin};
use nuleen_game::scores::bests::{Category, Kind};
use nuleen_signal::AppSignal;
use nuleen_words as words;

use super::app_handle::AppHandle;
use super::notices::Notices;
use super::rare::RareCollection;
use super::router::Router;
use super::stock::Stock;
use super::workers::Workers;
use crate::browser::worker::{self, Failure};

#[derive(Clone, Copy)]
pub struct Dealer {
    /// Goes up with each game that comes to the play screen.
    pub games_opened: AppSignal<usize>,
    /// The code of the game on screen, if a link has just brought it.
    pub linked_code: AppSignal<Option<String>>,
    /// The app started without a game that the player has begun or asked for.
    pub began_untouched: bool,
    /// How many puzzles are on their way.
    pending: StoredValue<usize>,
    app: AppHandle,
    router: Router,
    workers: Workers,
    notices: Notices,
    stock: Stock,
}

impl Dealer {
    pub(super) fn new(
        app: AppHandle,
        router: Router,
        workers: Workers,
        notices: Notices,
        rare: RareCollection,
    ) -> Self {
        let this = Self {
            games_opened: AppSignal::new(0),
            linked_code: AppSignal::new(None),
            began_untouched: app.peek(App::is_untouched),
            pending: StoredValue::new(0),
            app,
            router,
            workers,
            notices,
            stock: Stock::new(rare),
        };
        app.on_event(move |event| {
            if matches!(event, Event::Opened) {
                this.games_opened.update(|count| *count += 1);
                this.forget_link();
            }
        });
        Effect::new(move || {
            let route = router.route.get();
            untrack(|| this.arrive_at(&route));
        });
        this
    }

    /// A puzzle of the remembered size, level and type.
    pub fn new_puzzle(self) {
        self.generate(self.app.peek(App::settings).choice());
    }

    pub fn next_puzzle(self) {
        self.generate(self.app.peek(App::next_category));
    }

    /// Has the next puzzle made now, unless that would overtake one that the player is waiting for.
    pub fn prepare_next(self) {
        if self.pending.get_value() == 0 {
            self.stock.prepare(self.app.peek(App::next_category));
        }
    }

    pub fn generate(self, category: Category) {
        self.make_random(category, Some(Route::Play));
    }

    /// New clues on a family's solution.
    pub fn dig(self, family: &Family, level: Level, origin: Origin) {
        let category = Category::new(family.name().size(), level, Kind::of_new_clues(family));
        self.deal_made(worker::dig(category, *family), category, origin, Some(Route::Play));
    }

    /// Plays a puzzle whose solution is known.
    pub fn play(self, request: GameRequest) {
        self.start(async move |ticket| self.deal(ticket, request).await.then_some(Route::Play));
    }

    /// Plays the editor's puzzle from the player's own position in it.
    pub fn play_draft(self, request: GameRequest, draft: Draft, wants_hint: bool) {
        self.start(async move |ticket| {
            let deal =
                async |app: &SharedApp| app.deal_draft(ticket, request, &draft, wants_hint).await;
            self.workers.wait_for(self.app.run(deal)).await.then_some(Route::Play)
        });
    }

    pub fn replay(self, puzzle: Deal, family: &Family) {
        if let Some(request) = GameRequest::replay(puzzle, family) {
            self.play(request);
        }
    }

    pub fn resume(self, game: Game, saved: &SavedGames) {
        self.app.act(|app| app.resume(game, saved));
    }

    /// Plays clues from elsewhere, from `position` on. If they are no puzzle, the editor says why.
    pub fn open(self, clues: Grid, position: Grid, origin: Origin) {
        self.start(async move |ticket| {
            let verdict = self.workers.ask(worker::solve(clues)).await;
            match verdict {
                _ if !self.app.peek(|app| app.is_latest(ticket)) => None,
                Ok(Verdict::Unique { solution, estimate }) if !clues.is_full() => {
                    let request =
                        GameRequest { puzzle: Deal::estimated(clues, estimate), solution, origin };
                    let deal =
                        async |app: &SharedApp| app.deal_position(ticket, request, position).await;
                    self.workers.wait_for(self.app.run(deal)).await.then_some(())?;
                    let is_linked = origin == Origin::Shared;
                    self.linked_code.set(is_linked.then(|| position_code(&clues, &position)));
                    Some(Route::Play)
                }
                Ok(_) => {
                    self.app.act(|app| app.edit_draft(|draft| draft.copy(clues, position)));
                    self.notices.tell(t!("opened-in-editor"));
                    Some(Route::Enter)
                }
                Err(_) => None,
            }
        });
    }

    pub fn forget_link(self) {
        self.linked_code.set_if_changed(None);
    }

    fn arrive_at(self, route: &Route) {
        if matches!(route, Route::Shared(_)) {
            match read_link(&route.hash()) {
                Ok(clues) => self.open(clues, read_position(&route.hash(), &clues), Origin::Shared),
                Err(error) => {
                    self.notices.tell(t!("link-unreadable", cause = words::read_error(&error)));
                    self.router.redirect(Route::Play);
                    self.deal_if_no_game();
                }
            }
        } else {
            self.deal_if_no_game();
        }
    }

    fn deal_if_no_game(self) {
        if self.pending.get_value() == 0 && self.app.peek(|app| app.session().is_none()) {
            self.make_random(self.app.peek(App::settings).choice(), None);
        }
    }

    fn make_random(self, category: Category, destination: Option<Route>) {
        self.deal_made(self.stock.take(category), category, Origin::Generated, destination);
    }

    fn deal_made(
        self,
        making: impl Future<Output = Result<GeneratedPuzzle, Failure>> + 'static,
        Category { level: asked, kind, .. }: Category,
        origin: Origin,
        destination: Option<Route>,
    ) {
        self.start(async move |ticket| {
            let made = self.workers.ask(making).await.ok()?;
            // Nobody asked for this one, and the database has found a game meanwhile.
            if destination.is_none() && self.app.peek(|app| app.session().is_some()) {
                return None;
            }
            let puzzle = made.deal(kind == Kind::Rare);
            let request = GameRequest { puzzle, solution: made.solution, origin };
            self.deal(ticket, request).await.then_some(())?;
            if made.level != asked {
                let [asked, given] = [asked, made.level].map(|level| words::stars(level, false));
                self.notices.tell(t!("lower-level", asked = asked, given = given));
            }
            destination
        });
    }

    async fn deal(self, ticket: Ticket, request: GameRequest) -> bool {
        self.workers.wait_for(self.app.run(async |app| app.deal(ticket, request).await)).await
    }

    /// Runs `work`, and goes to the screen that it names unless the player has gone elsewhere.
    fn start(self, work: impl AsyncFnOnce(Ticket) -> Option<Route> + 'static) {
        let (ticket, from) = (self.app.act(App::next_ticket), self.router.route.get_untracked());
        *self.pending.write_value() += 1;
        spawn_local(async move {
            let destination = work(ticket).await;
            *self.pending.write_value() -= 1;
            if destination.is_some() && self.app.peek(App::settings).is_newcomer {
                self.app.act(|app| app.choose(|it| it.is_newcomer = Some(false)));
            }
            match destination.filter(|_| self.router.route.get_untracked() == from) {
                Some(route) if matches!(from, Route::Shared(_)) => self.router.redirect(route),
                Some(route) => self.router.go(route),
                None => {}
            }
        });
    }
}
