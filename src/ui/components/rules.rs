//! The rules, and the three easy moves, as pictures.

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::{Digit, Rules, Size};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::board::{Strip, StripCell};
use super::button::{Link, Variant};
use super::sheet::Sheet;

#[component]
pub fn RulePictures(
    symbols: Symbols,
    #[prop(optional)] rules: Rules,
    #[prop(default = Size::SIX)] size: Size,
) -> impl IntoView {
    let balanced: &[&str] = if size.is_odd() { &["1010101"] } else { &["010101"] };
    let (rows, text): (&[&str], _) = match rules.allows_equal_lines() {
        true => (&["011010", "011010"], t!("rule-equal-lines")),
        false => (&["011010", "011001"], t!("rule-unique-lines")),
    };
    view! {
        <div class="illustrated">
            <Illustration rows=&["100110"] text=t!("rule-no-three") symbols />
            <Illustration rows=balanced text=words::balance(size, symbols) symbols />
            <Illustration rows text symbols />
        </div>
    }
}

#[component]
pub fn MovePictures(symbols: Symbols, size: Size) -> impl IntoView {
    let symbol = words::symbol(symbols, Digit::Zero);
    let rows: &[&str] = if size.is_odd() { &["1OO1O11"] } else { &["1OO1O1"] };
    view! {
        <div class="illustrated">
            <Illustration rows=&[".I00I."] text=t!("move-pair") symbols />
            <Illustration rows=&[".1O1.."] text=t!("move-gap") symbols />
            <Illustration rows text=t!("move-count", symbol = symbol) symbols />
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
pub fn HowToPlay(symbols: Symbols, rules: Rules, size: Size) -> impl IntoView {
    view! {
        <RulePictures symbols rules size />
        <h2>{t!("easy-moves")}</h2>
        <MovePictures symbols size />
    }
}

#[component]
pub fn RulesSheet(
    symbols: Symbols,
    rules: Rules,
    size: Size,
    on_close: Callback<()>,
) -> impl IntoView {
    view! {
        <Sheet title=t!("rules") on_close>
            <p>{t!("goal", symbol = words::symbol(symbols, Digit::Zero))}</p>
            <HowToPlay symbols rules size />
            <p class="muted">{t!("board-notes")}</p>
            <Link to=Learn::Tutorial label=t!("try-the-tutorial") variant=Variant::Text />
        </Sheet>
    }
}
