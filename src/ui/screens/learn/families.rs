//! Families: transform a solved grid and watch its members appear.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Route};
use nuleen_engine::{Family, Grid, Size, Transform};
use nuleen_game::puzzles::families::{Exploration, MEMBERS, counts};
use nuleen_words::{self as words, Tone};

use crate::browser::{random_seed, worker};
use crate::ui::components::board::{Board, BoardDrawing};
use crate::ui::components::{Choice, Link, Message, Motion, Page, Table, Thumb, TransformButtons};
use crate::ui::context::{Preferences, Workers};

#[component]
pub fn Families() -> impl IntoView {
    let (workers, symbols) = (expect_context::<Workers>(), expect_context::<Preferences>().symbols);
    let (members, motion) = (RwSignal::new(MEMBERS[0]), RwSignal::new(Motion::default()));
    let exploration = RwSignal::new(None::<Exploration>);
    let specimen =
        LocalResource::new(move || workers.ask(worker::specimen(members.get(), random_seed())));
    Effect::new(move || {
        if let Some(Ok(solution)) = specimen.get() {
            exploration.set(Some(Exploration::new(solution)));
        }
    });
    let on_transform = Callback::new(move |by: Transform| {
        if let Some(exploration) = &mut *exploration.write() {
            exploration.transform(by);
            motion.write().play(by);
        }
    });
    let shown = move || exploration.read().as_ref().map_or(Grid::empty(Size::SIX), |it| it.shown);
    view! {
        <Page title=t!("families") parent=Learn::Home class="with-board lesson">
            <p class="intro">{t!("families-intro")}</p>
            <div class=move || motion.get().stage_class()>
                <Board drawing=Signal::derive(move || BoardDrawing::of_clues(&shown())) symbols />
            </div>
            <div class="beside">
                <div class="transforms">
                    <TransformButtons symbols on_transform />
                </div>
                <div role="status" class="stack">
                    {move || exploration.get().map(|it| view! { <Gallery found=it.found /> })}
                </div>
                <p>{t!("families-smaller")}</p>
                <Choice
                    label=t!("families-members")
                    options=MEMBERS.map(|count| (count, count.to_string())).to_vec()
                    chosen=move || members.get()
                    on_choose=move |count| members.set(count)
                />
                <h2>{t!("families-rare")}</h2>
                <p>{t!("families-rare-detail")}</p>
                <Census />
                <p class="detail">{t!("families-count-as-one")}</p>
                <Link to=Route::Collection label=t!("families-see-collection") />
            </div>
        </Page>
    }
}

#[component]
fn Gallery(found: Vec<Grid>) -> impl IntoView {
    let first = *found.first()?;
    let total = Family::of(&first).members().len();
    let statement = if found.len() == total {
        Tone::Good.says(t!("families-all-found", total = total), words::symmetries_of(&first))
    } else {
        Tone::Neutral.says(
            t!("families-found", found = found.len(), total = total),
            t!("families-find-others"),
        )
    };
    let tile = |place| match found.get(place) {
        Some(&grid) => view! { <Thumb grid /> }.into_any(),
        None => view! { <span class="hidden-tile"></span> }.into_any(),
    };
    let tiles = (0..total).map(tile).collect_view();
    Some(view! {
        <Message statement />
        <div class="tiles small">{tiles}</div>
    })
}

#[component]
fn Census() -> impl IntoView {
    let row = |name: String, count: &dyn Fn([u64; 4]) -> u64| {
        (name, Size::with_census().map(|size| t!("number", number = count(counts(size)))).collect())
    };
    let mut rows = vec![row(t!("families-all"), &|counts| counts.iter().sum())];
    for (index, members) in MEMBERS.into_iter().enumerate() {
        rows.push(row(t!("member-count", members = members), &|counts| counts[index]));
    }
    let head =
        [t!("size")].into_iter().chain(Size::with_census().map(|size| size.to_string())).collect();
    view! { <Table head rows /> }
}
