//! Measures text, and makes it fit.

use super::font::{Glyph, is_invisible};
use super::layout::Length;

const ELLIPSIS: char = '…';

/// Rounded up, so that text which is said to fit does.
pub fn width(text: &str, size: Length) -> Length {
    let thousandths: u64 = text.chars().map(thousandths).sum();
    Length::try_from((thousandths * size as u64).div_ceil(1000)).unwrap_or(Length::MAX)
}

fn thousandths(character: char) -> u64 {
    if is_invisible(character) {
        return 0;
    }
    Glyph::of(character).unwrap_or(Glyph::LOST).width.into()
}

/// The text, or as much of it as fits with an ellipsis.
pub fn shortened(text: &str, size: Length, room: Length) -> String {
    if width(text, size) <= room {
        return text.into();
    }
    let mut kept = String::new();
    let mut used = thousandths(ELLIPSIS);
    for character in text.chars() {
        used += thousandths(character);
        if used * size as u64 > room.max(0) as u64 * 1000 {
            break;
        }
        kept.push(character);
    }
    kept.truncate(kept.trim_end().len());
    kept.push(ELLIPSIS);
    kept
}

/// Breaks text at plain spaces. A word that is too wide has a line to itself.
pub fn wrapped(text: &str, size: Length, room: Length) -> Vec<&str> {
    let mut lines = Vec::new();
    let (mut start, mut end) = (0, 0);
    for word in text.split(' ') {
        // `end` is past the space that follows the last word taken.
        if end > start && width(&text[start..end + word.len()], size) > room {
            lines.push(&text[start..end - 1]);
            start = end;
        }
        end += word.len() + 1;
    }
    lines.push(&text[start..]);
    lines
}
