//! Print: choosing puzzles and their layout, and handing over the PDF.

mod heading;
mod kept;
mod new;
mod paper;
mod pdf;
mod wording;

use leptos::prelude::*;
use nuleen_app::route::{Printed, Route};
use nuleen_engine::Size;
use nuleen_game::puzzles::printing::{Batch, Selection, ToPrint, usual_paper};
use nuleen_game::settings::Symbols;
use nuleen_paper::sheet::{Layout, Levels, MOST_PUZZLES, Marks};

use self::heading::{Heading, HeadingChoices};
use self::kept::{KeptChoices, kept_in};
use self::new::NewChoices;
use self::paper::PaperChoices;
use self::pdf::PdfMaker;
use crate::browser::intl;
use crate::ui::components::{Button, Choice, Page, Variant};
use crate::ui::context::Preferences;

#[component]
pub fn Print(first: Printed) -> impl IntoView {
    let settings = expect_context::<Preferences>().settings.get_untracked();
    let (source, selection) = (RwSignal::new(first), RwSignal::new(Selection::ALL));
    let (size, level) = (settings.size, settings.choice().level);
    let batch = RwSignal::new(Batch {
        size,
        level,
        has_signs: settings.signs,
        is_range: false,
        range: Levels::ALL,
        count: 4,
    });
    let (week, heading) = (RwSignal::new(None), RwSignal::new(Heading::default()));
    let layout = RwSignal::new(Layout {
        paper: usual_paper(intl::device_locales().first().map_or("", String::as_str)),
        per_page: if first == Printed::Game { 1 } else { 4 },
        marks: if settings.symbols == Symbols::Letters { Marks::Letters } else { Marks::Digits },
        answers: true,
    });
    let kept = kept_in(source);
    let to_print = Memo::new(move |_| match source.get() {
        Printed::New => week.get().map_or_else(|| ToPrint::New(batch.get()), ToPrint::Dailies),
        _ => ToPrint::Kept(selection.read().among(&kept.read())),
    });
    let largest = Signal::derive(move || to_print.read().largest().unwrap_or(Size::SIX));
    let maker = PdfMaker::new();
    let sources = vec![
        (Printed::New, t!("print-new")),
        (Printed::Game, t!("print-game")),
        (Printed::Own, t!("print-own")),
        (Printed::Favorites, t!("favorites")),
    ];
    let choose_source = move |chosen| {
        source.set(chosen);
        selection.set(Selection::ALL);
    };
    let puzzles = move || match source.get() {
        Printed::New => view! { <NewChoices batch week /> }.into_any(),
        source => view! { <KeptChoices source kept selection /> }.into_any(),
    };
    let is_possible = move || (1..=MOST_PUZZLES).contains(&to_print.read().count());
    view! {
        <Page title=t!("print") parent=Route::More>
            <Choice
                label=t!("print-what")
                options=sources
                chosen=move || source.get()
                on_choose=choose_source
            />
            {puzzles}
            <HeadingChoices heading />
            <PaperChoices layout largest />
            <div class="footer">
                <Button
                    label=Signal::derive(move || maker.label())
                    variant=Variant::Primary
                    disabled=Signal::derive(move || maker.is_busy() || !is_possible())
                    on_press=move || maker.run(to_print.get(), layout.get(), heading.get())
                />
            </div>
        </Page>
        {move || maker.outcome_sheet()}
    }
}

#[component]
fn Refusal(text: String) -> impl IntoView {
    view! {
        <p class="detail refused" role="alert">
            {text}
        </p>
    }
}
