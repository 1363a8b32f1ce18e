//! The rare collection: the families of 2 and 4 members, as tiles.

use gloo_events::EventListener;
use leptos::html::Div;
use leptos::prelude::*;
use nuleen_engine::{Family, Random, Size};

use crate::app::problem::Subject;
use crate::browser::{page, random_seed};
use crate::game::deal::Origin;
use crate::game::families::counts;
use crate::game::scores::collected_families;
use crate::ui::components::{
    Button, Empty, FamilyDetails, IconName, Link, Page, Sheet, SizeChoice, Thumb, Variant,
};
use crate::ui::context::{Dealer, Library, Preferences, RareCollection};
use crate::ui::route::{Learn, Route};
use crate::ui::words;

/// Tiles are drawn a batch at a time, and only near the screen. This fills 4 or 6 columns evenly.
const BATCH: usize = 36;
/// How far above and below the screen, in pixels, a batch is drawn.
const REACH: f64 = 900.0;

#[derive(Clone, Copy, PartialEq)]
struct Tile {
    family: Family,
    members: usize,
    is_found: bool,
}

#[component]
pub fn Collection() -> impl IntoView {
    let (library, rare) = (expect_context::<Library>(), expect_context::<RareCollection>());
    let (preferences, dealer) = (expect_context::<Preferences>(), expect_context::<Dealer>());
    let (results, settings) = (library.results(), preferences.settings);
    let size = Memo::new(move |_| settings.read().collection_size.min(Size::TEN));
    let tiles = Memo::new(move |_| {
        let (families, found) = (rare.of(size.get())?, collected_families(&results.get()?));
        let tile = |members, family| Tile { family, members, is_found: found.contains(&family) };
        let of = |members| families.with_members(members).map(move |family| tile(members, family));
        Some(of(2).chain(of(4)).collect::<Vec<_>>())
    });
    let missing = move || -> Vec<Family> {
        tiles
            .read()
            .iter()
            .flatten()
            .filter(|tile| !tile.is_found)
            .map(|tile| tile.family)
            .collect()
    };
    let play_missing = move || {
        if let Some(family) = Random::from_seed(random_seed()).pick(&missing()) {
            dealer.dig(family, settings.get().choice().level, Origin::Generated);
        }
    };
    let (found_only, opened, scrolled) =
        (RwSignal::new(false), RwSignal::new(None::<Family>), on_scrolling());
    let on_open = Callback::new(move |family| opened.set(Some(family)));
    let contents = move || match tiles.get() {
        Some(tiles) => {
            let found_only = found_only.get() && size.get() > Size::SIX;
            let shelf = |members| {
                let tiles = tiles.iter().copied().filter(|tile| tile.members == members).collect();
                view! { <Shelf members tiles found_only scrolled on_open /> }
            };
            let found = tiles.iter().filter(|tile| tile.is_found).count();
            let all: u64 = counts(size.get()).iter().sum();
            let problem = library.problem_with(Subject::Results);
            view! {
                <p class="muted">
                    {t!("collection-summary", rare = tiles.len(), all = all, found = found)}
                </p>
                {problem
                    .map(|it| {
                        view! {
                            <p class="detail">{words::storage_problem(&[it.subject], it.fault)}</p>
                        }
                    })}
                <Link to=Learn::Families label=t!("what-is-a-family") variant=Variant::Text />
                {shelf(2)}
                {shelf(4)}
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
            <SizeChoice
                among=Size::ALL
                chosen=size
                on_choose=Callback::new(move |size| {
                    preferences.choose(|it| it.collection_size = Some(size))
                })
            />
            <Show when=move || { size.get() > Size::SIX }>
                <Button
                    label=t!("collection-found-only")
                    variant=Variant::Switch
                    pressed=found_only
                    on_press=move || found_only.set(!found_only.get())
                />
            </Show>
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

/// Fires when the screen has moved or grown enough for other batches to be near.
fn on_scrolling() -> Trigger {
    let scrolled = Trigger::new();
    let resizing = EventListener::new(&window(), "resize", move |_| scrolled.notify());
    let mut last_top = 0;
    let on_scroll = move |_: &_| {
        let top = page::find("main").map_or(0, |main| main.scroll_top());
        if f64::from(top.abs_diff(last_top)) > REACH / 4.0 {
            last_top = top;
            scrolled.notify();
        }
    };
    // Scrolling does not bubble.
    let first = gloo_events::EventListenerOptions::run_in_capture_phase();
    StoredValue::new_local([
        resizing,
        EventListener::new_with_options(&window(), "scroll", first, on_scroll),
    ]);
    scrolled
}

#[component]
fn Shelf(
    members: usize,
    mut tiles: Vec<Tile>,
    found_only: bool,
    scrolled: Trigger,
    on_open: Callback<Family>,
) -> impl IntoView {
    let (found, total) = (tiles.iter().filter(|tile| tile.is_found).count(), tiles.len());
    let columns = if total > 100 { 6 } else { 4 };
    tiles.retain(|tile| tile.is_found || !found_only);
    let batch = |tiles: &[Tile]| view! { <Batch tiles=tiles.to_vec() columns scrolled on_open /> };
    view! {
        <div class="shelf-head">
            <h2>{t!("member-count", members = members)}</h2>
            <span class="muted">{t!("collection-progress", found = found, total = total)}</span>
        </div>
        <div class="shelf" style=("--columns", columns.to_string())>
            {tiles.chunks(BATCH).map(batch).collect_view()}
        </div>
    }
}

#[component]
fn Batch(
    tiles: Vec<Tile>,
    columns: usize,
    scrolled: Trigger,
    on_open: Callback<Family>,
) -> impl IntoView {
    let (element, is_near) = (NodeRef::<Div>::new(), RwSignal::new(false));
    Effect::new(move || {
        scrolled.track();
        if let Some(place) = element.get().map(|element| element.get_bounding_client_rect()) {
            is_near.set(place.bottom() > -REACH && place.top() < 2.0 * REACH);
        }
    });
    let rows = tiles.len().div_ceil(columns).to_string();
    let tile = move |&Tile { family, is_found, .. }: &Tile| {
        if !is_found {
            return view! {
                <span class="hidden-tile" role="img" aria-label=t!("family-not-found")>
                    "?"
                </span>
            }
            .into_any();
        }
        view! {
            <Button
                label=t!("family-found")
                class="tile"
                hide_label=true
                on_press=move || on_open.run(family)
            >
                <Thumb grid=*family.name() />
            </Button>
        }
        .into_any()
    };
    view! {
        <div class="batch" style=("--rows", rows) node_ref=element>
            <Show when=move || is_near.get()>{tiles.iter().map(tile).collect_view()}</Show>
        </div>
    }
}
