//! A hint's words, completions and chain, under the board that draws it.

use nuleen_engine::{Axis, Evidence, Step};

use super::board::strip;
use super::prelude::*;
use crate::game::hint::{Advice, Hint, Stage};

#[component]
pub fn Reasoning(
    /// As the player sees it.
    #[prop(into)]
    hint: Getter<Option<Hint>>,
    #[prop(into)] on_stage: Handler<Stage>,
    /// Links to the technique's lesson.
    #[prop(optional)]
    linked: bool,
) -> impl IntoView {
    let hint = Memo::new(move |_| hint.get());
    let paging = move || match hint.get() {
        Some(ref hint @ Hint { stage: Stage::Why(page), .. }) => (page, hint.pages()),
        _ => (0, 1),
    };
    let pager = move || {
        let on_stage = on_stage.clone();
        view! {
            <Pager
                noun="part"
                place=paging
                on_turn=move |page: usize| on_stage.run(Stage::Why(page))
            />
        }
    };
    let words = move || maybe(hint.get(), |hint| message("", words::hint(&hint, app().symbols())));
    let lesson = move || {
        let tactic = hint.get().and_then(|hint| hint.advice.tactic()).filter(|_| linked);
        maybe(
            tactic,
            |tactic| view! { <Link to=Learn::Lesson(tactic) label="Lesson" class="lesson-link" /> },
        )
    };
    view! {
        <Block class="reasoning">
            <div aria-live="polite">{live(words)}</div>
            {live(lesson)}
            {live(move || maybe(hint.get().and_then(step_on_show), completions))}
            {when(move || { paging().1 > 1 }, pager)}
        </Block>
    }
}

/// Back and forward through `place`: which item is shown, from 0, and how many there are.
#[component]
pub fn Pager(
    noun: &'static str,
    #[prop(into)] place: Getter<(usize, usize)>,
    #[prop(into)] on_turn: Handler<usize>,
) -> impl IntoView {
    let turn = |label: &str, icon, by: isize| {
        let (place, on_turn) = (place.clone(), on_turn.clone());
        let target: Getter<Option<usize>> =
            (move || place.get().0.checked_add_signed(by).filter(|&next| next < place.get().1))
                .into();
        let can_turn = target.clone();
        view! {
            <Button
                label=format!("{label} {noun}")
                icon
                class="icon-only"
                enabled=move || can_turn.get().is_some()
                on_press=move || {
                    untrack(|| target.get()).into_iter().for_each(|next| on_turn.run(next))
                }
            />
        }
    };
    let (back, forward) = (turn("Previous", "back", -1), turn("Next", "next", 1));
    let text =
        move || format!("{} {} of {}", words::capitalised(noun), place.get().0 + 1, place.get().1);
    view! { <Block class="pager">{back} {live(move || span("muted", text()))} {forward}</Block> }
}

/// The step whose evidence the current stage shows.
fn step_on_show(hint: Hint) -> Option<Step> {
    let (Advice::Step(step), Stage::Why(page)) = (hint.advice, hint.stage) else { return None };
    match step.evidence() {
        Evidence::Chain(chain, _) => chain.get(page.checked_sub(1)?).cloned(),
        _ => Some(step),
    }
}

/// Each way to finish the line, cell for cell under the board, with the agreeing cells ringed.
fn completions(step: Step) -> AnyView {
    let Evidence::Completions(completions) = step.evidence() else { return ().into_any() };
    let line = step.line();
    let strips = each(completions.iter().enumerate(), |(index, completion)| {
        let cell = |(at, &digit)| {
            let is_forced = step.forced().iter().any(|&(cell, _)| cell == line.cell(at));
            let varies = completions.iter().any(|other| other.digits()[at] != digit);
            let class = match completion.copies() {
                None if is_forced => "target",
                _ if is_forced || varies => "",
                _ => "given",
            };
            (Some(digit), class)
        };
        let cells = completion.digits().iter().enumerate().map(cell).collect();
        match completion.copies() {
            Some(copied) => {
                strip("struck", format!("Way {}, a copy of {copied}", index + 1), cells)
            }
            None => strip("", format!("Way {}", index + 1), cells),
        }
    });
    let turned = only(line.axis() == Axis::Column, || {
        paragraph("detail", "The column lies on its side here, its top at the left.")
    });
    view! { <Block class="completions">{strips} {turned}</Block> }.into_any()
}
