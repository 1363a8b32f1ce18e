//! The first run: the name, the goal and the rules.

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::Digit;
use nuleen_words as words;

use crate::ui::components::board::focus_cell;
use crate::ui::components::{Button, RulePictures, Variant, after_render, note_while_shown};
use crate::ui::context::{Preferences, Router};
use crate::ui::notices::NoticeArea;

#[component]
pub fn Welcome() -> impl IntoView {
    let (preferences, router) = (expect_context::<Preferences>(), expect_context::<Router>());
    let symbols = preferences.symbols.get_untracked();
    note_while_shown("data-welcome");
    let go_to_board = move || {
        preferences.choose(|it| it.offer_tutorial = Some(false));
        after_render(|| focus_cell(0));
    };
    view! {
        <div class="welcome">
            <div class="greeting">
                <img src="icons/icon.svg" alt="" width="96" height="96" />
                <h1 tabindex="-1">{t!("app-name")}</h1>
                <p>{t!("goal", symbol = words::symbol(symbols, Digit::Zero))}</p>
            </div>
            <RulePictures symbols />
            <div class="choices">
                <NoticeArea />
                <div class="actions">
                    <Button label=t!("know-the-rules") on_press=go_to_board />
                    <Button
                        label=t!("show-me")
                        variant=Variant::Primary
                        on_press=move || router.go(Learn::Tutorial.into())
                    />
                </div>
            </div>
        </div>
    }
}
