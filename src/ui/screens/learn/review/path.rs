//! A puzzle's solution, hint by hint.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_engine::Grid;

use super::timeline::{Landmark, Timeline};
use crate::browser::worker::{self, Failure};
use crate::game::exhibit::Exhibit;
use crate::game::verdict::Verdict;
use crate::game::walkthrough::{Stop, walk};
use crate::ui::components::{Button, ExhibitReasoning, Message, Variant};
use crate::ui::context::{Library, Preferences, Workers};
use crate::ui::words::Tone;

#[component]
pub fn SolutionPath(clues: Grid, exhibit: RwSignal<Exhibit>) -> impl IntoView {
    let (workers, stops) = (expect_context::<Workers>(), RwSignal::new(None::<Vec<Stop>>));
    let library = expect_context::<Library>();
    spawn_local(async move {
        if let Ok(found) = workers.ask(find_stops(clues, library)).await {
            stops.try_set(Some(found));
        }
    });
    move || {
        Some(match stops.get()? {
            stops if stops.is_empty() => {
                let statement = Tone::Bad.says(t!("review-nothing"), t!("review-nothing-detail"));
                view! { <Message statement /> }.into_any()
            }
            stops => view! { <Stops clues stops exhibit /> }.into_any(),
        })
    }
}

/// There are none if the clues are no puzzle.
async fn find_stops(clues: Grid, library: Library) -> Result<Vec<Stop>, Failure> {
    let Verdict::Unique { solution, .. } = worker::verdict(clues).await? else {
        return Ok(Vec::new());
    };
    let mut cells = worker::lookahead_cells(clues, solution).await?.into_iter();
    library.see_solution(&solution);
    Ok(walk(clues, &solution, &mut |_, _| cells.next()))
}

#[component]
fn Stops(clues: Grid, stops: Vec<Stop>, exhibit: RwSignal<Exhibit>) -> impl IntoView {
    let symbols = expect_context::<Preferences>().symbols;
    let places: Vec<_> = stops.iter().map(|it| it.is_stall().then_some(Landmark::Stall)).collect();
    let stalls: Vec<usize> = (0..stops.len()).filter(|&at| stops[at].is_stall()).collect();
    let (count, index) = (stalls.len(), RwSignal::new(0));
    Effect::new(move || {
        if let Some(Stop { board, advice }) = stops.get(index.get()).cloned() {
            let mut shown = Exhibit::of_clues(clues);
            shown.explain(board, advice);
            exhibit.set(shown);
        }
    });
    let go_to_next_stall = Callback::from(move || {
        if let Some(&stall) = stalls.iter().find(|&&at| at > index.get()).or(stalls.first()) {
            index.set(stall);
        }
    });
    view! {
        <Timeline places index />
        <ExhibitReasoning exhibit symbols linked=true />
        <div class="legend">
            <p class="detail">{t!("review-legend", stalls = count)}</p>
            <Show when=move || { count > 0 }>
                <Button
                    label=t!("review-next-stall")
                    variant=Variant::Small
                    on_press=go_to_next_stall
                />
            </Show>
        </div>
    }
}
