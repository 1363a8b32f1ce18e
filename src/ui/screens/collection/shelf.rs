//! The tiles of one kind of symmetry. They are drawn a row at a time, and only near the screen.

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
    scrolled: Trigger,
    on_open: Callback<Family>,
) -> impl IntoView {
    let progress = t!("collection-progress", found = found.len(), total = total);
    // Blank tiles fill up one row, to show where the next finds go.
    let (shelf, rows) = (NodeRef::<Div>::new(), total.min(found.len() + 1).div_ceil(COLUMNS));
    let near = RwSignal::new(0..0);
    Effect::new(move || {
        scrolled.track();
        let Some(place) = shelf.get().map(|shelf| shelf.get_bounding_client_rect()) else { return };
        let row_at =
            |y: f64| rows.min(((y - place.top()) / place.width() * COLUMNS as f64) as usize);
        let now = row_at(-MARGIN)..row_at(page::height() + MARGIN);
        near.maybe_update(|near| std::mem::replace(near, now.clone()) != now);
    });
    let row = move |row: usize| {
        let tile = |place: usize| match found.get(place) {
            Some(&family) => view! { <Tile family on_open /> }.into_any(),
            None => view! { <span class="hidden-tile"></span> }.into_any(),
        };
        let places = (0..total).skip(row * COLUMNS).take(COLUMNS);
        view! { <div style=("--at", row.to_string())>{places.map(tile).collect_view()}</div> }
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
            style=("--rows", rows.to_string())
            node_ref=shelf
        >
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
