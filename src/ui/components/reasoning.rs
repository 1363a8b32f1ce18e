//! A hint's words, under the board that draws it.

use leptos::prelude::*;
use nuleen_app::route::{Learn, Route};
use nuleen_engine::{Evidence, Reason};
use nuleen_game::learn::exhibit::Exhibit;
use nuleen_game::play::hint::{Hint, HintStage};
use nuleen_game::play::ways::Ways;
use nuleen_game::settings::Symbols;
use nuleen_words::{self as words, Explanation};

use super::button::{Button, Variant};
use super::icon::IconName;
use super::ways::WaysSheet;

#[component]
pub fn Reasoning(
    /// As the player sees it.
    hint: Signal<Option<Hint>>,
    symbols: Signal<Symbols>,
    on_stage: Callback<HintStage>,
    /// Links to the technique's lesson.
    #[prop(optional)]
    linked: bool,
    /// There are pencil marks, which the hint passes over.
    #[prop(optional, into)]
    has_pencil: Signal<bool>,
) -> impl IntoView {
    let hint = Memo::new(move |_| hint.get());
    let place = Signal::derive(move || match &*hint.read() {
        Some(hint @ Hint { stage: HintStage::Why(page), .. }) => (*page, hint.pages()),
        _ => (0, 1),
    });
    let explanation = move || {
        let Explanation { title, because, so } = words::hint(&hint.get()?, symbols.get());
        let pencil =
            has_pencil.get().then(|| view! { <p class="detail">{t!("hint-without-pencil")}</p> });
        Some(view! {
            <div class="message">
                <p class="title">{title}</p>
                <p class="detail">{because} " " <strong>{so}</strong></p>
                {pencil}
            </div>
        })
    };
    let lesson = move || {
        let tactic = hint.get()?.advice.tactic().filter(|_| linked)?;
        let href = Route::from(Learn::Lesson(tactic)).hash();
        Some(view! {
            <a class="lesson-link" href=href>
                {t!("lesson")}
            </a>
        })
    };
    view! {
        <div class="reasoning">
            <div aria-live="polite">{explanation}</div>
            {lesson}
            <AllWays hint symbols />
            <Show when=move || { place.get().1 > 1 }>
                <Pager
                    unit=Unit::Part
                    place
                    on_turn=Callback::new(move |page| on_stage.run(HintStage::Why(page)))
                />
            </Show>
        </div>
    }
}

/// The reasoning of an exhibit, if it has any.
#[component]
pub fn ExhibitReasoning(
    exhibit: RwSignal<Exhibit>,
    symbols: Signal<Symbols>,
    #[prop(optional)] linked: bool,
) -> impl IntoView {
    view! {
        <Show when=move || exhibit.read().hint.is_some()>
            <div class="panel">
                <Reasoning
                    hint=Signal::derive(move || exhibit.get().hint)
                    symbols
                    on_stage=Callback::new(move |stage| exhibit.write().set_stage(stage))
                    linked
                />
            </div>
        </Show>
    }
}

/// The way to the list behind an enumeration step. The list closes when the hint changes.
#[component]
fn AllWays(hint: Memo<Option<Hint>>, symbols: Signal<Symbols>) -> impl IntoView {
    move || {
        let hint = hint.get()?;
        let (board, step) = hint.step_on_show()?;
        // A chain has little room, and offers the list only where that is the reason.
        let has_list = matches!(step.evidence(), Evidence::Completions(_));
        if !has_list || (*step.reason()? != Reason::List && hint.pages() > 1) {
            return None;
        }
        let (step, ways) = (step.clone(), RwSignal::new(None));
        let on_close = Callback::from(move || ways.set(None));
        Some(view! {
            <Button
                label=t!("ways-show")
                variant=Variant::Text
                on_press=move || ways.set(Ways::of(&board, &step))
            />
            {move || {
                ways.get().map(|ways| view! { <WaysSheet ways symbols=symbols.get() on_close /> })
            }}
        })
    }
}

/// What a [`Pager`] goes through.
#[derive(Clone, Copy)]
pub enum Unit {
    Part,
    Step,
}

#[component]
pub fn Pager(
    unit: Unit,
    /// Which item is shown, from 0, and how many there are.
    place: Signal<(usize, usize)>,
    on_turn: Callback<usize>,
) -> impl IntoView {
    let unit = match unit {
        Unit::Part => "part",
        Unit::Step => "step",
    };
    let arrow = move |label: String, icon: IconName, by: isize| {
        let target = move || place.get().0.checked_add_signed(by).filter(|&it| it < place.get().1);
        let turn = move || {
            if let Some(target) = target() {
                on_turn.run(target);
            }
        };
        view! {
            <Button
                label
                icon
                variant=Variant::IconOnly
                disabled=Signal::derive(move || target().is_none())
                on_press=turn
            />
        }
    };
    view! {
        <div class="pager">
            {arrow(t!("pager-previous", unit = unit), IconName::Back, -1)}
            <span class="muted">
                {move || {
                    t!("pager-place", unit = unit, place = place.get().0 + 1, count = place.get().1)
                }}
            </span> {arrow(t!("pager-next", unit = unit), IconName::Next, 1)}
        </div>
    }
}
