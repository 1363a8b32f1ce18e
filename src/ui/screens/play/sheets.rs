//! Shows the play screen's open sheet.

use leptos::prelude::*;
use nuleen_engine::Transform;
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;
use nuleen_game::puzzles::deal::Origin;

use super::menu::MenuSheet;
use super::new_puzzle::NewPuzzleSheet;
use super::overlay::{OpenSheet, PlaySheet};
use super::views::ViewsSheet;
use crate::ui::components::board::focus_cursor;
use crate::ui::components::{
    ConfirmSheet, DailyResultSheet, FamilyDetails, InstallSheet, RulesSheet, ShareSheet, Sheet,
    ShortcutsSheet, SignsSheet, after_render,
};
use crate::ui::context::{Dealer, Environment, PlayerData, Playing, Preferences};

#[component]
pub fn Sheets(on_transform: Callback<Transform>) -> impl IntoView {
    let sheet = expect_context::<OpenSheet>();
    view! {
        <For each=move || sheet.get() key=|&open| open as usize let:open>
            <OneSheet open on_transform />
        </For>
    }
}

#[component]
fn OneSheet(open: PlaySheet, on_transform: Callback<Transform>) -> impl IntoView {
    let (playing, dealer) = (expect_context::<Playing>(), expect_context::<Dealer>());
    let sheet = expect_context::<OpenSheet>();
    let on_close = Callback::from(move || sheet.close());
    Some(match (open, playing.game(Game::clone)) {
        (PlaySheet::NewPuzzle, _) => view! { <NewPuzzleSheet on_close /> }.into_any(),
        (PlaySheet::Shortcuts, _) => view! { <ShortcutsSheet on_close /> }.into_any(),
        (PlaySheet::Install, _) => view! { <InstallSheet on_close /> }.into_any(),
        (PlaySheet::Signs, _) => {
            let preferences = expect_context::<Preferences>();
            let on_close = Callback::from(move || {
                preferences.choose(|it| it.explain_signs = Some(false));
                sheet.close();
                after_render(focus_cursor);
            });
            view! { <SignsSheet symbols=preferences.symbols.get_untracked() on_close /> }.into_any()
        }
        (_, None) => return None,
        (PlaySheet::Menu, Some(game)) => view! { <MenuSheet game /> }.into_any(),
        (PlaySheet::Views, Some(game)) => {
            view! { <ViewsSheet game on_transform on_close /> }.into_any()
        }
        (PlaySheet::Rules, Some(game)) => {
            let symbols = expect_context::<Preferences>().symbols.get_untracked();
            view! { <RulesSheet symbols clues=game.data().puzzle.clues on_close /> }.into_any()
        }
        (PlaySheet::Family, Some(game)) => {
            let (family, results) = (game.family(), expect_context::<PlayerData>().results());
            view! {
                <Sheet title=t!("this-family") on_close>
                    {move || {
                        view! { <FamilyDetails family results=results.get().unwrap_or_default() /> }
                    }}
                </Sheet>
            }
            .into_any()
        }
        (PlaySheet::Share | PlaySheet::AskFriend, Some(game)) => {
            let (clues, is_asking) = (game.seen_clues(), open == PlaySheet::AskFriend);
            let position = if game.is_over() { clues } else { game.seen().ink };
            view! { <ShareSheet clues position is_asking on_close /> }.into_any()
        }
        (PlaySheet::DailyResult, Some(game)) => {
            let (Origin::Daily(day), record) = (game.data().origin, game.record()?) else {
                return None;
            };
            let (puzzle, family) = (record.deal(), record.family.get());
            let on_replay = move || dealer.replay(puzzle, &family);
            let dailies = expect_context::<PlayerData>().dailies().get_untracked();
            let today = expect_context::<Environment>().today.get_untracked();
            let streak = dailies.map_or(0, |dailies| dailies.streak(today));
            view! { <DailyResultSheet day streak record game=Some(game) on_replay on_close /> }
                .into_any()
        }
        (PlaySheet::ConfirmReveal, _) => view! {
            <ConfirmSheet
                question=t!("reveal-question")
                consequence=t!("reveal-consequence")
                label=t!("show-solution")
                on_confirm=move || {
                    playing.play(Action::Continue);
                    playing.play(Action::Reveal);
                }
                on_close
            />
        }
        .into_any(),
    })
}
