//! What happened at each point of a solve.

use nuleen_game::learn::review::{Moment, Review};
use nuleen_game::learn::stalls::{Escape, Stall};
use nuleen_game::settings::Symbols;

use super::{Statement, Tone, place, symbol, time};

/// `unaided`.
pub fn escape(escape: Escape) -> String {
    let key = match escape {
        Escape::Unaided => "unaided",
        Escape::AfterSlip => "slip",
        Escape::Helped => "help",
    };
    t!("stall-escape", escape = key)
}

/// A stall in a shared result.
pub fn square(escape: Escape) -> &'static str {
    match escape {
        Escape::Unaided => "🟩",
        Escape::AfterSlip => "🟨",
        Escape::Helped => "🟦",
    }
}

/// `Stall 2: 0:41, unaided`.
pub fn stall(number: usize, stall: Stall) -> String {
    t!("stall", number = number, time = time(stall.held_ms), escape = escape(stall.escape))
}

/// Cells are named as the player saw the board.
pub fn moment_title(review: &Review, index: usize) -> String {
    let Some(frame) = review.frames.get(index) else { return String::new() };
    match &frame.moment {
        None if index == 0 => t!("frame-start"),
        None => t!("frame-move"),
        Some(Moment::LongestPause(ms)) => t!("moment-pause", time = time(*ms)),
        Some(Moment::Stall(met)) => {
            stall(review.stalls().take_while(|&(at, _)| at <= index).count(), *met)
        }
        Some(Moment::Further(_)) => t!("moment-further"),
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
        Some(Moment::Hint(_) | Moment::Further(_)) if is_explained => {
            (Tone::Calm, t!("frame-hint", time = time))
        }
        Some(Moment::Hint(_) | Moment::Further(_)) => {
            (Tone::Calm, t!("frame-hint-unknown", time = time))
        }
        Some(Moment::LongestPause(_) | Moment::Stall(_)) if is_explained => {
            (Tone::Warning, t!("frame-pause", time = time))
        }
        Some(Moment::LongestPause(_) | Moment::Stall(_)) => {
            (Tone::Warning, t!("frame-state", time = time, mistakes = mistakes))
        }
        Some(Moment::Check) => (Tone::Calm, t!("frame-state", time = time, mistakes = mistakes)),
        None => (Tone::Neutral, t!("frame-state", time = time, mistakes = mistakes)),
    };
    tone.says(moment_title(review, index), detail)
}
