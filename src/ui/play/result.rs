//! What follows a game: how it went, and what to do next.

use crate::game::deal::Origin;
use crate::game::play::Game;
use crate::game::records::Record;
use crate::game::scores::{Category, Standing};
use crate::ui::prelude::*;
use crate::ui::{daily, share};

#[component]
pub fn Outcome() -> impl IntoView {
    let record = Memo::new(|_| app().session.ask(Game::record));
    let summary = |record: Record| {
        let members = record.family.members().len();
        view! {
            <div class="panel result" tabindex="0" role="group" aria-label="Result">
                <div class="figures">
                    {figure(words::time(record.ms.into()), "solved in")}
                    {figure(
                        record.hints.to_string(),
                        if record.hints == 1 { "hint" } else { "hints" },
                    )}
                    <a href=Route::from(Learn::Families)
                        .hash()>{figure(members.to_string(), "family members")}</a>
                </div>
                {live(move || maybe(
                    app().library.with_results(|all| Standing::of(&record, all)),
                    |standing| paragraph("", remarks(&record, &standing)),
                ))}
            </div>
        }
    };
    live(move || maybe(record.get(), summary))
}

fn remarks(record: &Record, standing: &Standing) -> String {
    let mut remarks =
        vec![
            match (standing.sets_best, standing.best_before_ms.map(|ms| words::time(ms.into()))) {
                (true, None) => "Your first best time at this size and level.".to_owned(),
                (true, Some(before)) => format!("A new best! It was {before}."),
                (false, Some(best)) if record.could_set_best() => format!("Your best is {best}."),
                _ => "Best times are for new puzzles without hints.".to_owned(),
            },
        ];
    if standing.joins_collection {
        remarks.insert(0, "A rare family for your collection!".to_owned());
    }
    if let Some(before) = &standing.family_before {
        let stars = words::stars(before.puzzle.level, before.puzzle.outline);
        remarks.insert(
            0,
            format!("You have met this family before: best {} at {stars}.", words::result(before)),
        );
    }
    remarks.join(" ")
}

#[component]
pub fn NextSteps() -> impl IntoView {
    let session = &app().session;
    let game = move || session.game.get_untracked();
    let review = move || {
        game().into_iter().for_each(|game| app().go(Learn::Review(game.seen_clues()).into()))
    };
    let share = move || {
        let Some(game) = game() else { return };
        match (game.facts().origin, game.record()) {
            (Origin::Daily(day), Some(record)) => daily::share_result(day, &record),
            _ => share::open(game.seen_clues()),
        }
    };
    let next = move || match game().map(|game| game.facts().clone()) {
        Some(facts) if facts.origin == Origin::Generated => {
            app().dealer.generate(Category::of(&facts.puzzle))
        }
        _ => app().dealer.new_puzzle(),
    };
    view! {
        <Block class="controls">
            <Button label="Review" icon="learn" on_press=review />
            <Button label="Share" icon="share" on_press=share />
            <Button label="Next puzzle" class="primary wide" on_press=next />
        </Block>
    }
}
