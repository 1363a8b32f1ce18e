//! Levels: what each asks for, and which to try next.

use nuleen_engine::{Level, Tactic};

use crate::game::learning::{SOLVES_TO_MOVE_UP, level_to_try, unaided_solves};
use crate::game::records::Record;
use crate::ui::prelude::*;
use crate::ui::scores::from_results;

const ASKS: [(Tactic, &str); 5] = [
    (Tactic::Pair, "Pairs, gaps and counts are enough. Together they are called the local rules."),
    (
        Tactic::Duplicate,
        "At some point the local rules run out, and you must avoid copying a finished row or column.",
    ),
    (
        Tactic::Enumeration,
        "You must list the ways to finish a row or column. The local rules run out up to 3 times.",
    ),
    (Tactic::Enumeration, "The same, but the local rules run out up to 4 times."),
    (
        Tactic::Combined,
        "You must list the ways to finish a row or column, and drop those that copy a finished one.",
    ),
];

#[component]
pub fn Levels() -> impl IntoView {
    let row = |(&level, (tactic, asks)): (&Level, (Tactic, &str))| {
        view! {
            <Link
                to=Learn::Lesson(tactic)
                label=words::stars(level, false)
                detail=asks
                class="item starred"
            />
        }
    };
    view! {
        <Page title="Levels" back=Learn::Home>
            {from_results(suggestion)}
            {paragraph(
                "",
                "Stars say what reasoning a puzzle needs, at any size: always that much, and never more.",
            )}
            <Block class="list">{each(Level::GENERATED.iter().zip(ASKS), row)}</Block>
            {heading("Outline stars")}
            {paragraph(
                "",
                "A puzzle that you enter, or that someone shares, gets an estimate in outline stars, such as ☆☆☆. It is worked out in the same way. ☆☆☆☆☆+ means that you have to try a cell and follow it through, which Nuleen’s own puzzles never ask.",
            )}
        </Page>
    }
}

fn suggestion(all: &[Record]) -> AnyView {
    let level = level_to_try(all);
    let (stars, solves) = (words::stars(level, false), unaided_solves(all, level));
    let why = match solves {
        _ if level == Level::FIVE && solves >= SOLVES_TO_MOVE_UP => {
            "You have mastered the top level. Try it on a larger grid.".to_owned()
        }
        _ => format!(
            "You have solved {solves} at this level without hints. After {SOLVES_TO_MOVE_UP}, you are ready for more."
        ),
    };
    let play = move || {
        app().settings.change(|settings| settings.level = level);
        app().dealer.new_puzzle();
        app().go(Route::Play);
    };
    view! {
        <Block class="card stack">
            {heading(format!("Try next: {stars}"))} {paragraph("muted", why)}
            <Button label="Play this level" class="primary" on_press=play />
        </Block>
    }
    .into_any()
}
