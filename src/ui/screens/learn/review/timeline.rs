//! The slider through a review, with a mark at each place worth stopping at.

use leptos::prelude::*;

use crate::ui::components::{Pager, Unit};

/// A shape of its own for each, besides its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    Stall,
    Mistake,
    Help,
}

impl Landmark {
    pub fn class(self) -> &'static str {
        match self {
            Self::Stall => "landmark stall",
            Self::Mistake => "landmark mistake",
            Self::Help => "landmark help",
        }
    }
}

#[component]
pub fn Timeline(places: Vec<Option<Landmark>>, index: RwSignal<usize>) -> impl IntoView {
    let count = places.len();
    let mark = |(place, landmark): (usize, Option<Landmark>)| {
        let along = place as f64 / (count - 1).max(1) as f64;
        Some(view! { <span class=landmark?.class() style=("--along", along.to_string())></span> })
    };
    let marks = places.into_iter().enumerate().filter_map(mark).collect_view();
    view! {
        <Pager
            unit=Unit::Step
            place=Signal::derive(move || (index.get(), count))
            on_turn=Callback::new(move |step| index.set(step))
        />
        <div class="timeline">
            <div class="marks">{marks}</div>
            <input
                type="range"
                aria-label=t!("review-timeline")
                min="0"
                max=(count - 1).to_string()
                prop:value=move || index.get().to_string()
                on:input=move |event| {
                    index.set(event_target_value(&event).parse().unwrap_or_default())
                }
            />
        </div>
    }
}
