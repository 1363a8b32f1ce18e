//! How the puzzles are put on paper.

use leptos::prelude::*;
use nuleen_engine::Size;
use nuleen_paper::sheet::{Layout, Marks, Paper, cell_millimetres, most_per_page};

use crate::ui::components::{Button, Choice, Variant};

#[component]
pub fn PaperChoices(layout: RwSignal<Layout>, largest: Signal<Size>) -> impl IntoView {
    let most = Memo::new(move |_| most_per_page(largest.get(), layout.read().paper));
    let per_page = move || layout.read().per_page.min(most.get());
    let per_page_choice = move || {
        view! {
            <Choice
                label=t!("print-per-page")
                is_labelled=true
                options=(1..=most.get()).map(|count| (count, count.to_string())).collect()
                chosen=per_page
                on_choose=move |count| layout.write().per_page = count
            />
        }
    };
    let cell_width = move || {
        let millimetres = cell_millimetres(largest.get(), layout.read().paper, per_page());
        t!("print-per-page-detail", millimetres = millimetres)
    };
    view! {
        {per_page_choice}
        <p class="detail">{cell_width}</p>
        <Choice
            label=t!("print-paper")
            is_labelled=true
            options=vec![(Paper::A4, t!("print-a4")), (Paper::Letter, t!("print-letter"))]
            chosen=move || layout.read().paper
            on_choose=move |paper| layout.write().paper = paper
        />
        <Choice
            label=t!("symbols-setting")
            is_labelled=true
            options=vec![
                (Marks::Digits, t!("symbols-digits")),
                (Marks::Letters, t!("symbols-letters")),
            ]
            chosen=move || layout.read().marks
            on_choose=move |marks| layout.write().marks = marks
        />
        <div class="list">
            <Button
                label=t!("print-answers")
                variant=Variant::Switch
                pressed=Signal::derive(move || layout.read().answers)
                on_press=move || layout.write().answers ^= true
            />
        </div>
    }
}
