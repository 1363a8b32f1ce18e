//! A lesson: the idea, an example worked by the engine, and how to spot it.

use nuleen_engine::{Grid, Size, Tactic};

use super::course;
use super::exhibit::Exhibit;
use crate::game::hint::{Advice, Hint, Stage};
use crate::platform::random_seed;
use crate::ui::board::Board;
use crate::ui::prelude::*;
use crate::ui::reasoning::Reasoning;
use crate::worker;

/// Everyone meets the same example first.
const FIRST_SEED: u64 = 4;

#[component]
pub fn Lesson(tactic: Tactic) -> impl IntoView {
    let exhibit = RwSignal::new(Exhibit::of(Grid::empty(Size::SIX)));
    let fetch = move |seed| {
        spawn_local(async move {
            if let Some(drill) = app().notices.answer(worker::drill(Size::SIX, tactic, seed).await)
            {
                let hint = drill.example().map(|step| Hint::opening(Advice::Step(step)));
                exhibit.try_set(Exhibit { hint, ..Exhibit::of(drill.board) });
            }
        });
    };
    fetch(FIRST_SEED);
    let next_label = move || match exhibit.get() {
        Exhibit { filled: true, .. } => "Another example",
        Exhibit { hint: Some(Hint { stage: Stage::Why(_), .. }), .. } => "Fill in",
        _ => "Show why",
    };
    let next = move || match exhibit.get_untracked() {
        Exhibit { filled: true, .. } | Exhibit { hint: None, .. } => fetch(random_seed()),
        Exhibit { hint: Some(Hint { stage: Stage::Where, .. }), .. } => {
            exhibit.write().set_stage(Stage::Why(0))
        }
        shown => {
            // A chain's supposed digits would hide the true one.
            let stage = if tactic == Tactic::Lookahead { Stage::Where } else { Stage::Why(0) };
            exhibit.set(Exhibit { filled: true, ..shown });
            exhibit.write().set_stage(stage);
        }
    };
    let (text, symbols) = (course::of(tactic), app().symbols());
    let following = Tactic::ALL.iter().copied().find(|&later| later > tactic);
    view! {
        <Page title=words::tactic_name(tactic) back=Learn::Home class="with-board lesson">
            {paragraph("intro", symbols.fill_in(text.idea))}
            <Block class="stage">
                <Board picture=move || exhibit.read().picture() />
            </Block>
            <Block class="beside">
                <Button label=next_label class="primary" on_press=next />
                <Block class="panel">
                    <Reasoning
                        hint=move || exhibit.get().hint
                        on_stage=move |stage: Stage| exhibit.write().set_stage(stage)
                    />
                </Block>
                {heading("How to spot it")}
                {paragraph("", text.spotting)}
                <Block class="actions">
                    <Link to=Learn::Drill(tactic) label="Practise" />
                    {maybe(
                        following,
                        |later| view! { <Link to=Learn::Lesson(later) label="Next lesson" /> },
                    )}
                </Block>
                <Link to=Route::Play label="Back to my game" class="button plain" />
            </Block>
        </Page>
    }
}
