//! Runs a round: fetches its positions, keeps its pace, and records how it went.

use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use nuleen_app::device::Time;
use nuleen_engine::{Cell, Size, Tactic};
use nuleen_game::learn::attempt::Attempt;
use nuleen_game::learn::drill::Drill;
use nuleen_game::learn::round::{Round, Score};
use nuleen_game::play::hint::HintStage;
use nuleen_game::play::position::Input;

use crate::browser::time::Clocks;
use crate::browser::{random_seed, worker};
use crate::ui::context::{Environment, PlayerData, Preferences, Workers};
use crate::ui::latest_task::LatestTask;

/// How long a first tap waits for a second.
const SETTLING_MS: u32 = 700;
/// How long a right answer stays in sight.
const PRAISE_MS: u32 = 600;
const TICK_MS: u32 = 250;

#[derive(Clone, Copy)]
pub struct Coach {
    pub round: RwSignal<Round>,
    /// The last position has been seen for long enough.
    pub is_finished: RwSignal<bool>,
    /// The best round of this size before the one just played.
    pub best_before: StoredValue<Option<Score>>,
    tactic: Tactic,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
    fetching: LatestTask,
    tick: Trigger,
    data: PlayerData,
    workers: Workers,
}

impl Coach {
    pub fn start(tactic: Tactic) -> Self {
        let usual = expect_context::<Preferences>().settings.get_untracked().size;
        let size =
            Some(usual).filter(|it| Drill::sizes(tactic).contains(it)).unwrap_or(Size::EIGHT);
        let coach = Self {
            round: RwSignal::new(Round::new(size)),
            is_finished: RwSignal::new(false),
            best_before: StoredValue::new(None),
            tactic,
            timer: StoredValue::new_local(None),
            fetching: LatestTask::new(),
            tick: Trigger::new(),
            data: expect_context(),
            workers: expect_context(),
        };
        StoredValue::new_local(Interval::new(TICK_MS, move || coach.tick.notify()));
        let is_visible = expect_context::<Environment>().is_visible;
        Effect::new(move || {
            let is_visible = is_visible.get();
            coach.round.update(|round| round.set_in_view(is_visible, Clocks.steady_ms()));
        });
        coach.go_on();
        coach
    }

    pub fn elapsed_ms(self) -> u32 {
        self.tick.track();
        self.round.read().clock.elapsed_ms(Clocks.steady_ms())
    }

    pub fn enter(self, cell: Cell, input: Input) {
        self.act(|attempt| attempt.enter(cell, input));
    }

    pub fn give_up(self) {
        self.act(Attempt::give_up);
    }

    pub fn set_stage(self, stage: HintStage) {
        if let Some(attempt) = &mut self.round.write().attempt {
            attempt.exhibit.set_stage(stage);
        }
    }

    pub fn choose_size(self, size: Size) {
        if size != self.round.read_untracked().size {
            self.begin(size);
        }
    }

    pub fn begin(self, size: Size) {
        self.timer.set_value(None);
        self.is_finished.set(false);
        self.round.set(Round::new(size));
        self.go_on();
    }

    /// To the next position or, after the last, to the result.
    pub fn go_on(self) {
        let (size, is_over) = self.round.with_untracked(|it| (it.size, it.score().is_some()));
        if is_over {
            return self.is_finished.set(true);
        }
        self.fetching.run(async move {
            let asked = worker::drill(size, self.tactic, random_seed());
            if let Ok(drill) = self.workers.ask(asked).await {
                self.round.update(|round| round.present(drill, Clocks.steady_ms()));
            }
        });
    }

    fn act(self, act: impl FnOnce(&mut Attempt)) {
        let outcome = self.round.write().act(Clocks.steady_ms(), act);
        let round = self.round.get_untracked();
        if let Some(is_right) = outcome {
            self.record(is_right, round.score());
        }
        if outcome == Some(true) {
            self.after(PRAISE_MS, move || self.go_on());
        } else if round.attempt.is_some_and(|attempt| attempt.is_pending()) {
            self.after(SETTLING_MS, move || self.act(Attempt::settle));
        }
    }

    fn record(self, is_right: bool, score: Option<Score>) {
        self.data.note_progress(self.tactic, |progress| {
            progress.count_answer(is_right);
            if let Some(score) = score {
                self.best_before.set_value(progress.best(score.size));
                progress.count_round(score);
            }
        });
    }

    fn after(self, ms: u32, then: impl FnOnce() + 'static) {
        self.timer.set_value(Some(Timeout::new(ms, then)));
    }
}
