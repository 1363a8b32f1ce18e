//! The New puzzle sheet: size, level and type, the other ways in, and the unfinished games.

use nuleen_engine::{Level, Size};

use super::prelude::*;
use crate::game::play::Game;

pub fn open() {
    app().open_sheet("New puzzle", || view! { <NewPuzzle /> });
}

#[component]
fn NewPuzzle() -> impl IntoView {
    let settings = &app().settings;
    let about_type = move || match settings.read().rare {
        true => "The solution is one of the few highly symmetric ones, and joins your collection.",
        false => "Any solution can come up.",
    };
    let start = || {
        app().dealer.new_puzzle();
        app().go(Route::Play);
    };
    let mut unfinished = app().keeper.games();
    unfinished.retain(|game| !game.is_over() && game.facts().id != app().session.id());
    view! {
        <SizeChoice
            chosen=move || settings.read().size
            on_choose=move |size: Size| {
                settings.change(|it| it.size = size);
            }
        />
        <LevelChoice
            chosen=move || settings.read().level
            on_choose=move |level: Level| {
                settings.change(|it| it.level = level);
            }
        />
        {choice_of(
            "Type",
            TYPES,
            move || settings.read().rare,
            move |rare| {
                settings.change(|it| it.rare = rare);
            },
        )}
        {live(move || paragraph("detail two-lines", about_type()))}
        <Button label="Start" class="primary" on_press=start />
        <Block class="actions">
            <Link to=Route::Daily icon="calendar" label="Daily puzzle" />
            <Link to=Route::Enter icon="pencil" label="Enter puzzle" />
        </Block>
        {only(
            !unfinished.is_empty(),
            || {
                view! {
                    {heading("Unfinished games")}
                    <Block class="list">{each(unfinished, unfinished_game)}</Block>
                }
            },
        )}
    }
}

/// The five levels, each with what it needs.
#[component]
pub fn LevelChoice(
    #[prop(into)] chosen: Getter<Level>,
    #[prop(into)] on_choose: Handler<Level>,
) -> impl IntoView {
    let option = |&level: &Level| {
        let (chosen, on_choose) = (chosen.clone(), on_choose.clone());
        view! {
            <Button
                label=""
                class="level"
                pressed=move || chosen.get() == level
                on_press=move || on_choose.run(level)
            >
                <Stars level />
                " "
                {span("needs", words::level_needs(level))}
            </Button>
        }
    };
    let options = each(Level::GENERATED, option);
    view! {
        <div class="levels" role="group" aria-label="Level">
            {options}
        </div>
    }
}

fn unfinished_game(game: Game) -> AnyView {
    let (facts, grid) = (game.facts().clone(), game.seen().all);
    let origin = words::origin(facts.origin).map_or(String::new(), |origin| format!(" · {origin}"));
    let progress = format!(
        "{} of {} cells · {}{origin}",
        grid.filled(),
        grid.size().area(),
        words::time(facts.elapsed_ms.into())
    );
    view! {
        <Button
            label="Resume"
            class="item unlabelled"
            on_press=move || app().dealer.resume(game.clone())
        >
            <Thumb grid />
            <Block class="lines">
                <DealLabel puzzle=facts.puzzle />
                {span("detail", progress)}
            </Block>
        </Button>
    }
    .into_any()
}
