//! Favorites: one entry for each family, with the clues that were saved.

use leptos::prelude::*;
use nuleen_app::problem::Subject;
use nuleen_app::route::{Learn, Printed, Route};
use nuleen_engine::Family;
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::puzzles::saved::{Favorite, by_family};
use nuleen_game::scores::bests::{Kind, solved_families, unspoiled_families};

use crate::ui::components::{
    Button, DealLabel, IconName, LevelChoice, Link, NothingYet, PAGE_LENGTH, Page, Sheet, ShowMore,
    Thumb, Variant,
};
use crate::ui::context::{Dealer, PlayerData};

#[component]
pub fn Favorites() -> impl IntoView {
    let data = expect_context::<PlayerData>();
    let (results, saved_games) = (data.results(), data.saved_games());
    let families = Memo::new(move |_| data.favorites.read().as_deref().map(by_family));
    let total = Signal::derive(move || families.read().as_ref().map_or(0, Vec::len));
    let pictured =
        Memo::new(move |_| Some(unspoiled_families(&results.get()?, saved_games.get()?.iter())));
    let solved = Memo::new(move |_| solved_families(&results.get().unwrap_or_default()));
    let (shown, digging) = (RwSignal::new(PAGE_LENGTH), RwSignal::new(None::<Family>));
    let entries = move || -> Vec<(Vec<Favorite>, bool, bool)> {
        let (families, pictured) = (families.read(), pictured.read());
        let Some(pictured) = &*pictured else { return Vec::new() };
        let entry = |sets: &Vec<Favorite>| {
            let family = &sets[0].family;
            (sets.clone(), solved.read().contains(family), pictured.contains(family))
        };
        families.iter().flatten().take(shown.get()).map(entry).collect()
    };
    let nothing_yet = move || {
        families.read().as_ref().filter(|families| families.is_empty())?;
        let problem = data.problem_with(Subject::Favorites);
        Some(view! {
            <NothingYet
                icon=IconName::Heart
                title=t!("favorites-none")
                text=t!("favorites-none-detail")
                problem
            />
        })
    };
    let on_dig = Callback::new(move |family| digging.set(Some(family)));
    view! {
        <Page title=t!("favorites") parent=Route::More>
            {nothing_yet}
            <For
                each=entries
                key=|(sets, is_solved, is_pictured)| {
                    (
                        Vec::from_iter(sets.iter().map(|it| it.puzzle.clues)),
                        *is_solved,
                        *is_pictured,
                    )
                }
                let((sets, is_solved, is_pictured))
            >
                <Entry sets is_solved is_pictured on_dig />
            </For>
            <Show when=move || pictured.read().is_some()>
                <ShowMore shown total />
            </Show>
            <Show when=move || { total.get() > 0 }>
                <Link to=Route::Print(Printed::Favorites) icon=IconName::Print label=t!("print") />
                <Link to=Learn::Families label=t!("what-is-a-family") variant=Variant::Text />
            </Show>
        </Page>
        {move || {
            digging
                .get()
                .map(|family| {
                    view! {
                        <NewCluesSheet family on_close=Callback::from(move || digging.set(None)) />
                    }
                })
        }}
    }
}

#[component]
fn Entry(
    sets: Vec<Favorite>,
    is_solved: bool,
    is_pictured: bool,
    on_dig: Callback<Family>,
) -> impl IntoView {
    let (data, dealer) = (expect_context::<PlayerData>(), expect_context::<Dealer>());
    let Favorite { puzzle, family, .. } = sets[0];
    let grid = puzzle.solution_in(&family).filter(|_| is_pictured).unwrap_or(puzzle.clues);
    let state = if is_solved {
        t!("favorite-solved", members = family.members().len())
    } else {
        t!("favorite-hidden")
    };
    let has_signs = sets.iter().any(|it| it.puzzle.clues.has_signs());
    let has_new_clues = !family.name().rules().allows_equal_lines()
        || (has_signs && family.name().size().is_made_with_signs());
    let set = move |Favorite { puzzle, .. }: Favorite| {
        view! {
            <Button
                label=t!("play")
                icon=IconName::Play
                variant=Variant::Item
                hide_label=true
                on_press=move || dealer.replay(puzzle, &family)
            >
                <DealLabel puzzle />
                <span class="detail">{t!("clue-count", clues = puzzle.clues.clue_count())}</span>
            </Button>
        }
    };
    view! {
        <div class="list favorite">
            <div class="item">
                <Thumb grid />
                <div class="lines">
                    <span class="name">
                        {t!("favorite-family", size = grid.size().to_string())}
                    </span>
                    <span class="detail">{state}</span>
                </div>
                <Button
                    label=t!("favorite-remove")
                    icon=IconName::Heart
                    variant=Variant::IconOnly
                    class="lit"
                    on_press=move || data.remove_favorite(family)
                />
            </div>
            {sets.into_iter().map(set).collect_view()}
            <Show when=move || has_new_clues>
                <Button
                    label=t!("new-clues")
                    icon=IconName::Restart
                    variant=Variant::Item
                    on_press=move || on_dig.run(family)
                />
            </Show>
        </div>
    }
}

#[component]
fn NewCluesSheet(family: Family, on_close: Callback<()>) -> impl IntoView {
    let dealer = expect_context::<Dealer>();
    let on_choose = Callback::new(move |level| {
        on_close.run(());
        dealer.dig(&family, level, Origin::NewClues);
    });
    view! {
        <Sheet title=t!("new-clues") on_close>
            <p class="detail">{t!("new-clues-detail")}</p>
            <LevelChoice
                size=family.name().size()
                has_signs=Kind::of_new_clues(&family) == Kind::Signs
                on_choose
            />
        </Sheet>
    }
}
