//! The New puzzle sheet: size, level and type, and the unfinished games.

use leptos::prelude::*;
use leptos::task::spawn_local;
use nuleen_app::Removal;
use nuleen_app::problem::Subject;
use nuleen_engine::Size;
use nuleen_game::play::game::Game;
use nuleen_game::scores::bests::{Category, Kind};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use crate::ui::components::{
    AnySizeChoice, Button, DealLabel, IconName, LevelChoice, PAGE_LENGTH, Sheet, ShowMore, Thumb,
    TypeChoice, Variant,
};
use crate::ui::context::{AppHandle, Dealer, Notice, Notices, PlayerData, Playing, Preferences};
use crate::ui::notices::AppNotice;

#[component]
pub fn NewPuzzleSheet(on_close: Callback<()>) -> impl IntoView {
    let (preferences, dealer) = (expect_context::<Preferences>(), expect_context::<Dealer>());
    let settings = preferences.settings;
    let size = Signal::derive(move || settings.read().size);
    let choose_size = Callback::new(move |size| preferences.choose(|it| it.size = Some(size)));
    let start = move || {
        on_close.run(());
        dealer.new_puzzle();
    };
    view! {
        <Sheet title=t!("new-puzzle") on_close footer=RemovedGame>
            <div class="new-puzzle">
                <AnySizeChoice chosen=size on_choose=choose_size />
                <LevelChoice
                    size
                    has_signs=Signal::derive(move || settings.read().choice().kind == Kind::Signs)
                    chosen=Signal::derive(move || settings.read().choice().level)
                    on_choose=Callback::new(move |level| {
                        preferences.choose(|it| it.level = Some(level))
                    })
                />
                <TypeChoice
                    category=Signal::derive(move || settings.read().choice())
                    on_choose=Callback::new(move |kind| {
                        preferences.choose(|it| it.choose_kind(kind))
                    })
                />
                <p class="detail one-line">
                    {move || detail(settings.read().choice(), preferences.symbols.get())}
                </p>
                <Button label=t!("start") variant=Variant::Primary on_press=start />
            </div>
            <UnfinishedGames on_close />
        </Sheet>
    }
}

fn detail(category: Category, symbols: Symbols) -> Option<String> {
    let Category { size, kind, .. } = category;
    match kind {
        Kind::Rare => Some(t!("type-rare-detail")),
        Kind::Signs => Some(t!("type-signs-detail")),
        Kind::Random if size.is_odd() => Some(words::quotas(size, symbols)),
        Kind::Random if size.longest() > Size::FOURTEEN.longest() => Some(t!("zoom-tip")),
        Kind::Random => (!size.has_census()).then(|| t!("type-rare-sizes")),
    }
}

/// The sheet covers the page's notices, so it has the one that it causes.
#[component]
fn RemovedGame() -> impl IntoView {
    let notices = expect_context::<Notices>();
    let removal =
        Memo::new(move |_| notices.latest_removal().filter(|it| matches!(it, Removal::Game(_))));
    view! {
        <div class="notices" aria-live="polite">
            {move || {
                removal.get().map(|removal| view! { <AppNotice notice=Notice::Removed(removal) /> })
            }}
        </div>
    }
}

#[component]
fn UnfinishedGames(on_close: Callback<()>) -> impl IntoView {
    let (playing, data) = (expect_context::<Playing>(), expect_context::<PlayerData>());
    let (app, dealer) = (expect_context::<AppHandle>(), expect_context::<Dealer>());
    let (saved, shown) = (data.saved_games(), RwSignal::new(PAGE_LENGTH));
    let is_offered =
        move |game: &&Game| playing.game(|current| current.continues(game)) != Some(true);
    let total = Signal::derive(move || {
        saved.read().iter().flat_map(|it| it.unfinished()).filter(is_offered).count()
    });
    let games = move || -> Vec<Game> {
        saved
            .read()
            .iter()
            .flat_map(|it| it.unfinished())
            .filter(is_offered)
            .take(shown.get())
            .cloned()
            .collect()
    };
    let on_resume = Callback::new(move |game| {
        on_close.run(());
        dealer.resume(game, &saved.get().unwrap_or_default());
    });
    let on_remove = Callback::new(move |game| {
        spawn_local(app.run(async move |app| app.remove_game(game).await))
    });
    let problem = move || {
        let problem = data.problem_with(Subject::Games)?;
        Some(
            view! { <p class="detail">{words::storage_problem(&[problem.subject], problem.fault)}</p> },
        )
    };
    view! {
        <Show when=move || { total.get() > 0 }>
            <h2>{t!("unfinished-games")}</h2>
            <div class="list">
                <For
                    each=games
                    key=|game| (game.data().id.clone(), game.data().log.len(), game.position().all)
                    let:game
                >
                    <UnfinishedGame game on_resume on_remove />
                </For>
            </div>
            <ShowMore shown total />
        </Show>
        {problem}
    }
}

#[component]
fn UnfinishedGame(
    game: Game,
    on_resume: Callback<Game>,
    on_remove: Callback<Game>,
) -> impl IntoView {
    let (grid, puzzle) = (game.seen().all, game.data().puzzle);
    let facts = words::dotted([
        Some(t!("cells-filled", filled = grid.filled(), cells = grid.size().area())),
        Some(words::time(game.data().elapsed_ms)),
        words::origin(game.data().origin),
    ]);
    let game = StoredValue::new(game);
    view! {
        <div class="item-row">
            <Button
                label=t!("resume")
                variant=Variant::Item
                hide_label=true
                on_press=move || on_resume.run(game.get_value())
            >
                <Thumb grid />
                <div class="lines">
                    <DealLabel puzzle />
                    <span class="detail">{facts}</span>
                </div>
            </Button>
            <Button
                label=t!("remove-game")
                icon=IconName::Trash
                variant=Variant::IconOnly
                on_press=move || on_remove.run(game.get_value())
            />
        </div>
    }
}
