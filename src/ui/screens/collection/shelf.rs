//! The tiles of one kind of symmetry. They are drawn a batch at a time, and only near the screen.

use gloo_events::EventListener;
use leptos::html::Div;
use leptos::prelude::*;
use nuleen_engine::Family;

use crate::browser::page;
use crate::game::symmetry::Symmetry;
use crate::ui::components::{Button, Thumb};

const COLUMNS: usize = 6;
const BATCH: usize = 6 * COLUMNS;
/// How far above and below the screen, in pixels, a batch is drawn.
const REACH: f64 = 900.0;

/// Fires when the screen has moved or grown enough for other batches to be near.
pub fn on_scrolling() -> Trigger {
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
pub fn Shelf(
    kind: Symmetry,
    /// The newest first.
    found: Vec<Family>,
    total: usize,
    found_only: bool,
    scrolled: Trigger,
    on_open: Callback<Family>,
) -> impl IntoView {
    let progress = t!("collection-progress", found = found.len(), total = total);
    let mut tiles: Vec<Option<Family>> = found.into_iter().map(Some).collect();
    if !found_only {
        tiles.resize(total, None);
    }
    let batch =
        |tiles: &[Option<Family>]| view! { <Batch tiles=tiles.to_vec() scrolled on_open /> };
    let key = match kind {
        Symmetry::Full => "full",
        Symmetry::QuarterTurn => "turn",
        Symmetry::Mirrors => "mirrors",
        Symmetry::Diagonals => "diagonals",
    };
    view! {
        <div class="shelf-head">
            <Thumb grid=kind.motif() />
            <div class="lines">
                <h2>
                    {t!("symmetry-name", kind = key)} " " <span class="detail">{progress}</span>
                </h2>
                <span class="detail">{t!("symmetry-detail", kind = key)}</span>
            </div>
        </div>
        <div class="shelf" style=("--columns", COLUMNS.to_string())>
            {tiles.chunks(BATCH).map(batch).collect_view()}
        </div>
    }
}

#[component]
fn Batch(
    tiles: Vec<Option<Family>>,
    scrolled: Trigger,
    on_open: Callback<Family>,
) -> impl IntoView {
    let (element, is_near) = (NodeRef::<Div>::new(), RwSignal::new(false));
    Effect::new(move || {
        scrolled.track();
        if let Some(place) = element.get().map(|element| element.get_bounding_client_rect()) {
            let is_near_now = place.bottom() > -REACH && place.top() < 2.0 * REACH;
            is_near.maybe_update(|is_near| std::mem::replace(is_near, is_near_now) != is_near_now);
        }
    });
    let rows = tiles.len().div_ceil(COLUMNS).to_string();
    let tile = move |&tile: &Option<Family>| match tile {
        None => {
            view! { <span class="hidden-tile" role="img" aria-label=t!("family-not-found")></span> }
                .into_any()
        }
        Some(family) => view! {
            <Button
                label=t!("family-found")
                class="tile"
                hide_label=true
                on_press=move || on_open.run(family)
            >
                <Thumb grid=*family.name() />
            </Button>
        }
        .into_any(),
    };
    view! {
        <div class="batch" style=("--rows", rows) node_ref=element>
            <Show when=move || is_near.get()>{tiles.iter().map(tile).collect_view()}</Show>
        </div>
    }
}
