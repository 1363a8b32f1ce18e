//! A drill: find a cell that one technique forces.

use nuleen_engine::{Cell, Digit, Grid, Placement, Size, Tactic};

use super::course;
use super::exhibit::Exhibit;
use crate::game::drill::{Drill, Judgement};
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::position::Input;
use crate::platform::random_seed;
use crate::ui::board::{Accent, Board, Stroke};
use crate::ui::prelude::*;
use crate::ui::reasoning::Reasoning;
use crate::worker;

/// One position, and how the player is getting on with it.
#[derive(Clone)]
struct Attempt {
    drill: Option<Drill>,
    exhibit: Exhibit,
    chosen: Option<Cell>,
    feedback: Option<(&'static str, words::Message)>,
    is_counted: bool,
    is_done: bool,
}

impl Attempt {
    fn new(board: Grid, drill: Option<Drill>) -> Self {
        Self {
            drill,
            exhibit: Exhibit::of(board),
            chosen: None,
            feedback: None,
            is_counted: false,
            is_done: false,
        }
    }

    fn choose(&mut self, cell: Cell) {
        if !self.is_done && self.exhibit.board.get(cell).is_none() {
            (self.chosen, self.feedback, self.exhibit.hint) = (Some(cell), None, None);
        }
    }

    fn answer(&mut self, (cell, digit): Placement) {
        let Some(drill) = self.drill.filter(|_| !self.is_done) else { return };
        let Some(judgement) = drill.judge((cell, digit)) else { return };
        let (name, given) =
            (words::tactic_name(drill.tactic).to_ascii_lowercase(), app().symbols().one(digit));
        self.is_done = matches!(judgement, Judgement::Right(_));
        // A true digit is no fault, so it leaves the first real answer still to come.
        if judgement != Judgement::TrueButNotForced {
            self.count(drill.tactic, self.is_done);
        }
        let (feedback, step) = match judgement {
            Judgement::Right(step) => {
                (("good", words::said("Right", "Here is the reasoning.")), Some(step))
            }
            Judgement::TrueButNotForced => {
                let detail = format!(
                    "The solution does have {given} there, but {name} does not show that yet. Try another cell."
                );
                (("warn", words::said("True, but not by this technique", &detail)), None)
            }
            Judgement::Wrong(step) => {
                let why = if step.is_some() {
                    "Here is why."
                } else {
                    "It takes several steps to show that, so look for another cell."
                };
                (
                    ("bad", words::said("Wrong", &format!("That cell cannot be {given}. {why}"))),
                    step,
                )
            }
        };
        self.exhibit.hint = step.map(|step| Hint::explaining(Advice::Step(step)));
        (self.exhibit.filled, self.chosen, self.feedback) =
            (self.is_done, Some(cell), Some(feedback));
    }

    fn give_up(&mut self) {
        let Some(drill) = self.drill else { return };
        self.count(drill.tactic, false);
        self.exhibit.hint = drill.example().map(|step| Hint::explaining(Advice::Step(step)));
        (self.exhibit.filled, self.is_done, self.chosen, self.feedback) = (true, true, None, None);
    }

    fn count(&mut self, tactic: Tactic, is_right: bool) {
        if !std::mem::replace(&mut self.is_counted, true) {
            app().learning.change(|learning| learning.count_first_answer(tactic, is_right));
        }
    }
}

#[component]
pub fn DrillPage(tactic: Tactic) -> impl IntoView {
    let size = RwSignal::new(Size::SIX);
    let attempt = RwSignal::new(Attempt::new(Grid::empty(Size::SIX), None));
    let fetch = move || {
        let size = size.get();
        spawn_local(async move {
            if let Some(drill) =
                app().notices.answer(worker::drill(size, tactic, random_seed()).await)
            {
                attempt.try_set(Attempt::new(drill.board, Some(drill)));
            }
        });
    };
    effect(fetch);
    let picture = move || {
        let attempt = attempt.read();
        let mut picture = attempt.exhibit.picture();
        picture.accent(
            attempt.chosen.filter(|_| attempt.exhibit.hint.is_none()).as_slice(),
            Accent::Target,
        );
        picture
    };
    let on_input = move |(cell, input): Stroke| match input {
        Input::Set(Some(digit)) => attempt.write().answer((cell, digit)),
        _ => attempt.write().choose(cell),
    };
    let digit_button = move |digit: Digit| {
        let chosen = move || attempt.read().chosen.filter(|_| !attempt.read().is_done);
        let answer = move || {
            untrack(chosen).into_iter().for_each(|cell| attempt.write().answer((cell, digit)))
        };
        let class = if digit == Digit::Zero { "answer zero" } else { "answer one" };
        view! {
            <Button
                label=format!("It is {}", app().symbols().one(digit))
                class
                enabled=move || chosen().is_some()
                on_press=answer
            />
        }
    };
    let is_done = move || attempt.read().is_done;
    let feedback = move || {
        let task =
            || ("", words::said(course::of(tactic).task, "Tap the cell, then say what it is."));
        maybe(attempt.get().feedback.or_else(|| (!is_done()).then(task)), |(tone, words)| {
            message(tone, words)
        })
    };
    let progress = move || {
        let progress = app().learning.read().of(tactic);
        paragraph(
            "detail",
            format!("Right at the first try: {} of {}.", progress.right, progress.tried),
        )
    };
    view! {
        <Page
            title=format!("Drill: {}", words::tactic_name(tactic))
            back=Learn::Home
            class="with-board study"
        >
            <Block class="stage">
                <Board picture on_input />
            </Block>
            <Block class="beside">
                <Block class="actions">
                    {each(Digit::BOTH, digit_button)}
                    <Button
                        label=move || if is_done() { "Next drill" } else { "Show me" }

                        on_press=move || {
                            if untrack(is_done) {
                                untrack(fetch)
                            } else {
                                attempt.write().give_up()
                            }
                        }
                    />
                </Block>
                <div role="status">{live(feedback)}</div>
                {when(
                    move || attempt.read().exhibit.hint.is_some(),
                    move || {
                        view! {
                            <Block class="panel">
                                <Reasoning
                                    hint=move || attempt.get().exhibit.hint
                                    on_stage=move |stage: Stage| {
                                        attempt.write().exhibit.set_stage(stage)
                                    }
                                />
                            </Block>
                        }
                    },
                )}
                <SizeChoice
                    chosen=move || size.get()
                    on_choose=move |chosen: Size| size.set(chosen)
                />
                {live(progress)}
                <Link to=Learn::Lesson(tactic) label="Read the lesson" class="text-link" />
            </Block>
        </Page>
    }
}
