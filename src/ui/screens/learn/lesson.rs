//! A lesson: the idea, an example worked by the engine, and how to spot it.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Route};
use nuleen_engine::{Digit, Grid, Size, Tactic};
use nuleen_game::learn::exhibit::Exhibit;
use nuleen_game::learn::lessons::{example, examples, next_lesson};
use nuleen_words::{self as words, Tone};

use crate::browser::{random_seed, worker};
use crate::ui::components::board::{Board, BoardDrawing};
use crate::ui::components::{Button, ExhibitReasoning, Link, Message, Page, Variant};
use crate::ui::context::{PlayerData, Preferences, Workers};
use crate::ui::latest_task::LatestTask;

#[component]
pub fn Lesson(tactic: Tactic) -> impl IntoView {
    let (workers, symbols) = (expect_context::<Workers>(), expect_context::<Preferences>().symbols);
    let (data, examples) = (expect_context::<PlayerData>(), StoredValue::new(examples(tactic)));
    let (exhibit, shown) =
        (RwSignal::new(Exhibit::of_clues(Grid::empty(Size::SIX))), RwSignal::new(0));
    let has_own_example = move || shown.get() < examples.read_value().len();
    let fetching = LatestTask::new();
    // After the lesson's own examples come positions from real puzzles.
    let show_next = move || match examples.read_value().get(shown.get_untracked()) {
        Some(own) => {
            exhibit.set(own.clone());
            *shown.write() += 1;
        }
        None => fetching.run(async move {
            let drill = workers.ask(worker::drill(Size::SIX, tactic, random_seed())).await.ok();
            if let Some(real) = drill.and_then(|it| Some(example(it.board, it.example()?))) {
                exhibit.set(real);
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
            data.note_progress(tactic, |progress| progress.had_lesson = true);
        }
    };
    let idea = move || {
        t!(
            "lesson-idea",
            tactic = tactic.name(),
            symbol = words::symbol(symbols.get(), Digit::Zero)
        )
    };
    let compare = Tone::Calm.says(t!("lesson-compare"), t!("lesson-compare-detail"));
    let next = next_lesson(tactic);
    view! {
        <Page title=words::tactic_name(tactic) parent=Learn::Home class="with-board lesson">
            <p class="intro">{idea}</p>
            <div class="stage">
                <Board
                    drawing=Signal::derive(move || BoardDrawing::of_exhibit(&exhibit.read()))
                    symbols
                    has_counts=tactic.minds_copies()
                />
            </div>
            <div class="beside">
                <Button label variant=Variant::Primary repeats=true on_press=advance />
                <ExhibitReasoning exhibit symbols />
                {tactic.minds_copies().then(|| view! { <Message statement=compare /> })}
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
