//! What happened at each point of a solve.

use nuleen_game::learn::review::{Moment, Review};
use nuleen_game::settings::Symbols;

use super::{Statement, Tone, place, symbol, time};

/// Cells are named as the player saw the board.
pub fn moment_title(review: &Review, index: usize) -> String {
    let Some(frame) = review.frames.get(index) else { return String::new() };
    match &frame.moment {
        None if index == 0 => t!("frame-start"),
        None => t!("frame-move"),
        Some(Moment::LongestPause(ms)) => t!("moment-pause", time = time(*ms)),
        Some(Moment::Mistake((cell, _))) => {
            let (row, column) = place(review.view.cell(*cell, frame.position.ink.size()));
            t!("moment-mistake", row = row, column = column)
        }
        Some(Moment::Hint(shown)) => {
            t!("moment-hint", mistakes = shown.as_ref().map_or(0, |shown| shown.mistakes()))
        }
        Some(Moment::Check) => t!("moment-check"),
    }
}

/// `is_explained` says that reasoning is shown below it.
pub fn frame(review: &Review, index: usize, is_explained: bool, symbols: Symbols) -> Statement {
    let Some(frame) = review.frames.get(index) else {
        return Tone::Neutral.says(String::new(), String::new());
    };
    let (time, mistakes) = (time(frame.at_ms), review.mistakes_in(frame));
    let (tone, detail) = match frame.moment {
        Some(Moment::Mistake((_, wrong))) => {
            let symbol = symbol(symbols, review.view.digit(wrong));
            let detail = if is_explained {
                t!("frame-mistake", time = time, symbol = symbol, others = mistakes - 1)
            } else {
                t!("frame-guess", time = time, symbol = symbol)
            };
            (Tone::Bad, detail)
        }
        Some(Moment::Hint(_)) if is_explained => (Tone::Calm, t!("frame-hint", time = time)),
        Some(Moment::Hint(_)) => (Tone::Calm, t!("frame-hint-unknown", time = time)),
        Some(Moment::LongestPause(_)) if is_explained => {
            (Tone::Warning, t!("frame-pause", time = time))
        }
        Some(Moment::LongestPause(_)) => {
            (Tone::Warning, t!("frame-state", time = time, mistakes = mistakes))
        }
        Some(Moment::Check) => (Tone::Calm, t!("frame-state", time = time, mistakes = mistakes)),
        None => (Tone::Neutral, t!("frame-state", time = time, mistakes = mistakes)),
    };
    tone.says(moment_title(review, index), detail)
}
