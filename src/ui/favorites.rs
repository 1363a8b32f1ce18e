//! Favorites: one entry for each family, with the clues that were saved.

use nuleen_engine::{Family, Level};

use super::new_puzzle::LevelChoice;
use super::prelude::*;
use super::scores::{from_results, nothing_yet};
use crate::game::deal::Origin;
use crate::game::saved::{Favorite, by_family};
use crate::game::scores::solved_families;
use crate::store::Subject;

#[component]
pub fn Favorites() -> impl IntoView {
    let favorites = app().library.favorites;
    let empty = || {
        nothing_yet(
            Subject::Favorites,
            "heart",
            "No favorites yet",
            "Tap the heart above a puzzle to keep it here.",
        )
    };
    view! {
        <Page title="Favorites" back=Route::More>
            {when(move || favorites.read().is_empty(), empty)}
            {from_results(move |all| {
                let mut solved = solved_families(all);
                for game in app()
                    .keeper
                    .games()
                    .iter()
                    .filter(|game| !game.is_over() && game.facts().origin.is_fresh())
                {
                    solved.remove(&game.family());
                }
                each(
                    by_family(&favorites.read()),
                    |sets| entry(solved.contains(&sets[0].family), sets),
                )
            })}
        </Page>
    }
}

fn entry(is_solved: bool, sets: Vec<Favorite>) -> AnyView {
    let Favorite { puzzle, family, .. } = sets[0];
    let grid = puzzle.solution_in(&family).filter(|_| is_solved).unwrap_or(puzzle.clues);
    let state = if is_solved {
        format!("Solved · {} members", family.members().len())
    } else {
        "Hidden until you solve it".to_owned()
    };
    let set = move |Favorite { puzzle, .. }: Favorite| {
        view! {
            <Button
                label="Play"
                icon="play"
                class="item unlabelled"
                on_press=move || app().dealer.replay(puzzle, &family)
            >
                <DealLabel puzzle />
                {span("detail", words::count(puzzle.clues.filled(), "clue"))}
            </Button>
        }
    };
    view! {
        <Block class="list favorite">
            <Block class="item">
                <Thumb grid />
                <Block class="lines">
                    {span("name", format!("{} family", grid.size()))} {span("detail", state)}
                </Block>
                <Button
                    label="Remove from favorites"
                    icon="heart"
                    class="icon-only plain heart lit"
                    on_press=move || app().library.toggle_favorite(puzzle, family)
                />
            </Block>
            {each(sets, set)}
            <Button
                label="New clues"
                icon="restart"
                class="item"
                on_press=move || choose_level(family)
            />
        </Block>
    }
    .into_any()
}

fn choose_level(family: Family) {
    app().open_sheet("New clues", move || {
        let dig = move |level: Level| {
            app().dealer.dig(&family, level, Origin::NewClues);
            app().go(Route::Play);
        };
        view! {
            {paragraph("detail", "A new puzzle with this family’s solution. Choose its level.")}
            <LevelChoice chosen=|| Level::LOOKAHEAD on_choose=dig />
        }
    });
}
