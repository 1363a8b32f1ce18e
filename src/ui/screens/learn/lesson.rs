//! A lesson: the idea, an example worked by the engine, and how to spot it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::{Digit, Grid, Size, Tactic};

use crate::browser::{random_seed, worker};
use crate::game::exhibit::Exhibit;
use crate::game::lessons::{example, examples};
use crate::ui::components::board::{Board, Picture};
use crate::ui::components::{Button, ExhibitReasoning, Link, Page, Variant};
use crate::ui::context::{Library, Preferences, Workers};
use crate::ui::route::{Learn, Route};
use crate::ui::words;

#[component]
pub fn Lesson(tactic: Tactic) -> impl IntoView {
    let (workers, symbols) = (expect_context::<Workers>(), expect_context::<Preferences>().symbols);
    let (library, examples) = (expect_context::<Library>(), StoredValue::new(examples(tactic)));
    let (exhibit, shown) =
        (RwSignal::new(Exhibit::of_clues(Grid::empty(Size::SIX))), RwSignal::new(0));
    let has_own_example = move || shown.get() < examples.read_value().len();
    // After the lesson's own examples come positions from real puzzles.
    let show_next = move || match examples.read_value().get(shown.get_untracked()) {
        Some(own) => {
            exhibit.set(own.clone());
            *shown.write() += 1;
        }
        None => spawn_local(async move {
            let drill = workers.ask(worker::drill(Size::SIX, tactic, random_seed())).await.ok();
            if let Some(real) = drill.and_then(|it| Some(example(it.board, it.example()?))) {
                exhibit.try_set(real);
            }
        }),
    };
    show_next();
    let label = Signal::derive(move || match &*exhibit.read() {
        Exhibit { filled: true, .. } if has_own_example() => t!("lesson-next-example"),
        Exhibit { filled: false, hint: Some(hint), .. } => words::next_press(hint),
        _ => t!("lesson-another"),
    });
    let advance = move || {
        if exhibit.read().filled {
            return show_next();
        }
        exhibit.write().advance();
        if exhibit.read().filled {
            library.note_progress(tactic, |progress| progress.had_lesson = true);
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
                <Button label variant=Variant::Primary repeats=true on_press=advance />
                <ExhibitReasoning exhibit symbols />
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
