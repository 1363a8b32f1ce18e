//! The player's own solve, move by move, with its stalls, mistakes, hints and longest pause.

use leptos::prelude::*;
use nuleen_engine::Tactic;
use nuleen_game::learn::exhibit::Exhibit;
use nuleen_game::learn::review::{Moment, Review};
use nuleen_game::play::game::Game;
use nuleen_words as words;

use super::timeline::{Landmark, Timeline};
use crate::browser::page;
use crate::ui::components::{Button, DrillButton, ExhibitReasoning, Message, Variant};
use crate::ui::context::{Preferences, Router};

#[component]
pub fn OwnSolve(game: Game, stall: Option<usize>, exhibit: RwSignal<Exhibit>) -> impl IntoView {
    let (symbols, review) = (expect_context::<Preferences>().symbols, Review::of(&game));
    let places = review.frames.iter().map(|frame| frame.moment.as_ref().map(landmark)).collect();
    let asked = stall.and_then(|number| review.stalls().nth(number.checked_sub(1)?));
    let index = RwSignal::new(asked.map_or(review.opening_frame(), |(frame, _)| frame));
    let mistakes = review.moments().filter(|it| matches!(it.2, Moment::Mistake(_))).count();
    let summary = t!(
        "review-summary",
        time = words::time(game.data().elapsed_ms),
        mistakes = mistakes,
        hints = game.hints()
    );
    let row = |(at, frame, moment)| {
        let (label, technique) = (words::moment_title(&review, at), review.technique(frame));
        let detail =
            words::dotted([Some(words::time(frame.at_ms)), technique.map(words::tactic_name)]);
        view! { <MomentRow label detail technique landmark=landmark(moment) at index /> }
    };
    let rows = review.moments().map(row).collect_view();

    let review = StoredValue::new(review);
    Effect::new(move || {
        if let Some(shown) = review.read_value().exhibit(index.get()) {
            exhibit.set(shown);
        }
    });
    let statement = move || {
        let is_explained = exhibit.read().hint.is_some();
        words::frame(&review.read_value(), index.get(), is_explained, symbols.get())
    };
    view! {
        <Timeline places index />
        <div role="status">{move || view! { <Message statement=statement() /> }}</div>
        <ExhibitReasoning exhibit symbols linked=true />
        <h2>{summary}</h2>
        <div class="list moments">{rows}</div>
    }
}

fn landmark(moment: &Moment) -> Landmark {
    match moment {
        Moment::LongestPause(_) | Moment::Stall(_) => Landmark::Stall,
        Moment::Mistake(_) => Landmark::Mistake,
        Moment::Hint(_) | Moment::Further(_) | Moment::Check => Landmark::Help,
    }
}

#[component]
fn MomentRow(
    label: String,
    detail: String,
    technique: Option<Tactic>,
    landmark: Landmark,
    at: usize,
    index: RwSignal<usize>,
) -> impl IntoView {
    let router = expect_context::<Router>();
    let on_go = Callback::new(move |route| router.go(route));
    let choose = move || {
        index.set(at);
        page::go_to_top();
    };
    view! {
        <div class="item-row">
            <span class=landmark.class()></span>
            <Button
                label
                variant=Variant::Item
                class="stacked"
                pressed=Signal::derive(move || index.get() == at)
                on_press=choose
            >
                <span class="detail">{detail}</span>
            </Button>
            {technique.map(|tactic| view! { <DrillButton tactic on_go /> })}
        </div>
    }
}
