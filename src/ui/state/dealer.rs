//! The ways in which a game begins.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Family, Grid, Level, read_grid, share_code};

use super::{Topic, app};
use crate::game::daily;
use crate::game::day::Day;
use crate::game::deal::{Deal, Origin};
use crate::game::play::Game;
use crate::game::scores::Category;
use crate::game::verdict::Verdict;
use crate::platform::{clock, page, random_id, random_seed};
use crate::ui::route::Route;
use crate::ui::{share, words};
use crate::worker::{self, Failure, Made, Order};

#[derive(Default)]
pub struct Dealer {
    /// The last puzzle asked for could not be made.
    pub failed: RwSignal<bool>,
    /// Counts requests, so that a slow one does not replace a game that began after it.
    requests: RwSignal<usize>,
    waiting: RwSignal<bool>,
}

impl Dealer {
    pub(super) fn is_busy(&self) -> bool {
        self.waiting.get_untracked()
    }

    /// A puzzle of the remembered size, level and type.
    pub fn new_puzzle(&'static self) {
        self.generate(untrack(|| app().settings.read().choice()));
    }

    pub fn generate(&'static self, Category { size, level, rare }: Category) {
        let order = match rare {
            true => Order::Rare(size, level, untrack(|| app().rare.of(size))),
            false => Order::Random(size, level),
        };
        self.order(order, random_seed(), Origin::Generated, rare);
    }

    /// New clues on a family's solution.
    pub fn dig(&'static self, family: &Family, level: Level, origin: Origin) {
        self.order(Order::Dig(*family.name(), level), random_seed(), origin, family.is_rare());
    }

    pub fn daily(&'static self, day: Day) {
        let (size, level) = daily::plan(day);
        self.order(Order::Random(size, level), daily::seed(day), Origin::Daily(day), false);
        app().go(Route::Play);
    }

    fn order(&'static self, order: Order, seed: u64, origin: Origin, rare: bool) {
        let (Order::Random(_, asked) | Order::Rare(_, asked, _) | Order::Dig(_, asked)) = order;
        let ticket = self.next_ticket();
        self.waiting.set(true);
        spawn_local(async move {
            let made = worker::make(order, seed).await;
            if let Some(Made(clues, solution, level)) = self.accept(ticket, made) {
                self.begin(Deal { clues, level, outline: false, rare }, solution, origin);
                if level != asked {
                    let (asked, level) = (words::stars(asked, false), words::stars(level, false));
                    app().notices.tell(&format!(
                        "This family gave no {asked} puzzle, so here is a {level} one."
                    ));
                }
            }
        });
    }

    pub fn replay(&self, puzzle: Deal, family: &Family) {
        if let Some(solution) = puzzle.solution_in(family) {
            self.play(puzzle, solution, Origin::Replay);
        }
    }

    /// Goes to the play screen with a puzzle whose solution is known.
    pub fn play(&self, puzzle: Deal, solution: Grid, origin: Origin) {
        self.begin(puzzle, solution, origin);
        app().go(Route::Play);
    }

    pub fn resume(&self, game: Game) {
        self.next_ticket();
        app().session.open(game);
        app().go(Route::Play);
    }

    /// Starts a game, or carries on with an unfinished one of the same clues in any orientation.
    fn begin(&self, puzzle: Deal, solution: Grid, origin: Origin) {
        self.next_ticket();
        app().session.run_clock(false);
        let mut game = Game::new(random_id(), puzzle, solution, origin, clock::now());
        for earlier in app().keeper.games() {
            let facts = earlier.facts();
            let is_the_daily = matches!(origin, Origin::Daily(_)) && facts.origin == origin;
            let Some(view) = facts.puzzle.view_showing(&puzzle.clues) else { continue };
            if is_the_daily && facts.revealed {
                app().keeper.remove(&facts.id);
                game.count_as_helped();
            } else if !earlier.is_over() && (is_the_daily || !origin.is_fresh()) {
                app().session.open(earlier);
                return app().session.set_view(view);
            }
        }
        app().session.open(game);
    }

    /// Opens the puzzle in a `#/p/` address.
    pub(super) fn open_link(&'static self, link: &str) {
        match read_grid(link) {
            Ok(clues) => self.open_clues(clues, Origin::Shared),
            Err(error) => {
                app().notices.show(
                    Topic::Failure,
                    &format!("That link cannot be read: {error}."),
                    None,
                );
                page::redirect_to(&Route::Play.hash());
            }
        }
    }

    /// Plays clues from elsewhere or, if they are no puzzle, lets the editor say why.
    pub fn open_clues(&'static self, clues: Grid, origin: Origin) {
        let ticket = self.next_ticket();
        self.waiting.set(true);
        let is_link = origin == Origin::Shared;
        spawn_local(async move {
            let verdict = worker::solve(clues).await;
            let route = match self.accept(ticket, verdict) {
                Some(Verdict::Unique(solution, level)) if !clues.is_full() => {
                    self.begin(Deal::estimated(clues, level), solution, origin);
                    if is_link && page::is_ios_browser_tab() {
                        share::offer_code(share_code(&clues));
                    }
                    Route::Play
                }
                Some(_) => {
                    app().draft.change(|draft| draft.replace(clues, None));
                    app()
                        .notices
                        .tell("That grid cannot be played as it is, so it opened in the editor.");
                    Route::Enter
                }
                None => return,
            };
            if is_link { page::redirect_to(&route.hash()) } else { app().go(route) }
        });
    }

    fn next_ticket(&self) -> usize {
        self.failed.set(false);
        self.waiting.set(false);
        *self.requests.write() += 1;
        self.requests.get_untracked()
    }

    fn accept<T>(&self, ticket: usize, reply: Result<T, Failure>) -> Option<T> {
        if matches!(reply, Err(Failure::Broken)) {
            self.failed.set(true);
        }
        (ticket == self.requests.get_untracked()).then(|| self.waiting.set(false))?;
        app().notices.answer(reply)
    }
}
