//! A puzzle's solution, hint by hint.

use leptos::prelude::*;
use nuleen_engine::Grid;
use nuleen_game::editor::verdict::Verdict;
use nuleen_game::learn::exhibit::Exhibit;
use nuleen_game::learn::walkthrough::{Stop, walk};
use nuleen_words::Tone;

use super::timeline::{Landmark, Timeline};
use crate::browser::worker::{self, Failure};
use crate::ui::components::{Button, ExhibitReasoning, Message, Variant};
use crate::ui::context::{PlayerData, Preferences, Workers};

#[component]
pub fn SolutionPath(clues: Grid, exhibit: RwSignal<Exhibit>) -> impl IntoView {
    let (workers, data) = (expect_context::<Workers>(), expect_context::<PlayerData>());
    let stops = LocalResource::new(move || workers.ask(find_stops(clues, data)));
    move || {
        Some(match stops.get()?.ok()? {
            stops if stops.is_empty() => {
                let statement = Tone::Bad.says(t!("review-nothing"), t!("review-nothing-detail"));
                view! { <Message statement /> }.into_any()
            }
            stops => view! { <Stops clues stops exhibit /> }.into_any(),
        })
    }
}

/// There are none if the clues are no puzzle.
async fn find_stops(clues: Grid, data: PlayerData) -> Result<Vec<Stop>, Failure> {
    let Verdict::Unique { solution, .. } = worker::verdict(clues).await? else {
        return Ok(Vec::new());
    };
    let mut cells = worker::lookahead_cells(clues, solution).await?.into_iter();
    data.see_solution(&solution);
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
