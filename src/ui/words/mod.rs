//! Wording that is computed, or that several screens share.

mod numbers;
mod problems;
mod puzzles;
mod reasons;
mod symbols;

pub use numbers::*;
pub use problems::*;
pub use puzzles::*;
pub use reasons::*;

/// A headline and a line of detail.
pub type Message = (String, String);

pub fn said(title: &str, detail: &str) -> Message {
    (title.to_owned(), detail.to_owned())
}

pub fn capitalised(text: impl ToString) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
