//! Enter puzzle: typing, pasting and composing clues.

mod analysis;
mod own;
mod paste;
mod verdict;

use nuleen_engine::{Grid, Size};

use self::analysis::Analysis;
use super::board::{Board, Stroke, on_key, undo_or_redo};
use super::prelude::*;
use crate::game::draft::Draft;
use crate::game::position::Position;

fn change(change: &dyn Fn(&mut Draft)) {
    let grid = || untrack(|| Position::of(app().draft.read().grid()));
    let before = grid();
    app().draft.change(change);
    if before.ink.size() == grid().ink.size() {
        let changes = before.changes_to(&grid());
        app().notices.announce(words::changes(&changes, untrack(|| app().symbols())));
    }
}

#[component]
pub fn Editor() -> impl IntoView {
    let draft = &app().draft;
    let analysis = Analysis::start();
    on_key(|key, event| {
        undo_or_redo(key, event)
            .inspect(|&redo| change(if redo { &Draft::redo } else { &Draft::undo }))
            .is_some()
    });
    let size = move || draft.read().grid().size();
    let start_empty = |size: Size| change(&|draft| draft.replace(Grid::empty(size), None));
    view! {
        <Page title="Enter puzzle" back=Route::More class="with-board editor">
            <SizeChoice
                chosen=size
                on_choose=move |chosen: Size| {
                    if chosen != untrack(size) {
                        start_empty(chosen)
                    }
                }
            />
            <Block class="stage">
                <Board
                    picture=move || analysis.picture()
                    on_input=move |(cell, input): Stroke| {
                        change(&|draft| draft.enter(cell, input));
                        analysis.unsettled.touch(cell);
                    }
                    typewriter=true
                    counts=true
                />
            </Block>
            <Block class="beside">
                <Block class="controls">
                    <Button
                        label="Undo"
                        icon="undo"
                        enabled=move || draft.read().can_undo()
                        on_press=|| change(&Draft::undo)
                    />
                    <Button
                        label="Redo"
                        icon="redo"
                        enabled=move || draft.read().can_redo()
                        on_press=|| change(&Draft::redo)
                    />
                    <Button
                        label="Clear"
                        icon="erase"
                        enabled=move || { draft.read().grid().filled() > 0 }
                        on_press=move || start_empty(untrack(size))
                    />
                    <Button label="Paste" icon="paste" on_press=paste::open />
                </Block>
                <verdict::VerdictPanel analysis />
                <own::OwnPuzzles />
            </Block>
        </Page>
    }
}
