//! The list of solves, and the sheet that each one opens.

use super::from_results;
use crate::game::deal::Origin;
use crate::game::records::Record;
use crate::platform::clock::local_day;
use crate::ui::family::FamilyDetails;
use crate::ui::prelude::*;
use crate::ui::share;

const PAGE: usize = 20;

#[component]
pub fn History() -> impl IntoView {
    let shown = RwSignal::new(PAGE);
    view! {
        <Block class="list history">
            {from_results(move |all| each(all.iter().rev().take(shown.get()).cloned(), row))}
        </Block>
        {when(
            move || { app().library.with_results(<[Record]>::len) > Some(shown.get()) },
            move || {
                view! { <Button label="Show more" on_press=move || *shown.write() += 2 * PAGE /> }
            },
        )}
    }
}

/// The puzzle, the date, the time and the marks of a solve.
pub fn summary(record: &Record) -> AnyView {
    let mut facts = vec![words::date(local_day(record.at))];
    facts.extend((record.hints > 0).then(|| words::hints(record.hints)));
    let origin =
        if record.is_repeat && record.origin.is_fresh() { Origin::Replay } else { record.origin };
    facts.extend(words::origin(origin).map(String::from));
    let (puzzle, ms) = (record.puzzle, record.ms);
    view! {
        <Block class="lines">
            <DealLabel puzzle />
            {span("detail", facts.join(" · "))}
        </Block>
        {span("best", words::time(ms.into()))}
    }
    .into_any()
}

fn row(record: Record) -> AnyView {
    let (library, puzzle, family) = (&app().library, record.puzzle, record.family);
    let (grid, summary) = (puzzle.solution_in(&family).unwrap_or(puzzle.clues), summary(&record));
    view! {
        <Block class="item-row">
            <Button label="Result" class="item unlabelled" on_press=move || open(record.clone())>
                <Thumb grid />
                {summary}
            </Button>
            <Button
                label="Favorite"
                icon="heart"
                class="icon-only plain heart"
                pressed=move || library.is_favorite(&family)
                on_press=move || library.toggle_favorite(puzzle, family)
            />
        </Block>
    }
    .into_any()
}

fn open(record: Record) {
    app().open_sheet("Result", move || {
        let (library, puzzle, family, summary) =
            (&app().library, record.puzzle, record.family, summary(&record));
        view! {
            <Block class="item">{summary}</Block>
            <Block class="actions">
                <Button
                    label="Replay"
                    class="primary"
                    on_press=move || app().dealer.replay(puzzle, &family)
                />
                <Link to=Learn::Review(puzzle.clues) label="Review" />
                <Button label="Share" on_press=move || share::open(puzzle.clues) />
            </Block>
            {when(
                move || library.is_favorite(&family) && !library.has_clues(&puzzle, &family),
                move || {
                    view! {
                        <Button
                            label="Save these clues to the favorite"
                            icon="heart"
                            on_press=move || library.save_clues(puzzle, family)
                        />
                    }
                },
            )}
            <FamilyDetails family />
        }
    });
}
