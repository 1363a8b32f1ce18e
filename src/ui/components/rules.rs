//! The rules, and the three easy moves, as pictures.

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::{Digit, Rules};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::board::{Strip, StripCell};
use super::button::{Link, Variant};
use super::sheet::Sheet;

#[component]
pub fn RulePictures(symbols: Symbols, #[prop(optional)] rules: Rules) -> impl IntoView {
    let symbol = words::symbol(symbols, Digit::Zero);
    let (rows, text): (&[&str], _) = match rules.allows_equal_lines() {
        true => (&["011010", "011010"], t!("rule-equal-lines")),
        false => (&["011010", "011001"], t!("rule-unique-lines")),
    };
    view! {
        <div class="illustrated">
            <Illustration rows=&["100110"] text=t!("rule-no-three") symbols />
            <Illustration rows=&["010101"] text=t!("rule-balance", symbol = symbol) symbols />
            <Illustration rows text symbols />
        </div>
    }
}

#[component]
pub fn MovePictures(symbols: Symbols) -> impl IntoView {
    let symbol = words::symbol(symbols, Digit::Zero);
    view! {
        <div class="illustrated">
            <Illustration rows=&[".I00I."] text=t!("move-pair") symbols />
            <Illustration rows=&[".1O1.."] text=t!("move-gap") symbols />
            <Illustration rows=&["1OO1O1"] text=t!("move-count", symbol = symbol) symbols />
        </div>
    }
}

/// In `rows`, the letters `O` and `I` are a 0 and a 1 that follow from the rest.
#[component]
fn Illustration(rows: &'static [&'static str], text: String, symbols: Symbols) -> impl IntoView {
    let cell = |mark| match mark {
        '0' => (Some(Digit::Zero), StripCell::Plain),
        '1' => (Some(Digit::One), StripCell::Plain),
        'O' => (Some(Digit::Zero), StripCell::Ringed),
        'I' => (Some(Digit::One), StripCell::Ringed),
        _ => (None, StripCell::Plain),
    };
    let strip = |row: &&str| {
        let cells = row.chars().map(cell).collect();
        view! { <Strip label=t!("example") cells symbols /> }
    };
    view! {
        <div>{rows.iter().map(strip).collect_view()}</div>
        <p>{text}</p>
    }
}

/// All that it takes to play.
#[component]
pub fn HowToPlay(symbols: Symbols, rules: Rules) -> impl IntoView {
    view! {
        <RulePictures symbols rules />
        <h2>{t!("easy-moves")}</h2>
        <MovePictures symbols />
    }
}

#[component]
pub fn RulesSheet(symbols: Symbols, rules: Rules, on_close: Callback<()>) -> impl IntoView {
    view! {
        <Sheet title=t!("rules") on_close>
            <p>{t!("goal", symbol = words::symbol(symbols, Digit::Zero))}</p>
            <HowToPlay symbols rules />
            <p class="muted">{t!("board-notes")}</p>
            <Link to=Learn::Tutorial label=t!("try-the-tutorial") variant=Variant::Text />
        </Sheet>
    }
}
