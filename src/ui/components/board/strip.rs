//! One line on its own, as wide as the board.

use leptos::prelude::*;
use nuleen_engine::Digit;
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::cell::digit_class;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StripCell {
    Plain,
    /// It is on the board already.
    Given,
    Ringed,
    Broken,
}

#[component]
pub fn Strip(
    label: String,
    cells: Vec<(Option<Digit>, StripCell)>,
    symbols: Symbols,
    #[prop(optional)] is_struck: bool,
) -> impl IntoView {
    let names: Vec<String> =
        cells.iter().map(|&(digit, _)| words::contents(symbols, digit)).collect();
    let cell = |(digit, look): (Option<Digit>, StripCell)| {
        let look = match look {
            StripCell::Plain => "",
            StripCell::Given => "given",
            StripCell::Ringed => "target",
            StripCell::Broken => "broken",
        };
        let glyph = digit.map(|digit| words::glyph(symbols, digit));
        view! { <span class=format!("cell {look}{}", digit_class(digit))>{glyph}</span> }
    };
    let class = if is_struck { "strip struck" } else { "strip" };
    view! {
        <div class=class role="img" aria-label=t!("strip", name = label, cells = names.join(" "))>
            {cells.into_iter().map(cell).collect_view()}
        </div>
    }
}
