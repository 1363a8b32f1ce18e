//! The ways in which a game begins.

use nuleen_engine::{Family, Grid};
use nuleen_game::day::Day;
use nuleen_game::editor::copied::{Ahead, ahead};
use nuleen_game::editor::draft::Draft;
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::daily;
use nuleen_game::puzzles::deal::{Deal, Origin};
use nuleen_game::scores::bests::Category;

use crate::{App, Event, SavedGames, SharedApp};

/// Stands for one wish for a game. Only the latest is met, however slow an earlier one was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u32);

/// A puzzle to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameRequest {
    pub puzzle: Deal,
    pub solution: Grid,
    pub origin: Origin,
}

impl GameRequest {
    pub fn daily(day: Day) -> Self {
        let daily = daily::puzzle(day);
        Self { puzzle: daily.deal(false), solution: daily.solution, origin: Origin::Daily(day) }
    }

    /// `None` if the clues are not of that family.
    pub fn replay(puzzle: Deal, family: &Family) -> Option<Self> {
        Some(Self { puzzle, solution: puzzle.solution_in(family)?, origin: Origin::Replay })
    }

    /// Today's daily puzzle is that, however its clues arrive.
    fn or_daily(self, today: impl FnOnce() -> Day) -> Self {
        if !matches!(self.origin, Origin::Shared | Origin::Entered) {
            return self;
        }
        let today = today();
        // Making the daily puzzle takes a moment, and most clues are not even of its kind.
        let is_alike = daily::plan(today) == (self.puzzle.clues.size(), self.puzzle.level);
        let daily = is_alike.then(|| Self::daily(today));
        daily
            .filter(|daily| daily.puzzle.view_showing(&self.puzzle.clues).is_some())
            .unwrap_or(self)
    }

    fn is_met_by(&self, game: &Game) -> bool {
        let may_resume = !self.origin.is_fresh() || game.data().origin == self.origin;
        may_resume && game.data().puzzle.view_showing(&self.puzzle.clues).is_some()
    }
}

impl App {
    pub fn next_ticket(&mut self) -> Ticket {
        self.latest_ticket.0 = self.latest_ticket.0.wrapping_add(1);
        self.latest_ticket
    }

    /// Whether there is no game but one that came by itself and has not been played.
    pub fn is_untouched(&self) -> bool {
        !self.session().is_some_and(|session| session.game.is_players_own())
    }

    /// What Next puzzle gives: another like a generated one, and otherwise the last choice.
    pub fn next_category(&self) -> Category {
        let game = self.session().map(|session| session.game.data());
        let generated = game.filter(|game| game.origin == Origin::Generated);
        generated.map_or_else(|| self.settings().choice(), |game| Category::of(&game.puzzle))
    }

    pub fn is_latest(&self, ticket: Ticket) -> bool {
        ticket == self.latest_ticket
    }

    /// Carries on with one of the `saved` games.
    pub fn resume(&mut self, game: Game, saved: &SavedGames) {
        self.next_ticket();
        self.open(game);
        self.mark_second_try(saved);
    }

    /// Opens `earlier`, or else a new game of `request`, which is what `asked` has turned out to be.
    fn begin(
        &mut self,
        asked: GameRequest,
        request: GameRequest,
        earlier: Option<Game>,
        saved: &SavedGames,
    ) {
        let GameRequest { puzzle, solution, origin } = request;
        let is_resumed = earlier.is_some();
        self.open(
            earlier.unwrap_or_else(|| Game::new(self.device.chance.id(), puzzle, solution, origin)),
        );
        // Clues that the player brought are shown the way round that they came.
        if !(is_resumed && asked.origin.is_fresh()) {
            self.adjust_game(|game| {
                let view = game.data().puzzle.view_showing(&asked.puzzle.clues);
                game.set_view(view.unwrap_or_default());
            });
        }
        self.mark_second_try(saved);
    }

    /// A second try at a daily puzzle whose solution was shown sets no best.
    pub(crate) fn mark_second_try(&mut self, saved: &SavedGames) {
        let Some(game) = self.session().map(|session| &session.game) else { return };
        let origin = game.data().origin;
        let was_shown = |other: &Game| other.data().revealed && other.data().origin == origin;
        if matches!(origin, Origin::Daily(_)) && saved.iter().any(was_shown) {
            self.adjust_game(Game::spoil);
        }
    }
}

impl SharedApp {
    /// Starts a game, or carries on with an unfinished one of the same clues in any orientation.
    /// Returns `false` if a later ticket has overtaken this one.
    pub async fn deal(&self, ticket: Ticket, asked: GameRequest) -> bool {
        let request = asked.or_daily(|| self.device.time.today());
        let saved = match request.origin {
            Origin::Generated | Origin::NewClues => SavedGames::default(),
            _ => self.saved_games().await,
        };
        let mut app = self.lock();
        if !app.is_latest(ticket) {
            return false;
        }
        // A day's game goes on even if an earlier release gave that day other clues.
        let is_of_the_day = |game: &Game| {
            matches!(asked.origin, Origin::Daily(_)) && game.data().origin == asked.origin
        };
        let earlier =
            saved.unfinished().find(|game| request.is_met_by(game) || is_of_the_day(game)).cloned();
        app.begin(asked, request, earlier, &saved);
        true
    }

    /// As [`deal`](Self::deal), with the digits of a position that someone has shared.
    pub async fn deal_position(&self, ticket: Ticket, asked: GameRequest, position: Grid) -> bool {
        // The whole solution would leave nothing to play.
        if [asked.puzzle.clues, asked.solution].contains(&position) {
            return self.deal(ticket, asked).await;
        }
        let mut draft = Draft::default();
        draft.copy(asked.puzzle.clues, position);
        self.deal_draft(ticket, asked, &draft, false).await
    }

    /// As [`deal`](Self::deal), for the puzzle in `draft` with the player's own digits there.
    /// Neither those nor the moves of a game that was begun are lost.
    pub async fn deal_draft(
        &self,
        ticket: Ticket,
        asked: GameRequest,
        draft: &Draft,
        wants_hint: bool,
    ) -> bool {
        let request = asked.or_daily(|| self.device.time.today());
        let saved = self.saved_games().await;
        let mut app = self.lock();
        if !app.is_latest(ticket) {
            return false;
        }
        let begun = || saved.unfinished().filter(|game| request.is_met_by(game));
        let fitting = begun().filter_map(|game| Some((game, ahead(game, draft)?)));
        let (earlier, lead) = fitting.min_by_key(|&(_, lead)| lead).unzip();
        app.begin(asked, request, earlier.cloned(), &saved);
        if earlier.is_none() && begun().next().is_some() {
            app.emit(Event::KeptBothGames);
        }
        app.play(Action::Continue);
        if lead != Some(Ahead::Game) && draft.position() != draft.grid() {
            // Digits that were found off the clock set no best. A hint sees to that by itself.
            if !wants_hint {
                app.adjust_game(Game::spoil);
            }
            app.play(Action::Adopt(draft.position()));
        }
        if wants_hint {
            app.play(Action::Hint);
        }
        true
    }
}
