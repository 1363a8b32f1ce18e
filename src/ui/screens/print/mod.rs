//! Print: choosing puzzles and their layout, and handing over the PDF.

mod paper;
mod pdf;
mod puzzles;
mod wording;

use leptos::prelude::*;
use nuleen_app::route::{Printed, Route};
use nuleen_engine::Size;
use nuleen_game::puzzles::printing::{Batch, Selection, usual_paper};
use nuleen_game::settings::Symbols;
use nuleen_paper::sheet::{Layout, MOST_PUZZLES, Marks};

use self::paper::PaperChoices;
use self::pdf::{PdfMaker, ToPrint};
use self::puzzles::{BatchChoices, KeptChoices, kept_in};
use crate::browser::intl;
use crate::ui::components::{Button, Choice, Page, Variant};
use crate::ui::context::Preferences;

#[component]
pub fn Print(first: Printed) -> impl IntoView {
    let settings = expect_context::<Preferences>().settings.get_untracked();
    let (source, selection) = (RwSignal::new(first), RwSignal::new(Selection::ALL));
    let (size, level) = (settings.size, settings.choice().level);
    let batch =
        RwSignal::new(Batch { size, level, has_signs: settings.signs, is_ramp: false, count: 4 });
    let layout = RwSignal::new(Layout {
        paper: usual_paper(intl::device_locales().first().map_or("", String::as_str)),
        per_page: if first == Printed::Game { 1 } else { 4 },
        marks: if settings.symbols == Symbols::Letters { Marks::Letters } else { Marks::Digits },
        answers: true,
    });
    let kept = kept_in(source);
    let to_print = Memo::new(move |_| match source.get() {
        Printed::New => ToPrint::New(batch.read().size, batch.read().categories()),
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
        Printed::New => view! { <BatchChoices batch /> }.into_any(),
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
            <PaperChoices layout largest />
            <div class="footer">
                <Button
                    label=Signal::derive(move || maker.label())
                    variant=Variant::Primary
                    disabled=Signal::derive(move || maker.is_busy() || !is_possible())
                    on_press=move || maker.run(to_print.get(), layout.get())
                />
            </div>
        </Page>
        {move || maker.outcome_sheet()}
    }
}
