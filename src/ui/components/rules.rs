//! The rules, and the three easy moves, as pictures.

use leptos::prelude::*;
use nuleen_app::route::Learn;
use nuleen_engine::{Digit, Grid, Size};
use nuleen_game::learn::lessons::sketch;
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::board::{Strip, StripCell};
use super::button::{Button, Link, Variant};
use super::sheet::Sheet;

#[component]
pub fn RulePictures(
    symbols: Symbols,
    /// The rules are those of this puzzle.
    #[prop(default = Grid::empty(Size::SIX))]
    clues: Grid,
) -> impl IntoView {
    let size = clues.size();
    let balanced: &[&str] = if size.is_odd() { &["1010101"] } else { &["010101"] };
    let (rows, text): (&[&str], _) = match clues.rules().allows_equal_lines() {
        true => (&["011010", "011010"], t!("rule-equal-lines")),
        false => (&["011010", "011001"], t!("rule-unique-lines")),
    };
    view! {
        <div class="illustrated">
            <Illustration rows=&["100110"] text=t!("rule-no-three") symbols />
            <Illustration rows=balanced text=words::balance(size, symbols) symbols />
            <Illustration rows text symbols />
            {clues
                .has_signs()
                .then(|| {
                    view! { <Illustration rows=&["1=10x100"] text=t!("rule-signs") symbols /> }
                })}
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

/// Each of `rows` is a [`sketch`]. The letters `O` and `I` are a 0 and a 1 that follow from the rest.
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
        let (cells, signs) = sketch(row).into_iter().map(|(mark, sign)| (cell(mark), sign)).unzip();
        view! { <Strip label=t!("example") cells signs symbols /> }
    };
    view! {
        <div>{rows.iter().map(strip).collect_view()}</div>
        <p>{text}</p>
    }
}

/// All that it takes to play.
#[component]
pub fn HowToPlay(symbols: Symbols, clues: Grid) -> impl IntoView {
    view! {
        <RulePictures symbols clues />
        <h2>{t!("easy-moves")}</h2>
        <MovePictures symbols size=clues.size() />
    }
}

#[component]
pub fn RulesSheet(symbols: Symbols, clues: Grid, on_close: Callback<()>) -> impl IntoView {
    view! {
        <Sheet title=t!("rules") on_close>
            <p>{t!("goal", symbol = words::symbol(symbols, Digit::Zero))}</p>
            <HowToPlay symbols clues />
            <p class="muted">{t!("board-notes")}</p>
            <Link to=Learn::Tutorial label=t!("try-the-tutorial") variant=Variant::Text />
        </Sheet>
    }
}

/// What a first puzzle with signs has that others do not.
#[component]
pub fn SignsSheet(symbols: Symbols, on_close: Callback<()>) -> impl IntoView {
    view! {
        <Sheet title=t!("signs-title") on_close>
            <div class="signs-picture">
                <Illustration rows=&["0=0"] text=t!("signs-equal") symbols />
                <Illustration rows=&["0x1"] text=t!("signs-cross") symbols />
            </div>
            <p>{t!("signs-other-rules", symbol = words::symbol(symbols, Digit::Zero))}</p>
            <p>{t!("signs-equal-lines")}</p>
            <Button label=t!("signs-understood") variant=Variant::Primary on_press=on_close />
        </Sheet>
    }
}
