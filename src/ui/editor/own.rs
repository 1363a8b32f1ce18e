//! Own puzzles: saving one under a name, and the list of them.

use super::change;
use crate::game::deal::{Deal, Origin};
use crate::game::saved::OwnPuzzle;
use crate::game::{newest_first, sorted_by};
use crate::platform::{clock, page, random_id};
use crate::ui::prelude::*;

pub fn open_save(puzzle: Deal) {
    app().open_sheet("Save puzzle", move || view! { <SaveForm puzzle /> });
}

#[component]
fn SaveForm(puzzle: Deal) -> impl IntoView {
    let puzzles = app().library.puzzles.get();
    let unnamed = format!("Puzzle {}", puzzles.len() + 1);
    let original = puzzles.into_iter().find(|own| Some(&*own.id) == app().draft.read().saved_as());
    let first_name = original.as_ref().map_or(String::new(), |own| own.name.clone());
    let name = RwSignal::new(first_name.clone());
    let placeholder = unnamed.clone();
    let save: Handler<Option<String>> = (move |id: Option<String>| {
        let (id, typed) =
            (id.unwrap_or_else(random_id), name.get_untracked().trim_ascii().to_owned());
        let name = if typed.is_empty() { unnamed.clone() } else { typed };
        change(&|draft| draft.mark_saved_as(id.clone()));
        app().close_sheet();
        app().notices.tell(&format!("“{name}” is under Your puzzles."));
        app().library.save_puzzle(OwnPuzzle { id, name, puzzle, at: clock::now() });
    })
    .into();
    let (id, save_copy) = (original.map(|own| own.id), save.clone());
    let is_edit = id.is_some();
    let save: Command = (move || save.run(id.clone())).into();
    let on_enter = save.clone();
    view! {
        <input
            type="text"
            aria-label="Name"
            maxlength="80"
            autofocus
            placeholder=placeholder
            value=first_name
            on:input=move |event| name.set(event_target_value(&event))
            on:keydown=move |event| {
                if event.key() == "Enter" {
                    event.prevent_default();
                    on_enter.run()
                }
            }
        />
        <Block class="actions">
            {only(
                is_edit,
                || view! { <Button label="Save as new" on_press=move || save_copy.run(None) /> },
            )}
            <Button
                label=if is_edit { "Save changes" } else { "Save" }
                class="primary"
                on_press=save
            />
        </Block>
    }
}

#[component]
pub fn OwnPuzzles() -> impl IntoView {
    let list = || {
        let puzzles = sorted_by(app().library.puzzles.get(), |own| newest_first(own.at));
        if puzzles.is_empty() {
            return paragraph(
                "muted",
                "Clues with exactly one solution can be saved here under a name.",
            );
        }
        view! { <Block class="list">{each(puzzles, row)}</Block> }.into_any()
    };
    view! {
        {heading("Your puzzles")}
        {live(list)}
    }
}

fn row(own: OwnPuzzle) -> AnyView {
    let (puzzle, id, name) = (own.puzzle, own.id.clone(), own.name.clone());
    let edit = move || {
        change(&|draft| draft.replace(puzzle.clues, Some(id.clone())));
        page::focus("h1");
    };
    let label = |verb: &str| format!("{verb} {name}");
    let (play_label, edit_label, delete_label) = (label("Play"), label("Edit"), label("Delete"));
    view! {
        <Block class="item">
            <Thumb grid=puzzle.clues />
            <Block class="lines">{span("name", name)} <DealLabel puzzle /></Block>
            <Button
                label=play_label
                icon="play"
                class="icon-only plain"
                on_press=move || app().dealer.open_clues(puzzle.clues, Origin::Entered)
            />
            <Button label=edit_label icon="pencil" class="icon-only plain" on_press=edit />
            <Button
                label=delete_label
                icon="trash"
                class="icon-only plain"
                on_press=move || app().library.delete_puzzle(own.clone())
            />
        </Block>
    }
    .into_any()
}
