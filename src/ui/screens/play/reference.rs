//! The rules and the easy moves beside the board, on a desktop or a tablet.

use gloo_events::EventListener;
use leptos::prelude::*;
use nuleen_engine::{Grid, Size};

use crate::browser::page;
use crate::ui::components::HowToPlay;
use crate::ui::context::{Playing, Preferences};

pub fn has_room() -> ReadSignal<bool> {
    let (has_room, set) = signal(page::is_roomy());
    let follow = move |_: &_| set.set(page::is_roomy());
    StoredValue::new_local(EventListener::new(&window(), "resize", follow));
    has_room
}

#[component]
pub fn Reference() -> impl IntoView {
    let (playing, symbols) = (expect_context::<Playing>(), expect_context::<Preferences>().symbols);
    let clues = move || playing.puzzle.get().map_or(Grid::empty(Size::SIX), |it| it.deal.clues);
    view! {
        <aside class="reference" tabindex="0" aria-label=t!("rules")>
            <h2>{t!("rules")}</h2>
            {move || view! { <HowToPlay symbols=symbols.get() clues=clues() /> }}
        </aside>
    }
}
