//! The status bar, and beside it what to do with pencil marks.

use super::settled_board;
use crate::game::play::Game;
use crate::game::status::{Status, status};
use crate::ui::prelude::*;

#[component]
pub fn StatusBar() -> impl IntoView {
    let session = &app().session;
    let shown = Memo::new(move |earlier: Option<&Option<Status>>| {
        let when = app().settings.read().show_errors;
        // While a cell is being cycled, the bar stays as it was unless that mended a broken rule.
        let is_cycling = session.unsettled.is_some() && !session.is_over();
        match earlier {
            Some(&earlier) if is_cycling && !matches!(earlier, Some(Status::Broken(_))) => earlier,
            _ => session
                .ask(|game| (!game.facts().revealed).then(|| status(&settled_board(game), when))),
        }
    });
    let has_pencil = move || session.ask(|game| game.position().has_pencil() && !game.is_over());
    view! {
        <Block class="status-row">
            <div role="status">{live(move || describe(shown.get()))}</div>
            {when(has_pencil, || view! { <PencilButtons /> })}
        </Block>
    }
}

fn describe(status: Option<Status>) -> AnyView {
    let Some(status) = status else {
        return match *app().session.game.read() {
            Some(_) => message("", words::said("Solution shown", "This game has no score.")),
            None => message("", words::said("Making a puzzle", "One moment.")),
        };
    };
    let tone = match status {
        Status::Broken(_) => "bad",
        Status::LocalRulesApply => "calm",
        Status::LocalRulesRunOut => "warn",
        Status::Solved => "good",
    };
    message(tone, words::status(status, app().symbols()))
}

#[component]
fn PencilButtons() -> impl IntoView {
    let buttons = [("Keep", Game::keep_pencil as fn(&mut Game)), ("Drop", Game::drop_pencil)];
    each(buttons, |(verb, change)| {
        view! {
            <Button label=verb class="small" on_press=move || app().session.play(&change)>
                {span("unseen", " pencil marks")}
            </Button>
        }
    })
}
