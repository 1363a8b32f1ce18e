//! Chooses the message, and its arguments, for a value. The words themselves are in `locales/`.

#[macro_use]
mod messages;

mod board;
mod hints;
mod numbers;
mod problems;
mod puzzles;
mod review;

pub use board::*;
pub use hints::*;
#[cfg(test)]
use messages::speak;
pub use messages::{DateFields, Formats, message, use_messages};
pub use numbers::*;
pub use problems::*;
pub use puzzles::*;
pub use review::*;

/// A headline, a line of detail, and how they are meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub tone: Tone,
    pub title: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Calm,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn says(self, title: String, detail: String) -> Statement {
        Statement { tone: self, title, detail }
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(mut items: Vec<String>) -> String {
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|list, item| t!("list-more", list = list, item = item)) {
        Some(list) => t!("list-last", list = list, item = last),
        None => last,
    }
}

/// Short facts on one line.
pub fn dotted(facts: impl IntoIterator<Item = Option<String>>) -> String {
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}
