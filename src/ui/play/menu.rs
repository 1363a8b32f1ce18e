//! The game menu: what is needed now and then.

use super::keys;
use crate::game::play::Game;
use crate::ui::prelude::*;
use crate::ui::share;

pub(super) fn open() {
    app().open_sheet("Game menu", || maybe(app().session.game.get(), menu));
}

fn menu(game: Game) -> AnyView {
    let (session, library) = (&app().session, &app().library);
    let (puzzle, family, clues) = (game.facts().puzzle, game.family(), game.seen_clues());
    let in_play = !game.is_over();
    let can_add_clues = library.is_favorite(&family) && !library.has_clues(&puzzle, &family);
    let restart = move || {
        session.play(&Game::restart);
        app().notices.tell("Restarted. Undo brings your entries back.");
    };
    let items: [(bool, _, _, _, Command); 6] = [
        (
            in_play,
            "check",
            "Check",
            "Is anything wrong so far? Counts as a hint",
            (move || session.check()).into(),
        ),
        (in_play, "restart", "Restart", "Keeps the clock, and can be undone", restart.into()),
        (
            true,
            "share",
            "Share puzzle",
            "As a link, a code or text",
            (move || share::open(clues)).into(),
        ),
        (
            can_add_clues,
            "heart",
            "Save these clues too",
            "This family is a favorite with other clues",
            (move || library.save_clues(puzzle, family)).into(),
        ),
        (in_play, "eye", "Show solution", "Ends the game without a score", confirm_reveal.into()),
        (true, "keyboard", "Keyboard shortcuts", "", keys::open_list.into()),
    ];
    let item = |(_, icon, label, detail, act): (bool, _, &'static str, &'static str, Command)| {
        let on_press = move || {
            app().close_sheet();
            session.paused.set(false);
            act.run();
        };
        view! {
            <Button label icon class="item stacked" on_press>
                {span("detail", detail)}
            </Button>
        }
    };
    let items = each(items.into_iter().filter(|item| item.0), item);
    view! {
        <Block class="list">
            {items} <Link to=Route::Settings icon="settings" label="Settings" class="item" />
        </Block>
    }
    .into_any()
}

fn confirm_reveal() {
    let text = "This ends the game, and it gets no score.";
    confirm(
        "Show the solution?",
        text,
        "Show solution",
        (|| {
            app().session.play(&Game::reveal);
        })
        .into(),
    );
}
