//! The game menu: what is needed now and then.

use leptos::prelude::*;
use nuleen_app::route::{Printed, Route};
use nuleen_game::play::game::Game;
use nuleen_game::play::session::Action;

use super::overlay::{OpenSheet, PlaySheet};
use crate::ui::components::{Button, IconName, Link, Sheet, Variant};
use crate::ui::context::{PlayerData, Playing, Preferences};

#[component]
pub fn MenuSheet(game: Game) -> impl IntoView {
    let (playing, data) = (expect_context::<Playing>(), expect_context::<PlayerData>());
    let (sheet, preferences) = (expect_context::<OpenSheet>(), expect_context::<Preferences>());
    let (puzzle, family) = (game.seen_puzzle(), game.family());
    let (is_in_play, can_restart) = (!game.is_over(), game.can_restart());
    let has_entries = is_in_play && game.position().ink != game.data().puzzle.clues;
    let play = move |action| {
        sheet.close();
        playing.play(Action::Continue);
        playing.play(action);
    };
    let add_clues = move || {
        sheet.close();
        data.add_favorite(puzzle, family);
    };
    view! {
        <Sheet title=t!("game-menu") on_close=move || sheet.close()>
            <div class="list">
                <Show when=move || is_in_play>
                    <Item
                        icon=IconName::Check
                        label=t!("check")
                        detail=t!("check-detail")
                        on_press=move || play(Action::Check)
                    />
                    <Item
                        icon=IconName::Restart
                        label=t!("restart")
                        detail=if can_restart {
                            t!("restart-detail")
                        } else {
                            t!("restart-nothing")
                        }
                        disabled=!can_restart
                        on_press=move || play(Action::Restart)
                    />
                </Show>
                <Button
                    label=t!("show-counts")
                    icon=IconName::Grid
                    variant=Variant::Switch
                    pressed=preferences.has_counts()
                    on_press=move || preferences.toggle_counts()
                />
                <Item
                    icon=IconName::Share
                    label=t!("share-puzzle")
                    detail=t!("share-puzzle-detail")
                    on_press=move || sheet.open(PlaySheet::Share)
                />
                <Show when=move || has_entries>
                    <Item
                        icon=IconName::Person
                        label=t!("ask-a-friend")
                        detail=t!("ask-a-friend-detail")
                        on_press=move || sheet.open(PlaySheet::AskFriend)
                    />
                </Show>
                <Link
                    to=Route::Print(Printed::Game)
                    icon=IconName::Print
                    label=t!("print")
                    detail=t!("print-game-detail")
                    variant=Variant::Item
                />
                <Show when=move || {
                    data.is_favorite(&family) && !data.has_clues(&puzzle, &family)
                }>
                    <Item
                        icon=IconName::Heart
                        label=t!("save-clues-too")
                        detail=t!("save-clues-too-detail")
                        on_press=add_clues
                    />
                </Show>
                <Show when=move || is_in_play>
                    <Item
                        icon=IconName::Eye
                        label=t!("show-solution")
                        detail=t!("show-solution-detail")
                        on_press=move || sheet.open(PlaySheet::ConfirmReveal)
                    />
                </Show>
                <Button
                    label=t!("rules")
                    icon=IconName::Learn
                    variant=Variant::Item
                    on_press=move || sheet.open(PlaySheet::Rules)
                />
                <Button
                    label=t!("shortcuts")
                    icon=IconName::Keyboard
                    class="for-keyboard"
                    variant=Variant::Item
                    on_press=move || sheet.open(PlaySheet::Shortcuts)
                />
                <Link
                    to=Route::Settings
                    icon=IconName::Settings
                    label=t!("settings")
                    variant=Variant::Item
                />
            </div>
        </Sheet>
    }
}

#[component]
fn Item(
    icon: IconName,
    label: String,
    detail: String,
    #[prop(optional)] disabled: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <Button label icon variant=Variant::Item class="stacked" disabled on_press>
            <span class="detail">{detail}</span>
        </Button>
    }
}
