//! The buttons that turn, mirror and switch a board, and the sheet of all 16 views.

use nuleen_engine::{Digit, Transform};

use crate::ui::prelude::*;

const BUTTONS: [(Transform, &str, &str); 4] = [
    (Transform::TURN, "Turn", "turn"),
    (Transform::MIRROR_LEFT_RIGHT, "Mirror left and right", "mirror-across"),
    (Transform::MIRROR_TOP_BOTTOM, "Mirror top and bottom", "mirror-down"),
    (Transform::MIRROR_DIAGONAL, "Mirror in the diagonal", "mirror-diagonal"),
];

/// The last transformation of a board, which the style sheet plays as a movement.
#[derive(Clone, Copy, Default)]
pub struct Motion(RwSignal<String>);

impl Motion {
    pub fn play(self, by: Transform) {
        // An animation starts again only under a new name, so two take turns.
        let beat = if self.0.read_untracked().ends_with('a') { 'b' } else { 'a' };
        self.0.set(format!("from-{} beat-{beat}", by.index() % 8));
    }

    pub fn class(self) -> String {
        ["stage ", &self.0.read()].concat()
    }
}

#[component]
pub fn TransformButtons(#[prop(into)] on_transform: Handler<Transform>) -> impl IntoView {
    let switch = on_transform.clone();
    let (symbols, [zero, one]) = (|| app().symbols(), Digit::BOTH);
    view! {
        {each(
            BUTTONS,
            |(by, label, icon)| {
                let on_transform = on_transform.clone();
                view! {
                    <Button
                        label
                        icon
                        class="icon-only plain"
                        on_press=move || on_transform.run(by)
                    />
                }
            },
        )}
        <Button
            label=move || symbols().fill_in("Swap {0s} and {1s}")
            class="plain short"
            on_press=move || switch.run(Transform::SWITCH)
        >
            <span aria-hidden="true">
                {live(move || [symbols().glyph(zero), "⇄", symbols().glyph(one)].concat())}
            </span>
        </Button>
    }
}

fn view_now() -> Transform {
    app().session.ask(|game| game.facts().view)
}

pub(super) fn transform(motion: Motion, by: Transform) {
    app().session.set_view(untrack(view_now).then(by));
    motion.play(by);
}

#[component]
pub(super) fn GameTransforms(motion: Motion) -> impl IntoView {
    view! {
        <div class="transforms" role="group" aria-label="Transform the board">
            <TransformButtons on_transform=move |by: Transform| transform(motion, by) />
            <Button label="All 16 views" class="plain short" on_press=move || open_views(motion)>
                {live(|| format!("{}/16", view_now().index() + 1))}
            </Button>
        </div>
    }
}

pub(super) fn open_views(motion: Motion) {
    app().open_sheet("All 16 views", move || {
        let back = view_now().inverse();
        let board = app().session.ask(|game| Some(back.grid(&game.seen().all)));
        let tile = move |view: Transform| {
            let choose = move || {
                app().close_sheet();
                transform(motion, back.then(view));
            };
            let class = if view == Transform::IDENTITY { "tile original" } else { "tile unlabelled" };
            view! {
                <Button
                    label=words::capitalised(words::transform_name(view))
                    class
                    pressed=move || view == view_now()
                    on_press=choose
                >
                    {maybe(board, |board| view! { <Thumb grid=view.grid(&board) /> })}
                </Button>
            }
        };
        view! {
            {paragraph(
                "detail",
                "Turned, mirrored or with its colours swapped, it is the same puzzle. Your entries come along.",
            )}
            <Block class="tiles">{each(Transform::all(), tile)}</Block>
        }
    });
    app().sheet.write().iter_mut().for_each(|sheet| sheet.shows_board = true);
}
