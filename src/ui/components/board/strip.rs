//! One line on its own, as wide as the board.

use leptos::prelude::*;
use nuleen_engine::{Digit, Sign};
use nuleen_game::settings::Symbols;
use nuleen_words as words;

use super::cell::digit_class;
use super::signs::SignGlyph;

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
    /// The sign after each cell.
    #[prop(optional)]
    signs: Vec<Option<Sign>>,
    symbols: Symbols,
    #[prop(optional)] is_struck: bool,
) -> impl IntoView {
    let sign_after = |at: usize| *signs.get(at)?;
    let names = cells.iter().enumerate().flat_map(|(at, &(digit, _))| {
        [Some(words::contents(symbols, digit)), sign_after(at).map(|sign| sign.to_string())]
    });
    let names: Vec<String> = names.flatten().collect();
    let cell = |(at, (digit, look)): (usize, (Option<Digit>, StripCell))| {
        let look = match look {
            StripCell::Plain => "",
            StripCell::Given => "given",
            StripCell::Ringed => "target",
            StripCell::Broken => "broken",
        };
        let glyph = digit.map(|digit| words::glyph(symbols, digit));
        let sign = sign_after(at).map(|sign| {
            view! {
                <span class="sign">
                    <SignGlyph sign />
                </span>
            }
        });
        view! { <span class=format!("cell {look}{}", digit_class(digit))>{glyph} {sign}</span> }
    };
    let class = if is_struck { "strip struck" } else { "strip" };
    view! {
        <div class=class role="img" aria-label=t!("strip", name = label, cells = names.join(" "))>
            {cells.into_iter().enumerate().map(cell).collect_view()}
        </div>
    }
}
