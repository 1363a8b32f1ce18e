//! The rare collection: the families of 2 and 4 members, as tiles.

mod shelf;

use leptos::prelude::*;
use nuleen_app::problem::Subject;
use nuleen_app::route::{Learn, Route};
use nuleen_engine::{Family, Random, Size};
use nuleen_game::puzzles::deal::Origin;
use nuleen_game::puzzles::families::counts;
use nuleen_game::puzzles::symmetry::Symmetry;
use nuleen_game::scores::bests::finds;
use nuleen_game::scores::records::Record;
use nuleen_words as words;

use self::shelf::{Shelf, on_scrolling};
use crate::browser::random_seed;
use crate::browser::time::local_day;
use crate::ui::components::{
    Button, Empty, FamilyDetails, IconName, Link, Page, Sheet, SizeChoice, Thumb, Variant,
};
use crate::ui::context::{Dealer, PlayerData, Preferences, RareCollection};

#[component]
pub fn Collection() -> impl IntoView {
    let (data, rare) = (expect_context::<PlayerData>(), expect_context::<RareCollection>());
    let (preferences, dealer) = (expect_context::<Preferences>(), expect_context::<Dealer>());
    let (results, settings) = (data.results(), preferences.settings);
    let size = Memo::new(move |_| {
        Some(settings.read().collection_size).filter(|it| it.has_census()).unwrap_or(Size::TEN)
    });
    let found =
        Memo::new(move |_| Some(finds(&results.get()?).into_iter().cloned().collect::<Vec<_>>()));
    let families = Memo::new(move |_| {
        let families = rare.of(size.get())?;
        Some(families.with_members(2).chain(families.with_members(4)).collect::<Vec<_>>())
    });
    let found_here = move || -> Option<Vec<Family>> {
        let all = found.get()?.into_iter().map(|record| record.family.get());
        Some(all.filter(|family| family.name().size() == size.get()).collect())
    };
    let missing = move || -> Vec<Family> {
        let (mut missing, found) = families.get().zip(found_here()).unwrap_or_default();
        missing.retain(|family| !found.contains(family));
        missing
    };
    let play_missing = move || {
        if let Some(family) = Random::from_seed(random_seed()).pick(&missing()) {
            dealer.dig(family, settings.get().choice().level, Origin::Generated);
        }
    };
    let (opened, scrolled) = (RwSignal::new(None::<Family>), on_scrolling());
    let on_open = Callback::new(move |family| opened.set(Some(family)));
    let contents = move || match families.get().zip(found_here()) {
        Some((families, found)) => {
            let kinds: Vec<Symmetry> = families.iter().map(Symmetry::of).collect();
            let shelf = |kind| {
                let total = kinds.iter().filter(|&&other| other == kind).count();
                let found = found.iter().copied().filter(|it| Symmetry::of(it) == kind).collect();
                (total > 0).then(|| view! { <Shelf kind found total scrolled on_open /> })
            };
            let shelves = Symmetry::ALL.into_iter().filter_map(shelf).collect_view();
            let all: u64 = counts(size.get()).iter().sum();
            let problem = data.problem_with(Subject::Results);
            view! {
                <p class="muted">
                    {t!(
                        "collection-summary", rare = families.len(), all = all, found = found.len()
                    )}
                </p>
                {problem
                    .map(|it| {
                        view! {
                            <p class="detail">{words::storage_problem(&[it.subject], it.fault)}</p>
                        }
                    })}
                <Link to=Learn::Families label=t!("what-is-a-family") variant=Variant::Text />
                {shelves}
            }
            .into_any()
        }
        None if rare.has_failed.get() => view! {
            <Empty icon=IconName::Warning title=t!("collection-failed") text=t!("worker-failed")>
                <Button label=t!("try-again") on_press=move || rare.prepare() />
            </Empty>
        }
        .into_any(),
        None => view! { <p class="muted">{t!("collection-loading")}</p> }.into_any(),
    };
    let family_sheet = move |family: Family| {
        view! {
            <Sheet title=t!("rare-family") on_close=move || opened.set(None)>
                <FamilyDetails family results=results.get_untracked().unwrap_or_default() />
            </Sheet>
        }
    };
    view! {
        <Page title=t!("collection") parent=Route::More class="collection">
            {move || {
                found
                    .get()?
                    .into_iter()
                    .next()
                    .map(|record| view! { <NewestFind record on_open /> })
            }}
            <SizeChoice
                among=Size::with_census().collect()
                chosen=size
                on_choose=Callback::new(move |size| {
                    preferences.choose(|it| it.collection_size = Some(size))
                })
            />
            {contents}
            <div class="footer">
                <Button
                    label=t!("collection-play")
                    variant=Variant::Primary
                    disabled=Signal::derive(move || missing().is_empty())
                    on_press=play_missing
                />
            </div>
        </Page>
        {move || opened.get().map(family_sheet)}
    }
}

#[component]
fn NewestFind(record: Record, on_open: Callback<Family>) -> impl IntoView {
    let (family, date) = (record.family.get(), words::date(local_day(record.at)));
    view! {
        <div class="list">
            <Button
                label=t!("collection-newest")
                variant=Variant::Item
                hide_label=true
                on_press=move || on_open.run(family)
            >
                <Thumb grid=*family.name() />
                <div class="lines">
                    <span aria-hidden="true">{t!("collection-newest")}</span>
                    <span class="detail">
                        {words::dotted([Some(family.name().size().to_string()), Some(date)])}
                    </span>
                </div>
            </Button>
        </div>
    }
}
