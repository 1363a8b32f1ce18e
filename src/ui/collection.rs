//! The rare collection: the families of 2 and 4 members, as tiles.

use std::sync::Arc;

use leptos::html::Div;
use nuleen_engine::{Family, Random, Size};

use super::family::FamilyDetails;
use super::learn::family_count;
use super::prelude::*;
use crate::game::deal::Origin;
use crate::game::scores::collected_families;
use crate::platform::events::Listener;
use crate::platform::{page, random_seed};
use crate::store::Subject;

/// Tiles are drawn a batch at a time, and only near the screen. This fills 4 or 6 columns evenly.
const BATCH: usize = 36;
/// How far above and below the screen, in pixels, a batch is drawn.
const REACH: f64 = 900.0;

/// A family, and whether the player has found it.
type Tile = (Family, bool);

#[component]
pub fn Collection() -> impl IntoView {
    let size = RwSignal::new(app().settings.read().size);
    let found_only = RwSignal::new(false);
    let scrolled = RwSignal::new(0_usize);
    let last_look = std::cell::Cell::new(0);
    keep(Listener::on_window("scroll", move |_| {
        let top = page::find("main").map_or(0, |main| main.scroll_top());
        if f64::from(top.abs_diff(last_look.get())) > REACH / 4.0 {
            last_look.set(top);
            *scrolled.write() += 1;
        }
    }));
    keep(Listener::on_window("resize", move |_| *scrolled.write() += 1));
    let groups = move || {
        let rare = app().rare.of(size.get())?;
        let found = app().library.with_results(collected_families)?;
        Some([2, 4].map(|members| {
            rare.with_members(members).map(|it| (it, found.contains(&it))).collect::<Vec<Tile>>()
        }))
    };
    let contents = move || match groups() {
        Some(groups) => shelves(size.get(), groups, found_only.get(), scrolled),
        None if app().rare.failed.get() => view! {
            <Empty icon="warning" title="The families are not ready" text=words::WORKER_FAILED>
                <Button label="Try again" on_press=|| spawn_local(app().rare.prepare()) />
            </Empty>
        }
        .into_any(),
        None => paragraph("muted", "Finding the rare families…"),
    };
    let missing = move || -> Vec<Family> {
        groups()
            .into_iter()
            .flatten()
            .flatten()
            .filter(|(_, found)| !found)
            .map(|(family, _)| family)
            .collect()
    };
    let play_missing = move || {
        if let Some(family) = Random::from_seed(random_seed()).pick(&untrack(missing)) {
            app().dealer.dig(
                family,
                untrack(|| app().settings.read().choice().level),
                Origin::Generated,
            );
            app().go(Route::Play);
        }
    };
    view! {
        <Page title="Rare families" class="collection">
            <SizeChoice chosen=move || size.get() on_choose=move |chosen: Size| size.set(chosen) />
            {when(
                move || { size.get() > Size::SIX },
                move || view! { <Toggle label="Show only those I have found" is_on=found_only /> },
            )}
            {live(contents)}
            <Block class="footer">
                <Button
                    label="Play one I haven’t found"
                    class="primary"
                    enabled=move || !missing().is_empty()
                    on_press=play_missing
                />
            </Block>
        </Page>
    }
}

fn shelves(
    size: Size,
    groups: [Vec<Tile>; 2],
    found_only: bool,
    scrolled: RwSignal<usize>,
) -> AnyView {
    let found = |tiles: &[Tile]| tiles.iter().filter(|(_, found)| *found).count();
    let progress =
        |found: usize, of: usize| format!("{} of {}", words::number(found), words::number(of));
    let rare = groups[0].len() + groups[1].len();
    let all = family_count(size);
    let mut summary = format!(
        "Only {} of the {all} families are this symmetric. You have found {}.",
        words::number(rare),
        progress(found(&groups[0]) + found(&groups[1]), rare)
    );
    if let Some(&(_, fault)) =
        app().notices.problems.read().iter().find(|it| it.0 == Subject::Results)
    {
        summary = [summary, words::storage_problem(&[Subject::Results], fault)].join(" ");
    }
    let shelf = |(members, mut tiles): (usize, Vec<Tile>)| {
        let head = view! {
            <div class="shelf-head">
                {heading(format!("{members} members"))}
                {span("muted", progress(found(&tiles), tiles.len()))}
            </div>
        };
        let columns = if tiles.len() > 100 { 6 } else { 4 };
        tiles.retain(|&(_, found)| found || !found_only || size == Size::SIX);
        let batches = each(tiles.chunks(BATCH), |tiles| batch(tiles.into(), columns, scrolled));
        view! {
            {head}
            <div class=format!("shelf of-{columns}")>{batches}</div>
        }
    };
    let shelves = each([2, 4].into_iter().zip(groups), shelf);
    view! {
        {paragraph("muted", summary)}
        <Link to=Learn::Families label="What is a family?" class="text-link" />
        {shelves}
    }
    .into_any()
}

fn batch(tiles: Arc<[Tile]>, columns: usize, scrolled: RwSignal<usize>) -> AnyView {
    let element = NodeRef::<Div>::new();
    let is_near = RwSignal::new(false);
    effect(move || {
        scrolled.track();
        let Some(place) = element.get().map(|element| element.get_bounding_client_rect()) else {
            return;
        };
        let near = place.bottom() > -REACH && place.top() < 2.0 * REACH;
        if near != is_near.get_untracked() {
            is_near.set(near);
        }
    });
    let class = format!("batch at-{}", tiles.len().div_ceil(columns));
    view! {
        <div class=class node_ref=element>
            {when(move || is_near.get(), move || each(tiles.iter().copied(), tile))}
        </div>
    }
    .into_any()
}

fn tile((family, found): Tile) -> AnyView {
    if !found {
        return view! {
            <span class="hidden-tile" role="img" aria-label="Not found yet">
                "?"
            </span>
        }
        .into_any();
    }
    let open = move || app().open_sheet("Rare family", move || view! { <FamilyDetails family /> });
    view! {
        <Button label="Found family" class="tile unlabelled" on_press=open>
            <Thumb grid=*family.name() />
        </Button>
    }
    .into_any()
}
