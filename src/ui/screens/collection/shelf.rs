//! The tiles of one kind of symmetry. Those found are drawn a row at a time, and only near the
//! screen. The others are one pattern.

use std::ops::Range;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::html::Div;
use leptos::prelude::*;
use nuleen_engine::Family;
use nuleen_game::puzzles::symmetry::Symmetry;

use crate::browser::page;
use crate::ui::components::Thumb;

const COLUMNS: usize = 6;
/// Rows are drawn up to this many pixels above and below the screen.
const MARGIN: f64 = 400.0;

/// Fires when other rows may have come near.
pub fn on_scrolling() -> Trigger {
    let scrolled = Trigger::new();
    // Scrolling does not bubble.
    let first = EventListenerOptions::run_in_capture_phase();
    let listen =
        |name| EventListener::new_with_options(&window(), name, first, move |_| scrolled.notify());
    StoredValue::new_local(["scroll", "resize"].map(listen));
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
    let (count, found_count) = (if found_only { found.len() } else { total }, found.len());
    let (shelf, found_rows) = (NodeRef::<Div>::new(), found_count.div_ceil(COLUMNS));
    let near = RwSignal::new(0..0);
    Effect::new(move || {
        scrolled.track();
        let Some(place) = shelf.get().map(|shelf| shelf.get_bounding_client_rect()) else { return };
        let row_at =
            |y: f64| found_rows.min(((y - place.top()) / place.width() * COLUMNS as f64) as usize);
        let now = row_at(-MARGIN)..row_at(page::height() + MARGIN);
        near.maybe_update(|near| std::mem::replace(near, now.clone()) != now);
    });
    let row = move |row: usize| {
        let families = found.iter().skip(row * COLUMNS).take(COLUMNS);
        let tile = |&family| view! { <Tile family on_open /> };
        view! { <div style=("--at", row.to_string())>{families.map(tile).collect_view()}</div> }
    };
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
        <div
            class="shelf"
            style=("--columns", COLUMNS.to_string())
            style=("--rows", count.div_ceil(COLUMNS).to_string())
            node_ref=shelf
        >
            {(found_count < count).then(|| view! { <HiddenTiles key places=found_count..count /> })}
            <For each=move || near.get() key=|&row| row children=row />
        </div>
    }
}

/// Lighter than a `Button`, since six are made for each row that scrolls in.
#[component]
fn Tile(family: Family, on_open: Callback<Family>) -> impl IntoView {
    view! {
        <button type="button" aria-label=t!("family-found") on:click=move |_| on_open.run(family)>
            <Thumb grid=*family.name() />
        </button>
    }
}

/// The last `places` of a shelf. A tile is one unit wide, with its gap.
#[component]
fn HiddenTiles(key: &'static str, places: Range<usize>) -> impl IntoView {
    // Down the right edge and back up the left, with a step where a row is partly theirs.
    let [(top, first), (bottom, last)] =
        [places.start, places.end].map(|place| (place / COLUMNS, place % COLUMNS));
    let (second, below) = (top + 1, bottom + 1);
    let outline = format!("M{first} {top}H{COLUMNS}V{bottom}H{last}V{below}H0V{second}H{first}z");
    view! {
        <svg
            role="img"
            aria-label=t!("family-not-found")
            viewBox=format!("0 0 {COLUMNS} {}", places.end.div_ceil(COLUMNS))
        >
            <pattern id=format!("hidden-{key}") width="1" height="1" patternUnits="userSpaceOnUse">
                <rect x="0.07" y="0.07" width="0.86" height="0.86" rx="0.1" />
            </pattern>
            <path d=outline fill=format!("url(#hidden-{key})") />
        </svg>
    }
}
