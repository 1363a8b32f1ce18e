//! A lesson: the idea, an example worked by the engine, and how to spot it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Digit, Grid, Size, Tactic};

use crate::browser::{random_seed, worker};
use crate::game::exhibit::Exhibit;
use crate::game::hint::{Hint, Stage};
use crate::ui::components::board::{Board, Picture};
use crate::ui::components::{Button, Link, Page, Reasoning, Variant};
use crate::ui::context::{Preferences, Workers};
use crate::ui::route::{Learn, Route};
use crate::ui::words;

/// Everyone meets the same example first.
const FIRST_SEED: u64 = 4;

#[component]
pub fn Lesson(tactic: Tactic) -> impl IntoView {
    let (workers, symbols) = (expect_context::<Workers>(), expect_context::<Preferences>().symbols);
    let exhibit = RwSignal::new(Exhibit::of(Grid::empty(Size::SIX)));
    let fetch = move |seed| {
        spawn_local(async move {
            if let Ok(drill) = workers.ask(worker::drill(Size::SIX, tactic, seed)).await {
                exhibit.try_set(Exhibit::example(&drill));
            }
        });
    };
    fetch(FIRST_SEED);
    let label = Signal::derive(move || match &*exhibit.read() {
        Exhibit { filled: true, .. } => t!("lesson-another"),
        Exhibit { hint: Some(Hint { stage: Stage::Why(_), .. }), .. } => t!("hint-fill-in"),
        _ => t!("hint-show-why"),
    });
    let advance = move || {
        if exhibit.with(|it| it.filled || it.hint.is_none()) {
            fetch(random_seed());
        } else {
            exhibit.write().advance();
        }
    };
    let idea = move || {
        t!(
            "lesson-idea",
            tactic = tactic.name(),
            symbol = words::symbol(symbols.get(), Digit::Zero)
        )
    };
    let next = Tactic::ALL.iter().copied().find(|&later| later > tactic);
    view! {
        <Page title=words::tactic_name(tactic) parent=Learn::Home class="with-board lesson">
            <p class="intro">{idea}</p>
            <div class="stage">
                <Board
                    picture=Signal::derive(move || Picture::of_exhibit(&exhibit.read()))
                    symbols
                />
            </div>
            <div class="beside">
                <Button label variant=Variant::Primary on_press=advance />
                <div class="panel">
                    <Reasoning
                        hint=Signal::derive(move || exhibit.get().hint)
                        symbols
                        on_stage=Callback::new(move |stage| exhibit.write().set_stage(stage))
                    />
                </div>
                <h2>{t!("lesson-spotting-title")}</h2>
                <p>{t!("lesson-spotting", tactic = tactic.name())}</p>
                <div class="actions">
                    <Link to=Learn::Drill(tactic) label=t!("lesson-practise") />
                    {next
                        .map(|next| {
                            view! { <Link to=Learn::Lesson(next) label=t!("lesson-next") /> }
                        })}
                </div>
                <Link to=Route::Play label=t!("back-to-game") variant=Variant::Plain />
            </div>
        </Page>
    }
}
